//! Time running backwards, for as long as the key is held.

use super::{Next, SEEK_TIME, Screen, playing, routes};
use crate::canvas::Rect;
use crate::figures;
use crate::play::Origin;
use crate::shell::Arcade;
use crate::shell::arcade::Change;
use crate::shell::input::Key;
use crate::shell::widgets::Ui;
use crate::world::TICKS_PER_SECOND;
use std::time::Duration;

/// Ticks back in each step. It starts at the first and gains one each second.
const SPEEDS: std::ops::RangeInclusive<u64> = 2..=8;
const BADGE: Rect = Rect::new(540.0, 2.0, 98.0, 16.0);

struct Rewinding {
    steps: u64,
    /// The tick that is on screen. The run is elsewhere while it recomputes its way to the next.
    shown: u64,
    /// That next tick.
    goal: Option<u64>,
}

/// Between people it is off unless they agree, or one could take back the other's win.
pub fn is_allowed(arcade: &Arcade) -> bool {
    let is_players = arcade.play.as_ref().is_some_and(|play| play.origin() == Origin::Player);
    let is_shared =
        is_players && arcade.run().is_some_and(|run| run.script().manifest().players > 1);
    !is_shared || arcade.config().is_on("shared_rewind")
}

pub fn begin(arcade: &mut Arcade) -> Next {
    if !is_allowed(arcade) {
        arcade.notes.say("Rewind is off between players. You can turn it on in Settings");
        return Next::Stay;
    }
    let shown = arcade.run().map_or(0, |run| run.ticks());
    let Some(play) = &mut arcade.play else { return Next::Stay };
    play.mark_this_tick();
    routes::unless_stopped(arcade, Next::switch(Rewinding { steps: 0, shown, goal: None }))
}

fn play_on(arcade: &mut Arcade) -> Next {
    // The past was played under older scripts, and the future is for the newest.
    if arcade.play_on_from_here()
        && let Some(choice) = arcade.play.as_ref().map(|play| play.choice())
        && let Change::Restarted = arcade.reload(&choice, "Playing on")
    {
        return routes::play(arcade);
    }
    routes::play_unless_away(arcade)
}

impl Screen for Rewinding {
    fn name(&self) -> &str {
        "Rewinding"
    }

    fn press(&mut self, _: &mut Arcade, _: Key) -> Next {
        Next::Stay
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        let Some(play) = &mut arcade.play else { return Next::Menu };
        if self.steps > 0 && !arcade.hands.is_rewind_held {
            play.seek(self.shown, Duration::MAX);
            return play_on(arcade);
        }
        let speed = (SPEEDS.start() + self.steps / TICKS_PER_SECOND).min(*SPEEDS.end());
        let goal = *self.goal.get_or_insert(self.shown.saturating_sub(speed));
        self.steps += 1;
        if play.seek(goal, SEEK_TIME) {
            (self.shown, self.goal) = (play.run.as_ref().map_or(goal, |run| run.ticks()), None);
        }
        routes::unless_stopped(arcade, Next::Stay)
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        if self.goal.is_some() { Next::Stay } else { routes::draw_run(arcade) }
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        playing::draw_run(arcade, ui);
        for y in (0..360).step_by(2) {
            ui.canvas.rect(Rect::new(0.0, y.into(), 640.0, 1.0), ui.theme.ground.faded(0.3));
        }
        ui.panel(BADGE, ui.theme.accent);
        ui.heading(&format!("<< {}", figures::ticks(self.shown)), BADGE, ui.theme.accent, 1.0);
    }

    fn is_playing(&self) -> bool {
        true
    }
}
