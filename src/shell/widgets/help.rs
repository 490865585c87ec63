//! The bottom line: the keys that work now, and what they do. Each can be clicked.

use super::ui::{CENTRED, LINE, Ui};
use crate::canvas::{Rect, TextStyle};
use crate::shell::input::Key;

const AREA: Rect = Rect::new(0.0, 344.0, 640.0, 16.0);
const GAP: f64 = 16.0;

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
        let (theme, labels) = (ui.theme, ui.keys);
        let width = |text: &str| TextStyle::TEXT.measure(text).0 + 6.0;
        let mut total = -GAP;
        for (keys, words) in &self.0 {
            total += keys.iter().map(|key| width(labels.label(*key)) + 2.0).sum::<f64>()
                + width(words)
                + GAP;
        }
        let mut x = ((AREA.w - total) / 2.0).floor().max(0.0);
        ui.canvas.rect(AREA, theme.panel);
        for (keys, words) in self.0 {
            for (index, &key) in keys.iter().enumerate() {
                let cap = Rect::new(x, AREA.y + 2.0, width(labels.label(key)), LINE);
                ui.canvas.rect(cap, theme.raised);
                ui.label(labels.label(key), cap, theme.text, CENTRED);
                let beside = if index + 1 == keys.len() { width(words) } else { 0.0 };
                ui.hotspot(Rect { x, w: cap.w + 2.0 + beside, ..AREA }, None, key);
                x += cap.w + 2.0;
            }
            ui.label(words, Rect { x, w: width(words), ..AREA }, theme.faint, CENTRED);
            x += width(words) + GAP;
        }
    }
}
