//! Stops a script that takes too long.
//!
//! A standing hook would slow every script (docs/architecture.md has the figure), so none is set until
//! a second thread sees that time is up. mlua can't set one from there, hence the raw calls.
#![allow(unsafe_code)]

use super::{Fault, stack};
use crate::catalog::GameFiles;
use crate::terminal;
use mlua::{Thread, ffi};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};
use std::time::Duration;

const PATROL: Duration = Duration::from_millis(20);
/// A script that outlasts its limit by this much is inside a C function, where no hook reaches.
const GRACE: Duration = Duration::from_secs(1);

struct Job {
    files: Arc<GameFiles>,
    limit: Duration,
    /// The address of the coroutine that is running.
    coroutine: Option<usize>,
    first_seen: Option<Duration>,
    is_late: bool,
}

type Post = Mutex<Option<Job>>;

thread_local! {
    static POST: Arc<Post> = {
        let post = Arc::default();
        let (watched, clock) = (Arc::downgrade(&post), processor_clock());
        std::thread::spawn(move || patrol(&watched, clock));
        post
    };
}

fn lock(post: &Post) -> MutexGuard<'_, Option<Job>> {
    post.lock().unwrap_or_else(PoisonError::into_inner)
}

fn with_job<T>(act: impl FnOnce(&mut Job) -> T) -> Option<T> {
    POST.with(|post| lock(post).as_mut().map(act))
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
        let job =
            Job { files: files.clone(), limit, coroutine: None, first_seen: None, is_late: false };
        POST.with(|post| *lock(post) = Some(job));
        Deadline(())
    }

    /// Lets the watchdog interrupt `thread` during `resume`.
    pub fn follow<T>(&self, thread: &Thread, resume: impl FnOnce() -> T) -> T {
        with_job(|job| job.coroutine = Some(thread.state() as usize));
        let result = resume();
        with_job(|job| job.coroutine = None);
        result
    }
}

impl Drop for Deadline {
    fn drop(&mut self) {
        POST.with(|post| *lock(post) = None);
    }
}

pub fn is_late() -> bool {
    with_job(|job| job.is_late) == Some(true)
}

pub fn complaint(limit: Duration) -> String {
    let seconds = limit.as_secs_f64();
    format!("over the limit of {seconds} s of processor time for one load, tick or draw")
}

/// A coroutine of the script's own is out of the watchdog's sight, so it looks at the time itself.
pub fn supervise(thread: &Thread) {
    // SAFETY: the handle keeps the coroutine alive.
    unsafe { ffi::lua_sethook(thread.state(), Some(stop_if_late), ffi::LUA_MASKCOUNT, 1000) }
}

/// From now on the hook runs at every instruction, so an error that `pcall` catches is raised again.
///
/// # Safety
/// `state` is alive. Lua allows this call while another thread runs it.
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
        if let Some(job) = lock(&post).as_mut() {
            let now = clock();
            let spent = now.saturating_sub(*job.first_seen.get_or_insert(now));
            if let Some(address) = job.coroutine.filter(|_| spent >= job.limit) {
                let state = address as *mut ffi::lua_State;
                if job.is_late && spent >= job.limit + GRACE {
                    // SAFETY: the armed hook has not run, so Lua is inside one C function, and to
                    // return from it must pass the hook, which waits for the lock held here.
                    let frames = unsafe { stack::raw_frames(state) };
                    give_up(&Fault::traced(&job.files, &complaint(job.limit), &frames));
                }
                if !job.is_late {
                    // The grace counts from here, however much of the time went elsewhere.
                    job.first_seen = Some(now - job.limit);
                }
                job.is_late = true;
                // SAFETY: `follow` withdraws the address, under this lock, while the coroutine lives.
                unsafe { arm(state) }
            }
        }
        std::thread::sleep(PATROL);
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
