//! Mods that call themselves cosmetic, and change play.

use super::trial::random_inputs;
use crate::catalog::{AddOn, File};
use crate::scores::rules_of;
use crate::script::{Fault, Recipe, Script, mention};
use crate::value::Path;
use crate::world::Stream;
use std::rc::Rc;

const TICKS: usize = 3600;

/// Compares the game with the mod and without: first their rules, and then a run of each.
pub fn untrue_claim(plain: &Recipe, id: &str) -> Option<Fault> {
    let modded = plain.clone().with(AddOn::Mod, id);
    let manifest =
        Script::describe(modded.clone()).ok().filter(|manifest| manifest.is_cosmetic(id))?;
    let file = plain.files.script_of(AddOn::Mod, id)?;
    let report = |change: String, line: Option<usize>| {
        let message = format!("the mod says that it is cosmetic, but it changes {change}");
        Fault::new(&plain.files, message).at(file, line.unwrap_or(1))
    };

    let (before, after) = (rules_of(plain, &manifest), rules_of(&modded, &manifest));
    if let Some((rule, _)) = after.differences(&before).find(|(_, value)| value.is_some()) {
        let path = Path::parse(&format!("rules.{rule}"));
        return Some(report(path.to_string(), line_of(file, &path)));
    }
    let change = first_change(plain, &modded).ok()??;
    let handlers = manifest.handlers.iter().filter(|(event, _)| **event != *"draw");
    let first_handler =
        handlers.filter_map(|(_, place)| place.as_ref()).find(|place| place.file == file.shown);
    Some(report(change, first_handler.map(|place| place.line)))
}

fn line_of(file: &File, path: &Path) -> Option<usize> {
    mention([file], path).map(|(_, line)| line)
}

/// The bot plays the plain game if there is one, since random presses seldom score.
fn first_change(plain: &Recipe, modded: &Recipe) -> Result<Option<String>, Fault> {
    let demo = plain.files.get("demo.lua").is_some();
    let plain = Script::begin_quietly(Rc::new(Recipe { demo, ..plain.clone() }))?;
    let modded = Script::begin_quietly(Rc::new(modded.clone()))?;
    let mut dice = Stream::new(1, "check");
    for _ in 0..TICKS {
        let (was, is) = (plain.result(), modded.result());
        if was.0 != is.0 {
            return Ok(Some(format!("the score: {} without it, and {} with it", was.0, is.0)));
        } else if was != is {
            return Ok(Some("how the run ends".into()));
        } else if was.1.is_some() {
            break;
        }
        let inputs =
            if demo { plain.steer()? } else { random_inputs(&plain.manifest(), &mut dice) };
        plain.tick(&inputs)?;
        modded.tick(&inputs)?;
    }
    Ok(None)
}
