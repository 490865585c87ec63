//! The outer layer on a desktop. It owns the loop, and gives the shell a window, a clock and threads.

mod editor;
pub mod stuck;

use crate::clock::Clock;
use crate::net::Sockets;
use crate::platform::{Pacer, Vsync, Window};
use crate::shell::{Arcade, ICON_SIDE, Opening, Services, Shell, WindowShape};
use crate::watcher::Watcher;
use crate::workers::Workers;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// Runs until the player leaves, and gives back the arcade as it was then.
pub fn open(mut arcade: Arcade, opening: Opening) -> Result<Arcade, String> {
    let mut shape = arcade.window_shape();
    let mut window = open_window(shape, arcade.has_restarted())?;
    arcade.use_services(Services {
        clock: Clock::SYSTEM,
        workers: Workers::THREADS,
        watcher: Watcher::of_system(),
    });
    arcade.use_network(Rc::new(Sockets::default()));
    arcade.use_editor(editor::open);
    let mut shell = Shell::new(arcade, opening);
    window.set_whole_scale(shape.is_whole);
    // A click can only press what has been drawn.
    window.present(shell.draw());
    window.set_icon(&shell.icon(), ICON_SIDE);
    let _speaker = window.open_speaker(shell.mixer());

    let (mut pacer, mut rest) = (Pacer::new(Instant::now()), None);
    while !shell.is_done {
        // Events come after the wait, so that a key acts on the very next tick.
        let steps = match rest {
            Some(time) => pacer.rest(time),
            None => pacer.wait(),
        };
        let frame = shell.frame(window.events_and_text(), steps, window.is_minimised());
        if let Some(picture) = frame.picture {
            window.set_whole_scale(frame.shape.is_whole);
            window.present_with(picture, frame.inset);
            window.set_title(&frame.title);
            window.keep_awake(frame.is_game_running);
        }
        window.hold_pointer(frame.holds_pointer);
        if frame.shape.scale != shape.scale {
            window.set_scale(frame.shape.scale);
        }
        if frame.shape.is_fullscreen != shape.is_fullscreen {
            window.set_fullscreen(frame.shape.is_fullscreen);
        }
        (shape, rest) = (frame.shape, frame.rest);
        window.set_typing(shell.is_typing());
        if let Some(text) = shell.take_copied() {
            shell.arcade.warn(window.copy(&text).err());
        }
    }
    shell.arcade.put_away();
    shell.arcade.finish_work();
    Ok(shell.arcade)
}

/// An X server resets when its only client leaves, as the arcade does to restart itself. So after a
/// restart this keeps trying for three seconds.
fn open_window(shape: WindowShape, has_restarted: bool) -> Result<Window, String> {
    let mut tries_left = if has_restarted { 30 } else { 0 };
    loop {
        match Window::open(shape.scale, shape.is_fullscreen, Vsync::On) {
            Err(_) if tries_left > 0 => tries_left -= 1,
            opened => return opened,
        }
        std::thread::sleep(Duration::from_millis(100));
    }
}
