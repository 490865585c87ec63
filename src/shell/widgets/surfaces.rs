//! The look of the screens: their ground, panels, buttons and large lettering.

use super::theme::Theme;
use super::ui::{CENTRED, LINE, Ui};
use crate::canvas::{Align, Canvas, Colour, Rect, TextStyle};
use crate::shell::input::Key;

pub const SCREEN: Rect = Rect::new(0.0, 0.0, 640.0, 360.0);
/// The side of the blocks that the ground is built of.
const BLOCK: f64 = 20.0;

impl Ui<'_> {
    /// A wall of blocks, lit from above in the chosen game's colour.
    pub fn backdrop(&mut self) {
        let Theme { ground, hue, .. } = self.theme;
        for row in 0..18_u32 {
            let light = 0.17 * (1.0 - f64::from(row) / 20.0).powi(2);
            let band = SCREEN.row(row as usize, BLOCK);
            self.canvas.rect(band, ground.mix(hue, light));
            // Any sum will do that scatters the brighter blocks without a pattern.
            for column in
                (0..32).filter(|column| (column * column + 7 * row * (column + row)) % 11 < 2)
            {
                let block = Rect { x: BLOCK * f64::from(column), w: BLOCK, ..band };
                self.rounded(block.inset(1.0), ground.mix(hue, light + 0.035));
            }
        }
    }

    /// A picture, as the ground for a panel.
    pub fn dimmed(&mut self, picture: &Canvas) {
        self.canvas.copy_from(picture);
        self.canvas.clear(self.theme.ground.faded(0.7));
    }

    /// A rectangle with its corners off. No pixel is painted twice, so it may be translucent.
    pub fn rounded(&mut self, area: Rect, colour: Colour) {
        self.canvas.rect(Rect { y: area.y + 2.0, h: area.h - 4.0, ..area }, colour);
        for (from_edge, cut) in [(0.0, 2.0), (1.0, 1.0)] {
            for y in [area.y + from_edge, area.y + area.h - 1.0 - from_edge] {
                self.canvas.rect(Rect::new(area.x + cut, y, area.w - 2.0 * cut, 1.0), colour);
            }
        }
    }

    /// The border lies just outside `area`.
    pub fn panel(&mut self, area: Rect, border: Colour) {
        let outside = area.inset(-2.0);
        let shadow = Rect { y: outside.y + outside.h - 3.0, h: 6.0, ..outside };
        self.rounded(shadow, Colour::opaque(0).faded(0.4));
        self.rounded(outside, border);
        self.rounded(area.inset(-1.0), self.theme.panel);
    }

    /// Capitals with a shadow and a lit upper half, as large as fit, up to `size`.
    pub fn lettering(&mut self, text: &str, area: Rect, colour: Colour, size: f64, align: Align) {
        let size = (area.w / TextStyle::title(1.0).measure(text).0).floor().clamp(1.0, size);
        let style = TextStyle::title(size).aligned(align);
        self.label(
            text,
            Rect { y: area.y + size, ..area },
            colour.mix(self.theme.ground, 0.7),
            style,
        );
        self.label(text, area, colour, style);
        let whole = self.canvas.view.clone();
        self.canvas.view.clip(Rect { h: (area.h / 2.0).floor() - size, ..area });
        self.label(text, area, colour.mix(Colour::WHITE, 0.4), style);
        self.canvas.view = whole;
    }

    /// A label that can be read over a picture.
    pub fn outlined(&mut self, text: &str, area: Rect, colour: Colour, style: TextStyle) {
        for (dx, dy) in [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)] {
            let beside = Rect { x: area.x + dx, y: area.y + dy, ..area };
            self.label(text, beside, self.theme.ground, style);
        }
        self.label(text, area, colour, style);
    }

    pub fn page_heading(&mut self, text: &str) {
        self.lettering(
            text,
            Rect::new(16.0, 12.0, 608.0, 24.0),
            self.theme.hue,
            3.0,
            Align::Centre,
        );
    }

    /// What a button's words stand on. Gives the colour for them.
    pub fn button_face(&mut self, area: Rect, is_chosen: bool) -> Colour {
        let face = if is_chosen { self.theme.accent } else { self.theme.raised };
        self.coloured_face(area, face, is_chosen)
    }

    /// The same in any colour, which is a light one where it is chosen.
    pub fn coloured_face(&mut self, area: Rect, face: Colour, is_chosen: bool) -> Colour {
        let Theme { ground, text, .. } = self.theme;
        self.rounded(area, face.mix(ground, 0.45));
        self.rounded(Rect { h: area.h - 2.0, ..area }, face);
        let shine = face.mix(Colour::WHITE, if is_chosen { 0.5 } else { 0.12 });
        self.canvas.rect(Rect::new(area.x + 2.0, area.y, area.w - 4.0, 1.0), shine);
        if is_chosen { ground } else { text }
    }

    pub fn button(&mut self, label: &str, area: Rect, item: usize, is_chosen: bool) {
        let ink = self.button_face(area, is_chosen);
        let face = Rect { h: area.h - 2.0, ..area };
        if TextStyle::title(1.0).measure(label).0 + 8.0 <= area.w && area.h >= 18.0 {
            self.heading(label, face, ink, 1.0);
        } else {
            self.label(label, face, ink, CENTRED);
        }
        self.item(label, area, item, is_chosen);
    }

    /// Marks the row that the cursor is on.
    pub(super) fn highlight(&mut self, row: Rect) {
        self.rounded(row, self.theme.raised);
        self.canvas.rect(Rect::new(row.x, row.y + 2.0, 2.0, row.h - 4.0), self.theme.accent);
    }

    /// In the middle of `area`.
    pub fn switch(&mut self, area: Rect, is_on: bool) {
        let Theme { accent, ground, faint, .. } = self.theme;
        let (x, y) = (area.x + (area.w - 20.0) / 2.0, area.y + (area.h - 10.0) / 2.0);
        let (slot, knob, along) = if is_on { (accent, ground, 12.0) } else { (ground, faint, 3.0) };
        self.rounded(Rect::new(x, y, 20.0, 10.0), slot);
        self.canvas.rect(Rect::new(x + along, y + 2.0, 5.0, 6.0), knob);
    }

    /// What is written on a key, kept short.
    fn legend(&self, key: Key) -> String {
        if let Key::Digit(digit) = key {
            return digit.to_string();
        }
        String::from(match self.keys.label(key) {
            "Left" | "Pad ←" => "←",
            "Right" | "Pad →" => "→",
            "Up" | "Pad ↑" => "↑",
            "Down" | "Pad ↓" => "↓",
            "Escape" => "Esc",
            label => label,
        })
    }

    pub fn key_cap_width(&self, key: Key) -> f64 {
        Ui::cap_width(&self.legend(key))
    }

    pub fn cap_width(legend: &str) -> f64 {
        TextStyle::TEXT.measure(legend).0 + 7.0
    }

    /// A picture of a key, a line high, with its top left corner here.
    pub fn key_cap(&mut self, key: Key, x: f64, y: f64) {
        self.cap(&self.legend(key), (x, y), self.theme.faint.mix(self.theme.text, 0.4));
    }

    /// The same with any legend, in a light colour.
    pub fn cap(&mut self, legend: &str, (x, y): (f64, f64), colour: Colour) {
        let cap = Rect::new(x, y, Ui::cap_width(legend), LINE);
        self.rounded(Rect { h: LINE + 1.0, ..cap }, colour.mix(self.theme.ground, 0.55));
        self.rounded(cap, colour);
        self.label(legend, Rect { x: x + 1.0, ..cap }, self.theme.ground, CENTRED);
    }

    /// A small triangle in the middle of `area`, which points along `(dx, dy)`.
    pub fn arrow(&mut self, area: Rect, (dx, dy): (f64, f64), size: f64, colour: Colour) {
        let (x, y) = ((area.x + area.w / 2.0).floor(), (area.y + area.h / 2.0).floor());
        let corner = |along: f64, across: f64| {
            (x + size * (dx * along - dy * across), y + size * (dy * along + dx * across))
        };
        self.canvas.polygon(&[corner(0.6, 0.0), corner(-0.5, 1.1), corner(-0.5, -1.1)], colour);
    }
}
