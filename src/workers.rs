//! Work that a frame must not wait for. Whoever owns the loop decides where it is done.

use std::sync::mpsc::{Receiver, channel};

pub(crate) type Job = Box<dyn FnOnce() + Send>;

/// A function that sees to it that a job gets done.
#[derive(Clone, Copy)]
pub(crate) struct Workers(pub fn(Job));

impl Workers {
    /// Each job on a thread of its own. One for which the system has no thread is dropped.
    pub const THREADS: Workers = Workers(|job| drop(std::thread::Builder::new().spawn(job)));
    /// Each job at once, on the caller's thread.
    pub const AT_ONCE: Workers = Workers(|job| job());

    pub fn start<T: Send + 'static>(self, job: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        let (sender, receiver) = channel();
        // Whoever asked may have lost interest by the time that it is done.
        self.0(Box::new(move || drop(sender.send(job()))));
        Task(receiver)
    }
}

/// A job that has been started.
pub(crate) struct Task<T>(Receiver<T>);

impl<T> Task<T> {
    /// Its result, the first time that this is asked after it has ended.
    pub fn poll(&self) -> Option<T> {
        self.0.try_recv().ok()
    }

    /// For the program's end, when there are no more frames to hold up.
    pub fn wait(self) -> Option<T> {
        self.0.recv().ok()
    }
}
