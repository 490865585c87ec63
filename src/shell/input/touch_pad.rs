//! The on-screen pad: translucent buttons over the game, for fingers or the mouse.

use super::key::Key;
use crate::canvas::{Align, Rect, TextStyle};
use crate::input::{Binding, is_for_menus};
use crate::script::{Action, Manifest};
use crate::shell::widgets::Ui;

const SIDE: f64 = 48.0;
/// The arrow key that marks an action as a direction, and the way that it points.
const ARROWS: [(&str, f64, f64); 4] =
    [("Left", -1.0, 0.0), ("Right", 1.0, 0.0), ("Up", 0.0, -1.0), ("Down", 0.0, 1.0)];
const CROSS: (f64, f64) = (56.0, 256.0);
/// In two columns, from the bottom right up.
const MOST_BUTTONS: usize = 10;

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

pub fn buttons(manifest: &Manifest, is_hidden: bool) -> Vec<Button> {
    let small = |place: usize, label: &str, press| Button {
        area: Rect::new(588.0 - 52.0 * place as f64, 4.0, SIDE, 24.0),
        press,
        label: label.into(),
        arrow: None,
    };
    let mut buttons = vec![small(0, if is_hidden { "pad" } else { "hide" }, Press::Toggle)];
    if is_hidden {
        return buttons;
    }
    let keys = [("pause", Key::Pause), ("save", Key::Save), ("resume", Key::Load)];
    buttons.extend(
        keys.into_iter().zip(1..).map(|((label, key), place)| small(place, label, Press::Key(key))),
    );

    let (mut free_arrows, mut others) = (Vec::from(ARROWS), 0);
    // What only the mouse can press is pressed by touching the game itself.
    let has_key = |action: &Action| {
        !is_for_menus(&action.name)
            && action.bindings.iter().any(|binding| !matches!(binding, Binding::Mouse(_)))
    };
    for (action, index) in
        manifest.actions.iter().zip(0..=u8::MAX).filter(|(action, _)| has_key(action))
    {
        let first = action.bindings[0].to_string();
        let arrow = free_arrows
            .iter()
            .position(|(name, ..)| *name == first)
            .map(|at| free_arrows.remove(at));
        let (x, y) = match arrow {
            Some((_, dx, dy)) => (CROSS.0 + dx * SIDE, CROSS.1 + dy * SIDE),
            None if others == MOST_BUTTONS => continue,
            None => {
                others += 1;
                (
                    584.0 - (SIDE + 4.0) * ((others - 1) % 2) as f64,
                    304.0 - (SIDE + 4.0) * ((others - 1) / 2) as f64,
                )
            }
        };
        let (area, label) = (Rect::new(x, y, SIDE, SIDE), action.name.replace('_', " "));
        buttons.push(Button {
            area,
            press: Press::Action(index),
            label,
            arrow: arrow.map(|(_, dx, dy)| (dx, dy)),
        });
    }
    buttons
}

impl Button {
    pub fn draw(&self, ui: &mut Ui, is_held: bool) {
        let (theme, area) = (ui.theme, self.area);
        ui.canvas
            .rect(area, if is_held { theme.accent.faded(0.6) } else { theme.raised.faded(0.85) });
        ui.canvas.frame(area, theme.text.faded(0.35), 1.0);
        let (x, y, ink) = (area.x + area.w / 2.0, area.y + area.h / 2.0, theme.text.faded(0.9));
        if let Some((dx, dy)) = self.arrow {
            let corner = |along: f64, across: f64| {
                (x + dx * along - dy * across, y + dy * along + dx * across)
            };
            return ui
                .canvas
                .polygon(&[corner(8.0, 0.0), corner(-6.0, 10.0), corner(-6.0, -10.0)], ink);
        }
        let height = TextStyle::TEXT.wrapped(area.w).measure(&self.label).1.min(area.h);
        ui.paragraph(
            &self.label,
            Rect { y: y - height / 2.0, h: height, ..area },
            ink,
            Align::Centre,
        );
    }
}
