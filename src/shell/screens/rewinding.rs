//! Time running backwards, for as long as the key is held.

use super::{Next, Screen, game_title, scores, show, stopped};
use crate::canvas::Rect;
use crate::shell::controls::Key;
use crate::shell::ui::Ui;
use crate::shell::{Arcade, reload};
use crate::world::TICKS_PER_SECOND;

/// Ticks back in each step. It starts at the first and gains one each second.
const SPEEDS: std::ops::RangeInclusive<u64> = 2..=8;
const BADGE: Rect = Rect::new(540.0, 2.0, 98.0, 16.0);

struct Rewinding {
    steps: u64,
}

pub fn begin() -> Next {
    show(Rewinding { steps: 0 })
}

impl Screen for Rewinding {
    fn title(&self, arcade: &Arcade) -> String {
        game_title(arcade, "Rewinding")
    }

    fn press(&mut self, _: &mut Arcade, _: Key) -> Next {
        Next::Stay
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        let Some(play) = &mut arcade.play else { return Next::Show(super::menu(arcade)) };
        if self.steps > 0 && !arcade.is_rewind_held {
            play.sync(&arcade.config);
            // The past was played under older scripts, and the future is for the newest.
            return if play.is_outdated() {
                reload::reload(arcade, "Playing on under the newest scripts", true)
            } else {
                Next::Show(super::unless_away(arcade))
            };
        }
        let speed = (SPEEDS.start() + self.steps / TICKS_PER_SECOND).min(*SPEEDS.end());
        self.steps += 1;
        match play.run.as_mut().map(|run| run.go_to(run.ticks().saturating_sub(speed))) {
            Some(Err(fault)) => stopped(arcade, fault),
            _ => Next::Stay,
        }
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let Some(play) = &arcade.play else { return };
        ui.canvas.copy_from(&play.frame);
        for y in (0..360).step_by(2) {
            ui.canvas.rect(Rect::new(0.0, y.into(), 640.0, 1.0), ui.theme.ground.faded(0.3));
        }
        let ticks = play.run.as_ref().map_or(0, |run| run.ticks());
        ui.panel(BADGE, ui.theme.accent);
        ui.heading(&format!("<< {}", scores::clock_of(ticks)), BADGE, ui.theme.accent, 1.0);
    }

    fn is_playing(&self) -> bool {
        true
    }
}
