//! Finds mistakes in a game by playing it in every mode and with every mod.

mod blame;
mod cosmetic;
mod rollback;
mod symptom;
mod trial;

use crate::catalog::{AddOn, GameFiles, STANDARD};
use crate::config::Config;
use crate::script::{Fault, Recipe, Survey, mistakes};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;
use trial::Trial;

/// Each mistake once, as `file:line: message`.
pub fn game(files: &Arc<GameFiles>, survey: &Survey, config: &Config) -> Vec<String> {
    let plain = Recipe { options: config.options(&files.id), ..Recipe::new(files.clone(), 1) };
    let mut checker = Checker::new(config);
    if checker.try_out(plain.clone()) {
        // A mode or mod that fails by itself is left out of the combinations.
        let mut working = |kind| {
            let mut ids = files.ids(kind);
            ids.retain(|id| {
                *id == plain.mode && kind == AddOn::Mode
                    || checker.try_out(plain.clone().with(kind, id))
            });
            ids
        };
        let (modes, mods) = (working(AddOn::Mode), working(AddOn::Mod));
        for fault in mods.iter().filter_map(|id| cosmetic::untrue_claim(&plain, id)) {
            checker.report(fault);
        }
        let stacked = Recipe { mods: mods.into_iter().collect(), ..plain.clone() };
        if !stacked.mods.is_empty() {
            for mode in &modes {
                checker.try_out(stacked.clone().with(AddOn::Mode, mode));
            }
        }
        if files.get("demo.lua").is_some() {
            checker.try_out(Recipe { demo: true, ..stacked });
        }
    }
    for fault in checker.read(&plain, survey) {
        checker.report(fault);
    }
    checker.findings
}

/// The same for one mod: by itself, in each mode and with the demo, but with no other mod.
pub(crate) fn one_mod(
    files: &Arc<GameFiles>,
    survey: &Survey,
    config: &Config,
    id: &str,
) -> Vec<String> {
    let plain = Recipe { options: config.options(&files.id), ..Recipe::new(files.clone(), 1) };
    let modded = plain.clone().with(AddOn::Mod, id);
    let mut checker = Checker::new(config);
    if checker.try_out(modded.clone()) {
        if let Some(fault) = cosmetic::untrue_claim(&plain, id) {
            checker.report(fault);
        }
        for mode in files.ids(AddOn::Mode).iter().filter(|mode| **mode != plain.mode) {
            let known = checker.findings.len();
            checker.try_out(modded.clone().with(AddOn::Mode, mode));
            // What is wrong with the mode by itself is not this mod's mistake.
            if checker.findings.len() > known {
                let mut alone = Checker::new(config);
                alone.try_out(plain.clone().with(AddOn::Mode, mode));
                if !alone.findings.is_empty() {
                    checker.findings.truncate(known);
                }
            }
        }
        if files.get("demo.lua").is_some() {
            checker.try_out(Recipe { demo: true, ..modded });
        }
    }
    let name = Some(format!("mod {id}"));
    for fault in checker.read(&plain, survey).into_iter().filter(|fault| fault.add_on == name) {
        checker.report(fault);
    }
    checker.findings
}

/// The first mistake that shows when one mode and its mods are played, restored and rolled back.
pub(crate) fn one_setting(recipe: &Recipe) -> Result<(), Fault> {
    let mut trial = Trial::begin(recipe.clone(), &Config::default())?;
    let played = trial.play();
    trial.findings.into_iter().next().map_or(played, Err)
}

struct Checker<'a> {
    config: &'a Config,
    findings: Vec<String>,
    fired: BTreeSet<String>,
}

impl Checker<'_> {
    fn new(config: &Config) -> Checker<'_> {
        Checker { config, findings: Vec::new(), fired: BTreeSet::new() }
    }

    /// What the scripts' text shows, once play has shown which events are fired.
    fn read(&self, plain: &Recipe, survey: &Survey) -> Vec<Fault> {
        if let (Ok(game), Some(main)) = (&survey.game, plain.files.get("main.lua"))
            && game.handlers.is_empty()
        {
            let message = "the game has no handlers: write on(\"tick\", function() ... end), and likewise \"start\" and \"draw\"";
            return vec![Fault::new(&plain.files, message).at(main, 1)];
        }
        mistakes(&Rc::new(plain.clone()), survey.manifests(), &self.fired)
    }

    /// Says whether it played without an error.
    fn try_out(&mut self, recipe: Recipe) -> bool {
        let setting = setting_of(&recipe);
        let mut trial = match Trial::begin(recipe, self.config) {
            Ok(trial) => trial,
            Err(fault) => {
                self.report_in(fault, &setting);
                return false;
            }
        };
        let script = trial.script();
        for clash in self.config.clashes(&script.files().id, &script.manifest()) {
            self.report(clash);
        }
        for typo in script.likely_typos() {
            self.report(typo);
        }

        let result = trial.play();
        self.fired.extend(trial.script().latest_events().into_iter().map(|latest| latest.event));
        for finding in trial.findings.iter().chain(result.as_ref().err()) {
            self.report_in(finding, &setting);
        }
        result.is_ok()
    }

    fn report(&mut self, finding: impl ToString) {
        self.report_in(finding, "");
    }

    /// One finding for each line is enough: the next run would show the same with other values.
    fn report_in(&mut self, finding: impl ToString, setting: &str) {
        let finding = finding.to_string();
        let (place, message) = finding.split_once(": ").unwrap_or_default();
        let gist = format!("{place}: {}", message.split(' ').next().unwrap_or_default());
        if !self.findings.iter().any(|old| old.starts_with(&gist)) {
            self.findings.push(format!("{finding}{setting}"));
        }
    }
}

/// The flags that bring the same run about.
fn setting_of(recipe: &Recipe) -> String {
    let needs_flag = |kind, id| (kind, id) != (AddOn::Mode, STANDARD);
    let add_ons =
        recipe.add_ons().filter(|&(kind, id, file)| file.is_some() && needs_flag(kind, id));
    let mut flags = Vec::from_iter(add_ons.map(|(kind, id, _)| format!("--{} {id}", kind.word())));
    flags.extend(recipe.demo.then(|| "--demo".into()));
    if flags.is_empty() { String::new() } else { format!("\n    with {}", flags.join(" ")) }
}
