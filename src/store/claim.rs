//! Keeping two arcades from playing the same suspended run.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

const FOLDER: &str = "playing";

/// The right to play one run. It is a lock on a file, so the system withdraws it even after a crash.
#[derive(Default)]
pub(crate) struct Claim(Option<(File, PathBuf)>);

impl Claim {
    /// Gives nothing where another arcade has the run.
    pub(super) fn take(data_folder: &Path, id: i64) -> Option<Claim> {
        let folder = data_folder.join(FOLDER);
        let path = folder.join(format!("{id}.lock"));
        // Tabs share no locks on files. The page marks each run that another tab has claimed.
        if crate::IN_BROWSER && path.with_extension("elsewhere").exists() {
            return None;
        }
        // Where no lock can be made, no score can be kept either.
        let Ok(file) = std::fs::create_dir_all(folder).and_then(|()| File::create(&path)) else {
            return Some(Claim::default());
        };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            _ => Some(Claim(Some((file, path)))),
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some((file, path)) = &self.0 {
            let _ = std::fs::remove_file(path);
            let _ = file.unlock();
        }
    }
}
