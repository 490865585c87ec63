//! Pages side by side, of which one is shown.

use super::stepped;
use super::ui::Ui;
use crate::canvas::Rect;
use crate::shell::input::Key;

pub struct Tabs<T: 'static> {
    pages: &'static [(&'static str, T)],
    shown: usize,
}

impl<T: Copy> Tabs<T> {
    pub fn of(pages: &'static [(&'static str, T)]) -> Tabs<T> {
        Tabs { pages, shown: 0 }
    }

    pub fn page(&self) -> T {
        self.pages[self.shown].1
    }

    pub fn label(&self) -> &'static str {
        self.pages[self.shown].0
    }

    /// Says whether the key turned the page.
    pub fn press(&mut self, key: Key) -> bool {
        let before = self.shown;
        self.shown = match key {
            Key::NextPage => stepped(before, 1, self.pages.len()),
            Key::PreviousPage => stepped(before, -1, self.pages.len()),
            Key::Tab(page) => page.min(self.pages.len() - 1),
            _ => stepped(before, key.horizontal().unwrap_or(0), self.pages.len()),
        };
        self.shown != before
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let (theme, width) = (ui.theme, area.w / self.pages.len() as f64);
        for (page, (label, _)) in self.pages.iter().enumerate() {
            let tab = Rect { x: area.x + width * page as f64, w: width, ..area };
            let line = Rect { y: tab.y + tab.h - 4.0, h: 2.0, ..tab };
            if page == self.shown {
                ui.rounded(Rect { h: tab.h - 2.0, ..tab }, theme.raised);
                ui.canvas.rect(line, theme.accent);
            }
            let ink = if page == self.shown { theme.text } else { theme.faint };
            ui.heading(label, Rect { h: tab.h - 4.0, ..tab }, ink, 1.0);
            ui.hotspot(tab, None, Key::Tab(page));
        }
    }
}
