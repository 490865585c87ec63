//! Working out where the files of a zip or a folder belong in a game, however people have laid them out.

use super::files::{self, Files};
use super::guess::Hint;
use crate::catalog::{AddOn, Catalog, Declaration, Declares, names, shipped};
use crate::text_file;
use std::path::{Path, PathBuf};

const HOW_TO_TELL: &str = "lay it out as a games folder is, such as snake/mods/greedy.lua or \
                           my_game/main.lua, with one game to a zip";

pub struct Layout {
    /// `None` where the names don't say which game it is for.
    pub game: Option<String>,
    /// What stands in this folder belongs in the game's folder `to`. Each is empty or ends in `/`.
    from: String,
    to: String,
    /// A script that has a name of its own within the game.
    renamed: Option<(String, String)>,
    /// A folder of shared Lua that came with a whole game, and becomes that game's own.
    lib: Option<String>,
    /// Whether notes that lie beside modes and mods, such as a README, are left out.
    skips_notes: bool,
}

impl Layout {
    fn new(game: Option<String>, from: &str, to: String) -> Layout {
        Layout { game, from: from.into(), to, renamed: None, lib: None, skips_notes: false }
    }

    /// That of a real pack, whose `arcade.toml` stands in the folder `top`.
    pub fn of_game_at(top: &str, game: &str, files: &Files) -> Layout {
        let wanted = names::composed(game).to_lowercase();
        let mut folders = files.keys().filter_map(|name| name.strip_prefix(top)?.split_once('/'));
        let spelt = folders.find(|(folder, _)| folder.to_lowercase() == wanted);
        let from = format!("{top}{}/", spelt.map_or(game, |(folder, _)| folder));
        Layout::new(Some(wanted), &from, String::new())
    }

    /// That of a plain zip or folder, which is called `name`.
    pub fn find(
        files: &Files,
        name: &str,
        catalog: &Catalog,
        hint: &Hint,
    ) -> Result<Layout, String> {
        let finder = Finder { files, name, catalog, hint };
        let scripts =
            Vec::from_iter(files.keys().map(|name| &**name).filter(|name| names::is_script(name)));
        if let Some(main) = finder.main_script(&scripts)? {
            return finder.around(main);
        }
        if let Some(folder) = scripts.iter().find_map(|script| folder_above_add_ons(script)) {
            let layout = Layout::new(finder.game_named_by(folder), folder, String::new());
            return Ok(Layout { skips_notes: true, ..layout });
        }
        let declaring =
            Vec::from_iter(scripts.iter().filter(|script| finder.declared(script).kind.is_some()));
        match (&declaring[..], &scripts[..]) {
            ([script], _) => finder.around(script),
            ([], [script]) if !split(script).1.eq_ignore_ascii_case("rules.lua") => {
                finder.around(script)
            }
            ([], _) => finder.changes(),
            ([one, other, ..], _) => Err(several(one, other)),
        }
    }

    /// The files by their names within the game.
    pub fn arrange(&self, files: &Files) -> Result<Files, String> {
        let (mut arranged, shipped_lib) = (Files::new(), shipped::lib());
        for (name, bytes) in files {
            let in_lib = self.lib.as_ref().and_then(|lib| name.strip_prefix(lib));
            let new_name = match (&self.renamed, name.strip_prefix(&self.from), in_lib) {
                (Some((old, new)), ..) if old == name => new.clone(),
                (_, Some(rest), _) if self.skips_notes && is_note(rest) => continue,
                (_, Some(rest), _) => format!("{}{rest}", self.to),
                (_, None, Some(rest)) => {
                    let name = format!("lib/{rest}");
                    if shipped_lib.get(&name).is_some_and(|file| file.bytes.as_ref() == Ok(bytes)) {
                        continue;
                    }
                    name
                }
                _ if !names::is_script(name) => continue,
                _ => {
                    return Err(format!(
                        "{} is outside the folder {}, and a pack may change only its one game",
                        files::quoted(name),
                        files::quoted(&self.from)
                    ));
                }
            };
            let new_name = with_usual_folder(new_name);
            if arranged.insert(new_name.clone(), bytes.clone()).is_some() {
                return Err(files::twice(&new_name));
            }
        }
        Ok(arranged)
    }

    /// Where the files can be played as they stand in `folder`, and that place's name within the game.
    pub fn home_in(&self, folder: &Path) -> Option<(PathBuf, String)> {
        let home = match &self.renamed {
            Some((old, new)) if self.to.is_empty() => (folder.join(old), new.clone()),
            Some(_) => return None,
            None => (folder.join(&self.from).components().collect(), self.to.clone()),
        };
        (self.lib.is_none() && home.0.exists()).then_some(home)
    }
}

struct Finder<'a> {
    files: &'a Files,
    /// What the topmost folder is called.
    name: &'a str,
    catalog: &'a Catalog,
    hint: &'a Hint,
}

impl Finder<'_> {
    fn declared(&self, script: &str) -> Declaration {
        Declaration::read(&text_file::decode(&self.files[script]))
    }

    /// The topmost `main.lua` that is not in a `mods` or `modes` folder.
    fn main_script<'a>(&self, scripts: &[&'a str]) -> Result<Option<&'a str>, String> {
        let is_main = |script: &&str| {
            split(script).1.eq_ignore_ascii_case("main.lua")
                && folder_above_add_ons(script).is_none()
        };
        let depth = |script: &str| script.matches('/').count();
        let mut mains = Vec::from_iter(scripts.iter().copied().filter(is_main));
        mains.sort_by_key(|script| depth(script));
        match mains[..] {
            [one, other, ..] if depth(one) == depth(other) => Err(several(one, other)),
            _ => Ok(mains.first().copied()),
        }
    }

    /// The layout of the game, mode or mod that begins at `script`.
    fn around(&self, script: &str) -> Result<Layout, String> {
        let ((folder, file), declared) = (split(script), self.declared(script));
        let is_main = file.eq_ignore_ascii_case("main.lua");
        let stem = if is_main { self.name_of(folder) } else { &file[..file.len() - ".lua".len()] };
        let id = id_from(if declared.id.is_empty() { stem } else { &declared.id });
        if id.is_empty() {
            let mend = "give its whole folder, or call the file after the game or mod";
            return Err(format!("a {file} by itself has no name: {mend}"));
        }
        let kind = match (declared.kind, self.hint) {
            (Some(kind), _) => kind,
            (None, Hint::None | Hint::Chosen(_)) if is_main => Declares::Game,
            (None, _) => Declares::AddOn(AddOn::Mod),
        };
        let is_alone = self.files.len() == 1 && !is_main;
        let (game, stem) = match kind {
            Declares::Game => (Some(id), String::new()),
            Declares::AddOn(kind) => {
                (self.game_named_by(folder), format!("{}/{id}", kind.folder()))
            }
        };
        let to = if stem.is_empty() || is_alone { String::new() } else { format!("{stem}/") };
        let mut layout = Layout::new(game, folder, to);
        if is_alone && !stem.is_empty() {
            layout.renamed = Some((script.into(), format!("{stem}.lua")));
        } else if !is_main {
            layout.renamed = Some((script.into(), format!("{}main.lua", layout.to)));
        }
        if kind == Declares::Game && !folder.is_empty() {
            let lib = format!("{}lib/", split(folder.trim_end_matches('/')).0);
            layout.lib = self.files.keys().any(|name| name.starts_with(&lib)).then_some(lib);
        }
        Ok(layout)
    }

    /// Files such as `snake/rules.lua`, with no script that says what it is.
    fn changes(&self) -> Result<Layout, String> {
        let first = self.files.keys().min_by_key(|name| !names::is_script(name));
        let first = first.ok_or("it holds no files")?;
        let ends = first.match_indices('/').map(|(end, _)| end + 1);
        let mut folders = ends.rev().chain([0]).map(|end| &first[..end]);
        let is_game = |folder: &&str| self.catalog.game(&id_from(self.name_of(folder))).is_ok();
        let rules =
            self.files.keys().map(|name| split(name)).find(|(_, file)| *file == "rules.lua");
        match folders.find(is_game).or(rules.map(|(folder, _)| folder)) {
            Some(folder) => Ok(Layout::new(self.game_named_by(folder), folder, String::new())),
            None => Err(format!("it is not clear what it holds: {HOW_TO_TELL}")),
        }
    }

    fn name_of<'a>(&'a self, folder: &'a str) -> &'a str {
        if folder.is_empty() { self.name } else { split(folder.trim_end_matches('/')).1 }
    }

    /// The game that the player named, or else the one that `folder` or one around it is called after.
    fn game_named_by(&self, folder: &str) -> Option<String> {
        if let Hint::Named(game) = self.hint {
            return Some(game.clone());
        }
        let mut names = folder.rsplit('/').chain([self.name]);
        names.find_map(|name| Some(self.catalog.game(&id_from(name)).ok()?.id.clone()))
    }
}

fn several(one: &str, other: &str) -> String {
    let (one, other) = (files::quoted(one), files::quoted(other));
    format!("it is not clear what it holds, since it has both {one} and {other}: {HOW_TO_TELL}")
}

/// A name's folder, with its final `/`, and the rest.
pub fn split(name: &str) -> (&str, &str) {
    name.split_at(name.rfind('/').map_or(0, |slash| slash + 1))
}

/// For a name with `mods/` or `modes/` in it, all that comes before that.
fn folder_above_add_ons(name: &str) -> Option<&str> {
    let mut start = 0;
    for part in split(name).0.split_terminator('/') {
        if AddOn::of_folder(part).is_some() {
            return Some(&name[..start]);
        }
        start += part.len() + 1;
    }
    None
}

/// `Mods/zone.lua` gives `mods/zone.lua`, so that it is installed beside the player's other mods.
fn with_usual_folder(name: String) -> String {
    let Some((folder, rest)) = name.split_once('/') else { return name };
    AddOn::of_folder(folder).map(|kind| format!("{}/{rest}", kind.folder())).unwrap_or(name)
}

/// Such as a README beside the `mods` folder, or directly in it.
fn is_note(name: &str) -> bool {
    let (folder, _) = split(name);
    let is_beside = folder.is_empty() || AddOn::of_folder(folder.trim_end_matches('/')).is_some();
    is_beside && !names::is_script(name) && !names::is_media(name)
}

/// Without what a browser or a file manager adds to a second copy: `Zone (1)` gives `zone`.
pub fn id_from(name: &str) -> String {
    let lower = names::composed(name).to_lowercase();
    let mut id = lower.trim();
    if let Some((before, number)) = id.strip_suffix(')').and_then(|id| id.rsplit_once('('))
        && number.parse::<u32>().is_ok()
    {
        id = before.trim_end();
    }
    id = id.strip_suffix(" - copy").or(id.strip_suffix(" copy")).unwrap_or(id);
    id.replace(['/', '\\', ':'], "_")
}
