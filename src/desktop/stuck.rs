//! The last resort, for a script stuck inside a C function: the arcade starts itself again, and
//! tells its successor why.

use crate::script::{self, Fault};
use crate::store::Writer;
use std::ffi::OsString;
use std::process::Command;

const VARIABLE: &str = "ARCADE_STUCK";
/// More would not fit in a variable.
const MOST_REMEMBERED: usize = 16;

/// The faults that led to this start, oldest first.
pub fn inherited() -> Vec<Fault> {
    std::env::var(VARIABLE)
        .ok()
        .and_then(|text| serde_json::from_str(&text).ok())
        .unwrap_or_default()
}

/// `arguments` open the menu on the same files. With none, the program only saves and exits.
pub fn prepare(writer: Writer, arguments: Option<Vec<OsString>>) {
    // Asked later, after an upgrade or a new build, the system would name a deleted file.
    let program = std::env::current_exe().ok();
    script::when_stuck(move |fault| {
        writer.flush();
        let faults = [inherited(), vec![fault.clone()]].concat();
        if let (Some(arguments), Some(program)) = (&arguments, &program)
            && faults.len() <= MOST_REMEMBERED
        {
            replace_with(
                Command::new(program)
                    .args(arguments)
                    .env(VARIABLE, serde_json::json!(faults).to_string()),
            );
        }
    });
}

#[cfg(unix)]
fn replace_with(successor: &mut Command) {
    let error = std::os::unix::process::CommandExt::exec(successor);
    crate::terminal::warn(format!("arcade: can't restart: {error}"));
}

#[cfg(not(unix))]
fn replace_with(successor: &mut Command) {
    if let Err(error) = successor.spawn() {
        crate::terminal::warn(format!("arcade: can't restart: {error}"));
    }
}
