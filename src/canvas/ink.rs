//! Tinting a picture, and swapping its colours.

use super::Colour;

#[derive(Clone, Debug)]
pub(crate) struct Ink {
    /// Multiplies each pixel, its alpha too.
    pub tint: Colour,
    /// Sorted by the 0xrrggbb that each replaces.
    swaps: Vec<(u32, Colour)>,
}

impl Ink {
    pub fn tinted(tint: Colour) -> Ink {
        Ink { tint, swaps: Vec::new() }
    }

    /// Each pair is a colour of the picture, and the one to draw in its place.
    pub fn swapping(self, pairs: impl IntoIterator<Item = (Colour, Colour)>) -> Ink {
        let mut swaps = Vec::from_iter(pairs.into_iter().map(|(from, to)| (from.rgb, to)));
        swaps.sort_by_key(|(from, to)| (*from, to.channels()));
        Ink { swaps, ..self }
    }

    pub(super) fn is_plain(&self) -> bool {
        self.tint == Colour::WHITE && self.swaps.is_empty()
    }

    /// Applies it, and works only when the colour changes: pictures have long runs of one.
    pub(super) fn remembering(&self) -> impl FnMut(Colour) -> Colour {
        let (is_plain, mut last, mut inked) = (self.is_plain(), Colour::CLEAR, Colour::CLEAR);
        move |colour| {
            if is_plain {
                return colour;
            }
            if colour != last {
                (last, inked) = (colour, self.apply(colour));
            }
            inked
        }
    }

    fn apply(&self, colour: Colour) -> Colour {
        let swapped = match self.swaps.binary_search_by_key(&colour.rgb, |(from, _)| *from) {
            Ok(index) => self.swaps[index].1.tinted(Colour { rgb: 0xffffff, ..colour }),
            Err(_) => colour,
        };
        swapped.tinted(self.tint)
    }
}
