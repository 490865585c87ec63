//! Games' folders as people really have them.

use crate::player::{GAME, Player, SOON};
use crate::workshop::{Workshop, assert_has};
use serde_json::json;
use std::fs::File;
use std::os::unix::fs::symlink;

#[test]
fn a_file_is_found_by_any_path_that_stays_inside_the_game() {
    let workshop = Workshop::new();
    // The first has its accent apart, as macOS writes it.
    workshop.write("games/a/Art/cafe\u{301}.txt", "found");
    workshop.write("games/a/th\u{e9}/tea.txt", "found");
    workshop.write("games/b/main.lua", "found");
    for (path, is_found) in [
        ("art/caf\u{e9}.txt", true),
        ("ART/CAF\u{c9}.TXT", true),
        ("the\u{301}/tea.txt", true),
        ("maps/../art/./caf\u{e9}.txt", true),
        ("art\\\\caf\u{e9}.txt", true),
        ("art//caf\u{e9}.txt", true),
        ("../a/art/caf\u{e9}.txt", false),
        ("art/../../b/main.lua", false),
    ] {
        workshop.write("games/a/main.lua", format!("state.text = assets.read('{path}')"));
        let ran = workshop.arcade("run a --ticks 0");
        if is_found {
            assert_eq!(ran.json()["state"]["text"], "found", "{path}");
        } else {
            ran.failed(1, &["there is no file"]);
        }
    }
    workshop.write("games/a/main.lua", "state.names = assets.list('maps/../art/')");
    assert_eq!(
        workshop.arcade("run a --ticks 0").json()["state"]["names"],
        json!(["caf\u{e9}.txt"])
    );
}

#[test]
fn files_that_no_script_reads_take_no_memory() {
    let workshop = Workshop::new();
    let photos = (0..80).map(|number| (format!("games/snake/photos/{number}.jpg"), 3_500_000));
    let sounds = ["snake", "tetris"].map(|game| (format!("games/{game}/unused.wav"), 200 << 20));
    for (name, size) in photos.chain(sounds) {
        workshop.write(&name, "");
        File::create(workshop.path(&name)).unwrap().set_len(size).unwrap();
    }
    // The system ends a program that takes 190 MB.
    let capped = "ulimit -d 190000; SDL_VIDEODRIVER=dummy";
    for command in ["run", "play"] {
        let ran = workshop.arcade_through(
            capped,
            &format!("{command} snake --ticks 30 --data data --record a.replay"),
        );
        assert_eq!(ran.json()["ticks"], 30);
    }
}

#[test]
fn a_link_in_place_of_a_mod_or_of_the_mods_folder_is_reported() {
    for link in ["games/a/mods/mine", "games/a/mods"] {
        let workshop = Workshop::with_game(GAME);
        workshop.write("elsewhere/main.lua", "print('the secret')");
        std::fs::create_dir_all(workshop.path(link).parent().unwrap()).unwrap();
        symlink(workshop.path("elsewhere"), workshop.path(link)).unwrap();
        workshop.arcade("check a").failed(1, &[link, "it is a link", "move the folder here"]);
        assert_has(&workshop.arcade("list").succeeded(), &["broken: ", link]);
    }
}

#[test]
fn what_file_managers_leave_about_is_no_level_set() {
    let workshop = Workshop::new();
    for name in [
        "desktop.ini",
        "Desktop.ini",
        "Thumbs.db",
        ".DS_Store",
        "campaign:Zone.Identifier",
        "Icon\r",
    ] {
        workshop.write(&format!("games/breakout/levels/{name}"), "[.ShellClassInfo]");
    }
    let games = workshop.arcade("list --json").json();
    let options = games[0]["options"].as_array().unwrap();
    assert_eq!(
        options.iter().find(|option| option["id"] == "levels").unwrap()["choices"],
        json!(["campaign"])
    );
}

#[test]
fn a_mod_keeps_its_own_rule_whatever_its_file_is_renamed() {
    let workshop =
        Workshop::with_game("rules.items = {} on('start', function() state.rule = rules.bomb end)");
    let run = |name: &str, code: &str| {
        workshop.write(&format!("games/a/mods/{name}.lua"), code);
        let mut command = workshop.command("run a --ticks 0 --mod");
        command.arg(name).output().unwrap().status.success()
    };
    for name in ["bomb-v2", "bomb (1)", "Copy of bomb", "bomb2", "kaboom"] {
        assert!(run(name, "rules.bomb = { size = 3 }"), "{name}");
        assert_eq!(run(name, "rules.bomb = 3"), name != "kaboom", "{name}");
        assert!(run(name, "mod { id = 'bomb' } rules.bomb = 3"), "{name}");
        assert!(!run(name, "rules.item = { gem = 1 }"), "a misspelt rule is still a mistake");
    }
}

#[test]
fn an_edit_to_one_game_leaves_the_others_as_they_were_read() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/b/main.lua", "");
    let mut catalog = arcade::catalog::Catalog::open(&workshop.path("games"));
    let before = ["a", "b"].map(|id| catalog.game(id).unwrap());
    workshop.write("games/b/main.lua", "-- edited");
    assert_eq!([catalog.refresh(), catalog.refresh(), catalog.refresh()], [false, true, false]);
    let is_same = before.map(|old| std::sync::Arc::ptr_eq(&old, &catalog.game(&old.id).unwrap()));
    assert_eq!(is_same, [true, false]);
}

#[test]
fn a_save_that_changes_nothing_is_no_reload() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    player.wait(SOON);
    workshop.write("games/a/main.lua", GAME);
    player.wait(SOON);
    assert_eq!(player.note(), "");
}
