//! The parts that screens are drawn from. Each that can be pressed leaves a hotspot for the mouse.

use super::arcade::Arcade;
use super::controls::Key;
use super::notes::Note;
use super::theme::Theme;
use crate::canvas::{Align, Canvas, Colour, Rect, TextStyle};

/// The height of a line of text, and of a row in a list.
pub const LINE: f64 = 12.0;
pub const ROW: f64 = 16.0;
pub const BUTTON: f64 = 24.0;
const HELP: Rect = Rect::new(0.0, 344.0, 640.0, 16.0);

#[derive(Clone, Copy)]
pub struct Hotspot {
    pub area: Rect,
    /// What the screen's cursor moves to when the mouse is here.
    pub item: Option<usize>,
    /// What a click stands for.
    pub key: Key,
}

pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub theme: Theme,
    pub hotspots: Vec<Hotspot>,
    pub is_mouse_in_use: bool,
    arcade: &'a Arcade,
}

impl<'a> Ui<'a> {
    pub fn new(canvas: &'a mut Canvas, arcade: &'a Arcade, is_mouse_in_use: bool) -> Ui<'a> {
        Ui { canvas, theme: arcade.theme, hotspots: Vec::new(), is_mouse_in_use, arcade }
    }

    pub fn hotspot(&mut self, area: Rect, item: Option<usize>, key: Key) {
        self.hotspots.push(Hotspot { area, item, key });
    }

    pub fn backdrop(&mut self) {
        self.canvas.clear(self.theme.ground);
        for x in (7..640).step_by(16) {
            for y in (3..360).step_by(16) {
                self.canvas.rect(Rect::new(x.into(), y.into(), 2.0, 2.0), self.theme.panel);
            }
        }
    }

    /// The game's last frame, dimmed.
    pub fn game_behind(&mut self) {
        let Some(play) = &self.arcade.play else { return self.backdrop() };
        self.canvas.copy_from(&play.frame);
        self.canvas.clear(self.theme.ground.faded(0.7));
    }

    pub fn panel(&mut self, area: Rect, border: Colour) {
        self.canvas.rect(area, self.theme.panel);
        self.canvas.frame(area.inset(-2.0), border, 2.0);
    }

    /// One line in the middle of `area`'s height, cut to its width.
    pub fn label(&mut self, text: &str, area: Rect, colour: Colour, style: TextStyle) {
        let text = style.cut(text.lines().next().unwrap_or_default(), area.w);
        let x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.w / 2.0).floor(),
            Align::Right => area.x + area.w,
        };
        let y = area.y + ((area.h - style.measure(&text).1) / 2.0).ceil();
        self.canvas.text(&text, x, y, colour, style);
    }

    /// Centred capitals, as large as fit, up to `size`.
    pub fn heading(&mut self, text: &str, area: Rect, colour: Colour, size: f64) {
        let fitting = (area.w / TextStyle::title(1.0).measure(text).0).floor().clamp(1.0, size);
        self.label(text, area, colour, TextStyle::title(fitting).aligned(Align::Centre));
    }

    pub fn page_heading(&mut self, text: &str) {
        self.heading(text, Rect::new(19.0, 15.0, 608.0, 24.0), self.theme.raised, 3.0);
        self.heading(text, Rect::new(16.0, 12.0, 608.0, 24.0), self.theme.accent, 3.0);
    }

    /// A label on the left and a figure on the right.
    pub fn pair(&mut self, label: &str, figure: &str, area: Rect, colours: (Colour, Colour)) {
        let taken = TextStyle::TEXT.measure(figure).0.min(area.w * 0.6);
        self.label(label, Rect { w: area.w - taken - 6.0, ..area }, colours.0, TextStyle::TEXT);
        let right = Rect { x: area.x + area.w - taken, w: taken, ..area };
        self.label(figure, right, colours.1, TextStyle::TEXT.aligned(Align::Right));
    }

    /// Wrapped text, as much as fits. Gives the height that it took.
    pub fn paragraph(&mut self, text: &str, area: Rect, colour: Colour, align: Align) -> f64 {
        let (lines, room) = (TextStyle::TEXT.wrapped(area.w).lines(text), (area.h / LINE) as usize);
        for (index, line) in lines.iter().take(room).enumerate() {
            let is_cut = index + 1 == room && lines.len() > room;
            let line = if is_cut { format!("{line}...") } else { line.to_string() };
            self.label(&line, area.row(index, LINE), colour, TextStyle::TEXT.aligned(align));
        }
        lines.len().min(room) as f64 * LINE
    }

    /// The ground of a row in a list, with a group's name where one begins.
    pub fn list_row(&mut self, area: Rect, is_chosen: bool, group: Option<&str>) {
        if is_chosen {
            self.canvas.rect(area, self.theme.raised);
        }
        if let Some(name) = group {
            self.label(
                name,
                Rect { x: area.x + 4.0, w: 72.0, ..area },
                self.theme.faint,
                TextStyle::title(1.0),
            );
            self.canvas.rect(Rect { h: 1.0, ..area }, self.theme.raised);
        }
    }

    /// Just right of a list that shows only some of its `count` rows.
    pub fn scroll_bar(&mut self, list: Rect, first: usize, shown: usize, count: usize) {
        if count > shown {
            let unit = list.h / count as f64;
            let thumb = Rect::new(
                list.x + list.w + 3.0,
                list.y + first as f64 * unit,
                2.0,
                shown as f64 * unit,
            );
            self.canvas.rect(thumb, self.theme.faint);
        }
    }

    pub fn button(&mut self, label: &str, area: Rect, item: usize, is_chosen: bool) {
        let Theme { accent, raised, ground, text, .. } = self.theme;
        self.canvas.rect(area, if is_chosen { accent } else { raised });
        self.canvas.rect(Rect { y: area.y + area.h - 2.0, h: 2.0, ..area }, ground.faded(0.35));
        self.heading(
            label,
            Rect { h: area.h - 2.0, ..area },
            if is_chosen { ground } else { text },
            1.0,
        );
        self.hotspot(area, Some(item), Key::Confirm);
    }

    /// One under another, from the top of `area`.
    pub fn buttons(&mut self, labels: &[&str], area: Rect, cursor: usize) {
        for (item, label) in labels.iter().enumerate() {
            self.button(
                label,
                Rect { h: BUTTON - 4.0, ..area.row(item, BUTTON) },
                item,
                item == cursor,
            );
        }
    }

    /// Side by side, filling `area`.
    pub fn button_row(&mut self, labels: &[&str], area: Rect, cursor: usize) {
        let pitch = ((area.w + 8.0) / labels.len() as f64).floor();
        for (item, label) in labels.iter().enumerate() {
            self.button(
                label,
                Rect { x: area.x + pitch * item as f64, w: pitch - 8.0, ..area },
                item,
                item == cursor,
            );
        }
    }

    /// The bottom line: the keys that work now, and what they do. Each can be clicked.
    pub fn help(&mut self, entries: &[(&[Key], &str)]) {
        const GAP: f64 = 16.0;
        let width = |text: &str| TextStyle::TEXT.measure(text).0 + 6.0;
        let entry_width = |(keys, text): &(&[Key], &str)| {
            keys.iter().map(|key| width(self.key_label(*key)) + 2.0).sum::<f64>()
                + width(text)
                + GAP
        };
        let mut x =
            ((HELP.w + GAP - entries.iter().map(entry_width).sum::<f64>()) / 2.0).floor().max(0.0);
        self.canvas.rect(HELP, self.theme.panel);
        let centred = TextStyle::TEXT.aligned(Align::Centre);
        for (keys, text) in entries {
            for (index, &key) in keys.iter().enumerate() {
                let cap = Rect::new(x, HELP.y + 2.0, width(self.key_label(key)), LINE);
                self.canvas.rect(cap, self.theme.raised);
                self.label(self.key_label(key), cap, self.theme.text, centred);
                let words = if index + 1 == keys.len() { width(text) } else { 0.0 };
                self.hotspot(Rect { x, w: cap.w + 2.0 + words, ..HELP }, None, key);
                x += cap.w + 2.0;
            }
            self.label(text, Rect { x, w: width(text), ..HELP }, self.theme.faint, centred);
            x += width(text) + GAP;
        }
    }

    fn key_label(&self, key: Key) -> &'a str {
        let Arcade { menu_keys, system_keys, .. } = self.arcade;
        match key.action() {
            Some(action) if menu_keys.bindings(1, action).is_empty() => {
                system_keys.label(1, action)
            }
            Some(action) => menu_keys.label(1, action),
            None if key == Key::PageUp => "Page Up",
            None if key == Key::PageDown => "Page Down",
            None => "Backspace",
        }
    }

    pub fn note(&mut self, note: &Note) {
        const MOST_LINES: f64 = 8.0;
        let (width, height) = TextStyle::TEXT.wrapped(600.0).measure(&note.text);
        let words = Rect::new(6.0, 4.0, width, height.min(MOST_LINES * LINE));
        self.panel(
            Rect { y: words.y - 2.0, h: words.h + 4.0, ..words.inset(-4.0) },
            if note.is_warning { self.theme.red } else { self.theme.accent },
        );
        self.paragraph(&note.text, words, self.theme.text, Align::Left);
    }
}

/// Where a cursor over `count` items goes, wrapping round.
pub fn stepped(cursor: usize, step: isize, count: usize) -> usize {
    (cursor as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// The first item to show, moved from `first` no further than keeps the cursor in view.
pub fn scrolled(first: usize, cursor: usize, shown: usize) -> usize {
    first.clamp((cursor + 1).saturating_sub(shown), cursor)
}
