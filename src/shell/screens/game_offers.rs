//! The questions that stand between a script and the player's files and clipboard.

use super::question::Question;
use super::{Next, routes, waiting};
use crate::input::Topic;
use crate::script::Offer;
use crate::shell::Arcade;
use crate::shell::arcade::Addition;
use crate::spelling::shorten;
use crate::terminal::at;
use crate::{limits, replay};
use std::path::PathBuf;

/// Call after a tick. The game stands still until the player has answered.
pub fn ask(arcade: &mut Arcade) -> Next {
    match arcade.take_offer() {
        Some(Offer::Copy { text }) => ask_to_copy(text),
        Some(Offer::File { name, text, mode }) => match arcade.offered_addition(&name, text) {
            Some(addition) => ask_to_save(addition, mode),
            None => Next::Stay,
        },
        None => Next::Stay,
    }
}

fn ask_to_copy(text: String) -> Next {
    let start = shorten(&text.replace(char::is_control, " "), 40);
    let words = format!("Put {} characters on the clipboard:\n{start}", text.chars().count());
    let copy = |arcade: &mut Arcade| {
        arcade.copy(text);
        arcade.notes.say("Copied");
        Next::Stay
    };
    Question::new("Copy?", words).answer("Copy", copy).or_back("Cancel")
}

fn ask_to_save(addition: Addition, mode: Option<String>) -> Next {
    let (words, replaces) = (in_words(&addition), addition.file.replaces);
    let twin = addition.clone();
    let question = Question::new("Save?", words)
        .answer(if replaces { "Replace it" } else { "Save" }, |arcade| {
            write(arcade, addition, tell_game)
        })
        .answer("Save, and pack it for a friend", |arcade| {
            write(arcade, twin, |arcade, saved| {
                tell_game(arcade, saved);
                arcade.pack_addition(saved, mode);
            })
        });
    if replaces { question.or_rather("Cancel") } else { question.or_back("Cancel") }
}

fn tell_game(arcade: &mut Arcade, saved: &Addition) {
    arcade.send_message(Topic::FileSaved, &saved.file.name);
}

fn in_words(Addition { title, file, is_for_guest, .. }: &Addition) -> String {
    let (name, title) = (shorten(&file.name, 44), shorten(title, 24));
    match (is_for_guest, file.replaces) {
        (true, _) => {
            format!("{name}\ngoes into the pack that you are trying, and lasts if you keep that.")
        }
        (false, true) => {
            format!("{name}\nis one of {title}'s files already. The old one is not lost.")
        }
        (false, false) => format!("{name}\nwill be added to {title}."),
    }
}

fn write(
    arcade: &mut Arcade,
    addition: Addition,
    then: impl FnOnce(&mut Arcade, &Addition) + 'static,
) -> Next {
    let task = arcade.workers().start(move || addition.file.write().map(|()| addition));
    waiting::wait_for(arcade, task, |arcade, addition| {
        let change = arcade.take_in(&addition);
        // A page's folders are nowhere that the player could look.
        let place = if crate::IN_BROWSER {
            addition.file.name.clone().into()
        } else {
            addition.file.path()
        };
        arcade.notes.say_at_length(format!("Saved {}", place.display()));
        then(arcade, &addition);
        Ok(routes::after_change(arcade, change))
    })
}

/// A dropped file that is no pack: a replay, or else a file that one of the games takes.
pub fn open_dropped(arcade: &mut Arcade, path: PathBuf, is_playing: bool) -> Next {
    let task = arcade.workers().start(move || Ok((replay::read_file(&path)?, path)));
    waiting::wait_for(arcade, task, move |arcade, (bytes, path)| {
        let not_a_replay = match replay::unpack(&bytes) {
            Ok(recording) => return Ok(routes::watch(arcade, recording)),
            Err(why) => at(&path)(why),
        };
        if bytes.len() > limits::TEXT_FILE {
            return Err(not_a_replay);
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let question = ask_to_add(arcade.dropped_addition(&name, &bytes)?.ok_or(not_a_replay)?);
        if !is_playing {
            return Ok(question);
        }
        arcade.suspend();
        Ok(routes::pause(arcade).then(question))
    })
}

fn ask_to_add(addition: Addition) -> Next {
    let (question, replaces) = (Question::new("Add?", in_words(&addition)), addition.file.replaces);
    let add = |addition| |arcade: &mut Arcade| write(arcade, addition, |_, _| {});
    if !replaces {
        return question.answer("Add it", add(addition)).or_back("Cancel");
    }
    let renamed = Addition { file: addition.file.renamed(), ..addition.clone() };
    question.answer("Keep both", add(renamed)).answer("Replace it", add(addition)).or_back("Cancel")
}
