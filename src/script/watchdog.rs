//! Stops a script that takes too long.
//!
//! A standing hook would slow every script (docs/architecture.md has the figure), so none is set until
//! a second thread sees that time is up. mlua can't set one from there, hence the raw calls.
#![allow(unsafe_code)]

use super::{Fault, stack};
use crate::catalog::GameFiles;
use crate::terminal;
use mlua::{Thread, ffi};
use parking_lot::Mutex;
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

const PATROL: Duration = Duration::from_millis(20);
/// With no job to watch, it wakes only to see whether its thread has ended.
const REST: Duration = Duration::from_secs(5);
/// A script that outlasts its limit by this much is inside a C function, where no hook reaches.
const GRACE: Duration = Duration::from_secs(1);

struct Job {
    files: Arc<GameFiles>,
    limit: Duration,
    /// The addresses of the coroutine that is running, last, and of those that resumed it.
    coroutines: Vec<usize>,
    first_seen: Option<Duration>,
    is_late: bool,
}

type Post = Mutex<Option<Job>>;

thread_local! {
    static POST: Arc<Post> = Arc::default();
    static GUARD: std::thread::JoinHandle<()> = {
        let (post, clock) = (POST.with(Arc::downgrade), processor_clock());
        std::thread::spawn(move || patrol(&post, clock))
    };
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

/// The time allowed for one load, tick or draw. It runs until this is dropped.
pub struct Deadline(());

impl Deadline {
    pub fn start(files: &Arc<GameFiles>, limit: Duration) -> Deadline {
        let job = Job {
            files: files.clone(),
            limit,
            coroutines: Vec::new(),
            first_seen: None,
            is_late: false,
        };
        POST.with(|post| *post.lock() = Some(job));
        GUARD.with(|guard| guard.thread().unpark());
        Deadline(())
    }

    /// As `follow`, with the proof that the time is being kept.
    pub fn follow<T>(&self, thread: &Thread, resume: impl FnOnce() -> T) -> T {
        follow(thread, resume)
    }
}

impl Drop for Deadline {
    fn drop(&mut self) {
        POST.with(|post| *post.lock() = None);
    }
}

/// Lets the watchdog interrupt `thread` during `resume`.
pub fn follow<T>(thread: &Thread, resume: impl FnOnce() -> T) -> T {
    with_job(|job| job.coroutines.push(thread.state() as usize));
    let result = resume();
    with_job(|job| job.coroutines.pop());
    result
}

pub fn is_late() -> bool {
    with_job(|job| job.is_late) == Some(true)
}

pub fn complaint(limit: Duration) -> String {
    let seconds = limit.as_secs_f64();
    format!("over the limit of {seconds} s of processor time for one load, tick or draw")
}

/// From now on the hook runs at every instruction, so an error that `pcall` catches is raised again.
///
/// # Safety
/// `state` is alive. Lua wrote this call to be made at any moment, from a signal handler; its own
/// interpreter on Windows so makes it from another thread.
unsafe fn arm(state: *mut ffi::lua_State) {
    let events = ffi::LUA_MASKCOUNT | ffi::LUA_MASKRET;
    // SAFETY: as the caller promises.
    unsafe { ffi::lua_sethook(state, Some(stop_if_late), events, 1) }
}

unsafe extern "C-unwind" fn stop_if_late(state: *mut ffi::lua_State, _: *mut ffi::lua_Debug) {
    if is_late() {
        // SAFETY: a hook may raise an error, and this frame holds nothing to drop as Lua unwinds it.
        unsafe {
            arm(state);
            ffi::lua_pushboolean(state, 0);
            ffi::lua_error(state)
        }
    }
}

fn patrol(post: &Weak<Post>, clock: impl Fn() -> Duration) {
    while let Some(post) = post.upgrade() {
        let has_job = post.lock().as_mut().map(|job| job.inspect(clock())).is_some();
        if !has_job {
            std::thread::park_timeout(REST);
        }
        std::thread::sleep(PATROL);
    }
}

impl Job {
    /// `follow` withdraws an address while its coroutine lives, and can't while the job is borrowed.
    fn inspect(&mut self, now: Duration) {
        let spent = now.saturating_sub(*self.first_seen.get_or_insert(now));
        if spent < self.limit || self.coroutines.is_empty() {
            return;
        }
        let states = self.coroutines.iter().map(|&address| address as *mut ffi::lua_State);
        if !self.is_late {
            // The grace counts from here, however much of the time went elsewhere.
            (self.is_late, self.first_seen) = (true, Some(now - self.limit));
        } else if spent >= self.limit + GRACE {
            // SAFETY: all are armed, so Lua is inside one C function, and to leave it must pass the
            // hook, which waits for this job.
            let frames = states.rev().flat_map(|state| unsafe { stack::raw_frames(state) });
            give_up(&Fault::traced(&self.files, &complaint(self.limit), &Vec::from_iter(frames)));
        }
        // SAFETY: each is alive.
        states.for_each(|state| unsafe { arm(state) });
    }
}

fn give_up(fault: &Fault) -> ! {
    terminal::warn(fault.in_full());
    if let Some(last_resort) = LAST_RESORT.get() {
        last_resort(fault);
    }
    std::process::exit(1)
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

#[cfg(not(target_os = "linux"))]
pub fn processor_clock() -> impl Fn() -> Duration + Send {
    let began = std::time::Instant::now();
    move || began.elapsed()
}
