//! `arcade list`.

use super::{Failure, Places};
use crate::catalog::{AddOn, Credit, GameFiles};
use crate::input::Binding;
use crate::script::{Action, Fault, GameOption, Manifest, Recipe, Survey};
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
            Ok(manifest) => add_on(base, kind, id, manifest, survey.credit(Some((kind, id)))),
            Err(fault) => broken(id, fault),
        });
        entries.collect::<Json>()
    };
    let credit = survey.credit(None);
    json!({
        "id": files.id,
        "title": base.title,
        "about": base.about,
        "modes": add_ons(AddOn::Mode),
        "mods": add_ons(AddOn::Mod),
        "actions": Vec::from_iter(base.actions.iter().map(action)),
        "options": Vec::from_iter(base.options.iter().map(option)),
        "author": credit.author,
        "version": credit.version,
    })
}

/// With the actions and options that it adds to the game's.
fn add_on(base: &Manifest, kind: AddOn, id: &str, manifest: &Manifest, credit: Credit) -> Json {
    let info = manifest.mods.get(id).cloned().unwrap_or_default();
    let mut entry = match kind {
        AddOn::Mode => {
            json!({ "id": id, "about": manifest.mode_about, "players": manifest.players })
        }
        AddOn::Mod => json!({ "id": id, "about": info.about, "cosmetic": info.cosmetic }),
    };
    entry["actions"] = manifest.actions.iter().skip(base.actions.len()).map(action).collect();
    entry["options"] = manifest.options.iter().skip(base.options.len()).map(option).collect();
    entry["author"] = credit.author.into();
    entry["version"] = credit.version.into();
    entry["requires"] = credit.requires.into();
    entry
}

fn broken(id: &str, fault: &Fault) -> Json {
    json!({ "id": id, "error": fault.to_string() })
}

fn action(action: &Action) -> Json {
    json!({ "id": action.name, "bindings": Vec::from_iter(action.bindings.iter().map(Binding::to_string)) })
}

fn option(option: &GameOption) -> Json {
    json!({
        "id": option.name,
        "about": option.about,
        "default": option.default.to_json(),
        "min": option.min.map(|min| Scalar::from_number(min).to_json()),
        "max": option.max.map(|max| Scalar::from_number(max).to_json()),
        "choices": Vec::from_iter(option.choices.iter().map(Scalar::to_json)),
        "ranked": option.ranked,
    })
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
