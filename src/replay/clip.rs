//! The last seconds of a recording, as an animated GIF.

use super::gif_frames::GifFrames;
use crate::canvas::{HEIGHT, WIDTH};
use crate::run::{Recording, Run};
use crate::script::{Listed, Voice};
use crate::world::TICKS_PER_SECOND;
use gif::{Encoder, Repeat};
use std::error::Error;
use std::io::Write;
use std::rc::Rc;

pub const CLIP_TICKS: u64 = 10 * TICKS_PER_SECOND;
const TICKS_PER_FRAME: usize = 2;

/// `progress` is called with the number of ticks done, and the total.
pub fn write_gif(
    recording: Recording,
    file: impl Write,
    mut progress: impl FnMut(u64, u64),
) -> Result<(), Box<dyn Error>> {
    let last = recording.last_tick;
    let first = last.saturating_sub(CLIP_TICKS).max(recording.first_tick());
    let mut run = Run::replay(recording)?;
    let mut encoder = Encoder::new(file, WIDTH as u16, HEIGHT as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;

    let mut frames = GifFrames::new();
    let hundredths = |tick: u64| tick * 100 / TICKS_PER_SECOND;
    for tick in (first..=last).step_by(TICKS_PER_FRAME) {
        run.go_to(tick)?;
        run.script().set_voice(Voice::Quiet);
        let keymap = Rc::new(run.script().manifest().keymap(|_, _| Listed::default()));
        let mut frame = frames.frame_for(run.draw(&keymap)?.pixels());
        frame.delay = (hundredths(tick + TICKS_PER_FRAME as u64) - hundredths(tick)) as u16;
        encoder.write_frame(&frame)?;
        progress(tick - first, last - first);
    }
    Ok(encoder.into_inner()?.flush()?)
}
