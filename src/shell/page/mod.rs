//! What a web page asks of the shell, beyond its frames: it stands in for the command line, and shows
//! things around the picture.

mod packs;
mod status;

use super::input::Key;
use super::{Launch, Shell, screens};
use crate::catalog::{AddOn, STANDARD};
use crate::input::{Event, InputFile};
use crate::play::{Origin, Status};
use crate::script::Recipe;
use crate::spelling;
use screens::Next;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WantedRun {
    pub game: String,
    mode: Option<String>,
    #[serde(default)]
    mods: Vec<String>,
    /// This and `id` are text, since JavaScript's numbers have too few bits.
    seed: Option<String>,
    /// Under which it may have been suspended.
    id: Option<String>,
    /// It is a run of the pack that is being tried, which therefore stays.
    #[serde(default)]
    is_guest: bool,
}

impl Shell {
    /// Starts a new run. The one in progress waits in the menu.
    pub(crate) fn start(&mut self, wanted: &WantedRun) -> Result<(), String> {
        self.follow_edits_now();
        if self.arcade.guest().is_some() && !wanted.is_guest {
            self.go(Next::Menu);
        }
        let launch = self.launch_of(wanted)?;
        self.arcade.leave_run();
        self.arcade.launch(launch);
        let next = screens::play_unless_away(&mut self.arcade);
        self.go(next);
        Ok(())
    }

    /// Goes back into a run that the player left for the page's editor.
    pub(crate) fn resume(&mut self) {
        self.follow_edits_now();
        self.handle(Event::FocusGained);
        let is_waiting = self.arcade.play.as_ref().is_some_and(|play| {
            play.origin() != Origin::Replay && matches!(play.status(), Status::Playing)
        });
        if is_waiting && !self.screens.top().is_running() {
            let next = screens::count_in(&mut self.arcade);
            self.go(next);
        }
    }

    /// The page writes a file in one step, so there is no call to wait for the watcher.
    pub(crate) fn follow_edits_now(&mut self) {
        let places = self.arcade.catalog().places();
        if let Some(change) = self.arcade.follow_changes(places) {
            let next = screens::after_change(&mut self.arcade, change);
            self.go(next);
        }
    }

    fn launch_of(&self, wanted: &WantedRun) -> Result<Launch, String> {
        let cabinets = self.arcade.library.cabinets();
        let Some(cabinet) =
            cabinets.iter().find(|cabinet| cabinet.id() == wanted.game.to_lowercase())
        else {
            return Err(spelling::unknown(
                "game",
                &wanted.game,
                cabinets.iter().map(|cabinet| cabinet.id()),
            ));
        };
        let seed = wanted.seed.as_deref().map(parse_seed).transpose()?;
        let mut recipe =
            Recipe::new(cabinet.files().clone(), seed.unwrap_or_else(Recipe::random_seed));
        recipe.mode =
            recipe.find_add_on(AddOn::Mode, wanted.mode.as_deref().unwrap_or(STANDARD))?;
        for id in &wanted.mods {
            recipe.mods.insert(recipe.find_add_on(AddOn::Mod, id)?);
        }
        Ok(Launch {
            recipe,
            keeps_seed: seed.is_some(),
            inputs: InputFile::default(),
            ticks: None,
            record: None,
        })
    }

    /// Does what the key for one of the config's `[keys.system]` does.
    pub(crate) fn press(&mut self, action: &str) {
        if let Some(key) = Key::named(action) {
            self.send(key);
        }
    }

    /// Whether a game that hung the last host has been edited since.
    pub(crate) fn is_forgiven(&self, game: &str) -> bool {
        let cabinets = self.arcade.library.cabinets();
        cabinets.iter().all(|cabinet| cabinet.id() != game || cabinet.stuck().is_none())
    }

    /// Takes up the run that hung the last host, if the player is still looking at its error.
    pub(crate) fn play_on(&mut self, wanted: &WantedRun) {
        if self.screens.top().fault().is_none() || self.arcade.play.is_some() {
            return;
        }
        let id = wanted.id.as_ref().and_then(|id| id.parse().ok());
        let fetch =
            |id| self.arcade.store().fetch_and_claim(id, self.arcade.workers()).wait()?.ok();
        if let Some((id, (stored, claim))) = id.zip(id.and_then(fetch)) {
            let continued = self.arcade.continue_run(id, &stored, claim);
            let next = screens::after_take_up(&mut self.arcade, continued);
            self.go(next);
        } else {
            // It hung before it was first suspended.
            let started = self.start(wanted);
            self.arcade.warn(started.err());
        }
    }
}

fn parse_seed(text: &str) -> Result<u64, String> {
    let seed = text.parse::<i64>().ok().and_then(|seed| seed.try_into().ok());
    seed.ok_or_else(|| format!("the seed must be a whole number from 0 to {}", i64::MAX))
}
