//! The shell in a real window.

use super::theme::Theme;
use super::{Arcade, Opening, Shell, screens};
use crate::canvas::{Canvas, Rect};
use crate::platform::{Pacer, Vsync, Window};
use std::time::{Duration, Instant};

const ICON_SIDE: u32 = 64;
/// How long a step lasts while the picture stands still. Any longer, and an edit would take over 250 ms.
const DOZE: Duration = Duration::from_millis(35);
/// The same, while nobody can see it.
const SLEEP: Duration = Duration::from_millis(100);

/// Runs until the player leaves, and gives back the arcade as it was then.
pub fn open(arcade: Arcade, opening: Opening) -> Result<Arcade, String> {
    let (mut scale, mut is_fullscreen) = (arcade.config.number("scale"), arcade.is_fullscreen);
    let open_window = || Window::open(scale, is_fullscreen, Vsync::On);
    // An X server resets when its only client leaves, as the arcade does to restart itself.
    let mut window = if arcade.stuck.is_empty() { open_window() } else { patiently(open_window) }?;
    // Loading the games is most of a launch. Keys that are pressed meanwhile wait their turn.
    if matches!(opening, Opening::Menu) && arcade.stuck.is_empty() {
        window.present(&screens::unlit_menu(&arcade));
    }
    window.set_icon(&icon(&arcade.theme), ICON_SIDE);
    let _speaker = window.open_speaker(arcade.jukebox.mixer.clone());
    let mut shell = Shell::new(arcade, opening);
    // A click can only press what has been drawn.
    window.present(shell.draw());
    let mut pacer = Pacer::new(Instant::now());
    let mut rest = None;
    while !shell.is_done {
        // Events come after the wait, so that a key acts on the very next tick.
        let due = match rest {
            Some(time) => pacer.rest(time),
            None => pacer.wait(),
        };
        let events = window.events();
        let was_resting = events.is_empty() && possible_rest(&shell, &window).is_some();
        events.into_iter().for_each(|event| shell.handle(event));
        for _ in 0..due {
            if !shell.is_done {
                shell.step();
            }
        }
        rest = possible_rest(&shell, &window).filter(|_| was_resting);
        if rest.is_none() {
            window.present(shell.draw());
            window.set_title(&shell.title());
            window.keep_awake(shell.screen.is_running());
        }

        if std::mem::replace(&mut scale, shell.arcade.config.number("scale")) != scale {
            window.set_scale(scale);
        }
        if std::mem::replace(&mut is_fullscreen, shell.arcade.is_fullscreen) != is_fullscreen {
            window.set_fullscreen(is_fullscreen);
        }
    }
    shell.arcade.put_away();
    Ok(shell.arcade)
}

/// Keeps trying for three seconds.
fn patiently(open_window: impl Fn() -> Result<Window, String>) -> Result<Window, String> {
    let again = |_| {
        std::thread::sleep(Duration::from_millis(100));
        open_window()
    };
    (0..30).fold(open_window(), |window, _| window.or_else(again))
}

/// How slowly time may pass, if a new frame would show nothing new.
fn possible_rest(shell: &Shell, window: &Window) -> Option<Duration> {
    let is_passing = shell.fading.is_some() || shell.arcade.note().is_some();
    let is_busy = is_passing || shell.is_being_edited() || shell.controls.is_repeating();
    if window.is_minimised() && !shell.screen.is_running() {
        Some(SLEEP)
    } else {
        (shell.screen.is_still() && !is_busy).then_some(DOZE)
    }
}

/// A letter A, built of blocks.
fn icon(theme: &Theme) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.clear(theme.ground);
    for (row, cells) in [" ## ", "#  #", "####", "#  #"].into_iter().enumerate() {
        for (column, _) in cells.match_indices('#') {
            let block = Rect::new(4.0 + 14.0 * column as f64, 4.0 + 14.0 * row as f64, 13.0, 13.0);
            canvas.rect(block, theme.hues[row]);
            canvas.rect(Rect { h: 2.0, ..block }, theme.text.faded(0.5));
        }
    }
    canvas
}
