//! All that the API's functions can see.

use super::directory::Directory;
use super::fault::{Location, file_of};
use super::manifest::{Manifest, Ranking};
use super::recipe::Recipe;
use super::seats::PersonalOptions;
use super::titles::Titles;
use super::viewpoint::Viewpoint;
use super::vm::error::refuse;
use super::vm::memory::{Charge, Memory};
use super::wishes::Wishes;
use crate::blocks::{Board, Shape};
use crate::canvas::{Canvas, Picture, PictureFont, View};
use crate::catalog::{AddOn, Credit, File};
use crate::input::{Input, Keymap};
use crate::sound::{AudioFile, Sound};
use crate::spelling;
use crate::value::Scalar;
use crate::world::{Stream, World};
use mlua::{Lua, Result};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell, RefMut};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Loading,
    Playing,
    Drawing,
    /// The demo is choosing its inputs.
    Steering,
}

pub struct Context {
    pub recipe: Rc<Recipe>,
    pub phase: Cell<Phase>,
    /// The mode or mod whose file is being loaded.
    pub loading: RefCell<Option<(AddOn, String)>>,
    pub manifest: RefCell<Manifest>,
    pub ranking: RefCell<Ranking>,
    pub titles: RefCell<Titles>,
    /// By mode or mod, and under `None` for the game.
    pub credits: RefCell<BTreeMap<Option<(AddOn, String)>, Credit>>,
    pub fixed_options: RefCell<BTreeMap<String, Scalar>>,
    pub personal: RefCell<PersonalOptions>,
    pub viewpoint: RefCell<Viewpoint>,
    pub world: RefCell<World>,
    /// The keys of saved values written since they were last collected.
    pub written_saves: RefCell<BTreeSet<String>>,
    /// The dice of `draw` and the demo, which must leave the run's own alone.
    pub throwaway: RefCell<Stream>,
    /// What the demo or a test has pressed for the next tick.
    pub queued: RefCell<Vec<Input>>,
    pub(crate) wishes: RefCell<Wishes>,
    pub boards: Directory<RefCell<Board>>,
    pub shapes: Directory<Shape>,
    pub canvas: RefCell<Canvas>,
    pub views: RefCell<Vec<View>>,
    pub pictures: RefCell<Pictures>,
    pub sounds: RefCell<Sounds>,
    pub keymap: RefCell<Rc<Keymap>>,
    /// Set while ticks are recomputed, so that nothing prints twice.
    pub is_quiet: Cell<bool>,
    /// The latest lines from `print`, until the console collects them.
    pub printed: RefCell<VecDeque<String>>,
    memory: Memory,
    /// By name, for each file that has been read.
    file_charges: RefCell<BTreeMap<String, Charge>>,
}

/// The pictures that have been decoded, and the fonts that are made of them.
#[derive(Default)]
pub struct Pictures {
    pub by_file: BTreeMap<String, (Rc<Picture>, Charge)>,
    /// By the name that a script gave. It has `None` where the picture depends on which script asks.
    pub by_spelling: FxHashMap<Rc<str>, Option<Rc<Picture>>>,
    pub(crate) fonts: BTreeMap<Rc<str>, (Rc<PictureFont>, Charge)>,
}

/// What a game has asked to be heard. None of it is in a snapshot.
#[derive(Default)]
pub struct Sounds {
    pub effects: VecDeque<Sound>,
    pub music: Option<Sound>,
    /// Effects are collected even while `print` is silent.
    pub are_always_wanted: bool,
    pub audio_files: BTreeMap<String, (Arc<AudioFile>, Charge)>,
}

impl Context {
    pub fn new(recipe: Rc<Recipe>) -> Context {
        let memory = Memory::default();
        let title = recipe.files.id.clone();
        Context {
            phase: Cell::new(Phase::Loading),
            loading: RefCell::default(),
            manifest: RefCell::new(Manifest { title, players: 1, ..Manifest::default() }),
            ranking: RefCell::default(),
            titles: RefCell::default(),
            credits: RefCell::default(),
            fixed_options: RefCell::default(),
            personal: RefCell::default(),
            viewpoint: RefCell::default(),
            world: RefCell::new(World::new(recipe.seed, recipe.saves.clone())),
            written_saves: RefCell::default(),
            throwaway: RefCell::new(Stream::new(recipe.seed, "")),
            queued: RefCell::default(),
            wishes: RefCell::default(),
            boards: Directory::new(),
            shapes: Directory::new(),
            canvas: RefCell::default(),
            views: RefCell::default(),
            pictures: RefCell::default(),
            sounds: RefCell::default(),
            keymap: RefCell::default(),
            is_quiet: Cell::new(false),
            printed: RefCell::default(),
            file_charges: RefCell::default(),
            memory,
            recipe,
        }
    }

    pub fn enter(&self, phase: Phase) {
        self.phase.set(phase);
        let tick = self.world.borrow().tick;
        self.throwaway.replace(Stream::new(self.recipe.seed ^ tick.rotate_left(32), "throwaway"));
    }

    pub fn may_change_run(&self) -> bool {
        matches!(self.phase.get(), Phase::Loading | Phase::Playing)
    }

    /// The world, for a function that changes it.
    pub fn world_for(&self, function: &str) -> Result<RefMut<'_, World>> {
        match self.phase.get() {
            Phase::Drawing => refuse(format!("{function} changes the run, which draw may not do")),
            Phase::Steering => refuse(format!("{function} changes the run; a demo only presses")),
            Phase::Loading | Phase::Playing => Ok(self.world.borrow_mut()),
        }
    }

    pub fn only_while_loading(&self, function: &str) -> Result<()> {
        if self.phase.get() == Phase::Loading {
            return Ok(());
        }
        refuse(format!("{function} works only while loading: call it at the top of the file"))
    }

    pub fn only_in_draw(&self, function: &str) -> Result<()> {
        if self.phase.get() == Phase::Drawing {
            return Ok(());
        }
        refuse(format!("{function} works only inside on(\"draw\", ...)"))
    }

    /// Call after anything that makes the host hold more.
    pub fn settle_memory(&self, lua: &Lua) -> Result<()> {
        let world = self.world.borrow().footprint();
        self.memory.settle(lua, world)
    }

    pub fn charge(&self, lua: &Lua, bytes: usize) -> Result<Charge> {
        let charge = self.memory.charge(bytes);
        self.settle_memory(lua).map(|()| charge)
    }

    /// The script that is calling the API, and its line.
    pub fn caller(&self, lua: &Lua) -> Option<(&File, usize)> {
        let frames = (1..8).map_while(|level| {
            lua.inspect_stack(level, |frame| {
                Some((file_of(&self.recipe.files, &frame.source().source?)?, frame.current_line()?))
            })
        });
        frames.flatten().next()
    }

    pub fn caller_location(&self, lua: &Lua) -> Option<Location> {
        self.caller(lua).map(|(file, line)| Location::new(file, line))
    }

    /// The folder of the calling mode or mod, if it is one with files of its own.
    pub fn callers_add_on_folder(&self, lua: &Lua) -> Option<String> {
        let (file, _) = self.caller(lua).filter(|(file, _)| file.add_on().is_some())?;
        add_on_folder(&file.name)
    }

    /// Whether some mode or mod has a file of its own by this name.
    pub fn may_be_an_add_ons(&self, name: &str) -> bool {
        let files = &self.recipe.files;
        let scripts = files.entries().filter(|entry| entry.is_script() && entry.add_on().is_some());
        let mut folders = scripts.filter_map(|script| add_on_folder(&script.name));
        folders.any(|folder| files.entry(&format!("{folder}/{name}")).is_some())
    }

    /// From now on the run's replay carries the file, and it counts against the memory limit.
    pub fn note_read(&self, lua: &Lua, file: &File) -> Result<()> {
        if !self.file_charges.borrow().contains_key(&file.name) {
            self.recipe.reads.borrow_mut().files.insert(file.name.clone());
            let charge = self.charge(lua, file.size())?;
            self.file_charges.borrow_mut().insert(file.name.clone(), charge);
        }
        Ok(())
    }

    /// A picture, sound or text file: the calling mod's own, or else the game's.
    pub fn asset(&self, lua: &Lua, name: &str) -> Result<&File> {
        let files = &self.recipe.files;
        let own = self.callers_add_on_folder(lua).and_then(|at| files.get(&format!("{at}/{name}")));
        let Some(file) = own.or_else(|| files.get(name)) else {
            let others = files.entries().filter(|entry| !entry.is_script() && !entry.is_shared());
            return refuse(spelling::unknown("file", name, others.map(|entry| &entry.name)));
        };
        self.note_read(lua, file)?;
        Ok(file)
    }
}

/// `mods/zone` for `mods/zone/main.lua`, and nothing for `mods/zone.lua`.
fn add_on_folder(file: &str) -> Option<String> {
    let [kind, id, _, ..] = file.split('/').collect::<Vec<_>>()[..] else { return None };
    Some(format!("{kind}/{id}"))
}
