//! Printing that survives a closed pipe and a stranger's escape codes.

use std::fmt::Display;
use std::io::{Write, stderr, stdout};
use std::path::Path;

/// A line on standard output.
pub fn say(line: impl Display) {
    let _ = writeln!(stdout(), "{}", harmless(line));
}

/// A line on standard error.
pub fn warn(line: impl Display) {
    let _ = writeln!(stderr(), "{}", harmless(line));
}

/// Puts a file's name before an error about it.
pub fn at<Error: Display>(path: &Path) -> impl Fn(Error) -> String {
    move |error| format!("{}: {error}", path.display())
}

fn harmless(text: impl Display) -> String {
    text.to_string().replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}
