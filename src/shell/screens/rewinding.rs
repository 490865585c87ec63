//! Time running backwards, for as long as the key is held.

use super::{Next, RECOMPUTING, Screen, game_title, show, stopped};
use crate::canvas::Rect;
use crate::shell::clock;
use crate::shell::controls::Key;
use crate::shell::ui::Ui;
use crate::shell::{Arcade, reload};
use crate::world::TICKS_PER_SECOND;

/// Ticks back in each step. It starts at the first and gains one each second.
const SPEEDS: std::ops::RangeInclusive<u64> = 2..=8;
const BADGE: Rect = Rect::new(540.0, 2.0, 98.0, 16.0);

#[derive(Default)]
struct Rewinding {
    steps: u64,
    /// The tick that is still being recomputed. A resumed run has no snapshots of its past.
    goal: Option<u64>,
}

pub fn begin() -> Next {
    show(Rewinding::default())
}

fn play_on(arcade: &mut Arcade) -> Next {
    let Some(play) = &mut arcade.play else { return Next::Stay };
    play.sync(&arcade.config);
    let saves = play.is_own().then(|| arcade.store.saves(&play.recipe.files.id));
    if let Some(Err(fault)) = play.run.as_mut().zip(saves).map(|(run, saves)| run.take_saves(saves))
    {
        return stopped(arcade, fault);
    }
    // The past was played under older scripts, and the future is for the newest.
    if play.is_outdated() {
        reload::reload(arcade, "Playing on", true)
    } else {
        Next::Show(super::unless_away(arcade))
    }
}

impl Screen for Rewinding {
    fn title(&self, arcade: &Arcade) -> String {
        game_title(arcade, "Rewinding")
    }

    fn press(&mut self, _: &mut Arcade, _: Key) -> Next {
        Next::Stay
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        if self.steps > 0 && self.goal.is_none() && !arcade.is_rewind_held {
            return play_on(arcade);
        }
        let Some(run) = arcade.play.as_mut().and_then(|play| play.run.as_mut()) else {
            return Next::Show(super::menu(arcade));
        };
        let speed = (SPEEDS.start() + self.steps / TICKS_PER_SECOND).min(*SPEEDS.end());
        let goal = self.goal.unwrap_or(run.ticks().saturating_sub(speed));
        self.steps += 1;
        match run.approach(goal, RECOMPUTING) {
            Ok(has_arrived) => self.goal = (!has_arrived).then_some(goal),
            Err(fault) => return stopped(arcade, fault),
        }
        Next::Stay
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        if self.goal.is_some() { Next::Stay } else { super::draw_game(arcade) }
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let Some(play) = &arcade.play else { return };
        ui.canvas.copy_from(&play.frame);
        for y in (0..360).step_by(2) {
            ui.canvas.rect(Rect::new(0.0, y.into(), 640.0, 1.0), ui.theme.ground.faded(0.3));
        }
        let ticks = play.run.as_ref().map_or(0, |run| run.ticks());
        ui.panel(BADGE, ui.theme.accent);
        ui.heading(&format!("<< {}", clock::of_ticks(ticks)), BADGE, ui.theme.accent, 1.0);
    }

    fn is_playing(&self) -> bool {
        true
    }
}
