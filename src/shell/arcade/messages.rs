//! Between the window and a game that is being played: messages go in, and offers come out.

use super::Arcade;
use crate::input::Topic;
use crate::play::{Origin, Play};
use crate::script::{Offer, Wishes};
use std::cell::Ref;

impl Arcade {
    /// Puts text on the clipboard.
    pub(in crate::shell) fn copy(&mut self, text: impl Into<String>) {
        self.copied = Some(text.into());
    }

    /// What the run's last tick asked of the window.
    pub(in crate::shell) fn wishes(&self) -> Option<Ref<'_, Wishes>> {
        self.run().map(|run| run.script().wishes())
    }

    /// The run hears of it in its next tick, if it listens for such things.
    pub(in crate::shell) fn send_message(&mut self, topic: Topic, text: &str) {
        if self.run().is_some_and(|run| run.script().listens_for(topic)) {
            self.hands.send(topic, text);
        }
    }

    /// Call before each tick.
    pub(super) fn tell_run_if_live(&mut self) {
        let is_first_tick = self.run().is_some_and(|run| run.ticks() == 0);
        let is_scripted = self.play.as_ref().is_some_and(Play::has_input_file);
        if is_first_tick && self.is_live() && !is_scripted {
            self.send_message(Topic::Live, "");
        }
    }

    /// Whether a person plays the run here and now: it is no demo, replay or match.
    fn is_live(&self) -> bool {
        matches!(self.play.as_ref().map(Play::origin), Some(Origin::Player | Origin::Guest))
    }

    /// What the tick that was just played has offered. A game gets one offer for each press, so that
    /// it can't shut the player in with questions.
    pub(in crate::shell) fn take_offer(&mut self) -> Option<Offer> {
        let offer = self.wishes()?.offer.clone()?;
        (self.is_live() && self.hands.take_press()).then_some(offer)
    }
}
