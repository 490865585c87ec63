//! One brief run on random input, beside a twin that is restored from its snapshots.

use super::{blame, rollback, symptom};
use crate::canvas::{HEIGHT, WIDTH};
use crate::config::Config;
use crate::format::spell_out_extras;
use crate::input::{Input, Keymap};
use crate::script::{Fault, Manifest, Recipe, Script, Snapshot};
use crate::value::Path;
use crate::world::Stream;
use std::rc::Rc;

const TICKS: usize = 720;
const DEMO_TICKS: usize = 1800;
/// Ticks between two looks, each of which draws and compares.
const LOOK: usize = 20;
/// Ticks between two twins.
const TWIN: usize = 120;

pub struct Trial {
    script: Script,
    twin: Option<Script>,
    keymap: Rc<Keymap>,
    dice: Stream,
    /// For each tick so far.
    inputs: Vec<Vec<Input>>,
    pub findings: Vec<Fault>,
}

impl Trial {
    pub fn begin(recipe: Recipe, config: &Config) -> Result<Trial, Fault> {
        let script = Script::begin_quietly(Rc::new(recipe))?;
        let keymap = Rc::new(config.keymap(&script.files().id, &script.manifest()));
        let dice = Stream::new(script.recipe().seed, "check");
        Ok(Trial { script, twin: None, keymap, dice, inputs: Vec::new(), findings: Vec::new() })
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    /// Stops at the first look that finds anything, since whatever came after would have the same cause.
    pub fn play(&mut self) -> Result<(), Fault> {
        let is_demo = self.script.recipe().demo;
        for tick in 0..=if is_demo { DEMO_TICKS } else { TICKS } {
            let is_over = self.script.is_over();
            if tick % LOOK == 0 || is_over {
                self.look()?;
            }
            if is_over || !self.findings.is_empty() {
                break;
            }
            if tick % TWIN == LOOK {
                let twin = Script::begin_quietly(self.script.recipe().clone())?;
                twin.restore(&self.script.snapshot()?)?;
                self.twin = Some(twin);
            }
            let inputs = if is_demo {
                self.steer(tick % LOOK == 0)?
            } else {
                random_inputs(&self.script.manifest(), &mut self.dice)
            };
            self.script.tick(&inputs)?;
            if let Some(Err(fault)) = self.twin.as_ref().map(|twin| twin.tick(&inputs)) {
                let message = format!("only after a snapshot is restored: {}", fault.message);
                self.findings.push(fault.saying(message));
            }
            self.inputs.push(inputs);
        }
        if self.findings.is_empty()
            && let Err(fault) = rollback::compare(self.script.recipe(), &self.keymap, &self.inputs)
        {
            self.findings.push(fault);
        }
        Ok(())
    }

    fn steer(&mut self, is_watched: bool) -> Result<Vec<Input>, Fault> {
        let before = is_watched.then(|| self.script.snapshot()).transpose()?;
        let inputs = self.script.steer()?;
        if let Some(before) = before {
            self.expect_unchanged(&before, "the demo", |script| script.steer().map(drop))?;
        }
        Ok(inputs)
    }

    fn look(&mut self) -> Result<(), Fault> {
        let snapshot = self.script.snapshot()?;
        let losses = spell_out_extras(&snapshot.data).losses().into_iter().take(3);
        self.findings.extend(losses.map(|(path, what)| blame::loss(&self.script, &path, &what)));

        let frame = self.script.draw(&self.keymap)?.pixels().to_vec();
        let keymap = self.keymap.clone();
        self.expect_unchanged(&snapshot, "draw", |script| script.draw(&keymap).map(drop))?;
        self.expect_frozen_rules()?;
        if let Some(twin) = self.twin.as_ref().filter(|_| self.findings.is_empty()) {
            let mut found = symptom::between(&snapshot, &twin.snapshot()?);
            if found.is_none() {
                found = symptom::in_picture(&frame, twin.draw(&keymap)?.pixels());
            }
            if let Some(symptom) = found {
                self.findings.push(blame::divergence(&self.script, twin, &symptom)?);
            }
        }
        Ok(())
    }

    fn expect_unchanged(
        &mut self,
        before: &Snapshot,
        actor: &str,
        act: impl Fn(&Script) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let after = self.script.snapshot()?.data;
        if after == before.data {
            return Ok(());
        }
        let changes = spell_out_extras(&before.data).differences(&spell_out_extras(&after));
        if let Some(change) = changes.first() {
            let message = format!("{actor} changes the run: {change}");
            self.findings.push(self.trace(message, &change.path, self.inputs.len(), act));
        }
        Ok(())
    }

    fn expect_frozen_rules(&mut self) -> Result<(), Fault> {
        let now = self.script.rules_now()?;
        let changes = self.script.rules_at_start().map(|rules| rules.differences(&now));
        if let Some(change) = changes.iter().flatten().next() {
            let message =
                format!("a rule is written in mid-run, and a reload would undo it: {change}");
            let from = self.inputs.len().saturating_sub(LOOK);
            let play_on = |script: &Script| {
                self.inputs[from..].iter().try_for_each(|inputs| script.tick(inputs).map(drop))?;
                script.draw(&self.keymap).map(drop)
            };
            self.findings.push(self.trace(message, &change.path, from, play_on));
        }
        Ok(())
    }

    /// Plays the first `ticks` again, and then sees which line changes `path` during `act`.
    fn trace(
        &self,
        message: String,
        path: &Path,
        ticks: usize,
        act: impl Fn(&Script) -> Result<(), Fault>,
    ) -> Fault {
        let watch = || {
            let recipe = Recipe::clone(self.script.recipe());
            let patient = Recipe { time_limit: 10 * recipe.time_limit, ..recipe };
            let mut script = Script::begin_quietly(Rc::new(patient)).ok()?;
            self.inputs[..ticks]
                .iter()
                .try_for_each(|inputs| script.tick(inputs).map(drop))
                .ok()?;
            script.watch(path);
            act(&script).ok()?;
            script.culprit()
        };
        let (fault, files) = (Fault::new(self.script.files(), message), self.script.files());
        match watch().and_then(|(name, line)| Some((files.get(&name)?, line))) {
            Some((file, line)) => fault.at(file, line),
            None => blame::at_mention(&self.script, fault, path),
        }
    }
}

/// What a player who mashes might do in one tick.
pub fn random_inputs(manifest: &Manifest, dice: &mut Stream) -> Vec<Input> {
    let mut inputs = Vec::new();
    for player in 1..=manifest.players {
        for action in &manifest.actions {
            match dice.int(1, 80) {
                1 => inputs.push(Input::action(player, &action.name, 1.0)),
                2 | 3 => inputs.extend(Input::tap(player, &action.name)),
                4..=8 => inputs.push(Input::action(player, &action.name, 0.0)),
                _ => {}
            }
        }
    }
    if dice.int(1, 20) == 1 {
        let [x, y] = [WIDTH, HEIGHT].map(|side| dice.int(0, side.into()) as f64);
        inputs.push(Input::Pointer { player: 1, x, y });
    }
    inputs
}
