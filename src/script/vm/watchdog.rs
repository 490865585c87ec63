//! Stops a script that takes too long.
//!
//! A standing hook would slow every script (docs/architecture.md has the figure), so none is set until
//! a second thread sees that time is up. That thread never touches Lua: it sends a signal, whose handler
//! sets the hook on the script's own thread. mlua can't do that, hence the raw calls.
//!
//! A system with no signals gets the standing hook after all.
#![allow(unsafe_code)]

use super::interrupt::{HAS_SIGNALS, HAS_THREADS, interrupter, processor_clock};
use super::stack;
use crate::catalog::GameFiles;
use crate::script::fault::{Fault, Frame};
use crate::terminal;
use mlua::{Thread, ffi, lua_State};
use parking_lot::Mutex;
use std::ffi::c_int;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

const PATROL: Duration = Duration::from_millis(20);
/// With no job to watch, it wakes only to see whether its thread has ended.
const REST: Duration = Duration::from_secs(5);
/// A script that outlasts its limit by this much is inside a C function, where no hook reaches.
const GRACE: Duration = Duration::from_secs(1);

/// Instructions between two calls of a standing hook.
const STRIDE: c_int = 1000;

struct Job {
    files: Arc<GameFiles>,
    limit: Duration,
    /// Where the script last began a call that it might be stuck in.
    slow_call: Vec<Frame>,
    first_seen: Option<Duration>,
    /// Whether a script is running, and not the host between two calls.
    is_running: bool,
    is_late: bool,
}

type Post = Mutex<Option<Job>>;

thread_local! {
    static POST: Arc<Post> = Arc::default();
    static GUARD: std::thread::JoinHandle<()> = {
        let (post, clock) = (POST.with(Arc::downgrade), processor_clock());
        let interrupt = interrupter(on_signal);
        std::thread::spawn(move || patrol(&post, clock, interrupt))
    };
    /// For a system with no second thread to read it.
    static CLOCK: Box<dyn Fn() -> Duration> = Box::new(processor_clock());
    /// The coroutine that is running, or null. It needs no setting up, so a signal handler may read it.
    static RUNNING: AtomicPtr<lua_State> = const { AtomicPtr::new(std::ptr::null_mut()) };
}

fn with_job<T>(act: impl FnOnce(&mut Job) -> T) -> Option<T> {
    POST.with(|post| post.lock().as_mut().map(act))
}

type LastResort = Box<dyn Fn(&Fault) + Send + Sync>;
static LAST_RESORT: OnceLock<LastResort> = OnceLock::new();

/// What to do, on the watchdog's thread, about a script that can't be stopped. If this returns, the
/// program exits with status 1.
pub fn when_stuck(last_resort: impl Fn(&Fault) + Send + Sync + 'static) {
    let _ = LAST_RESORT.set(Box::new(last_resort));
}

/// What a script is doing. With no second thread, only someone outside the program can give up on it.
#[cfg_attr(not(target_os = "emscripten"), allow(dead_code))]
pub(crate) enum Progress<'a> {
    /// A load, tick or draw of this game begins, so the one before it has ended.
    Began(&'a str),
    /// It enters a built-in function that may never return. This is the fault if it doesn't.
    SlowCall(&'a Fault),
}

static OBSERVER: OnceLock<fn(Progress)> = OnceLock::new();

#[cfg(target_os = "emscripten")]
pub(crate) fn report_progress_to(observer: fn(Progress)) {
    let _ = OBSERVER.set(observer);
}

/// The time allowed for one load, tick or draw. It runs until this is dropped.
pub struct Deadline(());

impl Deadline {
    pub fn start(files: &Arc<GameFiles>, limit: Duration) -> Deadline {
        let job = Job {
            files: files.clone(),
            limit,
            slow_call: Vec::new(),
            first_seen: None,
            is_running: false,
            is_late: false,
        };
        POST.with(|post| *post.lock() = Some(job));
        if HAS_THREADS {
            GUARD.with(|guard| guard.thread().unpark());
        } else if let Some(observer) = OBSERVER.get() {
            observer(Progress::Began(&files.id));
        }
        Deadline(())
    }

    /// As `watch`, with the proof that the time is being kept.
    pub fn watch<T>(&self, thread: &Thread, resume: impl FnOnce() -> T) -> T {
        watch(thread, resume)
    }
}

impl Drop for Deadline {
    fn drop(&mut self) {
        POST.with(|post| *post.lock() = None);
    }
}

/// Lets the watchdog interrupt `thread` during `resume`.
pub fn watch<T>(thread: &Thread, resume: impl FnOnce() -> T) -> T {
    /// Hands the watch back to the coroutine that resumed this one, even in a panic.
    struct Resumer(*mut lua_State);

    impl Drop for Resumer {
        fn drop(&mut self) {
            // SAFETY: it is null, or an outer call of `watch` still holds its handle.
            unsafe { switch_to(self.0) };
        }
    }

    // SAFETY: the handle outlives the `Resumer`.
    let _resumer = Resumer(unsafe { switch_to(thread.state()) });
    resume()
}

/// Gives the coroutine that was running before.
///
/// # Safety
/// `state` is null, or stays alive until the next switch.
unsafe fn switch_to(state: *mut lua_State) -> *mut lua_State {
    let before = RUNNING.with(|running| running.swap(state, Ordering::SeqCst));
    with_job(|job| job.is_running = !state.is_null());
    if !state.is_null() {
        // SAFETY: it is alive, and this is its own thread.
        unsafe {
            if is_late() {
                arm(state);
            } else if !HAS_SIGNALS && ffi::lua_gethookmask(state) == 0 {
                ffi::lua_sethook(state, Some(stop_if_late), ffi::LUA_MASKCOUNT, STRIDE);
            }
        }
    }
    before
}

pub fn is_late() -> bool {
    let is_late = with_job(|job| {
        if !HAS_THREADS {
            job.keep_time(CLOCK.with(|clock| clock()));
        }
        job.is_late
    });
    is_late == Some(true)
}

/// Remembers the calls that `state` is in. Once it is stuck, its stack can't be read safely.
///
/// # Safety
/// `state` is the coroutine that is calling.
pub unsafe fn note_slow_call(state: *mut lua_State) {
    // SAFETY: as the caller promises.
    let frames = unsafe { stack::raw_frames(state) };
    with_job(|job| {
        if let Some(observer) = OBSERVER.get().filter(|_| frames != job.slow_call) {
            observer(Progress::SlowCall(&Fault::traced(
                &job.files,
                &complaint(job.limit),
                &frames,
            )));
        }
        job.slow_call = frames;
    });
}

pub fn complaint(limit: Duration) -> String {
    let seconds = limit.as_secs_f64();
    format!("over the limit of {seconds} s of processor time for one load, tick or draw")
}

/// From now on the hook runs at every instruction, so an error that `pcall` catches is raised again.
///
/// # Safety
/// `state` is alive, and runs on this thread. Lua allows the call at any moment, from a signal handler.
unsafe fn arm(state: *mut ffi::lua_State) {
    let events = ffi::LUA_MASKCOUNT | ffi::LUA_MASKRET;
    // SAFETY: as the caller promises.
    unsafe { ffi::lua_sethook(state, Some(stop_if_late), events, 1) }
}

extern "C" fn on_signal(_: c_int) {
    let state = RUNNING.with(|running| running.load(Ordering::SeqCst));
    if !state.is_null() {
        // SAFETY: `watch` withdraws a coroutine while it is still alive.
        unsafe { arm(state) };
    }
}

unsafe extern "C-unwind" fn stop_if_late(state: *mut ffi::lua_State, _: *mut ffi::lua_Debug) {
    if is_late() {
        // SAFETY: a hook may raise an error, and this frame holds nothing to drop as Lua unwinds it.
        unsafe {
            arm(state);
            ffi::lua_pushboolean(state, 0);
            ffi::lua_error(state)
        }
    } else if HAS_SIGNALS {
        // SAFETY: a hook may remove itself. This one was armed for a call that has ended.
        unsafe { ffi::lua_sethook(state, None, 0, 0) };
    }
}

fn patrol(post: &Weak<Post>, clock: impl Fn() -> Duration, interrupt: impl Fn()) {
    while let Some(post) = post.upgrade() {
        let mut post = post.lock();
        if let Some(job) = post.as_mut() {
            if job.keep_time(clock()) >= job.limit + GRACE && job.is_running {
                give_up(&Fault::traced(&job.files, &complaint(job.limit), &job.slow_call));
            }
            if job.is_late {
                // The script's thread is alive, as it can't end its job while this lock is held.
                interrupt();
            }
            drop(post);
        } else {
            drop(post);
            std::thread::park_timeout(REST);
        }
        std::thread::sleep(PATROL);
    }
}

impl Job {
    /// Marks the job as late once it is, and gives the time that it has spent.
    fn keep_time(&mut self, now: Duration) -> Duration {
        let spent = now.saturating_sub(*self.first_seen.get_or_insert(now));
        if spent >= self.limit && self.is_running && !self.is_late {
            // The grace counts from here, however much of the time went elsewhere.
            (self.is_late, self.first_seen) = (true, Some(now - self.limit));
            return self.limit;
        }
        spent
    }
}

fn give_up(fault: &Fault) -> ! {
    terminal::warn(fault.in_full());
    if let Some(last_resort) = LAST_RESORT.get() {
        last_resort(fault);
    }
    std::process::exit(1)
}
