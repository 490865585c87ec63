//! Where the games, the config and the player's data are.

use crate::catalog::{Catalog, GameFiles, shipped};
use crate::config::{Config, ConfigFile};
use crate::terminal::at;
use directories::ProjectDirs;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
#[command(next_help_heading = "Where files are")]
pub struct Places {
    /// The games folder, laid over the shipped games
    #[arg(long, global = true, value_name = "DIR")]
    pub games: Option<PathBuf>,
    /// The config file
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The folder for saves and scores
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
}

impl Places {
    pub fn games_folder(&self) -> Result<PathBuf, String> {
        let chosen = self.games.clone().or_else(|| Some(checkout()?.join("games")));
        chosen.map_or_else(|| Ok(home()?.data_dir().join("games")), Ok)
    }

    pub fn config_file(&self) -> Result<PathBuf, String> {
        let chosen = self.config.clone().or_else(|| Some(checkout()?.join("config.toml")));
        chosen.map_or_else(|| Ok(home()?.config_dir().join("config.toml")), Ok)
    }

    /// The config, or the defaults where the usual one is yet to be written.
    pub fn existing_config(&self) -> Result<Config, String> {
        let path = self.config_file()?;
        let is_expected = self.config.is_some() || path.exists();
        Ok(if is_expected { ConfigFile::open(&path)?.config() } else { Config::default() })
    }

    /// The defaults, unless a config was named.
    pub fn named_config(&self) -> Result<Config, String> {
        if self.config.is_some() { self.existing_config() } else { Ok(Config::default()) }
    }

    pub fn data_folder(&self) -> Result<PathBuf, String> {
        self.data.clone().map_or_else(|| Ok(home()?.data_dir().into()), Ok)
    }

    /// These flags again, for a new process.
    pub fn as_arguments(&self) -> Vec<OsString> {
        let flags = [("--games", &self.games), ("--config", &self.config), ("--data", &self.data)];
        let given =
            flags.into_iter().filter_map(|(flag, path)| Some([flag.into(), path.clone()?.into()]));
        given.flatten().collect()
    }

    pub fn catalog(&self) -> Result<Catalog, String> {
        if let Some(folder) = &self.games {
            folder.read_dir().map_err(at(folder))?;
        }
        Ok(Catalog::find(&self.games_folder()?))
    }

    /// The game that was named, or else all.
    pub fn games(&self, named: Option<&str>) -> Result<Vec<Arc<GameFiles>>, String> {
        let catalog = self.catalog()?;
        named.map_or_else(
            || Ok(catalog.games().cloned().collect()),
            |id| Ok(vec![catalog.game(id)?]),
        )
    }
}

/// The current folder if it is a checkout, or else the one that this build reads its games from.
fn checkout() -> Option<&'static Path> {
    let is_here = Path::new("games").is_dir() && Path::new("config.toml").is_file();
    is_here.then(|| Path::new("")).or(shipped::checkout())
}

fn home() -> Result<ProjectDirs, String> {
    let missing = "there is no home folder; give --games, --config and --data";
    ProjectDirs::from("", "", "arcade").ok_or_else(|| missing.into())
}
