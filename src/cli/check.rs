//! `arcade check`.

use super::{Failure, Places};
use crate::catalog::AddOn;
use crate::script::{Recipe, Survey};
use crate::{check, pack, terminal};

#[derive(clap::Args)]
pub struct Arguments {
    /// Check only this game, and the config
    game: Option<String>,
    /// Check only this mod of the game
    #[arg(long = "mod", value_name = "MOD", requires = "game")]
    only_mod: Option<String>,
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let (catalog, config) = (places.catalog()?, places.existing_config()?);
    pack::notes_on_strays(catalog.root()).iter().for_each(terminal::warn);
    let chosen = arguments.game.map(|id| catalog.game(&id)).transpose()?;
    if let (Some(files), Some(typed)) = (&chosen, &arguments.only_mod) {
        let plain = Recipe::new(files.clone(), 1);
        let id = plain.find_add_on(AddOn::Mod, typed)?;
        let findings = check::one_mod(files, &Survey::of(&plain, &[]), &config, &id);
        let problems = report(&format!("{}/{id}", files.id), findings);
        return if problems == 0 { Ok(()) } else { Err(Failure::Reported) };
    }
    let games = catalog.games().map(|files| {
        let is_wanted = chosen.as_ref().is_none_or(|chosen| chosen.id == files.id);
        (files, is_wanted.then(|| Survey::of(&Recipe::new(files.clone(), 1), &[])))
    });
    let games = Vec::from_iter(games);

    let surveys = Vec::from_iter(games.iter().map(|(files, survey)| (&*files.id, survey.as_ref())));
    let mut problems =
        report("config", Vec::from_iter(config.problems(&surveys).iter().map(ToString::to_string)));
    for (files, survey) in &games {
        if let Some(survey) = survey {
            problems += report(&files.id, check::game(files, survey, &config));
        }
    }
    if problems == 0 { Ok(()) } else { Err(Failure::Reported) }
}

fn report(subject: &str, findings: Vec<String>) -> usize {
    findings.iter().for_each(terminal::say);
    terminal::say(match findings.len() {
        0 => format!("{subject}: no problems"),
        1 => format!("{subject}: 1 problem"),
        count => format!("{subject}: {count} problems"),
    });
    findings.len()
}
