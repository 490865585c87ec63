//! Moving a run into another Lua state: after an edit, or after it was put away.

use super::{Recording, Run};
use crate::catalog::File;
use crate::script::{Fault, Recipe, Script, Snapshot, Voice};
use crate::world::Saves;
use std::rc::Rc;

impl Run {
    /// Moves the run into new scripts. If they fail to load, it stays as it was. Gives a remark where
    /// an edited rule is overridden.
    pub fn reload(&mut self, recipe: Recipe) -> Result<Option<String>, Fault> {
        let remark = self.move_into(recipe, None)?;
        self.mark_as_practice();
        Ok(remark)
    }

    fn move_into(&mut self, recipe: Recipe, saves: Option<Saves>) -> Result<Option<String>, Fault> {
        let script = Script::load(Rc::new(recipe), Voice::Aloud)?.start(Voice::Quiet)?;
        let start = Rc::new(script.snapshot()?);
        let mut snapshot = self.last_good_snapshot()?;
        let hash = snapshot.hash();
        snapshot.adopt(&self.start, &start);
        snapshot.world.saves = saves.unwrap_or(snapshot.world.saves);
        script.restore(&snapshot)?;
        script.set_voice(Voice::Aloud);

        let remark = script.overridden(&self.script);
        self.forget_future();
        self.recording.hashes.entry(self.tick).or_insert(hash);
        self.recording.begin_segment(script.recipe().clone(), Rc::new(snapshot));
        (self.script, self.start) = (script, start);
        Ok(remark)
    }

    /// After an error the Lua state is half changed, so the last good tick is recomputed. A game that
    /// keeps data outside `state` may fail even there, and goes back to its last snapshot.
    fn last_good_snapshot(&mut self) -> Result<Snapshot, Fault> {
        let tick = self.tick;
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
        let is_edited = |file: &File| {
            file.bytes.is_ok() && now.files.get(&file.name).is_none_or(|f| f.bytes != file.bytes)
        };
        let was_edited = carried.files.all().any(is_edited);

        let current = Recipe { files: now.files.clone(), ..carried.clone() };
        let fault = run.move_into(current, Some(now.saves.clone())).err();
        match fault {
            Some(_) => drop(run.move_into(carried, Some(now.saves.clone()))?),
            None => run.recording.is_practice |= was_edited,
        }
        Ok((run, fault))
    }
}
