//! The shell in a real window.

use super::{Arcade, Opening, Shell};
use crate::platform::{Pacer, Window};
use std::time::Instant;

/// Runs until the player leaves, and gives back the arcade as it was then.
pub fn open(arcade: Arcade, opening: Opening) -> Result<Arcade, String> {
    let (mut scale, mut is_fullscreen) = (arcade.config.scale(), arcade.is_fullscreen);
    let mut window = Window::open(scale, is_fullscreen)?;
    let mut shell = Shell::new(arcade, opening);
    let mut pacer = Pacer::new(Instant::now());
    while !shell.is_done {
        // Events come after the wait, so that a key acts on the very next tick.
        let due = pacer.wait();
        window.events().into_iter().for_each(|event| shell.handle(event));
        for _ in 0..due {
            if !shell.is_done {
                shell.step();
            }
        }
        window.present(shell.draw());
        window.set_title(&shell.title());

        if std::mem::replace(&mut scale, shell.arcade.config.scale()) != scale {
            window.set_scale(scale);
        }
        if std::mem::replace(&mut is_fullscreen, shell.arcade.is_fullscreen) != is_fullscreen {
            window.set_fullscreen(is_fullscreen);
        }
    }
    shell.arcade.put_away();
    Ok(shell.arcade)
}
