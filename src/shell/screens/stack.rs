//! The screens that are open. The menu is always at the bottom, and the one on top takes the keys.

use super::menu::Menu;
use super::{Screen, packs};
use crate::shell::Arcade;
use crate::shell::widgets::Ui;

/// Where a screen asks to go.
pub enum Next {
    Stay,
    /// Over this one, which is as it was when that closes.
    Open(Box<dyn Screen>),
    Close,
    /// The same screen, whose keys have become the game's or its own again.
    Refresh,
    /// In place of all but the menu. The screens of a run follow each other like this.
    Switch(Box<dyn Screen>),
    /// It puts the run away.
    Menu,
    Exit,
    OneThenOther(Box<[Next; 2]>),
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Next {
        Next::Open(Box::new(screen))
    }

    pub fn switch(screen: impl Screen + 'static) -> Next {
        Next::Switch(Box::new(screen))
    }

    pub fn then(self, other: Next) -> Next {
        Next::OneThenOther(Box::new([self, other]))
    }
}

#[derive(Default)]
pub struct Stack {
    menu: Menu,
    above: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub fn top(&self) -> &dyn Screen {
        self.above.last().map_or(&self.menu, |screen| &**screen)
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        match self.above.last_mut() {
            Some(screen) => &mut **screen,
            None => &mut self.menu,
        }
    }

    /// Says whether the arcade goes on.
    pub fn go(&mut self, next: Next, arcade: &mut Arcade) -> bool {
        if !matches!(next, Next::Stay | Next::Refresh) {
            arcade.end_trial();
        }
        match next {
            Next::Stay | Next::Refresh => {}
            Next::Open(screen) => self.above.push(screen),
            Next::Close => drop(self.above.pop()),
            Next::Switch(screen) => self.above = vec![screen],
            Next::Menu => {
                self.above.clear();
                arcade.leave_run();
                let next = packs::see_guest_out(arcade);
                return self.go(next, arcade);
            }
            Next::Exit => return false,
            Next::OneThenOther(both) => return both.into_iter().all(|next| self.go(next, arcade)),
        }
        true
    }

    pub fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let lowest = self.above.iter().rposition(|screen| !screen.is_see_through());
        if lowest.is_none() {
            self.menu.draw(arcade, ui);
        }
        for screen in &self.above[lowest.unwrap_or(0)..] {
            // Only the top one can be clicked.
            ui.hotspots.clear();
            ui.inset.area = None;
            screen.draw(arcade, ui);
        }
    }
}
