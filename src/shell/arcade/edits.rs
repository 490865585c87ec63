//! What follows from a saved file: the menu, the keys and the running game all change with it.

use super::{Arcade, Said};
use crate::config::Edit;
use crate::play::{Choice, Origin, Reloaded};
use crate::script::{Script, Voice};
use crate::watcher::Place;

/// What a reload did to the run.
pub(in crate::shell) enum Change {
    /// It goes on as it was: playing, paused, or whatever else.
    Applied,
    /// It was stopped by an error, and can now go on.
    Mended,
    /// It gave way to a new run.
    Restarted,
    Failed,
}

impl Arcade {
    /// Call once a step.
    pub(in crate::shell) fn follow_edits(&mut self) -> Option<Change> {
        if !self.services.watcher.is_look_due() {
            return None;
        }
        let mut places = self.library.places();
        places.push(self.settings.place());
        let changed = self.services.watcher.look(places);
        self.follow_changes(changed)
    }

    pub(in crate::shell) fn follow_changes(&mut self, mut changed: Vec<Place>) -> Option<Change> {
        let is_config_changed = changed.pop_if(|place| *place == self.settings.place()).is_some();

        if !changed.is_empty() {
            self.warn_of_strays();
        }
        let mut edited = None;
        let playing = self.play.as_ref().map(|play| &*play.recipe().files.id);
        if !changed.is_empty() && self.library.update(&changed, playing) {
            edited = self.edited_file();
            self.tell_room_of_edits();
        }
        if is_config_changed && self.follow_config() {
            edited = edited.or(Some("the options".into()));
        }
        let note = format!("Reloaded {}", edited?);
        let change = self.reload(&self.play.as_ref()?.choice(), &note);
        if !matches!(change, Change::Failed) {
            self.warn_of_likely_mistakes();
        }
        Some(change)
    }

    /// Those that `arcade check` would find without playing. They stay in the console to be read.
    fn warn_of_likely_mistakes(&mut self) {
        let warnings = self.run().map_or(Vec::new(), |run| run.script().warnings());
        for warning in &warnings {
            self.console.add(Said::Mistake, &warning.to_string());
        }
        self.notes.warn_too(warnings);
    }

    pub(in crate::shell) fn is_being_edited(&self) -> bool {
        self.services.watcher.is_changing()
    }

    /// The player is back from another window, which may have been an editor.
    pub(in crate::shell) fn check_for_edits(&mut self) {
        self.services.watcher.suspect_all();
    }

    fn edited_file(&self) -> Option<String> {
        let play = self.play.as_ref()?;
        play.edited_file(&self.library.latest(&play.recipe().files)).map(str::to_owned)
    }

    /// Brings the run in line with the latest files, and with the mods and options of `choice`.
    pub(in crate::shell) fn reload(&mut self, choice: &Choice, note: &str) -> Change {
        let Some(play) = &mut self.play else { return Change::Applied };
        let (files, was_stopped) =
            (self.library.latest(&play.recipe().files), play.fault.is_some());
        let options = self.settings.config().options_under(&files.id, &choice.options);
        match play.reload(files, choice, options) {
            Reloaded::Failed => Change::Failed,
            Reloaded::NeedsNewRun => {
                self.put_away();
                self.notes.say("A new run, since the number of players has changed. The old one waits in the menu");
                self.restart();
                Change::Restarted
            }
            Reloaded::Done { remark, became_practice } => {
                let remark = remark.map(|remark| format!(", but {remark}")).unwrap_or_default();
                let practice =
                    if became_practice { ". The rest of this run is practice" } else { "" };
                self.notes.say(format!("{note}{remark}{practice}"));
                self.sync_hands();
                if was_stopped { Change::Mended } else { Change::Applied }
            }
        }
    }

    /// Says whether any of the running game's options now has another value.
    fn follow_config(&mut self) -> bool {
        let Some(old) = self.settings.reread() else { return false };
        self.apply_config();
        self.notes.say("Reloaded the config");
        self.review_config();

        // An option edited in the file wins over an earlier choice.
        let new = self.settings.config();
        let is_edited =
            |game: &str, name: &str| old.options(game).get(name) != new.options(game).get(name);
        self.library.forget_own_options(is_edited);
        let Some(play) = self.play.as_mut().filter(|play| play.origin() != Origin::Replay) else {
            return false;
        };
        let game = play.recipe().files.id.clone();
        play.forget_own_options(|name| is_edited(&game, name));
        if old.options(&game) == new.options(&game) {
            return false;
        }
        let mut recipe = play.recipe().clone();
        recipe.options = new.options_under(&game, &play.choice().options);
        let wanted = Script::load(recipe.into(), Voice::Quiet);
        match (play.run.as_ref().filter(|_| play.fault.is_none()), wanted) {
            (Some(run), Ok(wanted)) => !wanted.has_same_options(run.script()),
            _ => true,
        }
    }

    /// For a change made on screen.
    pub(in crate::shell) fn change_config(&mut self, edits: &[Edit]) {
        let written = self.settings.edit(edits);
        self.notes.warn(written.err());
        self.apply_config();
    }

    fn apply_config(&mut self) {
        if let Some(run) = self.play.as_ref().and_then(|play| play.run.as_ref()) {
            self.hands.bind(run, self.settings.config());
        }
        self.unbind_round();
        self.picture.forget();
        self.library.unload_all();
    }

    /// Sets about finding the config's mistakes, which takes loading the games that it names.
    pub(in crate::shell) fn review_config(&mut self) {
        // With no second thread that would stall the game, and nobody types in a page's config.
        if crate::IN_BROWSER {
            return;
        }
        self.settings.start_review(self.library.games_and_safety(), self.services.workers);
        self.notes.warn(self.settings.take_review());
    }
}
