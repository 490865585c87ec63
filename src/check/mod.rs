//! Finds mistakes in a game by playing it in every mode and with every mod.

mod blame;
mod cosmetic;
mod fields;
mod handlers;
mod rollback;
mod symptom;
mod trial;

use crate::catalog::{AddOn, GameFiles, STANDARD};
use crate::config::Config;
use crate::script::{Recipe, Survey};
use std::collections::BTreeSet;
use std::sync::Arc;
use trial::Trial;

/// Each mistake once, as `file:line: message`.
pub fn game(files: &Arc<GameFiles>, survey: &Survey, config: &Config) -> Vec<String> {
    let plain = Recipe { options: config.options(&files.id), ..Recipe::new(files.clone(), 1) };
    let mut checker = Checker { config, findings: Vec::new(), fired: BTreeSet::new() };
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
    for fault in
        [handlers::never_run(files, survey, &checker.fired), fields::misspelt(files)].concat()
    {
        checker.report(fault);
    }
    checker.findings
}

struct Checker<'a> {
    config: &'a Config,
    findings: Vec<String>,
    fired: BTreeSet<String>,
}

impl Checker<'_> {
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
