//! What `ggrs` uses of the crate of this name.

use std::time::{SystemTime, UNIX_EPOCH};

pub struct Date(SystemTime);

impl Date {
    pub fn new_0() -> Date {
        Date(SystemTime::now())
    }

    /// In milliseconds since 1970.
    pub fn get_time(&self) -> f64 {
        self.0.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as f64
    }
}
