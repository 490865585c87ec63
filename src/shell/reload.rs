//! Following the files on disk: the menu, the keys and the running game all change with them.

use super::Arcade;
use super::screens::{self, Next, Screen};
use crate::config::{MENU, SYSTEM};
use crate::script::Recipe;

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
    match play.reload(&arcade.config) {
        Err(fault) => Next::Show(screens::error(arcade, fault)),
        Ok(_) if seated.is_some() && play.players() != seated => {
            arcade.say("A new run, since the number of players has changed");
            Next::Show(screens::restart(arcade))
        }
        Ok(remark) => {
            arcade.say(remark.map_or(note.into(), |remark| format!("{note}, but {remark}")));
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

/// Says whether the running game's options have changed.
fn follow_config(arcade: &mut Arcade) -> bool {
    let old = std::mem::replace(&mut arcade.config, arcade.config_file.config());
    let config = &arcade.config;
    (arcade.menu_keys, arcade.system_keys) =
        (config.group_keymap(&MENU), config.group_keymap(&SYSTEM));
    if config.fullscreen != old.fullscreen {
        arcade.is_fullscreen = config.fullscreen;
    }
    for cabinet in &mut arcade.cabinets {
        // An option edited in the file wins over an earlier choice in the menu.
        let (before, after) = (old.options(&cabinet.files.id), config.options(&cabinet.files.id));
        cabinet.choice.options.retain(|name, _| before.get(name) == after.get(name));
        cabinet.manifest = None;
    }
    let has_new_options = arcade.play.as_mut().is_some_and(|play| {
        play.rebind(config);
        !play.is_guest
            && old.options(&play.recipe.files.id) != config.options(&play.recipe.files.id)
    });
    arcade.say("Reloaded the config");
    (0..arcade.cabinets.len()).for_each(|index| arcade.look_into(index));
    arcade.review_config();
    has_new_options
}
