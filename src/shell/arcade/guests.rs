//! Packs in the window: the guest that is being tried, and making a pack of what is being played.

use super::{Arcade, Errand};
use crate::catalog::{Catalog, STANDARD};
use crate::pack::{Guest, Pack, notes_on_strays};
use crate::play::{Choice, Origin};
use crate::script::Recipe;
use std::path::Path;

#[derive(Default)]
pub(super) struct Packs {
    /// The one that is being tried.
    guest: Option<Guest>,
    /// The one that is a site's only game.
    published: Option<Guest>,
    /// What has been said of those that lie in the games folder.
    known_strays: Vec<String>,
}

impl Arcade {
    pub(crate) fn catalog(&self) -> &Catalog {
        self.library.catalog()
    }

    pub(in crate::shell) fn guest(&self) -> Option<&Guest> {
        self.packs.guest.as_ref()
    }

    /// Whether the run is a guest's, which the player may keep.
    pub(in crate::shell) fn is_trying(&self) -> bool {
        self.packs.guest.is_some()
            && self.play.as_ref().is_some_and(|play| play.origin() != Origin::Replay)
    }

    pub(super) fn is_guest(&self, game: &str) -> bool {
        self.packs.guest.as_ref().is_some_and(|guest| guest.pack().game() == game)
    }

    /// A guest's runs keep nothing. Once it is kept, they are the player's own.
    pub(super) fn origin_for(&self, game: &str, wanted: Origin) -> Origin {
        match (wanted, self.is_guest(game)) {
            (Origin::Player, true) => Origin::Guest,
            (Origin::Script, true) => Origin::Trial,
            (Origin::Guest, false) => Origin::Player,
            _ => wanted,
        }
    }

    /// Lays a guest over its game, in place of any other. Whatever was being played is put away.
    pub(crate) fn admit(&mut self, guest: Guest) {
        self.leave_run();
        self.library.rearrange(None, |catalog| catalog.set_guest(Some(guest.layer())));
        self.library.choose_game(guest.pack().game());
        self.packs.guest = Some(guest);
    }

    /// Admits a guest, and starts it as its pack says.
    pub(in crate::shell) fn start_guest(&mut self, guest: Guest) {
        let choice = choice_of(guest.pack());
        self.admit(guest);
        self.start_chosen_as(&choice);
    }

    /// Its game is the player's own again.
    pub(in crate::shell) fn dismiss_guest(&mut self) -> Option<Guest> {
        let guest = self.packs.guest.take()?;
        if let Some(play) = &self.play {
            // The run goes on, and may yet ask for a file from the folder that goes with the guest.
            play.recipe().files.all().for_each(drop);
        }
        self.rearrange(|catalog| catalog.set_guest(None));
        Some(guest)
    }

    /// Call when a pack has been installed. The menu is left ready to play it.
    pub(in crate::shell) fn show_installed(&mut self, pack: &Pack) {
        self.rearrange(|_| {});
        if self.play.is_none() {
            self.library.choose_game(pack.game());
            self.library.set_choice(choice_of(pack));
        }
    }

    pub(super) fn rearrange(&mut self, change: impl FnOnce(&mut Catalog)) {
        let playing = self.play.as_ref().map(|play| &*play.recipe().files.id);
        self.library.rearrange(playing, change);
        self.ask_page(Errand::ListFiles);
    }

    /// Tells of each pack that has been left in the games folder, once.
    pub(in crate::shell) fn warn_of_strays(&mut self) {
        let notes = notes_on_strays(self.catalog().root());
        self.notes.warn(notes.iter().filter(|note| !self.packs.known_strays.contains(note)));
        self.packs.known_strays = notes;
    }

    /// What the replay that is being watched carries, and the player lacks.
    pub(in crate::shell) fn pack_from_replay(&self) -> Option<Pack> {
        Pack::of_replay(self.run()?.recipe(), &self.catalog().without_guest())
    }
}

#[allow(dead_code, reason = "only the browser's outer layer calls these")]
impl Arcade {
    pub(in crate::shell) fn publish(&mut self, game: Guest) {
        self.rearrange(|catalog| catalog.publish(game.layer()));
        self.show_installed(game.pack());
        self.packs.published = Some(game);
    }

    /// The folder of the guest's files. Whatever is written there reaches its running game.
    pub(crate) fn guest_folder(&self) -> Option<&Path> {
        self.packs.guest.as_ref()?.folder()
    }

    /// Every file in play that differs from the shipped arcade's, with the mode and mods chosen.
    pub(crate) fn pack_changes(&self) -> Result<Pack, String> {
        Pack::of_changes(&self.recipe_to_pack()?)
    }

    /// The whole of the game, with the mode and mods chosen.
    pub(crate) fn pack_game(&self) -> Result<Pack, String> {
        let recipe = self.recipe_to_pack()?;
        Ok(Pack::of_game(&recipe.files)?.starting_as(&recipe))
    }

    /// The game that is being played, or else the one that is chosen in the menu.
    fn recipe_to_pack(&self) -> Result<Recipe, String> {
        let (files, mut choice) = match (&self.play, self.library.chosen()) {
            (Some(play), _) if play.origin() == Origin::Replay => {
                (play.recipe().files.clone(), play.choice())
            }
            (Some(play), _) => (self.library.latest(&play.recipe().files), play.choice()),
            (None, Some(cabinet)) => (cabinet.files().clone(), cabinet.choice().clone()),
            (None, None) => return Err("there is no game to pack".into()),
        };
        choice.forget_missing(&files);
        Ok(Recipe { mode: choice.mode, mods: choice.mods, ..Recipe::undated(files) })
    }
}

fn choice_of(pack: &Pack) -> Choice {
    Choice {
        mode: pack.start.mode.clone().unwrap_or_else(|| STANDARD.into()),
        mods: pack.start.mods.iter().cloned().collect(),
        ..Choice::default()
    }
}
