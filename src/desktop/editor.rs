//! Starting the player's editor.

use std::path::Path;
use std::process::{Command, Stdio};

/// Names the editor and its arguments, such as `code --goto {file}:{line}`.
const VARIABLE: &str = "ARCADE_EDITOR";
/// On Windows and macOS, the program for a `.lua` file may be one that runs it outside any sandbox. So
/// there it is the text editor that is asked for.
const USUAL: &str = if cfg!(windows) {
    "notepad"
} else if cfg!(target_os = "macos") {
    "open -t"
} else {
    "xdg-open"
};

/// Waits until the command ends. No shell sees the path.
pub fn open(path: &Path, line: usize) -> Result<(), String> {
    let chosen = std::env::var(VARIABLE).unwrap_or_default();
    let mut words = if chosen.trim().is_empty() { USUAL } else { &chosen }.split_whitespace();
    let program = words.next().unwrap_or_default();
    let mut command = Command::new(program);
    command.args(words.map(|word| {
        word.replace("{line}", &line.to_string()).replace("{file}", &path.to_string_lossy())
    }));
    if !chosen.contains("{file}") {
        command.arg(path);
    }
    let why = match command.stdin(Stdio::null()).status() {
        Ok(status) if status.success() => return Ok(()),
        Ok(status) => status.to_string(),
        Err(error) => error.to_string(),
    };
    Err(format!(
        "{program} could not open {} ({why}). Name your editor in {VARIABLE}.",
        path.display()
    ))
}
