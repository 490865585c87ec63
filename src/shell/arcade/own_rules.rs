//! Rules that the player changes in the window: playing with them, keeping them as a mod, and packing that.

use super::{Arcade, Change, Launch};
use crate::catalog::{AddOn, shipped};
use crate::pack::Pack;
use crate::play::Choice;
use crate::rulebook::{Changes, RuleBook};
use crate::scaffold;
use crate::script::{Fault, Recipe};

impl Arcade {
    /// That of the run, or else of the chosen game's next one.
    pub(in crate::shell) fn recipe_in_hand(&self) -> Option<Recipe> {
        match &self.play {
            Some(play) => Some(play.recipe().clone()),
            None => {
                self.library.chosen().map(|cabinet| self.recipe(cabinet.files(), cabinet.choice()))
            }
        }
    }

    /// Changes the rules of the run. If the game can't be loaded or drawn with them, it stays as it was.
    pub(in crate::shell) fn change_rules(&mut self, changes: &Changes) -> Result<(), Fault> {
        let Some(play) = &mut self.play else { return Ok(()) };
        let earlier = Changes::of(play.recipe());
        play.change_rules(changes)?;
        self.sync_hands();
        self.draw_run();
        let Some(play) = &mut self.play else { return Ok(()) };
        let Some(fault) = play.fault.clone() else { return Ok(()) };
        play.change_rules(&earlier)?;
        self.sync_hands();
        Err(fault)
    }

    /// The run goes on under the rules as they are written.
    pub(in crate::shell) fn undo_changed_rules(&mut self) -> Change {
        let Some(play) = &mut self.play else { return Change::Applied };
        play.forget_changed_rules();
        let choice = play.choice();
        self.reload(&choice, "The rules are back as they are written")
    }

    /// A new run of the chosen game, which is practice.
    pub(in crate::shell) fn start_with(&mut self, changes: &Changes) {
        let (Some(recipe), Some(choice)) = (self.recipe_in_hand(), self.choice_in_hand()) else {
            return;
        };
        self.launch(Launch {
            recipe: Recipe { options: choice.options, ..changes.applied_to(&recipe) },
            keeps_seed: choice.seed.is_some(),
            inputs: Default::default(),
            ticks: None,
            record: None,
        });
    }

    pub(in crate::shell) fn choice_in_hand(&self) -> Option<Choice> {
        let of_cabinet = || self.library.chosen().map(|cabinet| cabinet.choice().clone());
        self.play.as_ref().map(|play| play.choice()).or_else(of_cabinet)
    }

    /// Writes the changes as a new mod, and switches that on in their place. Gives the mod's id.
    pub(in crate::shell) fn keep_as_mod(
        &mut self,
        book: &RuleBook,
        changes: &Changes,
        title: &str,
    ) -> Result<String, String> {
        let (Some(files), Some(mut choice)) = (self.files_in_hand(), self.choice_in_hand()) else {
            return Err("There is no game to keep it for".into());
        };
        let id = scaffold::id_for_title(title).ok_or("A name needs a letter or a digit")?;
        if files.find_mod(&id).is_some() {
            return Err(format!("There is already a mod called {title}"));
        }
        let path = self.own_folder(&files.id).join("mods").join(format!("{id}.lua"));
        scaffold::write_new(&path, book.as_mod(changes, title)?.as_bytes())?;
        self.rearrange(|_| {});

        choice.mods.insert(id.clone());
        match &mut self.play {
            Some(play) => {
                play.forget_changed_rules();
                self.reload(&choice, &format!("Switched on {title}"));
            }
            None => self.library.set_choice(choice),
        }
        Ok(id)
    }

    /// The last of the mods in play that did not come with the arcade.
    pub(in crate::shell) fn own_mod_in_hand(&self) -> Option<String> {
        let recipe = self.recipe_in_hand()?;
        let shipped = shipped::game(&recipe.files.id);
        let is_own = |id: &&str| {
            shipped.as_ref().is_none_or(|game| game.script_of(AddOn::Mod, id).is_none())
        };
        let mods = recipe.load_order().into_iter().filter(|(kind, _)| *kind == AddOn::Mod);
        mods.map(|(_, id)| id).rfind(is_own).map(str::to_owned)
    }

    /// Packs one mod, or else all that the player has changed in the game. A note says where it went.
    pub(in crate::shell) fn pack_for_a_friend(&mut self, own_mod: Option<&str>) {
        let written = self.pack_of(own_mod).and_then(|pack| self.send_to_a_friend(&pack));
        self.warn(written.err());
    }

    fn pack_of(&self, own_mod: Option<&str>) -> Result<Pack, String> {
        let Some((id, files)) = own_mod.zip(self.files_in_hand()) else {
            return self.pack_changes();
        };
        // The friend may lack a game that isn't shipped, or a mod that this one requires.
        if shipped::game(&files.id).is_some() && files.required_by(AddOn::Mod, id).is_empty() {
            Pack::of_add_on(&files, AddOn::Mod, id)
        } else {
            Pack::of_changes(&Recipe::undated(files).with(AddOn::Mod, id))
        }
    }
}
