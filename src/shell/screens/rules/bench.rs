//! The rules that are being changed, and the game that shows the changes: the player's run, or a preview.

use super::preview::Preview;
use crate::catalog::GameFiles;
use crate::rulebook::{Changes, RuleBook};
use crate::shell::Arcade;
use std::sync::Arc;

pub struct Bench {
    pub book: RuleBook,
    pub changes: Changes,
    /// Where there is no run.
    pub preview: Option<Preview>,
    /// The files that were last read, whether or not they loaded.
    files_seen: Arc<GameFiles>,
}

impl Bench {
    pub fn new(arcade: &Arcade) -> Result<Bench, String> {
        let recipe = arcade.recipe_in_hand().ok_or("There is no game to change")?;
        let book = RuleBook::of(&recipe).map_err(|fault| fault.to_string())?;
        let preview = arcade.play.is_none().then(|| Preview::new(&recipe, arcade.config()));
        Ok(Bench { book, changes: Changes::of(&recipe), preview, files_seen: recipe.files })
    }

    /// Makes these the changes, or else says why the game won't have them.
    pub fn change(&mut self, arcade: &mut Arcade, changes: Changes) -> Result<(), String> {
        if changes == self.changes {
            return Ok(());
        }
        self.book.admit(&changes)?;
        match &mut self.preview {
            Some(preview) => preview.follow(&changes.applied_to(self.book.recipe())),
            None => arcade.change_rules(&changes).map_err(|fault| self.book.explain(&fault))?,
        }
        self.changes = changes;
        Ok(())
    }

    /// Reads the rules again if a file has been saved, and says whether it did.
    pub fn follow_files(&mut self, arcade: &mut Arcade) -> bool {
        let Some(recipe) =
            arcade.recipe_in_hand().filter(|recipe| !Arc::ptr_eq(&recipe.files, &self.files_seen))
        else {
            return false;
        };
        self.files_seen = recipe.files.clone();
        match RuleBook::of(&recipe) {
            Ok(book) => self.book = book,
            Err(fault) => arcade.warn([fault]),
        }
        if let Some(preview) = &mut self.preview {
            preview.follow(&self.changes.applied_to(self.book.recipe()));
        }
        true
    }

    pub fn step(&mut self) {
        if let Some(preview) = &mut self.preview {
            preview.step();
        }
    }

    pub fn draw_preview(&mut self) {
        if let Some(preview) = &mut self.preview {
            preview.draw();
        }
    }
}
