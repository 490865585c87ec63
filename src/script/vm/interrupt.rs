//! What the time limit needs from the system: a clock, and a way to interrupt the script's thread.
#![allow(unsafe_code)]

use std::time::Duration;

pub const HAS_THREADS: bool = cfg!(not(target_family = "wasm"));
pub const HAS_SIGNALS: bool = cfg!(all(unix, not(target_family = "wasm")));

/// Gives a function by which another thread makes this one call `handler`. That function may be called
/// only while this thread is alive.
#[cfg(all(unix, not(target_family = "wasm")))]
pub fn interrupter(handler: extern "C" fn(std::ffi::c_int)) -> impl Fn() + Send {
    /// It is ignored by default, and debuggers pass it on in silence.
    const SIGNAL: std::ffi::c_int = libc::SIGURG;

    // SAFETY: both records are plain data, and are filled in before they are used.
    let thread = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = handler as usize;
        action.sa_flags = libc::SA_RESTART;
        libc::sigemptyset(&mut action.sa_mask);
        libc::sigaddset(&mut action.sa_mask, SIGNAL);
        libc::sigaction(SIGNAL, &action, std::ptr::null_mut());
        libc::pthread_sigmask(libc::SIG_UNBLOCK, &action.sa_mask, std::ptr::null_mut());
        libc::pthread_self() as usize
    };
    move || {
        // SAFETY: the thread is alive, as the caller promises.
        unsafe { libc::pthread_kill(thread as libc::pthread_t, SIGNAL) };
    }
}

#[cfg(not(all(unix, not(target_family = "wasm"))))]
pub fn interrupter(_: extern "C" fn(std::ffi::c_int)) -> impl Fn() + Send {
    || {}
}

/// The calling thread's processor time, readable from any thread. The wall clock would stop an
/// innocent game on a busy machine.
#[cfg(target_os = "linux")]
pub fn processor_clock() -> impl Fn() -> Duration + Send {
    let mut id = libc::CLOCK_MONOTONIC;
    // SAFETY: this thread is alive, and `id` is a place for the answer.
    unsafe { libc::pthread_getcpuclockid(libc::pthread_self(), &mut id) };
    move || {
        let mut time = libc::timespec::default();
        // SAFETY: `time` is a place for the answer.
        unsafe { libc::clock_gettime(id, &mut time) };
        Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
    }
}

/// A browser tells only the time on the wall. A running script reads this every few microseconds, so
/// most of a long gap went to other programs, or to the browser compiling us. Some of it counts, since
/// it may have been a slow built-in function.
#[cfg(target_family = "wasm")]
pub fn processor_clock() -> impl Fn() -> Duration + Send {
    const LONG_GAP: Duration = Duration::from_millis(1);
    const DISCOUNT: u32 = 8;

    let last_reading = std::cell::Cell::new((std::time::Instant::now(), Duration::ZERO));
    move || {
        let (now, (then, spent)) = (std::time::Instant::now(), last_reading.get());
        let gap = now - then;
        let spent = spent + gap.min(LONG_GAP) + gap.saturating_sub(LONG_GAP) / DISCOUNT;
        last_reading.set((now, spent));
        spent
    }
}

#[cfg(not(any(target_os = "linux", target_family = "wasm")))]
pub fn processor_clock() -> impl Fn() -> Duration + Send {
    let began = std::time::Instant::now();
    move || began.elapsed()
}
