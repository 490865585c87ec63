//! Noticing that a file has been saved.
//!
//! The system reports changes, through `notify`. Where it won't, as for a folder that is not there
//! yet, the place is polled. Editors save in several steps, so a change is passed on only when a later
//! look finds that nothing more has happened.

use crate::text_file;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use walkdir::WalkDir;

/// Steps between two looks, and from one that finds a change to the one that passes it on.
const INTERVAL: u32 = 5;
const SETTLING: u32 = 3;

/// Something to watch.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    File(PathBuf),
    /// What stands directly in a folder.
    Folder(PathBuf),
    /// All that is in a folder, at any depth.
    Tree(PathBuf),
}

enum Method {
    /// With the place's path once links are followed, which is how the system names it.
    Reported(PathBuf),
    /// With a digest of how the place last looked.
    Polled(u64),
}

struct Watch {
    method: Method,
    /// The last look found a change.
    is_changing: bool,
}

/// The default one polls everything, and so needs no thread.
#[derive(Default)]
pub(crate) struct Watcher {
    system: Option<(RecommendedWatcher, Receiver<notify::Result<Event>>)>,
    watches: BTreeMap<Place, Watch>,
    steps_since_look: u32,
}

impl Watcher {
    /// One that has the system report changes wherever it will.
    pub fn of_system() -> Watcher {
        let (sender, reports) = channel();
        let config = notify::Config::default().with_follow_symlinks(false);
        let system = RecommendedWatcher::new(sender, config).ok();
        Watcher { system: system.map(|system| (system, reports)), ..Watcher::default() }
    }

    /// Call once a step.
    pub fn is_look_due(&mut self) -> bool {
        self.steps_since_look += 1;
        self.steps_since_look >= if self.is_changing() { SETTLING } else { INTERVAL }
    }

    /// Gives those of `places` that may have changed, and are now at rest. A place that is new to
    /// the watcher is among them at the next look, since it may have changed before it was watched.
    pub fn look(&mut self, places: impl IntoIterator<Item = Place>) -> Vec<Place> {
        self.steps_since_look = 0;
        let reports = self.take_reports();
        let mut old = std::mem::take(&mut self.watches);
        let mut settled = Vec::new();
        for place in places {
            let watch = match old.remove(&place) {
                None => Watch { method: self.begin(&place), is_changing: true },
                Some(mut watch) => {
                    let was_changing = watch.is_changing;
                    watch.is_changing = watch.method.finds_change(&place, &reports);
                    if was_changing && !watch.is_changing {
                        // It may have been replaced, and the system's watch have gone with it.
                        watch.method = self.begin(&place);
                        settled.push(place.clone());
                    }
                    watch
                }
            };
            self.watches.insert(place, watch);
        }
        settled
    }

    /// Whether the last look found a change, which the next may pass on.
    pub fn is_changing(&self) -> bool {
        self.watches.values().any(|watch| watch.is_changing)
    }

    /// Has the next look pass on every place. On a network drive the system may miss changes.
    pub fn suspect_all(&mut self) {
        for watch in self.watches.values_mut() {
            watch.is_changing = true;
        }
    }

    fn take_reports(&mut self) -> Vec<Event> {
        let Some((_, reports)) = &self.system else { return Vec::new() };
        // An error, such as the system's limit on watches, means that something may go unreported.
        match reports.try_iter().collect::<Result<Vec<Event>, _>>() {
            Ok(events) => events.into_iter().filter(|event| !event.kind.is_access()).collect(),
            Err(_) => {
                (self.system, self.watches) = (None, BTreeMap::new());
                Vec::new()
            }
        }
    }

    fn begin(&mut self, place: &Place) -> Method {
        match self.subscribe(place) {
            Some(real_path) => Method::Reported(real_path),
            None => Method::Polled(place.digest()),
        }
    }

    fn subscribe(&mut self, place: &Place) -> Option<PathBuf> {
        let (system, _) = self.system.as_mut()?;
        let (Place::File(path) | Place::Folder(path) | Place::Tree(path)) = place;
        let real_path = path.canonicalize().ok()?;
        let (folder, mode) = match place {
            // Many editors save by putting a new file in the old one's place.
            Place::File(_) => (real_path.parent()?, RecursiveMode::NonRecursive),
            Place::Folder(_) => (&*real_path, RecursiveMode::NonRecursive),
            Place::Tree(_) => (&*real_path, RecursiveMode::Recursive),
        };
        system.watch(folder, mode).ok()?;
        Some(real_path)
    }
}

impl Method {
    fn finds_change(&mut self, place: &Place, reports: &[Event]) -> bool {
        match self {
            Method::Polled(seen) => {
                let digest = place.digest();
                std::mem::replace(seen, digest) != digest
            }
            Method::Reported(real_path) => reports.iter().any(|event| {
                event.need_rescan() || event.paths.iter().any(|path| place.covers(real_path, path))
            }),
        }
    }
}

impl Place {
    fn covers(&self, real_path: &Path, changed: &Path) -> bool {
        match self {
            Place::File(_) => changed == real_path,
            Place::Folder(_) => changed == real_path || changed.parent() == Some(real_path),
            Place::Tree(_) => changed.starts_with(real_path),
        }
    }

    fn digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        match self {
            // A pipe can be read only once.
            Place::File(path) if path.is_file() => text_file::read(path).ok().hash(&mut hasher),
            Place::File(_) => {}
            Place::Folder(path) => {
                for entry in WalkDir::new(path).max_depth(1).into_iter().flatten() {
                    entry.path().hash(&mut hasher);
                }
            }
            Place::Tree(path) => {
                let entries = WalkDir::new(path).min_depth(1).into_iter();
                for entry in entries.filter_entry(|entry| !is_hidden(entry.path())).flatten() {
                    let stamp =
                        entry.metadata().ok().map(|file| (file.len(), file.modified().ok()));
                    (entry.path(), stamp).hash(&mut hasher);
                }
            }
        }
        hasher.finish()
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
