//! Changing the games folder all at once or not at all.
//!
//! New files are written to one side first. Then every change is a move, which can be undone.

use super::receipt;
use crate::scaffold;
use crate::terminal::at;
use std::path::{Path, PathBuf};
use std::{fs, io};
use tempfile::TempDir;

pub struct Moves {
    root: PathBuf,
    /// For files on their way in or out.
    aside: TempDir,
    planned: Vec<(PathBuf, PathBuf)>,
}

impl Moves {
    pub fn within(root: &Path) -> Result<Moves, String> {
        let records = receipt::records(root);
        let aside = fs::create_dir_all(&records).and_then(|()| TempDir::new_in(&records));
        Ok(Moves { root: root.into(), aside: aside.map_err(at(root))?, planned: Vec::new() })
    }

    fn spare_path(&self) -> PathBuf {
        self.aside.path().join(self.planned.len().to_string())
    }

    pub fn create(&mut self, path: PathBuf, bytes: &[u8]) -> Result<(), String> {
        scaffold::write_new(&self.spare_path(), bytes)?;
        self.planned.push((self.spare_path(), path));
        Ok(())
    }

    pub fn delete(&mut self, path: PathBuf) {
        if path.exists() {
            self.planned.push((path, self.spare_path()));
        }
    }

    pub fn rename(&mut self, from: PathBuf, to: PathBuf) {
        self.planned.push((from, to));
    }

    pub fn carry_out(self) -> Result<(), String> {
        let Moves { root, aside, planned } = self;
        for (done, (from, to)) in planned.iter().enumerate() {
            if let Err(error) = move_file(from, to) {
                let undone =
                    planned[..done].iter().rev().try_for_each(|(from, to)| move_file(to, from));
                remove_empty_folders(&root, planned.iter().map(|(_, to)| to));
                let place = if from.starts_with(aside.path()) { to } else { from };
                let why = at(place)(error);
                if undone.is_err() {
                    return Err(format!(
                        "{why}; some files are left in {}",
                        aside.keep().display()
                    ));
                }
                drop(aside);
                let _ = fs::remove_dir(receipt::records(&root));
                return Err(format!("{why}; nothing was changed"));
            }
        }
        drop(aside);
        remove_empty_folders(&root, planned.iter().map(|(from, _)| from));
        Ok(())
    }
}

/// Never over a file that is there.
fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    if to.symlink_metadata().is_ok() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    match fs::rename(from, to) {
        // A game's folder may be a link to another disk.
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            fs::copy(from, to).and_then(|_| fs::remove_file(from))
        }
        moved => moved,
    }
}

/// Those beneath `root` that held the `files`.
fn remove_empty_folders<'a>(root: &Path, files: impl Iterator<Item = &'a PathBuf>) {
    for file in files {
        let is_beneath =
            |folder: &&Path| folder.starts_with(root) && *folder != root && !folder.is_symlink();
        for folder in file.ancestors().skip(1).take_while(is_beneath) {
            // This fails for a folder that has anything in it, which is as it should be.
            let _ = fs::remove_dir(folder);
        }
    }
}
