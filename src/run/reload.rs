//! Moving a run into another Lua state: after an edit, or after it was put away.

use super::recording::has_same_contents;
use super::{Recording, Run};
use crate::catalog::Entry;
use crate::input::{Input, Topic};
use crate::script::{Fault, Recipe, Script, Snapshot, Voice};
use crate::world::Saves;
use std::rc::Rc;

impl Run {
    /// Moves the run into new scripts. If they fail to load, it stays as it was. Gives a remark where
    /// an edited rule is overridden.
    pub fn reload(&mut self, recipe: Recipe) -> Result<Option<String>, Fault> {
        self.move_into(recipe, None)
    }

    /// Plays on with these saved values. After a rewind the run's own are older than the player's, and
    /// adding to an old total would undo what was saved since.
    pub fn take_saves(&mut self, saves: Saves) -> Result<(), Fault> {
        if self.script.world().saves != saves {
            let mut snapshot = self.last_good_snapshot()?;
            snapshot.world.saves = saves;
            self.script.restore(&snapshot)?;
            self.forget_future();
            self.recording.hashes.entry(self.tick).or_insert_with(|| snapshot.hash());
            self.recording.begin_segment(self.script.recipe().clone(), Rc::new(snapshot));
        }
        Ok(())
    }

    fn move_into(&mut self, recipe: Recipe, saves: Option<Saves>) -> Result<Option<String>, Fault> {
        let script = Script::load(Rc::new(recipe), Voice::Aloud)?.start(Voice::Quiet)?;
        let start = Rc::new(script.snapshot()?);
        let is_helped = self.fault.is_some() || plays_otherwise(&self.script, &script);
        let changed = changed_files(&self.script, &script, saves.is_some());
        let mut snapshot = self.last_good_snapshot()?;
        let hash = snapshot.hash();
        snapshot.adopt(&self.start, &start);
        snapshot.world.saves = saves.unwrap_or(snapshot.world.saves);
        script.restore(&snapshot)?;
        script.set_voice(Voice::Aloud);

        let remark = script.overridden(&self.script);
        self.recording.is_practice |= is_helped;
        self.forget_future();
        self.recording.hashes.entry(self.tick).or_insert(hash);
        self.recording.begin_segment(script.recipe().clone(), Rc::new(snapshot));
        (self.script, self.start) = (script, start);
        self.changed_files.extend(changed);
        Ok(remark)
    }

    /// The files that reloads have changed. They go to the game as inputs, so that a replay hears of them too.
    pub(super) fn take_news_of_files(&mut self) -> Vec<Input> {
        let mut files = std::mem::take(&mut self.changed_files);
        files.sort();
        files.dedup();
        files.iter().flat_map(|file| Topic::FileChanged.inputs(1, file)).collect()
    }

    /// After an error the Lua state is half changed, so the last good tick is recomputed. A game that
    /// keeps data outside `state` may fail even there, and goes back to its last snapshot.
    pub(crate) fn last_good_snapshot(&mut self) -> Result<Snapshot, Fault> {
        let tick = self.goal.unwrap_or(self.tick);
        self.go_to(tick).and_then(|()| self.script.snapshot()).or_else(|fault| {
            self.fault = Some(fault);
            self.enter(&self.recording.segment_at(tick).clone(), tick)?;
            self.script.snapshot()
        })
    }

    /// The run up to here, ending in a snapshot, so that resuming it recomputes nothing.
    pub fn suspend(&mut self) -> Result<Recording, Fault> {
        let snapshot = Rc::new(self.last_good_snapshot()?);
        let mut recording = self.recording.clone();
        recording.is_practice |= self.tick < recording.last_tick;
        recording.hashes.entry(self.tick).or_insert_with(|| snapshot.hash());
        recording.begin_segment(self.script.recipe().clone(), snapshot);
        Ok(recording)
    }

    /// Continues a suspended run under the files and saves of `now`. Where those scripts fail, it
    /// continues under the ones that it carries, and the fault is given too.
    pub fn resume(recording: Recording, now: &Recipe) -> Result<(Run, Option<Fault>), Fault> {
        let last = recording.last_tick;
        let mut run = Run::open(recording, last)?;
        run.go_to(last)?;
        let carried = Recipe { saves: now.saves.clone(), ..run.recipe().clone() };
        let current = Recipe { files: now.files.clone(), ..carried.clone() };
        let fault = run.move_into(current, Some(now.saves.clone())).err();
        if fault.is_some() {
            run.move_into(carried, Some(now.saves.clone()))?;
        }
        Ok((run, fault))
    }
}

/// The names of the files that are new, edited or gone, if the game wants to know.
fn changed_files(old: &Script, new: &Script, is_resumed: bool) -> Vec<String> {
    if !new.listens_for(Topic::FileChanged) {
        return Vec::new();
    }
    let (before, after) = (old.files(), new.files());
    let reads = old.recipe().reads.borrow();
    // A suspended run carries only the files that it read, and the names in the folders that it listed.
    let has_changed = |name: &&str| match (before.entry(name), after.entry(name)) {
        (Some(old), Some(new)) if is_resumed => {
            old.read().bytes.is_ok() && !has_same_contents(old.read(), new.read())
        }
        (None, Some(new)) if is_resumed => reads.folders.contains(&new.folder()),
        _ => true,
    };
    after.changed_since(before).into_iter().filter(has_changed).map(str::to_owned).collect()
}

/// Whether the two differ in anything that the run has looked at.
fn plays_otherwise(old: &Script, new: &Script) -> bool {
    let (before, after) = (old.recipe(), new.recipe());
    let file_differs = |name: &String| match (before.files.get(name), after.files.get(name)) {
        (Some(old), Some(new)) => !has_same_contents(old, new),
        (old, new) => old.is_some() || new.is_some(),
    };
    let folder_differs = |folder: &String| {
        let [old, new] = [before, after].map(|recipe| recipe.files.entries_in(folder));
        old.map(Entry::bare_name).ne(new.map(Entry::bare_name))
    };
    let read_something_else = |recipe: &Recipe| {
        let reads = recipe.reads.borrow();
        reads.files.iter().any(file_differs) || reads.folders.iter().any(folder_differs)
    };
    (&before.mods, &before.sets) != (&after.mods, &after.sets)
        || !old.has_same_options(new)
        || read_something_else(before)
        || read_something_else(after)
}
