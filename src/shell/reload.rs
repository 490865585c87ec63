//! Following the files on disk: the menu, the keys and the running game all change with them.

use super::Arcade;
use super::screens::{self, Next, Screen};
use crate::run::Run;
use crate::script::{Manifest, Recipe, Script};
use crate::store::new_id;

pub fn look_at_disk(arcade: &mut Arcade, screen: &dyn Screen) -> Next {
    let mut edited = None;
    if arcade.catalog.refresh() {
        arcade.follow_catalog();
        edited = edited_file(arcade);
    }
    if arcade.config_file.refresh() && follow_config(arcade) {
        edited = edited.or(Some("the options".into()));
    }
    edited.map_or(Next::Stay, |what| {
        reload(arcade, &format!("Reloaded {what}"), screen.is_stopped_by_error())
    })
}

/// Brings the run in line with its cabinet: the latest files, and the chosen mods and options.
pub fn reload(arcade: &mut Arcade, note: &str, was_stopped: bool) -> Next {
    let (Some(new), Some(play)) = (arcade.cabinet().map(|c| arcade.recipe(c)), &mut arcade.play)
    else {
        return Next::Stay;
    };
    let seated = play.players();
    play.recipe =
        Recipe { files: new.files, mods: new.mods, options: new.options, ..play.recipe.clone() };
    let seats = Script::describe(play.recipe.clone()).map(|manifest| manifest.players);
    if seated.zip(seats.ok()).is_some_and(|(before, after)| before != after) {
        arcade.suspend();
        arcade.play.iter_mut().for_each(|play| play.id = new_id());
        arcade.say(
            "A new run, since the number of players has changed. The old one waits in the menu",
        );
        return Next::Show(screens::restart(arcade));
    }
    let counted = play.run.as_ref().is_some_and(|run| !run.is_practice());
    match play.reload(&arcade.config) {
        Err(fault) => Next::Show(screens::error(arcade, fault)),
        Ok(remark) => {
            let is_now_practice = counted && play.run.as_ref().is_some_and(Run::is_practice);
            let note = remark.map_or(note.into(), |remark| format!("{note}, but {remark}"));
            arcade.say(if is_now_practice {
                format!("{note}. The rest of this run is practice")
            } else {
                note
            });
            if was_stopped { Next::Show(screens::unless_away(arcade)) } else { Next::Stay }
        }
    }
}

/// A file of the running game that has changed. Tests, and mods that are off, don't count.
fn edited_file(arcade: &Arcade) -> Option<String> {
    let recipe = &arcade.play.as_ref().filter(|play| !play.is_guest)?.recipe;
    let files = arcade.catalog.game(&recipe.files.id).ok()?;
    let is_in_play = |name: &&str| {
        files.get(name).or(recipe.files.get(name)).is_some_and(|file| recipe.plays(file))
    };
    files.changed_since(&recipe.files).into_iter().find(is_in_play).map(str::to_owned)
}

/// Says whether any of the running game's options now has another value.
fn follow_config(arcade: &mut Arcade) -> bool {
    let old = arcade.adopt_config();
    for cabinet in &mut arcade.cabinets {
        // An option edited in the file wins over an earlier choice.
        let (before, after) =
            (old.options(&cabinet.files.id), arcade.config.options(&cabinet.files.id));
        cabinet.choice.options.retain(|name, _| before.get(name) == after.get(name));
    }
    arcade.say("Reloaded the config");
    (0..arcade.cabinets.len()).for_each(|index| arcade.look_into(index));
    arcade.review_config();

    let values = |manifest: &Manifest| {
        Vec::from_iter(manifest.options.iter().map(|option| option.value.clone()))
    };
    let wanted = arcade
        .cabinet()
        .and_then(|cabinet| Some(values(cabinet.manifest.as_ref()?.as_ref().ok()?)));
    arcade.play.as_ref().filter(|play| !play.is_guest).is_some_and(|play| {
        let in_force = play
            .run
            .as_ref()
            .filter(|_| play.fault.is_none())
            .map(|run| values(&run.script().manifest()));
        old.options(&play.recipe.files.id) != arcade.config.options(&play.recipe.files.id)
            && wanted != in_force
    })
}
