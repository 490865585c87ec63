//! The flags that say which run to play.

use super::Failure;
use crate::catalog::{AddOn, Catalog, GameFiles, STANDARD};
use crate::input::InputFile;
use crate::pack::{self, Guest, Hint, Pack, Start};
use crate::script::{Manifest, Recipe, split_personal_key};
use crate::terminal::{self, at};
use crate::{spelling, text_file};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Setting {
    /// A game's folder name, such as tetris; or a pack, a zip, a .lua file or a folder to try
    game: String,
    /// The game that such a file is a mod or mode for, where it doesn't say
    #[arg(long = "game", value_name = "GAME")]
    for_game: Option<String>,
    /// A file in the game's modes folder [default: standard]
    #[arg(long)]
    mode: Option<String>,
    /// A file in the game's mods folder; repeat it for more
    #[arg(long = "mod", value_name = "MOD")]
    mods: Vec<String>,
    /// The same seed and inputs give the same run [default: a random one]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=i64::MAX as u64))]
    pub seed: Option<u64>,
    /// Change a rule, as in --set width=12
    #[arg(long = "set", value_name = "RULE=VALUE", value_parser = pair)]
    sets: Vec<(String, String)>,
    /// Choose an option, as in --option das_ms=100
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = pair)]
    options: Vec<(String, String)>,
    /// Let the game's bot play
    #[arg(long)]
    demo: bool,
    /// Take inputs from a file with lines such as "10 left"
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Write the run as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

fn pair(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(name, value)| (name.trim().into(), value.into()))
        .ok_or("it has no =")
}

/// The mod or else the mode that `typed` means. `modes/NAME` or `mods/NAME` says which.
pub fn find_add_on(files: &Arc<GameFiles>, typed: &str) -> Result<(AddOn, String), String> {
    let recipe = Recipe::undated(files.clone());
    let find = |kind, id| recipe.find_add_on(kind, id).map(|id| (kind, id));
    if let Some((folder, id)) = typed.split_once('/')
        && let Some(kind) = AddOn::of_folder(folder)
    {
        return find(kind, id.strip_suffix(".lua").unwrap_or(id));
    }
    match (find(AddOn::Mod, typed), find(AddOn::Mode, typed)) {
        (Ok(_), Ok(_)) => Err(format!(
            "{typed} is both a mod and a mode: write {0}/mods/{typed} or {0}/modes/{typed}",
            files.id
        )),
        (Ok(found), Err(_)) | (Err(_), Ok(found)) => Ok(found),
        (Err(_), Err(_)) => {
            let ids = [files.ids(AddOn::Mod), files.ids(AddOn::Mode)].concat();
            Err(spelling::unknown("mod or mode", typed, ids))
        }
    }
}

impl Setting {
    /// The run, and the guest that it plays if a pack was named. That is now laid over the `catalog`.
    pub fn recipe(&self, catalog: &mut Catalog) -> Result<(Recipe, Option<Guest>), String> {
        let path = Path::new(&self.game);
        match catalog.game(&self.game) {
            Ok(files) => return Ok((self.recipe_of(files, &Start::default())?, None)),
            Err(unknown) if !path.exists() && !pack::is_pack(path) => {
                // It may be in a zip that was left in the games folder.
                pack::notes_on_strays(catalog.root()).iter().for_each(terminal::warn);
                return Err(unknown);
            }
            Err(_) => {}
        }
        let hint = Hint::named(self.for_game.as_deref(), catalog)?;
        let guest = Guest::new(Pack::open(path, catalog, &hint)?)?;
        catalog.set_guest(Some(guest.layer()));
        catalog.update(&[]);
        let recipe = self.recipe_of(catalog.game(guest.pack().game())?, &guest.pack().start)?;
        Ok((recipe, Some(guest)))
    }

    fn recipe_of(&self, files: Arc<GameFiles>, start: &Start) -> Result<Recipe, String> {
        let mut recipe = Recipe::new(files, self.seed.unwrap_or_else(Recipe::random_seed));
        let mode = self.mode.as_deref().or(start.mode.as_deref()).unwrap_or(STANDARD);
        recipe.mode = recipe.find_add_on(AddOn::Mode, mode)?;
        for id in start.mods.iter().chain(&self.mods) {
            recipe.mods.insert(recipe.find_add_on(AddOn::Mod, id)?);
        }
        for (name, value) in &self.options {
            recipe.options.insert(name.to_lowercase(), value.as_str().into());
        }
        Ok(Recipe { sets: self.sets.clone(), demo: self.demo, ..recipe })
    }

    pub fn has_input_file(&self) -> bool {
        self.input.is_some()
    }

    /// Checks the flags that only a loaded game can judge, and reads the input file.
    pub fn inputs(&self, manifest: &Manifest) -> Result<InputFile, Failure> {
        for (name, text) in &self.options {
            let refused = |why| format!("--option: {why}");
            let option = manifest.option(split_personal_key(name).1).map_err(refused)?;
            if option.accept(&text.as_str().into()).map_err(refused)? != option.value
                && option.fixed
            {
                return Err(refused(format!(
                    "the mode {} fixes {name} at {}",
                    self.mode.as_deref().unwrap_or("of this run"),
                    option.value
                ))
                .into());
            }
        }
        let Some(path) = &self.input else { return Ok(InputFile::default()) };
        Ok(read_inputs(path, manifest)?)
    }
}

pub fn read_inputs(path: &Path, manifest: &Manifest) -> Result<InputFile, String> {
    let text = text_file::read(path).map_err(at(path))?;
    let parsed = InputFile::parse(&text, &manifest.action_names(), manifest.players);
    parsed.map_err(|(line, why)| format!("{}:{line}: {why}", path.display()))
}
