//! The arcade among the rest of the desktop: layouts, sound devices, the compositor and signals.

use crate::player::GAME;
use crate::window::Desktop;
use crate::workshop::{Workshop, assert_has};
use std::os::unix::fs::symlink;

#[test]
fn help_shows_what_is_printed_on_the_key_as_the_layout_changes() {
    let workshop = Workshop::with_game(
        "local keys = { 'W', 'Z', 'M', '1', '-', '=', '[', ';', 'Space' }
         for index, key in ipairs(keys) do action('a' .. index, key) end
         on('draw', function()
           local labels = {}
           for index in ipairs(keys) do labels[index] = input.label('a' .. index) end
           print(table.concat(labels, ' '))
         end)",
    );
    let mut desktop = Desktop::new(&workshop);
    desktop.tool("setxkbmap", "de");
    desktop.open("play a", "a");
    desktop.wait_for_output("W Y M 1 ß ´ Ü Ö Space");
    for (layout, labels) in [
        ("fr", "Z W , 1 ) = ^ M Space"),
        ("ru", "W Z M 1 - = [ ; Space"),
        ("cz", "W Y M 1 = Accent after = Ú Ů Space"),
    ] {
        desktop.tool("setxkbmap", layout);
        desktop.wait_for_output(labels);
    }
}

#[test]
fn a_key_is_saved_by_its_place_whatever_is_printed_on_it() {
    let workshop = Workshop::with_game(GAME);
    let mut desktop = Desktop::new(&workshop);
    desktop.tool("setxkbmap", "fr");
    desktop.open("", "Arcade");
    desktop.press("Down Tab Tab Up Up Return", "A - Keys");
    desktop.press("Return", "A - Press a key");
    // X numbers the key to the right of Tab 24.
    desktop.press("24", "A - Keys");
    assert_has(&workshop.read("config.toml"), &["fire = [\"Q\", \"pad:a\"]"]);
}

/// SDL's `disk` driver makes a device of a file. It is lost when a write fails.
#[test]
fn sound_starts_when_a_device_appears_and_again_after_it_is_lost() {
    let workshop = Workshop::with_game("sound.music('A4')");
    let device = workshop.path("devices/speaker");
    let mut command = workshop.command("play a --data data");
    command.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", &device);
    let mut desktop = Desktop::new(&workshop);
    desktop.spawn(command);
    desktop.wait_for("a");

    std::fs::create_dir(workshop.path("broken")).unwrap();
    symlink("/dev/full", workshop.path("broken/speaker")).unwrap();
    std::fs::rename(workshop.path("broken"), workshop.path("devices")).unwrap();
    desktop.wait_for_output("Writing to file");

    std::fs::remove_file(&device).unwrap();
    desktop.until("the tune", || {
        std::fs::read(&device).is_ok_and(|samples| samples.iter().any(|&byte| byte != 0))
    });
}

#[test]
fn the_window_leaves_the_compositor_alone() {
    let workshop = Workshop::new();
    let mut desktop = Desktop::new(&workshop);
    desktop.open("", "Arcade");
    let window = desktop.xdotool("search --name Arcade");
    let properties = desktop.tool("xprop", &format!("-id {window}"));
    assert_has(&properties, &["_NET_WM_PID"]);
    assert!(!properties.contains("_NET_WM_BYPASS_COMPOSITOR"), "{properties}");
}

const COUNTING: &str = "on('press', function() print('shot ' .. state.shots) end)
                        on('tick', function() if run.tick == 120 then print('under way') end end)";

fn hang_up(desktop: &Desktop) {
    let kill = format!("kill -HUP {}", desktop.process_id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn closing_the_terminal_keeps_the_run() {
    let workshop = Workshop::with_game(&format!("{GAME} {COUNTING}"));
    let mut desktop = Desktop::new(&workshop);
    // The tests may themselves be under nohup.
    desktop.spawn(workshop.command_through("exec env --default-signal=HUP", "play a --data data"));
    desktop.wait_for_output("under way");
    desktop.xdotool("key space space");
    desktop.wait_for_output("shot 2");
    hang_up(&desktop);
    assert_eq!(desktop.exit_status(), Some(0));

    desktop.open("", "Arcade");
    desktop.press("Return", "A - Continue");
    desktop.press("Return", "A - Paused");
    desktop.press("Return", "A");
    desktop.xdotool("key space");
    desktop.wait_for_output("shot 3");
}

#[test]
fn under_nohup_the_game_plays_on() {
    let workshop = Workshop::with_game(&format!("{GAME} {COUNTING}"));
    let mut desktop = Desktop::new(&workshop);
    desktop.spawn(workshop.command_through("exec nohup", "play a --data data"));
    desktop.wait_for("A");
    hang_up(&desktop);
    desktop.wait_for_output("under way");
    desktop.xdotool("key space");
    desktop.wait_for_output("shot 1");
}
