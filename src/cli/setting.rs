//! The flags that say which run to play.

use super::Failure;
use crate::catalog::{AddOn, Catalog, STANDARD};
use crate::input::InputFile;
use crate::script::{Manifest, Recipe};
use crate::terminal::at;
use crate::text_file;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Setting {
    /// A game's folder name, such as tetris
    game: String,
    /// A file in the game's modes folder
    #[arg(long, default_value = STANDARD)]
    mode: String,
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

impl Setting {
    pub fn recipe(&self, catalog: &Catalog) -> Result<Recipe, String> {
        let seed = self.seed.unwrap_or_else(Recipe::random_seed);
        let mut recipe = Recipe::new(catalog.game(&self.game)?, seed);
        recipe.mode = recipe.find_add_on(AddOn::Mode, &self.mode)?;
        for id in &self.mods {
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
            let option = manifest.option(name).map_err(refused)?;
            if option.accept(&text.as_str().into()).map_err(refused)? != option.value
                && option.fixed
            {
                return Err(refused(format!(
                    "the mode {} fixes {name} at {}",
                    self.mode, option.value
                ))
                .into());
            }
        }
        let Some(path) = &self.input else { return Ok(InputFile::default()) };
        let text = text_file::read(path).map_err(at(path))?;
        let parsed = InputFile::parse(&text, &manifest.action_names(), manifest.players);
        Ok(parsed.map_err(|(line, why)| format!("{}:{line}: {why}", path.display()))?)
    }
}
