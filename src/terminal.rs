//! Printing that survives a closed pipe and a stranger's escape codes.

use std::fmt::Display;
use std::io::{Write, stderr, stdout};

/// A line on standard output.
pub fn say(line: impl Display) {
    let _ = writeln!(stdout(), "{}", harmless(line));
}

/// A line on standard error.
pub fn warn(line: impl Display) {
    let _ = writeln!(stderr(), "{}", harmless(line));
}

fn harmless(text: impl Display) -> String {
    text.to_string().replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}
