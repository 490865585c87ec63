//! A script's error: the message, the lines around it and the traceback.

use super::{Next, Screen, game_title};
use crate::canvas::{Align, Colour, Rect, TextStyle};
use crate::script::Fault;
use crate::shell::Arcade;
use crate::shell::controls::Key;
use crate::shell::theme::Theme;
use crate::shell::ui::{LINE, Ui, stepped};

const PANEL: Rect = Rect::new(16.0, 16.0, 608.0, 316.0);
const REPORT: Rect = Rect::new(28.0, 52.0, 584.0, 228.0);
const SHOWN: usize = (REPORT.h / LINE) as usize;
const CHOICES: [&str; 2] = ["Menu", "Restart"];
/// In steps. A key still being hammered must not throw the run away.
const DEAF: u32 = 24;

pub struct Error {
    fault: Fault,
    /// The arcade had to start itself again to stop the script.
    is_after_restart: bool,
    cursor: usize,
    first: usize,
    age: u32,
}

struct Line {
    text: String,
    colour: Colour,
    is_culprit: bool,
}

impl Error {
    pub fn new(fault: Fault, is_after_restart: bool) -> Error {
        Error { fault, is_after_restart, cursor: 0, first: 0, age: 0 }
    }

    fn report(&self, theme: &Theme) -> Vec<Line> {
        let (fault, mut lines) = (&self.fault, Vec::new());
        let mut add = |text: &str, colour, is_culprit| {
            let text = text.replace('\t', "  ");
            let wrapped = TextStyle::TEXT.wrapped(REPORT.w).lines(&text);
            lines.extend(wrapped.into_iter().map(|text| Line {
                text: text.into(),
                colour,
                is_culprit,
            }));
        };
        if let Some(location) = &fault.location {
            add(&location.to_string(), theme.accent, false);
        }
        add(&format!("{}\n", fault.message), theme.text, false);
        for (number, code) in &fault.excerpt {
            let is_culprit =
                fault.location.as_ref().is_some_and(|location| location.line == *number);
            add(
                &format!("{number:4}  {code}"),
                if is_culprit { theme.text } else { theme.faint },
                is_culprit,
            );
        }
        if !fault.traceback.is_empty() {
            add("\nTraceback", theme.accent, false);
            fault.traceback.iter().for_each(|call| add(&format!("  {call}"), theme.faint, false));
        }
        lines
    }
}

impl Screen for Error {
    fn title(&self, arcade: &Arcade) -> String {
        game_title(arcade, if self.age < DEAF { "" } else { "Error" })
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        if self.age < DEAF {
            return Next::Stay;
        }
        self.cursor = stepped(self.cursor, key.horizontal().unwrap_or(0), CHOICES.len());
        let hidden = self.report(&arcade.theme).len().saturating_sub(SHOWN);
        self.first = self.first.saturating_add_signed(key.vertical().unwrap_or(0)).min(hidden);
        match (key, self.cursor) {
            (Key::Restart, _) | (Key::Confirm, 1) => Next::Show(super::restart(arcade)),
            (Key::Back | Key::Confirm, _) => Next::Show(super::menu(arcade)),
            _ => Next::Stay,
        }
    }

    fn focus(&mut self, _: &mut Arcade, item: usize) {
        self.cursor = item;
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        self.age = DEAF.min(self.age + 1);
        // Nobody is there to mend a run that was started with --ticks.
        if arcade.play.as_ref().is_some_and(|play| play.ticks.is_some()) {
            Next::Exit
        } else {
            Next::Stay
        }
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let theme = ui.theme;
        ui.game_behind();
        ui.panel(PANEL, theme.red);
        let heading = self
            .fault
            .add_on
            .as_ref()
            .map_or("Error".into(), |add_on| format!("Error in the {add_on}"));
        ui.label(&heading, Rect { y: 26.0, h: 16.0, ..REPORT }, theme.red, TextStyle::title(2.0));

        let report = self.report(&theme);
        for (row, line) in report.iter().skip(self.first).take(SHOWN).enumerate() {
            if line.is_culprit {
                ui.canvas.rect(REPORT.row(row, LINE), theme.red.faded(0.3));
            }
            ui.label(&line.text, REPORT.row(row, LINE), line.colour, TextStyle::TEXT);
        }
        let advice = match &arcade.play {
            Some(play) if play.is_guest => "The script is one that the replay carries.",
            Some(play) if play.run.is_some() && play.recipe.demo => {
                "Save a fix, and the demo goes on."
            }
            Some(play) if play.run.is_some() => {
                "Save a fix, and this run goes on from where it stopped. If you leave, it waits in the menu."
            }
            Some(_) => "Save a fix, and the game starts.",
            None if self.is_after_restart => {
                "The arcade restarted itself to stop this script. Your saves and your run are kept."
            }
            None => "",
        };
        ui.label(
            advice,
            Rect { y: 284.0, h: LINE, ..REPORT },
            theme.text,
            TextStyle::TEXT.aligned(Align::Centre),
        );
        ui.button_row(&CHOICES, Rect::new(200.0, 302.0, 240.0, 20.0), self.cursor);

        let mut help: Vec<(&[Key], _)> =
            vec![(&[Key::Left, Key::Right], "Choose"), (&[Key::Confirm], "Confirm")];
        help.extend((report.len() > SHOWN).then_some((&[Key::Up, Key::Down][..], "Scroll")));
        help.push((&[Key::Back], "Menu"));
        ui.help(&help);
    }

    fn is_stopped_by_error(&self) -> bool {
        true
    }
}
