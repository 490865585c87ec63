//! The console's contents. They outlast the screen that shows them, so it stays open through a pause,
//! a rewind or a restart.

mod outline;
mod prompt;

use super::Arcade;
use crate::spelling::shorten;
use outline::Outline;
use prompt::Prompt;
use std::collections::VecDeque;

const MOST_ENTRIES: usize = 200;
const LONGEST_ENTRY: usize = 1000;

#[derive(Default)]
pub(in crate::shell) struct Console {
    pub is_open: bool,
    pub outline: Outline,
    pub prompt: Prompt,
    /// Oldest first.
    log: VecDeque<Entry>,
}

pub(in crate::shell) struct Entry {
    pub kind: Said,
    pub text: String,
    /// How many times in a row it came.
    pub count: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::shell) enum Said {
    Printed,
    Typed,
    Answer,
    Mistake,
}

impl Console {
    pub fn log(&self) -> &VecDeque<Entry> {
        &self.log
    }

    pub fn add(&mut self, kind: Said, text: &str) {
        let text = shorten(text, LONGEST_ENTRY).replace('\t', "  ");
        match self.log.back_mut() {
            Some(last) if (last.kind, &last.text) == (kind, &text) => last.count += 1,
            _ => self.log.push_back(Entry { kind, text, count: 1 }),
        }
        if self.log.len() > MOST_ENTRIES {
            self.log.pop_front();
        }
    }
}

impl Arcade {
    /// Call before each frame is drawn. `print` is collected while the console is closed too.
    pub(in crate::shell) fn update_console(&mut self) {
        let Some(play) = &self.play else { return self.console = Console::default() };
        let Some(run) = &play.run else { return };
        for line in run.script().take_printed() {
            self.console.add(Said::Printed, &line);
        }
        if self.console.is_open && play.fault.is_none() {
            self.console.outline.read(run);
        }
    }

    /// Runs what stands at the prompt.
    pub(in crate::shell) fn run_typed_line(&mut self) {
        let (Some(play), Some(line)) = (&mut self.play, self.console.prompt.enter()) else {
            return;
        };
        self.console.add(Said::Typed, &line);
        let (printed, results) = play.run_line(&line);
        for line in printed {
            self.console.add(Said::Printed, &line);
        }
        match results.map(|results| outline::results_in_brief(&results)) {
            Ok(answer) if answer.is_empty() => {}
            Ok(answer) => self.console.add(Said::Answer, &answer),
            Err(why) => self.console.add(Said::Mistake, &why),
        }
        self.console.outline.forget();
        self.sync_hands();
    }

    /// The lines that the console shows, oldest first.
    pub fn console_log(&self) -> Vec<&str> {
        self.console.log.iter().map(|entry| &*entry.text).collect()
    }

    /// Its rows of `state`, each as `name = value`.
    pub fn console_rows(&self) -> Vec<String> {
        let rows = self.console.outline.rows().iter();
        rows.map(|row| format!("{} = {}", row.name, row.value)).collect()
    }
}
