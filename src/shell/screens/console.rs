//! The console: `state`, the latest events, what was printed and a line of Lua, around the game at half size.
//!
//! The playing screen shows it while the keys are the game's. `AtConsole` is the screen that has them
//! instead, while the game stands still.

use super::{Next, Screen, routes};
use crate::canvas::{Colour, Rect, TextStyle};
use crate::run::Run;
use crate::shell::Arcade;
use crate::shell::arcade::{Console, Said};
use crate::shell::input::Key;
use crate::shell::widgets::{Help, LINE, RIGHT, Ui};

const GAME: Rect = Rect::new(320.0, 0.0, 320.0, 180.0);
const SEARCH: Rect = Rect::new(4.0, 4.0, 310.0, 16.0);
const STATE: Rect = Rect::new(4.0, 23.0, 305.0, 228.0);
const EVENTS: Rect = Rect::new(4.0, 255.0, 310.0, 84.0);
const LOG: Rect = Rect::new(324.0, 186.0, 312.0, 132.0);
const PROMPT: Rect = Rect::new(322.0, 323.0, 314.0, 16.0);
const LOG_LINES: usize = (LOG.h / LINE) as usize;
const INDENT: f64 = 10.0;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Prompt,
    Search,
}

pub struct AtConsole {
    field: Field,
    /// How many lines the log is scrolled back.
    lines_back: usize,
}

/// For a key or a click that is not the game's, while the game plays beside the console.
pub fn press_while_playing(arcade: &mut Arcade, key: Key) -> Next {
    let field = match key {
        Key::NextPage => Some(Field::Prompt),
        other => clicked_field(other),
    };
    match field {
        Some(field) => {
            arcade.suspend();
            Next::open(AtConsole { field, lines_back: 0 })
        }
        None => {
            arcade.console.outline.press(key);
            Next::Stay
        }
    }
}

fn clicked_field(key: Key) -> Option<Field> {
    match key {
        Key::Tab(0) => Some(Field::Prompt),
        Key::Tab(_) => Some(Field::Search),
        _ => None,
    }
}

impl AtConsole {
    fn press_at_prompt(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let console = &mut arcade.console;
        match key {
            Key::Confirm => {
                self.lines_back = 0;
                arcade.run_typed_line();
                return routes::unless_stopped(arcade, Next::Stay);
            }
            Key::Erase => console.prompt.erase(),
            Key::Left | Key::Right => console.prompt.move_caret(key.horizontal().unwrap_or(0)),
            Key::Up | Key::Down => console.prompt.recall(key.vertical().unwrap_or(0)),
            Key::PageUp | Key::Wheel(..0) => {
                let hidden = log_lines(console).len().saturating_sub(LOG_LINES);
                self.lines_back = (self.lines_back + LOG_LINES / 2).min(hidden);
            }
            Key::PageDown | Key::Wheel(_) => {
                self.lines_back = self.lines_back.saturating_sub(LOG_LINES / 2)
            }
            _ => {}
        }
        Next::Stay
    }
}

impl Screen for AtConsole {
    fn name(&self) -> &str {
        "Console"
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        self.field = clicked_field(key).unwrap_or(self.field);
        match (key, self.field) {
            (Key::Back, _) | (Key::NextPage, Field::Search) => return Next::Close,
            (Key::Inspect, _) => {
                arcade.console.is_open = false;
                return Next::Close;
            }
            (Key::NextPage, Field::Prompt) => self.field = Field::Search,
            (Key::Erase, Field::Search) => {
                arcade.console.outline.change_search(|text| _ = text.pop())
            }
            (_, Field::Search) => arcade.console.outline.press(key),
            (_, Field::Prompt) => return self.press_at_prompt(arcade, key),
        }
        Next::Stay
    }

    fn is_typing(&self, _: &Arcade) -> bool {
        true
    }

    fn take_text(&mut self, arcade: &mut Arcade, text: &str) -> Next {
        match self.field {
            Field::Prompt => arcade.console.prompt.insert(text),
            Field::Search => arcade.console.outline.change_search(|search| {
                search.extend(text.chars().take(80_usize.saturating_sub(search.len())));
            }),
        }
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        draw_with(arcade, ui, Some(self));
        match self.field {
            Field::Prompt => Help::of(&[Key::Confirm], "Run")
                .and(&[Key::Up, Key::Down], "Earlier lines")
                .and(&[Key::PageUp], "Scroll")
                .and(&[Key::NextPage], "Search"),
            Field::Search => Help::of(&[Key::Up, Key::Down], "Choose")
                .and(&[Key::Left, Key::Right], "Fold and unfold"),
        }
        .and(&[Key::Back], "Back to the game")
        .draw(ui);
    }

    fn is_still(&self) -> bool {
        true
    }
}

/// All but the help, with the keys in neither field.
pub fn draw(arcade: &Arcade, ui: &mut Ui) {
    draw_with(arcade, ui, None);
}

fn draw_with(arcade: &Arcade, ui: &mut Ui, typist: Option<&AtConsole>) {
    let (console, field) = (&arcade.console, typist.map(|typist| typist.field));
    ui.canvas.clear(ui.theme.panel);
    ui.game_picture(arcade.picture.canvas(), GAME);
    ui.canvas.frame(GAME.inset(-1.0), ui.theme.raised, 1.0);

    let search = console.outline.search();
    ui.text_box(SEARCH, (search, ""), "Search state", field == Some(Field::Search));
    ui.hotspot(SEARCH, None, Key::Tab(1));
    draw_state(console, ui);
    if field == Some(Field::Prompt) {
        // A click's Confirm would run the line, so it only brings the keys here.
        ui.hotspot(STATE, None, Key::Tab(1));
    }
    if let Some(run) = arcade.run() {
        draw_events(run, arcade.picture.frame_time().as_secs_f64(), ui);
    }

    draw_log(console, typist.map_or(0, |typist| typist.lines_back), ui);
    let hint = match arcade.run().is_some_and(Run::is_practice) {
        true => "A line of Lua. This run is practice.",
        false => "A line of Lua, which makes this run practice",
    };
    ui.text_box(
        PROMPT,
        (&console.prompt.before, &console.prompt.after),
        hint,
        field == Some(Field::Prompt),
    );
    ui.hotspot(Rect { h: LOG.h + PROMPT.h + 6.0, ..LOG }, None, Key::Tab(0));
}

fn draw_state(console: &Console, ui: &mut Ui) {
    let (theme, rows) = (ui.theme, console.outline.rows());
    if rows.is_empty() {
        let words = if console.outline.search().is_empty() {
            "state is empty"
        } else {
            "Nothing in state has that"
        };
        ui.label(words, STATE.inset(4.0).row(0, LINE), theme.faint, TextStyle::TEXT);
    }
    let labels = Vec::from_iter(rows.iter().map(|row| row.name.clone()));
    console.outline.list.draw(ui, STATE, &labels, |ui, place| {
        let row = &rows[place.index];
        let indent = 3.0 + INDENT * row.depth.min(12) as f64;
        let mut rest = Rect { x: place.area.x + indent, w: place.area.w - indent, ..place.area };
        if let Some(is_unfolded) = row.is_unfolded {
            let way = if is_unfolded { (0.0, 1.0) } else { (1.0, 0.0) };
            ui.arrow(Rect { w: INDENT, ..rest }, way, 3.0, theme.accent);
        }
        (rest.x, rest.w) = (rest.x + INDENT, rest.w - INDENT);
        side_by_side(ui, rest, (&row.name, theme.text), (&row.value, theme.faint));
    });
}

fn draw_events(run: &Run, frame_seconds: f64, ui: &mut Ui) {
    let theme = ui.theme;
    ui.canvas.rect(Rect { y: EVENTS.y - 2.0, h: 1.0, ..EVENTS }, theme.raised);
    let time = format!("tick {}, {:.2} ms a frame", run.ticks(), frame_seconds * 1000.0);
    ui.pair("Latest events", &time, EVENTS.row(0, LINE), (theme.accent, theme.faint));
    for (event, row) in run.script().latest_events().iter().zip(1..(EVENTS.h / LINE) as usize) {
        let line = EVENTS.row(row, LINE);
        ui.label(&event.tick.to_string(), line, theme.faint, RIGHT);
        side_by_side(
            ui,
            Rect { w: line.w - 42.0, ..line },
            (&event.event, theme.text),
            (&event.fields, theme.faint),
        );
    }
}

fn side_by_side(ui: &mut Ui, area: Rect, first: (&str, Colour), second: (&str, Colour)) {
    let most = if second.0.is_empty() { area.w } else { area.w * 0.7 };
    let taken = (TextStyle::TEXT.measure(first.0).0 + 6.0).min(most);
    ui.label(first.0, Rect { w: taken, ..area }, first.1, TextStyle::TEXT);
    ui.label(
        second.0,
        Rect { x: area.x + taken, w: area.w - taken, ..area },
        second.1,
        TextStyle::TEXT,
    );
}

/// Wrapped, and oldest first.
fn log_lines(console: &Console) -> Vec<(Said, String)> {
    let mut lines = Vec::new();
    for entry in console.log() {
        let mark = if entry.kind == Said::Typed { "> " } else { "" };
        let times = if entry.count > 1 { format!(" ×{}", entry.count) } else { String::new() };
        let text = format!("{mark}{}{times}", entry.text);
        lines.extend(
            TextStyle::TEXT
                .wrapped(LOG.w)
                .lines(&text)
                .into_iter()
                .map(|line| (entry.kind, line.into())),
        );
    }
    lines
}

fn draw_log(console: &Console, lines_back: usize, ui: &mut Ui) {
    let (theme, lines) = (ui.theme, log_lines(console));
    if lines.is_empty() {
        ui.label(
            "What the game prints appears here.",
            LOG.row(0, LINE),
            theme.faint,
            TextStyle::TEXT,
        );
    }
    let first = lines.len().saturating_sub(LOG_LINES + lines_back);
    for (row, (kind, line)) in lines.iter().skip(first).take(LOG_LINES).enumerate() {
        let colour = match kind {
            Said::Printed => theme.text,
            Said::Typed => theme.faint,
            Said::Answer => theme.accent,
            Said::Mistake => theme.red,
        };
        ui.label(line, LOG.row(row, LINE), colour, TextStyle::TEXT);
    }
}
