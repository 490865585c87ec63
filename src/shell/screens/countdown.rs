//! Three beats between a pause and the game, to get the hands back in place. No tick passes.

use super::{Next, Screen, playing, routes};
use crate::canvas::Rect;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::Ui;
use crate::sound::Cue;

const BEATS: u32 = 3;
/// In steps.
const BEAT: u32 = 20;
const DIAL: Rect = Rect::new(288.0, 148.0, 64.0, 64.0);

#[derive(Default)]
pub struct Countdown {
    age: u32,
}

impl Screen for Countdown {
    fn name(&self) -> &str {
        "Ready"
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        if key == Key::Pause { routes::pause(arcade) } else { Next::Stay }
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        if self.age.is_multiple_of(BEAT) {
            arcade.jukebox.cue(Cue::Count);
        }
        self.age += 1;
        if self.age < BEATS * BEAT { Next::Stay } else { routes::play(arcade) }
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        playing::draw_run(arcade, ui);
        let (centre, fading) = ((320.0, 180.0), f64::from(self.age % BEAT) / f64::from(BEAT));
        ui.canvas.circle(centre, 32.0, ui.theme.ground.faded(0.8));
        ui.canvas.ring(centre, 32.0, ui.theme.accent.faded(1.0 - fading), 3.0);
        ui.heading(
            &(BEATS - self.age / BEAT).to_string(),
            Rect { x: DIAL.x + 2.0, y: DIAL.y + 2.0, ..DIAL },
            ui.theme.accent,
            4.0,
        );
    }

    fn is_playing(&self) -> bool {
        true
    }
}
