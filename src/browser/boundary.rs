//! The calls between JavaScript and Rust. Requests and answers are JSON, and files pass through the
//! file system that Emscripten keeps in memory.
#![allow(unsafe_code)]

use super::requests;
use crate::script::Progress;
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ZonedDateTime};
use serde_json::json;
use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};

// SAFETY: imports.js defines them with these signatures.
unsafe extern "C" {
    fn arcade_script_began(game: *const u8, length: usize);
    fn arcade_slow_call(fault: *const u8, length: usize);
    safe fn arcade_minutes_ahead_of_utc() -> i32;
}

thread_local! {
    static ANSWER: RefCell<CString> = RefCell::default();
}

/// Gives `{"value": …}` or `{"error": "…"}`, which can be read until the next call.
///
/// # Safety
/// `request` points to a string that ends in a zero byte.
#[unsafe(no_mangle)]
unsafe extern "C" fn arcade_ask(request: *const c_char) -> *const c_char {
    // SAFETY: as the caller promises.
    let request = unsafe { CStr::from_ptr(request) };
    let request = serde_json::from_slice(request.to_bytes()).map_err(|error| error.to_string());
    let answer = match request.and_then(requests::answer) {
        Ok(value) => json!({ "value": value }),
        Err(why) => json!({ "error": why }),
    };
    ANSWER.set(CString::new(answer.to_string()).expect("JSON escapes every zero byte"));
    ANSWER.with_borrow(|answer| answer.as_ptr())
}

pub fn report(progress: Progress) {
    match progress {
        // SAFETY: the text outlives the call, which only reads it.
        Progress::Began(game) => unsafe { arcade_script_began(game.as_ptr(), game.len()) },
        Progress::SlowCall(fault) => {
            let fault = json!(fault).to_string();
            // SAFETY: the same.
            unsafe { arcade_slow_call(fault.as_ptr(), fault.len()) }
        }
    }
}

/// Only JavaScript knows the visitor's time zone.
pub fn local_time() -> ZonedDateTime {
    let offset = Offset::from_seconds(60 * arcade_minutes_ahead_of_utc()).unwrap_or(Offset::UTC);
    Timestamp::now().to_zoned_datetime(TimeZone::fixed(offset))
}
