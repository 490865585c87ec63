//! The runs of a game that were left unfinished, to continue one or start anew.

use super::pause::Pause;
use super::question::Question;
use super::{Next, Screen, game_title, setting_in_words, show, stopped};
use crate::canvas::{Align, Rect, TextStyle};
use crate::shell::Arcade;
use crate::shell::clock;
use crate::shell::controls::Key;
use crate::shell::ui::{Ui, stepped};
use crate::store::{KeptRun, Shelf};
use crate::value::Scalar;

const PANEL: Rect = Rect::new(112.0, 80.0, 416.0, 0.0);
const ROW: f64 = 20.0;

pub fn suspended(arcade: &Arcade) -> Vec<&KeptRun> {
    arcade
        .cabinet()
        .map_or(Vec::new(), |cabinet| arcade.store.runs(&cabinet.files.id, Shelf::Suspended))
}

fn setting(run: &KeptRun) -> String {
    setting_in_words(
        &run.contest.mode,
        &serde_json::from_str(&run.contest.mods).unwrap_or_default(),
    )
}

pub fn in_words(run: &KeptRun) -> String {
    format!(
        "{}, {} points after {}",
        setting(run),
        Scalar::from_number(run.points),
        clock::of_ticks(run.ticks as u64)
    )
}

pub fn draw_row(ui: &mut Ui, run: &KeptRun, area: Rect, is_marked: bool) {
    let theme = ui.theme;
    if is_marked {
        ui.canvas.rect(area, theme.raised);
    }
    let (points, colour) = (
        Scalar::from_number(run.points).to_string(),
        if is_marked { theme.accent } else { theme.text },
    );
    ui.label(&points, Rect { x: area.x + 8.0, w: 80.0, ..area }, colour, TextStyle::title(1.0));
    let when = format!("{}   {}", clock::of_ticks(run.ticks as u64), run.date);
    ui.pair(
        &setting(run),
        &when,
        Rect { x: area.x + 96.0, w: area.w - 104.0, ..area },
        (theme.text, theme.faint),
    );
}

/// Continues a kept run, paused. Gives nothing where it can't be read; a note then says why.
pub fn take_up(arcade: &mut Arcade, kept: &KeptRun) -> Option<Next> {
    let recording = arcade.fetch(kept.id)?;
    Some(match arcade.take_up(kept, recording) {
        Ok(()) => show(Pause::default()),
        Err(fault) => stopped(arcade, fault),
    })
}

/// The cursor's last place is the button for a new run.
#[derive(Clone, Copy, Default)]
pub struct Unfinished {
    cursor: usize,
}

impl Screen for Unfinished {
    fn title(&self, arcade: &Arcade) -> String {
        game_title(arcade, "Continue")
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let runs = suspended(arcade);
        self.cursor = stepped(self.cursor, key.vertical().unwrap_or(0), runs.len() + 1);
        match (key, runs.get(self.cursor).copied().cloned()) {
            (Key::Back, _) => Next::Show(super::menu(arcade)),
            (Key::Confirm, None) | (Key::Restart, _) => Next::Show(super::restart(arcade)),
            (Key::Confirm, Some(run)) => take_up(arcade, &run).unwrap_or(Next::Stay),
            (Key::Right, Some(run)) => {
                let question = Question::new("Discard it?", in_words(&run));
                let discard = move |arcade: &mut Arcade| {
                    arcade.store.delete_run(run.id);
                    show(Unfinished::default())
                };
                question.answer("Discard it", discard).or_rather("Keep it", *self)
            }
            _ => Next::Stay,
        }
    }

    fn focus(&mut self, _: &mut Arcade, item: usize) {
        self.cursor = item;
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let (theme, runs) = (ui.theme, suspended(arcade));
        ui.backdrop();
        ui.page_heading(arcade.cabinet().map_or("", |cabinet| cabinet.title()));
        let centred = TextStyle::TEXT.aligned(Align::Centre);
        ui.label(
            "Continue where you left off?",
            Rect::new(0.0, 52.0, 640.0, 16.0),
            theme.faint,
            centred,
        );
        let panel = Rect { h: ROW * runs.len() as f64 + 44.0, ..PANEL };
        ui.panel(panel, theme.raised);
        for (item, run) in runs.iter().enumerate() {
            draw_row(ui, run, panel.inset(8.0).row(item, ROW), item == self.cursor);
            ui.hotspot(panel.inset(8.0).row(item, ROW), Some(item), Key::Confirm);
        }
        let button = Rect { y: panel.y + panel.h - 28.0, h: 20.0, ..panel.inset(8.0) };
        ui.button("New run", button, runs.len(), self.cursor == runs.len());
        let mut help: Vec<(&[Key], _)> =
            vec![(&[Key::Up, Key::Down], "Choose"), (&[Key::Confirm], "Play")];
        help.extend((self.cursor < runs.len()).then_some((&[Key::Right][..], "Discard")));
        ui.help(&[&help[..], &[(&[Key::Back], "Back")]].concat());
    }
}
