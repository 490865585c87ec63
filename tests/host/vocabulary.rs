//! Declared events: the mistakes that they reveal, and the annotations and tables that are made from them.

use crate::workshop::{Workshop, assert_has, checkout, utf16};
use arcade::catalog::AddOn;
use arcade::run::Run;
use arcade::script::{Recipe, Script};
use std::rc::Rc;

const GAME: &str = "
    on('start', function() state.score = 0 end)
    on('score', function(e) if not e.cancel then state.score = state.score + e.points end end, 100)
    on('tick', function() if run.tick == 9999 then emit('landed', { height = 3 }) end end)";

const EVENTS: &str = r#"
[[command]]
name = "score"
about = "Adds points."
cancelled = "Nothing is added."
needs = { points = "number" }
tells = { reason = "string?" }

[[news]]
name = "landed"
about = "It is down."
tells = { height = "integer" }
"#;

fn workshop(mod_source: &str) -> Workshop {
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/a/events.toml", EVENTS);
    workshop.write("games/a/mods/m.lua", mod_source);
    workshop
}

fn warnings(workshop: &Workshop) -> Vec<String> {
    let script = Script::begin_quietly(Rc::new(workshop.recipe("a").with(AddOn::Mod, "m")));
    script.unwrap().warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn each_kind_of_mistake_is_found_at_its_line_without_playing() {
    let cases = [
        ("on('scroe', print)", "nothing fires the event \"scroe\"; did you mean \"score\"?"),
        ("on('tick', function() emit('scroe') end)", "nothing handles the event \"scroe\"; did"),
        (
            "on('start', function() timer.after(9, 'score', { point = 1 }) end)",
            "no field point; did",
        ),
        ("on('press', function() emit('score', { reason = 'x' }) end)", "needs the field points"),
        (
            "on('press', function() emit('score', { points = { 1 }, reason = 2 }) end)",
            "in the event \"score\", points must be number, not a table",
        ),
        (
            "on('score', function(e) e.cancle = true end)",
            "no event has e.cancle; did you mean e.cancel?",
        ),
        ("on('score', function(it) print(it.pionts) end)", "did you mean e.points?"),
        (
            "on('score', function(e) e.points, e.reason = 1, 'x' end)",
            "only tells e.reason; a handler may change e.points",
        ),
        (
            "on('landed', function(e) e.cancel = true end)",
            "the event \"landed\" can't be cancelled",
        ),
        (
            "local speed = 1 on('press', function() print(speed, sped) end)",
            "nothing defines sped; did you mean speed?",
        ),
        (
            "on('press', function() later() end) local function later() end",
            "nothing defines later; a local",
        ),
        ("on('press', function() for i = 1, 2 do end print(i) end)", "nothing defines i; a local"),
        ("on('press', function() gxf.rect() end)", "nothing defines gxf"),
    ];
    for (source, words) in cases {
        let found = warnings(&workshop(&format!("-- A first line.\r\n{source}")));
        assert_eq!(found.len(), 1, "{source}: {found:?}");
        assert_has(&found[0], &["mods/m.lua:2: ", words]);
    }
}

#[test]
fn sound_scripts_get_no_warning() {
    let source = r#"
        -- on("scroe") and e.cancle in a comment
        local note = "emit('scroe') " .. [[ e.cancle ]]
        total, Thing = 0, { size = 1, [note] = 2 }
        function Thing:grow(by, ...) self.size = self.size + by + total end
        function shared() return 1.5e-3 end
        local unpack_all <const> = unpack or table.unpack
        local function count(n) return n > 0 and count(n - 1) or shared() end
        if optional_library then print(os.time()) end
        for key, value in pairs(Thing) do
          repeat local done = key until done
          if value then goto skip elseif key then local other = 1 print(other) else print(key) end
          ::skip::
        end
        on("score", function(e) e.points, e.mine = e.points * 2, e.reason == "x" end)
        on("landed", function(e) emit("scored", { height = e.height }) end)
        on("press", function(e) emit("hit_" .. e.action) emit("score", { points = 1, point = 2 }) end)
        on("hit_left", function() emit("score", Thing) end)"#;
    assert_eq!(warnings(&workshop(source)), [""; 0]);
}

#[test]
fn a_mod_that_is_not_in_the_run_gets_no_warning() {
    let workshop = workshop("");
    workshop.write("games/a/mods/other.lua", "on('press', function() nowhere() end)");
    assert_eq!(warnings(&workshop), [""; 0]);
}

#[test]
fn text_that_is_not_lua_is_read_without_a_panic() {
    let workshop = workshop("");
    let scraps = [
        "emit(",
        "on('",
        "local",
        "function a.",
        "for",
        "until end end",
        "::",
        "é{ [[",
        "e.",
        "timer.after(,",
    ];
    for (number, scrap) in scraps.iter().enumerate() {
        workshop.write(&format!("games/a/unused{number}.lua"), scrap);
    }
    assert!(warnings(&workshop).iter().all(|warning| warning.contains("nothing defines")));
}

#[test]
fn a_command_that_fails_inside_the_game_blames_the_mod_that_emitted_it() {
    let workshop = Workshop::new();
    for game in ["tetris", "snake", "breakout"] {
        let source = "on('tick', function()\n  emit('score', { point = 5 })\nend)";
        workshop.write(&format!("games/{game}/mods/slip.lua"), source);
        let words = ["slip.lua:2: the event \"score\" has no field point; did you mean points?"];
        workshop.arcade(&format!("run {game} --mod slip --ticks 2")).failed(1, &words);
    }
}

#[test]
fn check_can_keep_to_one_mod() {
    let workshop = workshop("on('score', function(e) e.points = 2 end)");
    workshop.write("games/a/mods/bad.lua", "on('score', function(e) e.cancle = true end)");
    workshop.write("games/a/modes/broken.lua", "error('no')");
    workshop.write("games/a/modes/bare.lua", "rules.bare = true");
    workshop.write("games/a/mods/fussy.lua", "\nif rules.bare then error('too bare') end");
    assert_eq!(workshop.arcade("check a --mod m").succeeded(), "a/m: no problems\n");
    workshop
        .arcade("check a --mod bad")
        .failed(1, &["bad.lua:1: no event has", "a/bad: 1 problem"]);
    workshop.arcade("check a --mod fussy").failed(1, &["fussy.lua:2: too bare", "--mode bare"]);
    workshop.arcade("check a --mod fusy").failed(2, &["did you mean 'fussy'?"]);
}

#[test]
fn declarations_are_read_however_they_are_saved() {
    let workshop = workshop("");
    let tables = workshop.arcade("events a").succeeded();
    let row = "| `score` | **`points`**†, `reason` | Adds points. | Nothing is added. |";
    assert_has(&tables, &[row, "| `landed` | `height` | It is down. |"]);
    for saved in [format!("\u{feff}{}", EVENTS.replace('\n', "\r\n")).into_bytes(), utf16(EVENTS)] {
        workshop.write("games/a/events.toml", saved);
        assert_eq!(workshop.arcade("events a").succeeded(), tables);
    }
}

#[test]
fn a_mistake_in_the_declarations_names_its_line() {
    let cases = [
        ("[[news]]\nname = 'a'\ntels = {}", "events.toml:3: unknown field `tels`"),
        (
            "[[news]]\nname = 'a'\n[[news]]\nname = 'a'",
            "events.toml:3: the event \"a\" is declared twice",
        ),
        ("\n[[news]]\nname = 'a'\ntells = { x = 1 }", "events.toml:2: the field x needs a type"),
    ];
    for (text, words) in cases {
        let workshop = workshop("");
        workshop.write("games/a/events.toml", text);
        workshop.arcade("check a").failed(1, &[words]);
    }
}

#[test]
fn a_mod_keeps_an_event_of_its_own_that_the_game_has_since_named() {
    let workshop = Workshop::new();
    for (game, event) in [("tetris", "placed"), ("tetris", "status"), ("breakout", "level_started")]
    {
        let source = format!(
            "on('{event}', function(e) state.heard = e.mine + 1 e.cancel = true end)
             on('tick', function() emit('{event}', {{ mine = 1 }}) if run.tick == 99 then emit('lock') end end)"
        );
        workshop.write(&format!("games/{game}/mods/old.lua"), source);
        let mut run = Run::start(workshop.recipe(game).with(AddOn::Mod, "old")).unwrap();
        (0..100).for_each(|_| run.tick(&[]).unwrap());
        run.draw(&Default::default()).unwrap();
        assert!(run.script().warnings().iter().all(|warning| !warning.message.contains(event)));
    }
}

#[test]
fn each_games_annotations_and_tables_are_made_from_its_declarations() {
    let workshop = Workshop::new();
    for game in ["tetris", "snake", "breakout"] {
        let read = |name: String| std::fs::read_to_string(checkout().join(name)).unwrap();
        let types = workshop.arcade(&format!("events {game} --types")).succeeded();
        assert!(read(format!("games/{game}/types.lua")).ends_with(&types), "run scripts/events");
        for table in workshop.arcade(&format!("events {game}")).succeeded().split("\n\n") {
            assert!(read(format!("docs/{game}.md")).contains(table), "run scripts/events");
        }
    }
}

#[test]
fn what_each_game_emits_in_play_is_what_it_declares() {
    let workshop = Workshop::new();
    for game in ["tetris", "snake", "breakout"] {
        let tables = workshop.arcade(&format!("events {game}")).succeeded();
        let mut run = Run::start(Recipe { demo: true, ..workshop.recipe(game) }).unwrap();
        (0..1200).for_each(|_| run.tick(&[]).unwrap());
        run.draw(&Default::default()).unwrap();
        let mut heard = run.script().latest_events();
        heard.retain(|latest| !["setup", "start", "press", "release"].contains(&&*latest.event));
        assert!(heard.len() >= 10);
        for latest in heard {
            let start = format!("| `{}` |", latest.event);
            let row = tables.lines().find(|row| row.starts_with(&start)).expect(&start);
            let fields = latest.fields.split(' ').filter_map(|field| field.split_once('='));
            for (field, _) in fields.filter(|(field, _)| *field != "cancel") {
                assert_has(row, &[&format!("`{field}`")]);
            }
        }
    }
}
