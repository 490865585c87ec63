//! Paper that is fired from both bottom corners, and flutters down.

use crate::canvas::{HEIGHT, Rect, WIDTH};
use crate::shell::widgets::Ui;
use crate::world::Stream;

const PIECES: usize = 160;
/// The steps in which air takes most of a piece's speed, and the pixels that it then sinks in each.
const DRAG: f64 = 22.0;
const SINKING: f64 = 1.1;
/// The last piece has left the screen by this step.
const LIFE: u32 = 900;

/// `age` is in steps. The same age gives the same picture.
pub fn draw(ui: &mut Ui, age: u32) {
    if age > LIFE {
        return;
    }
    let mut dice = Stream::new(1, "confetti");
    let mut between = |low: i64, high: i64| dice.int(low * 100, high * 100) as f64 / 100.0;
    for piece in 0..PIECES {
        let (across, up, wait, phase) =
            (between(1, 17), between(9, 22), between(0, 14), between(0, 6));
        let time = f64::from(age) - wait;
        if time <= 0.0 {
            continue;
        }
        let flown = DRAG * (1.0 - (-time / DRAG).exp());
        let from_edge = across * flown + 5.0 * (time / 14.0 + phase).sin();
        let x = if piece % 2 == 0 { from_edge } else { f64::from(WIDTH) - from_edge };
        let y = f64::from(HEIGHT) - up * flown + (SINKING + phase / 10.0) * time;
        let height = 1.0 + (3.0 * (time / 6.0 + phase).sin().abs()).round();
        let colour = ui.theme.hues[piece % ui.theme.hues.len()];
        ui.canvas.rect(Rect::new(x.round(), y.round(), 3.0, height), colour);
    }
}
