//! What becomes of changed rules: they are played, kept as a mod, opened in an editor or packed.

use super::bench::Bench;
use crate::catalog::AddOn;
use crate::rulebook::in_words;
use crate::scaffold;
use crate::shell::Arcade;
use crate::shell::screens::question::Question;
use crate::shell::screens::typing::Typing;
use crate::shell::screens::{Next, routes};
use crate::shell::widgets::Keyboard;
use std::cell::RefCell;
use std::rc::Rc;

const USUAL_TITLE: &str = "My rules";

/// Leaves the rules' screen, having asked what is to become of any changes.
pub fn leave(arcade: &Arcade, bench: &Rc<RefCell<Bench>>) -> Next {
    let Bench { book, changes, .. } = &*bench.borrow();
    if changes.is_empty() {
        return Next::Close;
    }
    let (changes, bench) = (changes.clone(), bench.clone());
    let question = Question::new(
        "Your rules",
        format!("{}\nA run with them is practice.", book.summary(&changes)),
    );
    let question = match arcade.play {
        Some(_) => question
            .answer("Play on with them", routes::count_in)
            .answer("Restart with them", routes::restart),
        None => question.answer("Play with them", move |arcade| {
            arcade.start_with(&changes);
            routes::play(arcade)
        }),
    };
    question
        .answer("Keep as a mod", move |arcade| ask_for_a_name(arcade, bench))
        .answer("Undo them", |arcade| {
            let change = arcade.undo_changed_rules();
            Next::Close.then(routes::after_change(arcade, change))
        })
        .or_back("Change more")
}

/// The screen's button.
pub fn keep_or_share(arcade: &mut Arcade, bench: &Rc<RefCell<Bench>>) -> Next {
    if bench.borrow().changes.is_empty() {
        share(arcade, "Edit or share", arcade.own_mod_in_hand())
    } else {
        ask_for_a_name(arcade, bench.clone())
    }
}

fn ask_for_a_name(arcade: &Arcade, bench: Rc<RefCell<Bench>>) -> Next {
    let summary = bench.borrow().book.summary(&bench.borrow().changes);
    let keep = move |arcade: &mut Arcade, typed: &str| {
        let Bench { book, changes, .. } = &*bench.borrow();
        let id = arcade.keep_as_mod(book, changes, &in_words(&typed.into()))?;
        // The screens beneath were made before there was this mod.
        Ok(match &arcade.play {
            Some(play) if play.fault.is_some() => routes::pause(arcade),
            Some(_) => routes::pause(arcade).then(share(arcade, "Kept", Some(id))),
            None => Next::Close.then(share(arcade, "Kept", Some(id))),
        })
    };
    Next::open(
        Typing::new("Name your mod", Keyboard::of_letters(), keep)
            .suggesting(unused_title(arcade), summary),
    )
}

/// "My rules", or "My rules 2" if that is taken.
fn unused_title(arcade: &Arcade) -> String {
    let files = arcade.files_in_hand();
    let is_unused = |title: &String| {
        files
            .as_ref()
            .zip(scaffold::id_for_title(title))
            .is_none_or(|(files, id)| files.find_mod(&id).is_none())
    };
    let numbered = (2..).map(|number| format!("{USUAL_TITLE} {number}"));
    [USUAL_TITLE.to_owned()].into_iter().chain(numbered).find(is_unused).unwrap_or_default()
}

/// Offers one of the player's own mods, or else the game's rules. It stays open for a second answer.
fn share(arcade: &Arcade, heading: &'static str, own_mod: Option<String>) -> Next {
    let Some(files) = arcade.files_in_hand() else { return Next::Stay };
    let of_mod = own_mod.as_ref().and_then(|id| files.script_of(AddOn::Mod, id));
    let Some(file) = of_mod.or(files.get("rules.lua")).or(files.get("main.lua")) else {
        return Next::Stay;
    };
    let words = match &own_mod {
        Some(id) => format!(
            "{} is a mod of its own, in {}. You will find it among the game's mods.",
            files.title_of(AddOn::Mod, id),
            file.name
        ),
        None => format!("The rules are in {}, with all that this screen can't change.", file.name),
    };
    let (name, edited, packed) = (file.name.clone(), own_mod.clone(), own_mod);
    Question::new(heading, words)
        .answer("Play", |arcade| {
            if arcade.play.is_some() { routes::count_in(arcade) } else { routes::restart(arcade) }
        })
        .answer("Open in editor", move |arcade| {
            arcade.open_in_editor(&name, 1);
            share(arcade, heading, edited)
        })
        .answer("Pack for a friend", move |arcade| {
            arcade.pack_for_a_friend(packed.as_deref());
            share(arcade, heading, packed)
        })
        .or_back("Back")
}
