//! A moment's wait for the disk, over the screen that asked. What goes wrong is said in a note.

use super::{Next, Screen};
use crate::canvas::Rect;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{Help, Ui};
use crate::workers::Task;

/// A wait of fewer steps than this passes unseen.
const UNSEEN: u32 = 20;
const SIGN: Rect = Rect::new(256.0, 164.0, 128.0, 32.0);

type Sequel<T> = Box<dyn FnOnce(&mut Arcade, T) -> Result<Next, String>>;

struct Waiting<T> {
    task: Task<Result<T, String>>,
    sequel: Option<Sequel<T>>,
    age: u32,
}

/// Goes wherever `sequel` says, once the task has given it what it needs.
pub fn wait_for<T: 'static>(
    arcade: &mut Arcade,
    task: Task<Result<T, String>>,
    sequel: impl FnOnce(&mut Arcade, T) -> Result<Next, String> + 'static,
) -> Next {
    let mut waiting = Waiting { task, sequel: Some(Box::new(sequel)), age: 0 };
    waiting.finish(arcade).unwrap_or_else(|| Next::open(waiting))
}

impl<T> Waiting<T> {
    fn finish(&mut self, arcade: &mut Arcade) -> Option<Next> {
        let (result, sequel) = (self.task.poll()?, self.sequel.take()?);
        Some(result.and_then(|value| sequel(arcade, value)).unwrap_or_else(|why| {
            arcade.warn([why]);
            Next::Stay
        }))
    }
}

impl<T> Screen for Waiting<T> {
    fn name(&self) -> &str {
        "Loading"
    }

    fn press(&mut self, _: &mut Arcade, key: Key) -> Next {
        if key == Key::Back { Next::Close } else { Next::Stay }
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        self.age = self.age.saturating_add(1);
        self.finish(arcade).map_or(Next::Stay, |next| Next::Close.then(next))
    }

    fn draw(&self, _: &Arcade, ui: &mut Ui) {
        if self.age > UNSEEN {
            ui.panel(SIGN, ui.theme.raised);
            ui.heading("Loading", SIGN, ui.theme.accent, 1.0);
            Help::of(&[Key::Back], "Back").draw(ui);
        }
    }

    fn is_see_through(&self) -> bool {
        true
    }
}
