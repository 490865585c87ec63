//! A script's error: the message, the lines around it and the traceback.

use super::{INPUT_LOCKOUT, Next, Screen, draw_ground, routes};
use crate::canvas::{Colour, Rect, TextStyle};
use crate::play::Origin;
use crate::script::Fault;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{Buttons, CENTRED, Help, LINE, Theme, Ui};
use crate::sound::Cue;
use crate::terminal;

const PANEL: Rect = Rect::new(16.0, 16.0, 608.0, 316.0);
const REPORT: Rect = Rect::new(28.0, 52.0, 584.0, 228.0);
const BUTTON_PITCH: f64 = 140.0;
const SHOWN: usize = (REPORT.h / LINE) as usize;

#[derive(Clone, Copy)]
enum Choice {
    Menu,
    Restart,
    Edit,
    UndoChanges,
}

pub struct Error {
    fault: Fault,
    /// The arcade had to start itself again to stop the script.
    is_after_restart: bool,
    buttons: Buttons<Choice>,
    first_line: usize,
    age: u32,
}

struct Line {
    text: String,
    colour: Colour,
    is_culprit: bool,
}

impl Error {
    /// Also tells the terminal, and the ear.
    pub fn report(arcade: &mut Arcade, fault: Fault) -> Error {
        terminal::warn(fault.in_full());
        arcade.notes.withdraw_good_news();
        arcade.jukebox.cue(Cue::Error);
        Error { is_after_restart: false, ..Error::after_restart(fault) }
    }

    pub fn after_restart(fault: Fault) -> Error {
        Error { fault, is_after_restart: true, buttons: Buttons::row([]), first_line: 0, age: 0 }
    }

    /// The name of the file at fault, and the line, where that is the player's to edit.
    fn place(&self, arcade: &Arcade) -> Option<(String, usize)> {
        let location = self.fault.location.as_ref()?;
        Some((arcade.file_at(location)?, location.line))
    }

    fn choices(&self, arcade: &Arcade) -> Vec<(&'static str, Choice)> {
        let mut choices = vec![("Menu", Choice::Menu), ("Restart", Choice::Restart)];
        if self.place(arcade).is_some() {
            choices.push(("Open in editor", Choice::Edit));
        }
        if arcade
            .play
            .as_ref()
            .is_some_and(|play| play.origin() != Origin::Replay && !play.recipe().sets.is_empty())
        {
            choices.push(("Undo my rules", Choice::UndoChanges));
        }
        choices
    }

    fn advice(&self, arcade: &Arcade) -> &'static str {
        match arcade.play.as_ref().map(|play| (play.origin(), play.run.is_some())) {
            Some((Origin::Replay, _)) => "The script is one that the replay carries.",
            Some((_, false)) => "Save a fix, and the game starts.",
            Some((Origin::Guest, _)) => "Save a fix, and this run goes on from where it stopped.",
            Some((Origin::Demo, _)) => "Save a fix, and the demo goes on.",
            Some(_) => {
                "Save a fix, and this run goes on from where it stopped. If you leave, it waits in the menu."
            }
            None if self.is_after_restart => {
                "The arcade restarted itself to stop this script. Your saves and your run are kept."
            }
            None => "",
        }
    }

    fn lines(&self, theme: &Theme) -> Vec<Line> {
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
            for call in &fault.traceback {
                add(&format!("  {call}"), theme.faint, false);
            }
        }
        lines
    }
}

impl Screen for Error {
    fn name(&self) -> &str {
        if self.age < INPUT_LOCKOUT { "" } else { "Error" }
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        if self.age < INPUT_LOCKOUT {
            return Next::Stay;
        }
        let hidden = self.lines(&arcade.library.theme()).len().saturating_sub(SHOWN);
        self.first_line =
            self.first_line.saturating_add_signed(key.vertical().unwrap_or(0)).min(hidden);
        match (self.buttons.press(key), key) {
            (Some(Choice::Edit), _) => {
                if let Some((name, line)) = self.place(arcade) {
                    arcade.open_in_editor(&name, line);
                }
                Next::Stay
            }
            (Some(Choice::UndoChanges), _) => {
                let change = arcade.undo_changed_rules();
                routes::after_change(arcade, change)
            }
            (Some(Choice::Restart), _) | (_, Key::Restart) => routes::restart(arcade),
            (Some(Choice::Menu), _) | (_, Key::Back) => Next::Menu,
            _ => Next::Stay,
        }
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        self.age = INPUT_LOCKOUT.min(self.age + 1);
        // Nobody is there to mend a run that was started with --ticks.
        let is_unattended = arcade.play.as_ref().is_some_and(|play| play.last_tick().is_some());
        if is_unattended { Next::Exit } else { Next::Stay }
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        self.buttons.replace(self.choices(arcade));
        routes::draw_run(arcade)
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let theme = ui.theme;
        draw_ground(arcade, ui);
        ui.panel(PANEL, theme.red);
        let heading = match &self.fault.add_on {
            Some(add_on) => format!("Error in the {add_on}"),
            None => "Error".into(),
        };
        ui.label(&heading, Rect { y: 26.0, h: 16.0, ..REPORT }, theme.red, TextStyle::title(2.0));

        let lines = self.lines(&theme);
        for (row, line) in lines.iter().skip(self.first_line).take(SHOWN).enumerate() {
            if line.is_culprit {
                ui.canvas.rect(REPORT.row(row, LINE), theme.red.faded(0.3));
            }
            ui.label(&line.text, REPORT.row(row, LINE), line.colour, TextStyle::TEXT);
        }
        ui.label(self.advice(arcade), Rect { y: 284.0, h: LINE, ..REPORT }, theme.text, CENTRED);
        let width = BUTTON_PITCH * self.choices(arcade).len() as f64 - 8.0;
        self.buttons.draw(ui, Rect::new(320.0 - width / 2.0, 302.0, width, 20.0));
        Help::of(&[Key::Left, Key::Right], "Choose")
            .and(&[Key::Confirm], "Confirm")
            .and_if(lines.len() > SHOWN, &[Key::Up, Key::Down], "Scroll")
            .and(&[Key::Back], "Menu")
            .draw(ui);
    }

    #[cfg(target_os = "emscripten")]
    fn fault(&self) -> Option<&Fault> {
        Some(&self.fault)
    }

    fn interrupts_play(&self) -> bool {
        true
    }
}
