//! Colours with alpha.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    pub rgb: u32,
    pub alpha: u8,
}

impl Colour {
    pub const WHITE: Colour = Colour::opaque(0xffffff);
    pub(super) const CLEAR: Colour = Colour { rgb: 0, alpha: 0 };

    pub const fn opaque(rgb: u32) -> Colour {
        Colour { rgb, alpha: u8::MAX }
    }

    /// Reads 0xrrggbb.
    pub fn from_number(number: i64) -> Option<Colour> {
        (0..=0xffffff).contains(&number).then_some(Colour::opaque(number as u32))
    }

    /// Reads `#rgb`, `#rrggbb` or `#rrggbbaa`.
    pub fn parse(text: &[u8]) -> Option<Colour> {
        let digits = text.strip_prefix(b"#").filter(|digits| digits.len() <= 8)?;
        let n = digits.iter().try_fold(0, |n, &c| Some(n << 4 | char::from(c).to_digit(16)?))?;
        match digits.len() {
            3 => Some(Colour::opaque(((n & 0xf00) << 8 | (n & 0xf0) << 4 | n & 0xf) * 0x11)),
            6 => Some(Colour::opaque(n)),
            8 => Some(Colour::from_channels(n.to_be_bytes())),
            _ => None,
        }
    }

    pub fn from_channels([red, green, blue, alpha]: [u8; 4]) -> Colour {
        Colour { rgb: u32::from_be_bytes([0, red, green, blue]), alpha }
    }

    pub fn channels(self) -> [u8; 4] {
        (self.rgb << 8 | u32::from(self.alpha)).to_be_bytes()
    }

    /// This colour at 0, `other` at 1.
    pub fn mix(self, other: Colour, share: f64) -> Colour {
        let share = share.clamp(0.0, 1.0);
        self.combine(other, |a, b| {
            (f64::from(a) * (1.0 - share) + f64::from(b) * share).round() as u8
        })
    }

    pub fn faded(self, opacity: f64) -> Colour {
        Colour { alpha: (f64::from(self.alpha) * opacity.clamp(0.0, 1.0)).round() as u8, ..self }
    }

    pub fn tinted(self, tint: Colour) -> Colour {
        self.combine(tint, |a, b| (u16::from(a) * u16::from(b) / 255) as u8)
    }

    fn combine(self, other: Colour, channel: impl Fn(u8, u8) -> u8) -> Colour {
        let (a, b) = (self.channels(), other.channels());
        Colour::from_channels(std::array::from_fn(|index| channel(a[index], b[index])))
    }

    #[inline]
    pub(super) fn paint(self, pixel: &mut u32) {
        match self.alpha {
            0 => {}
            u8::MAX => *pixel = self.rgb,
            _ => *pixel = self.over(*pixel),
        }
    }

    /// Blends onto a pixel. Red and blue are far enough apart to share one multiplication.
    pub(super) fn over(self, pixel: u32) -> u32 {
        let weight = u32::from(self.alpha) + u32::from(self.alpha >> 7);
        let blend =
            |mask: u32| ((self.rgb & mask) * weight + (pixel & mask) * (256 - weight)) >> 8 & mask;
        blend(0xff00ff) | blend(0x00ff00)
    }
}

impl std::fmt::Display for Colour {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "#{:06x}", self.rgb)?;
        if self.alpha == u8::MAX { Ok(()) } else { write!(f, "{:02x}", self.alpha) }
    }
}
