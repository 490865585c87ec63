//! What a run is told besides presses: text, and news of its window and its files.
//!
//! A message travels as actions whose names begin with a colon, which no declared action's can. So it
//! is recorded, stored and played back as any input is, and no stored format has to know of it.

use super::Input;
use crate::limits;

/// The strength of a piece that more pieces follow. The last has 1.
const UNFINISHED: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Topic {
    Typed,
    Pasted,
    Erased,
    Live,
    FileChanged,
    FileSaved,
}

impl Topic {
    /// Replays hold these, so they never change.
    const PREFIXES: [(Topic, &str); 6] = [
        (Topic::Typed, ":typed:"),
        (Topic::Pasted, ":pasted:"),
        (Topic::Erased, ":erased:"),
        (Topic::Live, ":live:"),
        (Topic::FileChanged, ":changed:"),
        (Topic::FileSaved, ":saved:"),
    ];

    /// The Lua event that it fires. The dot keeps it apart from the names that games give their own.
    pub fn event(self) -> &'static str {
        match self {
            Topic::Typed | Topic::Pasted | Topic::Erased => "input.text",
            Topic::Live => "run.live",
            Topic::FileChanged => "assets.changed",
            Topic::FileSaved => "assets.saved",
        }
    }

    /// The inputs that carry `text`, each short enough for an action's name.
    pub fn inputs(self, player: usize, mut text: &str) -> Vec<Input> {
        let prefix = Topic::PREFIXES.iter().find(|(topic, _)| *topic == self);
        let prefix = prefix.map_or("", |(_, prefix)| prefix);
        let mut inputs = Vec::new();
        loop {
            let mut end = text.len().min(limits::NAME - prefix.len());
            while !text.is_char_boundary(end) {
                end -= 1;
            }
            let (piece, rest) = text.split_at(end);
            let strength = if rest.is_empty() { 1.0 } else { UNFINISHED };
            inputs.push(Input::action(player, &format!("{prefix}{piece}"), strength));
            if rest.is_empty() {
                return inputs;
            }
            text = rest;
        }
    }
}

pub(crate) struct Message {
    pub topic: Topic,
    pub player: usize,
    pub text: String,
}

/// Puts one tick's messages together again.
#[derive(Default)]
pub(crate) struct MessageReader {
    unfinished: String,
}

impl MessageReader {
    /// Gives the message that this input completes, if it completes one.
    pub fn read(&mut self, input: &Input) -> Option<Message> {
        let Input::Action { player, action, strength } = input else { return None };
        let &(topic, prefix) =
            Topic::PREFIXES.iter().find(|(_, prefix)| action.starts_with(prefix))?;
        self.unfinished.push_str(&action[prefix.len()..]);
        if *strength == UNFINISHED {
            return None;
        }
        Some(Message { topic, player: *player, text: std::mem::take(&mut self.unfinished) })
    }
}

impl Input {
    /// Whether this is a piece of a message, which holds no button down.
    pub(crate) fn is_message(&self) -> bool {
        matches!(self, Input::Action { action, .. } if action.starts_with(':'))
    }

    /// Whether more pieces of the same message must follow.
    pub(crate) fn is_unfinished_message(&self) -> bool {
        self.is_message() && matches!(self, Input::Action { strength: UNFINISHED, .. })
    }

    /// That of the message which this is a piece of.
    pub(crate) fn topic(&self) -> Option<Topic> {
        let Input::Action { action, .. } = self else { return None };
        let known = Topic::PREFIXES.iter().find(|(_, prefix)| action.starts_with(prefix));
        known.map(|(topic, _)| *topic)
    }
}
