//! A look inside the running game: `state`, the latest events and the frame time.

use crate::canvas::{Rect, TextStyle};
use crate::run::Run;
use crate::shell::input::Key;
use crate::shell::widgets::{Help, LINE, Ui};
use serde_json::Value as Json;
use std::time::Duration;

const STATE: Rect = Rect::new(0.0, 0.0, 224.0, 344.0);
const EVENTS: Rect = Rect::new(416.0, 0.0, 224.0, 344.0);
const SHOWN: usize = 26;
const COLUMNS: usize = 36;
const MOST_LINES: usize = 5000;
/// Ticks between two readings of `state`, which may be large.
const REFRESH: u64 = 6;

#[derive(Default)]
pub struct Inspector {
    /// `state`, written out.
    lines: Vec<String>,
    read_at: Option<u64>,
    first: usize,
}

impl Inspector {
    pub fn scroll(&mut self, key: Key) {
        let step = match key {
            Key::PageUp => -(SHOWN as isize),
            Key::PageDown => SHOWN as isize,
            _ => 3 * key.vertical().unwrap_or(0),
        };
        self.first = self.first.saturating_add_signed(step);
    }

    pub fn read(&mut self, run: &Run, is_stepping: bool) {
        let interval = if is_stepping { 1 } else { REFRESH };
        if self.read_at.is_none_or(|tick| run.ticks().abs_diff(tick) >= interval) {
            self.read_at = Some(run.ticks());
            self.lines.clear();
            match run.script().snapshot() {
                Ok(snapshot) => outline(&snapshot.state_json(), 0, &mut self.lines),
                Err(fault) => self.lines.push(fault.message.clone()),
            }
        }
        self.first = self.first.min(self.lines.len().saturating_sub(SHOWN));
    }

    pub fn draw(&self, ui: &mut Ui, run: &Run, frame_time: Duration, is_stepping: bool) {
        let theme = ui.theme;
        let [state, events] = [STATE, EVENTS].map(|area| {
            ui.canvas.rect(area, theme.ground.faded(0.92));
            area.inset(4.0)
        });
        let span = format!("{}/{}", self.lines.len().min(self.first + SHOWN), self.lines.len());
        ui.pair("state", &span, state.row(0, LINE), (theme.accent, theme.faint));
        for (row, line) in self.lines.iter().skip(self.first).take(SHOWN).enumerate() {
            ui.label(line, state.row(row + 1, LINE), theme.text, TextStyle::TEXT);
        }

        let time = format!("{:.2} ms a frame", frame_time.as_secs_f64() * 1000.0);
        ui.pair(
            &format!("tick {}", run.ticks()),
            &time,
            events.row(0, LINE),
            (theme.accent, theme.text),
        );
        for (event, row) in run.script().latest_events().iter().zip((1..SHOWN).step_by(2)) {
            ui.pair(
                &event.event,
                &event.tick.to_string(),
                events.row(row, LINE),
                (theme.text, theme.faint),
            );
            ui.label(
                &format!(" {}", event.fields),
                events.row(row + 1, LINE),
                theme.faint,
                TextStyle::TEXT,
            );
        }
        Help::of(&[Key::Step], "Step one tick")
            .and(&[Key::PageUp, Key::PageDown], "Scroll")
            .and(&[Key::Inspect], if is_stepping { "Close and play on" } else { "Close" })
            .draw(ui);
    }
}

/// A line for each entry, with plain values before tables. A table that fits takes one line.
fn outline(table: &Json, depth: usize, lines: &mut Vec<String>) {
    let mut entries: Vec<(String, &Json)> = match table {
        Json::Object(fields) => {
            fields.iter().take(MOST_LINES).map(|(key, value)| (key.clone(), value)).collect()
        }
        Json::Array(items) => {
            (1..=MOST_LINES).map(|index| format!("[{index}]")).zip(items).collect()
        }
        _ => Vec::new(),
    };
    let is_table = |value: &Json| value.is_object() || value.is_array();
    entries.sort_by_key(|(_, value)| is_table(value));
    for (key, value) in entries {
        if lines.len() >= MOST_LINES {
            return;
        }
        let start = format!("{}{key}", " ".repeat(depth));
        let line = format!("{start} = {}", in_brief(value));
        if is_table(value) && line.len() > COLUMNS {
            lines.push(start);
            outline(value, depth + 1, lines);
        } else {
            lines.push(line);
        }
    }
}

/// As Lua would write it, though a long table is cut short.
fn in_brief(value: &Json) -> String {
    let braced = |parts: &mut dyn Iterator<Item = String>| {
        format!("{{{}}}", parts.take(COLUMNS).collect::<Vec<_>>().join(", "))
    };
    match value {
        Json::Object(fields) => {
            braced(&mut fields.iter().map(|(key, value)| format!("{key}={}", in_brief(value))))
        }
        Json::Array(items) => braced(&mut items.iter().map(in_brief)),
        Json::Number(number) if number.is_f64() => {
            let rounded = format!("{:.3}", number.as_f64().unwrap_or_default());
            rounded.trim_end_matches('0').trim_end_matches('.').into()
        }
        other => other.to_string(),
    }
}
