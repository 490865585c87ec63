//! SIGHUP, which comes when the terminal that started the arcade is closed.
//!
//! SDL turns SIGINT and SIGTERM into a request to quit, so that the run is kept. It leaves this one
//! to kill the program.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub struct Hangup {
    has_come: Arc<AtomicBool>,
}

impl Hangup {
    pub fn listen() -> Hangup {
        let has_come = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        if !is_under_nohup() {
            // If this fails, the signal only does what it would have done anyway.
            let _ = signal_hook::flag::register(signal_hook::consts::SIGHUP, has_come.clone());
        }
        Hangup { has_come }
    }

    /// Whether the signal has come since this was last asked.
    pub fn take(&self) -> bool {
        self.has_come.swap(false, Ordering::Relaxed)
    }
}

/// `nohup` starts a program with the signal ignored, and a handler would undo that.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    use std::io::IsTerminal;

    // Linux lists the ignored signals as a mask, with signal 1 in its lowest bit.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(ignored) => ignored & (1 << (signal_hook::consts::SIGHUP - 1)) != 0,
        // Elsewhere, go by the other thing that `nohup` does: it takes output off the terminal.
        None => !std::io::stdout().is_terminal(),
    }
}
