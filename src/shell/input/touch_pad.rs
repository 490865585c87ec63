//! The on-screen pad: buttons around the game, which shrinks to make room, for fingers or the mouse.

use super::key::Key;
use crate::canvas::{Align, Rect, TextStyle};
use crate::input::{Binding, is_for_menus};
use crate::script::{Action, Manifest, Script};
use crate::shell::widgets::Ui;

/// Where the game is while the pad is out.
pub const GAME: Rect = Rect::new(106.0, 5.0, 428.0, 241.0);
const SIDE: f64 = 48.0;
/// The arrow key that marks an action as a direction, and the way that it points.
const ARROWS: [(&str, f64, f64); 4] =
    [("Left", -1.0, 0.0), ("Right", 1.0, 0.0), ("Up", 0.0, -1.0), ("Down", 0.0, 1.0)];
const CROSS: (f64, f64) = (54.0, 256.0);
/// The first of the other actions. They stand in fours, two by two, from there to the left.
const FIRST_BUTTON: Rect = Rect::new(570.0, 306.0, 66.0, 50.0);
const MOST_BUTTONS: usize = 12;
/// All that is left of a pad that has been put away.
const HANDLE: Rect = Rect::new(604.0, 0.0, 36.0, 18.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    /// By its place among the game's actions.
    Action(u8),
    Key(Key),
    /// Hides the pad, or shows it again.
    Toggle,
}

pub struct Button {
    pub area: Rect,
    pub press: Press,
    pub label: String,
    pub arrow: Option<(f64, f64)>,
}

/// One step across and down.
type Way = (f64, f64);

/// The actions that a key can press, each with its place among them all, and its way if it is a direction.
/// What only the mouse can press is pressed by touching the game itself.
fn actions(manifest: &Manifest) -> Vec<(&Action, u8, Option<Way>)> {
    let (mut actions, mut free_arrows) = (Vec::new(), Vec::from(ARROWS));
    for (action, index) in manifest.actions.iter().zip(0..=u8::MAX) {
        let has_key = action.bindings.iter().any(|binding| !matches!(binding, Binding::Mouse(_)));
        if has_key && !is_for_menus(&action.name) {
            let first = action.bindings[0].to_string();
            let arrow = free_arrows.iter().position(|(name, ..)| *name == first);
            let way = arrow.map(|at| free_arrows.remove(at)).map(|(_, dx, dy)| (dx, dy));
            actions.push((action, index, way));
        }
    }
    actions
}

/// Whether any action of play is a button of the mouse.
pub fn uses_mouse(manifest: &Manifest) -> bool {
    let of_play = manifest.actions.iter().filter(|action| !is_for_menus(&action.name));
    of_play.flat_map(|action| &action.bindings).any(|binding| matches!(binding, Binding::Mouse(_)))
}

/// The action that a swipe presses, in a game that has all four directions and no use for the mouse.
pub fn swiped(manifest: &Manifest, way: (f64, f64)) -> Option<u8> {
    let mut directions = actions(manifest);
    directions.retain(|(.., way)| way.is_some());
    if directions.len() < ARROWS.len() || uses_mouse(manifest) {
        return None;
    }
    directions.into_iter().find(|(.., its)| *its == Some(way)).map(|(_, index, _)| index)
}

pub fn buttons(script: &Script, is_hidden: bool) -> Vec<Button> {
    let plain = |area, label: &str, press| Button { area, press, label: label.into(), arrow: None };
    if is_hidden {
        return vec![plain(HANDLE, "Pad", Press::Toggle)];
    }
    let small = |x| Rect::new(x, 4.0, SIDE - 1.0, 28.0);
    let mut buttons = vec![
        plain(small(589.0), "Hide", Press::Toggle),
        plain(small(539.0), "Pause", Press::Key(Key::Pause)),
        plain(small(4.0), "Save", Press::Key(Key::Save)),
        plain(small(54.0), "Load", Press::Key(Key::Load)),
    ];
    let mut places = (0..MOST_BUTTONS).map(|place| {
        let (column, row) = (place % 2 + place / 4 * 2, place / 2 % 2);
        let Rect { x, y, w, h } = FIRST_BUTTON;
        Rect::new(x - (w + 3.0) * column as f64, y - (h + 3.0) * row as f64, w, h)
    });
    for (action, index, arrow) in actions(&script.manifest()) {
        let in_cross = |(dx, dy)| Rect::new(CROSS.0 + dx * SIDE, CROSS.1 + dy * SIDE, SIDE, SIDE);
        if let Some(area) = arrow.map(in_cross).or_else(|| places.next()) {
            let label = script.titles().action(&action.name);
            buttons.push(Button { area, press: Press::Action(index), label, arrow });
        }
    }
    buttons
}

impl Button {
    pub fn draw(&self, ui: &mut Ui, is_held: bool) {
        let (theme, area) = (ui.theme, self.area);
        let face = match self.press {
            _ if is_held => theme.accent,
            Press::Action(_) => theme.raised.mix(theme.hue, 0.2),
            Press::Key(_) | Press::Toggle => theme.raised,
        };
        let ink = ui.coloured_face(area, face, is_held);
        if let Some(way) = self.arrow {
            return ui.arrow(area, way, 11.0, ink);
        }
        let height = TextStyle::TEXT.wrapped(area.w).measure(&self.label).1.min(area.h);
        let y = area.y + ((area.h - height) / 2.0).floor() - 1.0;
        ui.paragraph(&self.label, Rect { y, h: height, ..area }, ink, Align::Centre);
    }
}
