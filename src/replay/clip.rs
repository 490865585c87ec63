//! The last seconds of a recording, as an animated GIF.

use crate::canvas::{HEIGHT, WIDTH};
use crate::run::{Recording, Run};
use crate::script::{Listed, Voice};
use crate::world::TICKS_PER_SECOND;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use std::error::Error;
use std::io::Write;
use std::rc::Rc;

pub const CLIP_TICKS: u64 = 10 * TICKS_PER_SECOND;
const TICKS_A_FRAME: usize = 2;
/// How roughly colours are chosen where a frame has over 256, from 1 to 30.
const ROUGHNESS: i32 = 10;

/// `progress` hears how many ticks are done, and of how many.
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

    let mut shown = vec![u32::MAX; (WIDTH * HEIGHT) as usize];
    let hundredths = |tick: u64| tick * 100 / TICKS_PER_SECOND;
    for tick in (first..=last).step_by(TICKS_A_FRAME) {
        run.go_to(tick)?;
        run.script().set_voice(Voice::Quiet);
        let keymap = Rc::new(run.script().manifest().keymap(|_, _| Listed::default()));
        let mut frame = changes(&mut shown, run.draw(&keymap)?.pixels());
        frame.delay = (hundredths(tick + TICKS_A_FRAME as u64) - hundredths(tick)) as u16;
        encoder.write_frame(&frame)?;
        progress(tick - first, last - first);
    }
    Ok(encoder.into_inner()?.flush()?)
}

/// A frame that is clear wherever nothing has changed, which is most of it.
fn changes(shown: &mut [u32], pixels: &[u32]) -> Frame<'static> {
    let rgba = |(old, &new): (&mut u32, &u32)| {
        if std::mem::replace(old, new) == new { [0; 4] } else { (new << 8 | 0xff).to_be_bytes() }
    };
    let mut bytes = Vec::from_iter(shown.iter_mut().zip(pixels).flat_map(rgba));
    Frame {
        dispose: DisposalMethod::Keep,
        ..Frame::from_rgba_speed(WIDTH as u16, HEIGHT as u16, &mut bytes, ROUGHNESS)
    }
}
