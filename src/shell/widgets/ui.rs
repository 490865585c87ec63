//! What widgets and screens draw with: text, and hotspots for the mouse.

use super::theme::Theme;
use crate::canvas::{Align, Canvas, Colour, Rect, TextStyle};
use crate::shell::input::{Key, ShellKeys};

/// The height of a line of text, and of a row in a list.
pub const LINE: f64 = 12.0;
pub const ROW: f64 = 16.0;
pub const CENTRED: TextStyle = TextStyle { align: Align::Centre, ..TextStyle::TEXT };
pub const RIGHT: TextStyle = TextStyle { align: Align::Right, ..TextStyle::TEXT };

/// Something that the mouse can press.
pub struct Hotspot {
    pub area: Rect,
    /// What the widget's cursor moves to when the mouse is here.
    pub item: Option<usize>,
    /// What a click stands for.
    pub key: Key,
    /// The item's label, where the cursor is on it.
    pub chosen_label: Option<String>,
}

/// A game's picture that is shown smaller than the canvas. A window has more pixels than the canvas, so
/// it draws the picture there again, and the game's text can still be read.
#[derive(Default)]
pub struct Inset {
    pub area: Option<Rect>,
    pub picture: Canvas,
}

pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub inset: &'a mut Inset,
    pub theme: Theme,
    pub keys: &'a ShellKeys,
    pub hotspots: Vec<Hotspot>,
    /// Each line of text that has been drawn.
    pub words: Vec<String>,
    pub is_mouse_in_use: bool,
}

impl<'a> Ui<'a> {
    pub fn new(
        canvas: &'a mut Canvas,
        inset: &'a mut Inset,
        theme: Theme,
        keys: &'a ShellKeys,
    ) -> Ui<'a> {
        inset.area = None;
        Ui {
            canvas,
            inset,
            theme,
            keys,
            hotspots: Vec::new(),
            words: Vec::new(),
            is_mouse_in_use: false,
        }
    }

    pub fn hotspot(&mut self, area: Rect, item: Option<usize>, key: Key) {
        self.hotspots.push(Hotspot { area, item, key, chosen_label: None });
    }

    /// The hotspot of a row, tile or button.
    pub fn item(&mut self, label: &str, area: Rect, item: usize, is_chosen: bool) {
        let chosen_label = is_chosen.then(|| label.into());
        self.hotspots.push(Hotspot { area, item: Some(item), key: Key::Confirm, chosen_label });
    }

    /// The hotspot of a tile that the cursor goes to only when it is clicked.
    pub fn tile(&mut self, label: &str, area: Rect, key: Key, is_chosen: bool) {
        let chosen_label = is_chosen.then(|| label.into());
        self.hotspots.push(Hotspot { area, item: None, key, chosen_label });
    }

    /// All of a game's picture, shrunk to fill `area`. A screen has one, and draws nothing over it.
    pub fn game_picture(&mut self, picture: &Canvas, area: Rect) {
        self.inset.picture.copy_from(picture);
        self.place_inset(area);
    }

    /// Shrinks the screen's game picture, or else all that has been drawn, onto a bare ground.
    pub fn make_room(&mut self, area: Rect) {
        if self.inset.area.is_none() {
            self.inset.picture.copy_from(self.canvas);
        }
        self.hotspots.clear();
        self.backdrop();
        self.rounded(area.inset(-2.0), self.theme.raised);
        self.place_inset(area);
    }

    fn place_inset(&mut self, area: Rect) {
        self.canvas.shrunk(&self.inset.picture, area);
        self.inset.area = Some(area);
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
        self.words.push(text.into());
    }

    /// Centred capitals, as large as fit, up to `size`.
    pub fn heading(&mut self, text: &str, area: Rect, colour: Colour, size: f64) {
        let fitting = (area.w / TextStyle::title(1.0).measure(text).0).floor().clamp(1.0, size);
        self.label(text, area, colour, TextStyle::title(fitting).aligned(Align::Centre));
    }

    /// A label on the left and a figure on the right.
    pub fn pair(&mut self, label: &str, figure: &str, area: Rect, colours: (Colour, Colour)) {
        let taken = TextStyle::TEXT.measure(figure).0.min(area.w * 0.6);
        self.label(label, Rect { w: area.w - taken - 6.0, ..area }, colours.0, TextStyle::TEXT);
        let right = Rect { x: area.x + area.w - taken, w: taken, ..area };
        self.label(figure, right, colours.1, RIGHT);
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

    /// One or two centred lines in the middle of `area`. Two are of much the same length.
    pub fn caption(&mut self, text: &str, area: Rect, colour: Colour) {
        const LONG_WORD: f64 = 60.0;
        let width = TextStyle::TEXT.measure(text).0;
        if width <= area.w && !text.contains('\n') {
            return self.label(text, area, colour, CENTRED);
        }
        let w = if text.contains('\n') { area.w } else { (width / 2.0 + LONG_WORD).min(area.w) };
        let x = area.x + ((area.w - w) / 2.0).floor();
        self.paragraph(text, Rect { x, w, ..area }, colour, Align::Centre);
    }

    /// At the left of the first row of a group, with a line above it.
    pub fn group_name(&mut self, name: &str, row: Rect) {
        self.label(
            name,
            Rect { x: row.x + 6.0, w: 72.0, ..row },
            self.theme.faint,
            TextStyle::title(1.0),
        );
        self.canvas.rect(Rect { h: 1.0, ..row }, self.theme.raised);
    }

    /// Gives the area that it covers.
    pub fn note(&mut self, text: &str, is_warning: bool) -> Rect {
        const MOST_LINES: f64 = 8.0;
        let (width, height) = TextStyle::TEXT.wrapped(600.0).measure(text);
        let words = Rect::new(6.0, 4.0, width, height.min(MOST_LINES * LINE));
        self.panel(
            Rect { y: words.y - 2.0, h: words.h + 4.0, ..words.inset(-4.0) },
            if is_warning { self.theme.red } else { self.theme.accent },
        );
        self.paragraph(text, words, self.theme.text, Align::Left);
        words.inset(-6.0)
    }
}
