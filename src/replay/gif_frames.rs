//! Turning pictures into the frames of a GIF. Each frame is clear wherever the one before will do.

use super::palette::{CLEAR, Palette};
use crate::canvas::{HEIGHT, WIDTH};
use gif::{DisposalMethod, Frame};
use rustc_hash::FxHashSet;

const PIXELS: usize = (WIDTH * HEIGHT) as usize;
const NO_COLOUR: u32 = u32::MAX;

pub struct GifFrames {
    /// The last picture.
    drawn: Vec<u32>,
    /// What the GIF shows of it, which is only close where there were too many colours.
    shown: Vec<u32>,
}

impl GifFrames {
    pub fn new() -> GifFrames {
        GifFrames { drawn: vec![NO_COLOUR; PIXELS], shown: vec![NO_COLOUR; PIXELS] }
    }

    /// Pixels that have changed choose the palette. Any room that is left in it goes to those that
    /// an earlier frame got only close to, so a picture that stands still becomes exact.
    pub fn frame_for(&mut self, picture: &[u32]) -> Frame<'static> {
        let mut new_colours = FxHashSet::default();
        for (&colour, &before) in picture.iter().zip(&self.drawn) {
            if colour != before {
                new_colours.insert(colour);
            }
        }
        let mut palette = Palette::of(Vec::from_iter(new_colours));
        let mut indices = vec![CLEAR; PIXELS];
        for (pixel, &colour) in picture.iter().enumerate() {
            if colour != self.shown[pixel]
                && let Some(index) = palette.index_for(colour)
                && (colour != self.drawn[pixel] || palette.colour(index) == colour)
            {
                indices[pixel] = index;
                self.shown[pixel] = palette.colour(index);
            }
        }
        self.drawn.copy_from_slice(picture);
        Frame {
            width: WIDTH as u16,
            height: HEIGHT as u16,
            buffer: indices.into(),
            palette: Some(palette.to_bytes()),
            transparent: Some(CLEAR),
            dispose: DisposalMethod::Keep,
            ..Frame::default()
        }
    }
}
