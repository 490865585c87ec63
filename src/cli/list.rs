//! `arcade list`.

use super::{Failure, Places};
use crate::catalog::{AddOn, GameFiles};
use crate::input::Binding;
use crate::script::{Action, Fault, GameOption, Manifest, Recipe, Survey, Titles};
use crate::value::Scalar;
use crate::{pack, terminal};
use serde_json::{Value as Json, json};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print a list of objects, for programs
    #[arg(long)]
    json: bool,
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let games: Vec<Json> = places.games(None)?.iter().map(game).collect();
    pack::notes_on_strays(&places.games_folder()?).iter().for_each(terminal::warn);
    if arguments.json {
        terminal::say(Json::from(games));
    } else {
        terminal::say(games.iter().map(in_words).collect::<Vec<_>>().join("\n\n"));
    }
    Ok(())
}

fn game(files: &Arc<GameFiles>) -> Json {
    let survey = Survey::of(&Recipe::new(files.clone(), 1), &[]);
    let base = match &survey.game {
        Ok(base) => base,
        Err(fault) => return broken(&files.id, fault),
    };
    let add_ons = |kind| {
        let entries = survey.add_ons(kind).iter().map(|(id, manifest)| match manifest {
            Ok(manifest) => add_on(&survey, base, kind, id, manifest),
            Err(fault) => broken(id, fault),
        });
        entries.collect::<Json>()
    };
    let (credit, titles) = (survey.credit(None), survey.titles(None));
    json!({
        "id": files.id,
        "title": base.title,
        "about": base.about,
        "modes": add_ons(AddOn::Mode),
        "mods": add_ons(AddOn::Mod),
        "actions": actions(&base.actions, &titles),
        "options": options(&base.options, &titles),
        "author": credit.author,
        "version": credit.version,
    })
}

/// With the actions and options that it adds to the game's.
fn add_on(survey: &Survey, base: &Manifest, kind: AddOn, id: &str, manifest: &Manifest) -> Json {
    let (credit, titles) = (survey.credit(Some((kind, id))), survey.titles(Some((kind, id))));
    let info = manifest.mods.get(id).cloned().unwrap_or_default();
    let mut entry = match kind {
        AddOn::Mode => json!({
            "id": id,
            "about": manifest.mode_about,
            "players": manifest.players,
            "group": titles.mode_group,
            "order": titles.mode_order.map(|order| Scalar::from_number(order).to_json()),
        }),
        AddOn::Mod => json!({ "id": id, "about": info.about, "cosmetic": info.cosmetic }),
    };
    let is_new_action = |action: &&Action| base.actions.iter().all(|old| old.name != action.name);
    let is_new_option =
        |option: &&GameOption| base.options.iter().all(|old| old.name != option.name);
    entry["actions"] = actions(manifest.actions.iter().filter(is_new_action), &titles);
    entry["options"] = options(manifest.options.iter().filter(is_new_option), &titles);
    entry["title"] = titles.add_on(kind, id).into();
    entry["author"] = credit.author.into();
    entry["version"] = credit.version.into();
    entry["requires"] = credit.requires.into();
    entry
}

fn broken(id: &str, fault: &Fault) -> Json {
    json!({ "id": id, "error": fault.to_string() })
}

fn actions<'a>(actions: impl IntoIterator<Item = &'a Action>, titles: &Titles) -> Json {
    let entry = |action: &Action| {
        let bindings = Vec::from_iter(action.bindings.iter().map(Binding::to_string));
        let mut entry = json!({ "id": action.name, "bindings": bindings });
        // Programs rely on an action with no title having just those two fields.
        if let Some(title) = titles.actions.get(&action.name) {
            entry["title"] = title.as_str().into();
        }
        entry
    };
    actions.into_iter().map(entry).collect()
}

fn options<'a>(options: impl IntoIterator<Item = &'a GameOption>, titles: &Titles) -> Json {
    let entry = |option: &GameOption| {
        json!({
            "id": option.name,
            "about": option.about,
            "default": option.default.to_json(),
            "min": option.min.map(|min| Scalar::from_number(min).to_json()),
            "max": option.max.map(|max| Scalar::from_number(max).to_json()),
            "choices": Vec::from_iter(option.choices.iter().map(Scalar::to_json)),
            "ranked": option.ranked,
            "title": titles.option(&option.name),
            "unit": titles.unit(&option.name),
        })
    };
    options.into_iter().map(entry).collect()
}

fn in_words(game: &Json) -> String {
    let mut text = format!("{}: {}", word(&game["id"]), remarks(game));
    for section in ["modes", "mods", "actions", "options"] {
        for (index, entry) in game[section].as_array().into_iter().flatten().enumerate() {
            let heading = if index == 0 { section } else { "" };
            text +=
                format!("\n  {heading:9}{:16} {}", word(&entry["id"]), remarks(entry)).trim_end();
            for (list, kind) in [("actions", "action"), ("options", "option")] {
                for added in entry[list].as_array().into_iter().flatten() {
                    text +=
                        &format!("\n{:28}+ {kind} {}: {}", "", word(&added["id"]), remarks(added));
                }
            }
        }
    }
    text
}

fn remarks(entry: &Json) -> String {
    let labels = [("error", "broken: "), ("about", ""), ("bindings", ""), ("default", "Default: ")];
    let present = labels
        .into_iter()
        .filter_map(|(key, label)| Some(format!("{label}{}", word(entry.get(key)?))));
    present.collect::<Vec<_>>().join(" ").trim().into()
}

fn word(json: &Json) -> String {
    match json {
        Json::String(text) => text.clone(),
        Json::Array(items) => items.iter().map(word).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}
