//! From a pack, a zip, a script or a folder to a `Pack`.

use super::files::{self, Files};
use super::guess::Hint;
use super::label::{self, Kind, LabelFile};
use super::layout::{self, Layout};
use super::{Holds, Pack, archive, guess};
use crate::catalog::{AddOn, Catalog, names};
use crate::terminal::at;
use crate::{limits, text_file};
use std::path::Path;
use walkdir::WalkDir;

/// Whether a path is for `Pack::open`, going by its name.
pub(crate) fn is_pack(path: &Path) -> bool {
    path.is_dir() || names::has_ending(&path.to_string_lossy(), &["arcade", "zip", "lua"])
}

impl Pack {
    /// Reads a pack, a zip or a single script. It is refused if it needs what the `catalog` lacks.
    #[allow(dead_code, reason = "only the browser's outer layer has a pack that is not on disk")]
    pub fn read(bytes: &[u8], file_name: &str, catalog: &Catalog) -> Result<Pack, String> {
        Pack::read_with(bytes, file_name, &catalog.without_guest(), &Hint::None)
    }

    /// The same for a file or a folder on disk. An error begins with its path.
    pub fn open(path: &Path, catalog: &Catalog, hint: &Hint) -> Result<Pack, String> {
        // Its real name may say what it is, which `.` would not.
        let real = path.canonicalize().unwrap_or_else(|_| path.into());
        let name = real.file_name().unwrap_or_default().to_string_lossy();
        let hint = match (hint, game_around(&real, catalog)) {
            (Hint::None | Hint::Chosen(_), Some(game)) => Hint::Named(game),
            _ => hint.clone(),
        };
        let opened = if real.is_dir() {
            read_folder(&real).and_then(|files| assemble(files, &name, Some(&real), catalog, &hint))
        } else {
            let bytes = text_file::read_at_most(path, limits::PACK).map_err(at(path))?;
            Pack::read_with(&bytes, &name, catalog, &hint).map(|mut pack| {
                if names::is_script(&name) && real.is_file() {
                    pack.home = pack.files.keys().next().map(|at| (real.clone(), at.clone()));
                }
                pack
            })
        };
        opened.map_err(at(path))
    }

    fn read_with(bytes: &[u8], name: &str, catalog: &Catalog, hint: &Hint) -> Result<Pack, String> {
        let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        if names::is_script(name) {
            let script = Files::from([(format!("{}.lua", layout::id_from(stem)), bytes.into())]);
            assemble(script, "", None, catalog, hint)
        } else {
            assemble(archive::read(bytes)?, stem, None, catalog, hint)
        }
    }
}

/// The game whose `mods` or `modes` folder a path stands in.
fn game_around(path: &Path, catalog: &Catalog) -> Option<String> {
    let folder = path.parent()?;
    AddOn::of_folder(folder.file_name()?.to_str()?)?;
    Some(catalog.game(folder.parent()?.file_name()?.to_str()?).ok()?.id.clone())
}

fn read_folder(folder: &Path) -> Result<Files, String> {
    let (mut files, mut total) = (Files::new(), 0);
    let entries = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in
        entries.filter_entry(|entry| !names::is_litter(&entry.file_name().to_string_lossy()))
    {
        let entry = entry.map_err(|error| error.to_string())?;
        let written = entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_string_lossy();
        if entry.file_type().is_dir() {
            continue;
        }
        if !entry.file_type().is_file() {
            return Err(files::link(&written));
        }
        let Some(name) = files::tidy_name(&written)? else { continue };
        total += entry.metadata().map_err(at(entry.path()))?.len();
        files::check_size(files.len() + 1, total)?;
        let bytes =
            text_file::read_at_most(entry.path(), limits::PACK).map_err(at(entry.path()))?;
        files.insert(name, bytes.into());
    }
    Ok(files)
}

/// `name` is that of the zip or folder which held the `files`, and `folder` the path of such a folder.
fn assemble(
    mut files: Files,
    name: &str,
    folder: Option<&Path>,
    catalog: &Catalog,
    hint: &Hint,
) -> Result<Pack, String> {
    files::check_scripts(&files)?;
    let label = take_label(&mut files)?;
    let layout = match &label {
        Some((top, label)) if !label.game.is_empty() => {
            Layout::of_game_at(top, &label.game, &files)
        }
        _ => Layout::find(&files, name, catalog, hint)?,
    };
    let kind = label.as_ref().and_then(|(_, label)| label.holds);
    let own = layout.arrange(&files)?;
    let start = label.as_ref().and_then(|(_, label)| label.start.clone());
    let holds = what_it_holds(&own, kind, &start.clone().unwrap_or_default().mods)?;

    let (game, is_game_assumed) = match layout.game.clone() {
        Some(game) => (game, false),
        None => guess::game_of(&own, catalog, hint)?,
    };
    let mut pack = Pack { is_game_assumed, ..Pack::new(&game, holds, own)? };
    if let Some((_, label)) = label {
        pack.label.fill_from(label.label());
    }
    if let Some(start) = start {
        pack.start.mode = start.mode.map(|id| id.to_lowercase());
        pack.start.mods = start.mods.iter().map(|id| id.to_lowercase()).collect();
    }
    pack.home = folder.and_then(|folder| layout.home_in(folder));
    pack.check_needs(catalog)?;
    Ok(pack)
}

/// Takes out the topmost `arcade.toml`, and gives it with the folder that it stood in.
fn take_label(files: &mut Files) -> Result<Option<(String, LabelFile)>, String> {
    let has_all_scripts =
        |top: &str| files.keys().all(|name| name.starts_with(top) || !names::is_script(name));
    let labels =
        files.keys().filter(|name| layout::split(name).1.eq_ignore_ascii_case(label::FILE));
    let topmost = labels.min_by_key(|name| name.len());
    let Some(name) = topmost.filter(|name| has_all_scripts(layout::split(name).0)).cloned() else {
        return Ok(None);
    };
    let label = LabelFile::read(&files.remove(&name).unwrap_or_default())?;
    Ok(Some((layout::split(&name).0.into(), label)))
}

/// The files decide, so that a pack can't change a game while it calls itself a mod. The label only
/// tells changes from a whole game, and which of several mods is the one that it is about.
fn what_it_holds(files: &Files, kind: Option<Kind>, chosen: &[String]) -> Result<Holds, String> {
    let stranger = files.keys().find(|name| names::add_on(name).is_none());
    let has_main = files.keys().any(|name| name.eq_ignore_ascii_case("main.lua"));
    match (kind, stranger) {
        (Some(Kind::Changes), _) => Ok(Holds::Changes),
        (Some(Kind::Game), _) => Ok(Holds::Game),
        (Some(Kind::Mode | Kind::Mod), Some(name)) => Err(format!(
            "it calls itself a mode or mod, but would change the game's own {}",
            files::quoted(name)
        )),
        (None, Some(_)) => Ok(if has_main { Holds::Game } else { Holds::Changes }),
        (_, None) => {
            let add_ons = files.keys().filter_map(|name| names::add_on(name));
            let first = add_ons.min_by_key(|(of, id)| (*of, !chosen.contains(id)));
            let (kind, id) = first.ok_or("it holds no files")?;
            Ok(Holds::AddOn(kind, id))
        }
    }
}
