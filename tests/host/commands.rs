//! `run`, `list`, `test`, `new` and `edit`.

use crate::workshop::{Workshop, assert_has, utf16};
use serde_json::json;

const LOGGER: &str = "
    action('left', 'Left')
    option('level', { default = 1, min = 1, max = 9 })
    rules.size, rules.name, rules.deep = 3, 'x', { list = { 1, 2 }, off = false }
    on('start', function()
      state.log, state.roll = {}, math.random(1e9)
      state.rules = { rules.size, rules.name, rules.deep.list[2], rules.deep.off, options.level }
    end)
    local function log(word) return function() table.insert(state.log, word .. run.tick) end end
    on('press', log('+'))
    on('release', log('-'))
    on('tick', function() state.x, state.lean = input.pointer(), input.axis('left', 'left') end)";

#[test]
fn run_prints_one_line_with_the_promised_fields() {
    let workshop =
        Workshop::with_game("on('tick', function() state.score = 5 run.finish { won = true } end)");
    let mut result = workshop.arcade("run A --seed 9 --ticks 50").json();
    assert_eq!(result["hash"].take().as_str().unwrap().len(), 16);
    let expected = json!({
        "game": "a", "mode": "standard", "seed": 9, "ticks": 1, "finished": true, "won": true, "score": 5,
        "hash": null, "state": { "score": 5 },
    });
    assert_eq!(result, expected);
    assert!(!workshop.path("home").exists(), "run keeps nothing unless asked");
}

#[test]
fn the_seed_decides_the_run() {
    let workshop = Workshop::with_game(LOGGER);
    let [first, again, other] =
        [1, 1, 2].map(|seed| workshop.arcade(&format!("run a --ticks 5 --seed {seed}")).json());
    assert_eq!(first, again);
    assert_ne!(first["state"]["roll"], other["state"]["roll"]);
    assert_ne!(first["hash"], other["hash"]);
}

#[test]
fn an_input_file_plays_however_it_was_saved() {
    let workshop = Workshop::with_game(LOGGER);
    let clean = "2 left # a tap\n4 +left\n6 -left\n7 pointer 30 40\n8 left 0.5\n";
    let windows = format!("\u{feff}\r\n{}", clean.to_uppercase().replace('\n', "  \r\n\r\n"));
    for file in [clean.into(), windows.into_bytes(), utf16(clean)] {
        workshop.write("keys.txt", file);
        let state = &workshop.arcade("run a --ticks 9 --input keys.txt").json()["state"];
        assert_eq!(
            (&state["log"], &state["x"]),
            (&json!(["+2", "-2", "+4", "-6", "+8"]), &json!(30.0))
        );
    }
    for (line, cause) in [
        ("0 left", "counted from 1"),
        ("3 lfet", "'left'"),
        ("3 2:left", "seats 1"),
        ("3 left 7", "0 to 1"),
    ] {
        workshop.write("keys.txt", format!("1 left\n{line}"));
        workshop.arcade("run a --input keys.txt").failed(2, &["keys.txt:2: ", cause]);
    }
}

#[test]
fn a_script_loads_however_it_was_saved() {
    let script = "#!/usr/bin/env lua\r\nprint('é')\r\nerror('here')";
    for bytes in [format!("\u{feff}{script}").into_bytes(), utf16(script)] {
        let workshop = Workshop::new();
        workshop.write("games/A/Main.LUA", bytes);
        workshop.arcade("run a").failed(1, &["é\n", "games/A/Main.LUA:3: here"]);
    }
}

#[test]
fn set_and_option_reach_the_game() {
    let flags = "--set size=2.5 --set name=os.exit() --set deep.list={7,8} --set deep.off=4 --option LEVEL=3";
    let result = Workshop::with_game(LOGGER).arcade(&format!("run a --ticks 0 {flags}")).json();
    assert_eq!(result["state"]["rules"], json!([2.5, "os.exit()", 8, 4, 3]));
}

#[test]
fn a_number_may_stand_in_for_a_function_where_the_game_allows() {
    let workshop = Workshop::new();
    let row_after = |ticks| {
        let run =
            format!("run tetris --seed 1 --set countdown=0 --set gravity=0.1 --ticks {ticks}");
        workshop.arcade(&run).json()["state"]["wells"][0]["piece"]["y"].as_i64().unwrap()
    };
    assert_eq!(row_after(3) - row_after(63), 10);
    workshop.arcade("run snake --set speed_level=2").failed(2, &["must be a function"]);
}

#[test]
fn a_new_game_gets_settings_that_lead_an_editor_to_the_api() {
    let workshop = Workshop::with_game("");
    workshop.arcade("new catch").succeeded();
    let settings: serde_json::Value = workshop.read("games/.luarc.json").parse().unwrap();
    let folder = settings["workspace"]["library"][0].as_str().unwrap();
    assert_has(&workshop.read(&format!("games/{folder}/lib/types/gfx.lua")), &["gfx.rect"]);
}

#[test]
fn list_names_what_a_mode_or_mod_adds() {
    let words = Workshop::new().arcade("list").succeeded();
    assert_has(&words, &["+ action shovel: ", "+ option first_maze: "]);
}

#[test]
fn a_wrong_call_exits_2_and_suggests_the_nearest() {
    let workshop = Workshop::with_game(LOGGER);
    for (arguments, words) in [
        ("run snek", "did you mean 'snake'?"),
        ("run snake --mode clasic", "did you mean 'classic'?"),
        ("run snake --mod wrapp", "did you mean 'wrap'?"),
        ("run snake --set width=0", "rules.width must be"),
        ("run a --set siez=1", "did you mean 'size'?"),
        ("run a --set size=big", "rules.size must be a number"),
        ("run a --option level=10", "from 1 to 9"),
        ("run a --demo", "no demo.lua"),
        ("run a --input missing.txt", "missing.txt"),
        ("run a --config missing.toml", "missing.toml"),
        ("run a --ticks 1 --png no/such.png", "no/such.png"),
        ("list --games missing", "missing"),
        ("play a", "no display"),
        ("dance", "Usage"),
    ] {
        workshop.arcade(arguments).failed(2, &[words]);
    }
}

#[test]
fn a_mod_may_add_only_a_rule_of_its_own_name() {
    let workshop = Workshop::with_game(LOGGER);
    workshop.write("games/a/mods/big.lua", "rules.big = 1\nrules.size = 9");
    workshop.write("games/a/mods/typo.lua", "-- rules.siez is wrong\nrules.siez = 9");
    assert_eq!(workshop.arcade("run a --mod big --ticks 0").json()["state"]["rules"][0], 9);
    workshop
        .arcade("run a --mod typo")
        .failed(1, &["typo.lua:2: rules.siez is not a rule; did you mean rules.size?"]);
}

#[test]
fn a_nonsensical_rule_is_refused_where_it_was_written() {
    let workshop = Workshop::new();
    workshop.write("games/snake/mods/odd.lua", "mod {}\n\nrules.food_points = 'ten'");
    workshop
        .arcade("run snake --mod odd")
        .failed(1, &["odd.lua:3: rules.food_points must be", "not \"ten\""]);
}

#[test]
fn list_shows_a_broken_game_beside_the_others() {
    let workshop = Workshop::with_game("this is not Lua");
    workshop.write("games/snake/mods/extra.lua", "mod { about = 'More.' } action('jump', 'J')");
    workshop.write("games/snake/mods/.extra.lua.swp", "litter");
    let games = workshop.arcade("list --json").json();
    assert_has(games[0]["error"].as_str().unwrap(), &["games/a/main.lua:1: "]);
    let by_id = |list: &serde_json::Value, id| {
        list.as_array().unwrap().iter().find(|e| e["id"] == id).cloned().unwrap()
    };
    let extra = by_id(&by_id(&games, "snake")["mods"], "extra");
    assert_eq!(
        (&extra["about"], &extra["actions"]),
        (&json!("More."), &json!([{ "id": "jump", "bindings": ["J"] }]))
    );
}

#[test]
fn list_gives_titles_and_falls_back_on_the_id_as_words() {
    let workshop = Workshop::with_game(
        "action('hop', { 'J', title = 'Jump' })
         option('lag_ms', { default = 5, title = 'Delay', unit = 'ms' })
         option('first_wave', { default = 1 })",
    );
    workshop.write("games/a/modes/b.lua", "mode { title = 'Blitz', group = 'Quick', order = 2 }");
    workshop.write("games/a/mods/big_head.lua", "");
    let game = &workshop.arcade("list --json").json()[0];
    for (path, expected) in [
        ("/actions/0/title", json!("Jump")),
        ("/options/0/title", json!("Delay")),
        ("/options/0/unit", json!("ms")),
        ("/options/1/title", json!("First wave")),
        ("/modes/0/title", json!("Standard")),
        ("/modes/1/title", json!("Blitz")),
        ("/modes/1/group", json!("Quick")),
        ("/modes/1/order", json!(2)),
        ("/mods/0/title", json!("Big head")),
    ] {
        assert_eq!(game.pointer(path), Some(&expected), "{path}");
    }
}

#[test]
fn a_failed_case_gives_its_line_and_both_values() {
    let workshop = Workshop::with_game("on('start', function() state.n = 1 end)");
    let cases = "test('spoils', function(t) state.n = 5 end)
                 test('is fresh', function(t) t.equal(state.n, 1) end)
                 test('is wrong', function(t) t.equal({ state.n }, { 2 }) end)
                 test('does not fail', { fails = 'boom' }, function(t) end)";
    workshop.write("games/a/tests/n.lua", cases);
    let words = [
        "is wrong",
        "n.lua:3: expected {2}, found {1}",
        "n.lua:4: expected an error",
        "2 passed, 2 failed",
    ];
    workshop.arcade("test a").failed(1, &words);
}

#[test]
fn new_writes_a_game_and_mods_that_work_and_overwrites_nothing() {
    let workshop = Workshop::new();
    assert_eq!(workshop.arcade("new pong").succeeded(), "games/pong/main.lua\n");
    for name in ["fast", "2-up", "end"] {
        assert_eq!(
            workshop.arcade(&format!("new pong/{name}")).succeeded(),
            format!("games/pong/mods/{name}.lua\n")
        );
    }
    workshop.arcade("check pong").succeeded();
    assert!(
        workshop.arcade("run pong --mod fast --ticks 300").json()["score"].as_i64() >= Some(50)
    );

    workshop.write("games/pong/mods/fast.lua", "-- mine");
    for (name, why) in [
        ("pong", "already"),
        ("snake", "already"),
        ("pong/fast", "already"),
        ("pong/speed", "a rule"),
        ("pong/../x", "name"),
    ] {
        workshop.arcade(&format!("new {name}")).failed(2, &[why]);
    }
    assert_eq!(workshop.read("games/pong/mods/fast.lua"), "-- mine");
}

#[test]
fn edit_copies_a_shipped_game_around_what_is_there() {
    let workshop = Workshop::new();
    workshop.write("games/snake/mods/wrap.lua", "-- mine");
    assert_eq!(workshop.arcade("edit snake").succeeded(), "games/snake\n");
    assert_eq!(workshop.read("games/snake/mods/wrap.lua"), "-- mine");
    workshop.write(
        "games/snake/rules.lua",
        workshop.read("games/snake/rules.lua") + "rules.width = 11",
    );
    workshop.arcade("edit snake").succeeded();
    assert_eq!(workshop.arcade("run snake --ticks 0").json()["state"]["width"], 11);
}

#[cfg(all(feature = "embed", target_os = "linux"))]
#[test]
fn outside_a_checkout_games_go_to_the_data_folder() {
    let workshop = Workshop::bare();
    workshop.arcade("edit tetris").succeeded();
    assert!(workshop.path("home/.local/share/arcade/games/tetris/rules.lua").exists());
}

#[test]
fn a_newcomers_mistakes_get_advice() {
    for (code, advice) in [
        ("on('tick', function(dt) state.x = 3 * dt end)", "a tick is always 1/60 s"),
        ("state.x += 1", "x = x + 1"),
        ("if 1 != 2 then end", "~="),
        ("gfx.print('hi')", "it is gfx.text"),
        ("gfx:fade('#fff', 1)", "not a colon"),
        ("input.held('space')", "action(name, keys)"),
        ("action('jump', 'Space', 'W')", "go in a list"),
        ("function love.draw() end", "on(\"draw\""),
        ("state.lives = 3 print(state.live + 1)", "did you mean state.lives?"),
    ] {
        Workshop::with_game(code).arcade("run a").failed(1, &["main.lua:1: ", advice]);
    }
}

#[test]
fn a_mod_that_spoils_an_event_is_named() {
    let workshop = Workshop::with_game(
        "on('tick', function() state.n = emit('eat', { points = 1 }).points + 1 end)",
    );
    workshop.write("games/a/mods/m.lua", "\non('eat', function(e) e.points = nil end)");
    workshop
        .arcade("run a --mod m")
        .failed(1, &["main.lua:1: ", "just before, games/a/mods/m.lua:2 handled \"eat\""]);
    workshop.write("games/a/mods/m/main.lua", "");
    workshop.arcade("run a --mod m").failed(1, &["mods/m/main.lua has the same name"]);
}
