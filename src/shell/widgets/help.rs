//! The bottom line: the keys that work now, and what they do. Each can be clicked.

use super::ui::{RIGHT, Ui};
use crate::canvas::{Rect, TextStyle};
use crate::shell::input::Key;

const AREA: Rect = Rect::new(0.0, 344.0, 640.0, 16.0);
const WIDEST_GAP: f64 = 18.0;

#[derive(Default)]
pub struct Help<'a>(Vec<(&'static [Key], &'a str)>);

impl<'a> Help<'a> {
    pub fn of(keys: &'static [Key], words: &'a str) -> Help<'a> {
        Help::default().and(keys, words)
    }

    pub fn and(self, keys: &'static [Key], words: &'a str) -> Help<'a> {
        self.and_if(true, keys, words)
    }

    pub fn and_if(mut self, works: bool, keys: &'static [Key], words: &'a str) -> Help<'a> {
        if works {
            self.0.push((keys, words));
        }
        self
    }

    pub fn draw(self, ui: &mut Ui) {
        ui.canvas.rect(AREA, ui.theme.ground);
        ui.canvas.rect(Rect { y: AREA.y - 1.0, h: 1.0, ..AREA }, ui.theme.raised);
        self.draw_in(ui, AREA);
    }

    /// In the middle of the top line of `area`. Entries close up where they must.
    pub fn draw_in(self, ui: &mut Ui, area: Rect) {
        let width = |words: &str| TextStyle::TEXT.measure(words).0 + 2.0;
        let mut total = 0.0;
        for (keys, words) in &self.0 {
            total +=
                keys.iter().map(|key| ui.key_cap_width(*key) + 2.0).sum::<f64>() + width(words);
        }
        let gaps = self.0.len().saturating_sub(1) as f64;
        let gap = ((area.w - total) / (gaps + 1.0)).floor().clamp(2.0, WIDEST_GAP);
        let mut x = area.x + ((area.w - total - gap * gaps) / 2.0).floor().max(0.0);
        let line = Rect { h: AREA.h, ..area };
        for (keys, words) in self.0 {
            for (index, &key) in keys.iter().enumerate() {
                let cap = ui.key_cap_width(key) + 2.0;
                let beside = if index + 1 == keys.len() { width(words) } else { 0.0 };
                ui.key_cap(key, x, area.y + 2.0);
                ui.hotspot(Rect { x, w: cap + beside, ..line }, None, key);
                x += cap;
            }
            ui.label(words, Rect { x, w: width(words), ..line }, ui.theme.text, RIGHT);
            x += width(words) + gap;
        }
    }
}
