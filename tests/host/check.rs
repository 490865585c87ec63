//! Each kind of mistake that `arcade check` finds, at its line.

use crate::workshop::Workshop;

const GAME: &str = "
    action('left', 'Left')
    rules.speed = { walking = 1, running = 2 }
    on('start', function() state.n = 0 end)
    on('tick', function() state.n = state.n + emit('stride', { by = 1 }).by end)";

/// The mistake is on line 2 of the mod.
#[track_caller]
fn finds(mod_source: &str, words: &[&str]) {
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/a/mods/m.lua", mod_source);
    workshop
        .arcade("check a")
        .failed(1, &[&["games/a/mods/m.lua:2: ", "a: 1 problem"], words].concat());
}

#[test]
fn a_sound_game_passes() {
    let workshop = Workshop::with_game(GAME);
    let harmless = "local cache = {}
        rules.speed.flying = 3
        on('stride', function(e) cache.by = cache.by or 2 e.by = cache.by end)
        on('rare', function() end)
        on('tick', function() if state.n < 0 then emit('rare') end end)";
    workshop.write("games/a/mods/m.lua", harmless);
    assert_eq!(workshop.arcade("check a").succeeded(), "config: no problems\na: no problems\n");
}

#[test]
fn an_error_that_takes_a_key_to_reach() {
    finds("on('press', function()\nerror('ouch') end)", &["ouch", "with --mod m"]);
}

#[test]
fn a_handler_that_nothing_fires() {
    finds(
        "\non('strid', function() end)",
        &["nothing fires the event \"strid\"; did you mean \"stride\"?"],
    );
}

#[test]
fn a_misspelt_field_of_an_event() {
    let workshop =
        Workshop::with_game(&format!("{GAME} on('stride', function(e) e.points = e.cancel end)"));
    workshop.write(
        "games/a/mods/m.lua",
        "on('stride', function(e)\ne.cancelled = true\ne.pionts = 1\ne.mine = 1 end)",
    );
    let words = [
        "m.lua:2: no event has e.cancelled; did you mean e.cancel?",
        "m.lua:3: no event has e.pionts",
        "2 problems",
    ];
    workshop.arcade("check a").failed(1, &words);
}

#[test]
fn a_game_written_for_another_engine() {
    Workshop::with_game("function update(dt) end")
        .arcade("check a")
        .failed(1, &["main.lua:1: the game has no handlers"]);
}

#[test]
fn a_binding_used_twice() {
    finds("\naction('dodge', 'left')", &["Left is bound to both left and dodge"]);
    finds("\naction('dodge', 'Escape')", &["Escape pauses"]);
}

#[test]
fn a_misspelt_rule_at_depth() {
    finds("\nrules.speed.runing = 5", &["did you mean rules.speed.running?"]);
    finds("rules.speed = { walking = 1,\nruning = 5 }", &["did you mean rules.speed.running?"]);
}

#[test]
fn a_rule_written_in_mid_run() {
    let source = "local function hurry(speed)\nspeed.walking = 4\nend\non('tick', function() if run.tick == 90 then hurry(rules.speed) end end)";
    finds(source, &["in mid-run", "rules.speed.walking goes from 1 to 4"]);
}

#[test]
fn a_draw_that_changes_the_run() {
    finds(
        "on('draw', function() local s = state\ns.n = s.n + 1\nprint()\nend)",
        &["draw changes the run: state.n"],
    );
}

#[test]
fn data_outside_state() {
    finds(
        "\nlocal pace = 0\non('stride', function(e) pace = pace + 1 e.by = pace end)",
        &["pace changes outside state"],
    );
    finds(
        "on('tick', function()\nglow = (glow or 0) + 1 end)\non('draw', function() gfx.text(glow or 0, 0, 0) end)",
        &["glow changes", "picture"],
    );
}

#[test]
fn a_table_of_state_that_a_local_holds_on_to() {
    finds(
        "on('start', function() state.hero = { x = 0 } end)
        local hero
        on('tick', function() hero = hero or state.hero hero.x = hero.x + 1 end)",
        &["hero holds on to state.hero", "goes back a few ticks", "state.hero.x goes from 2 to 0"],
    );
}

#[test]
fn a_table_of_state_that_only_draw_holds_on_to() {
    finds(
        "on('start', function() state.hero = { x = 0 } end)
        local shown
        on('tick', function() state.hero.x = run.tick end)
        on('draw', function() shown = shown or state.hero gfx.text(shown.x, 0, 0) end)",
        &["shown holds on to state.hero", "its picture differs"],
    );
}

#[test]
fn a_variable_that_going_back_does_not_undo() {
    finds(
        "\nlocal visits = 0
        on('tick', function() if run.tick == 5 then visits = visits + 1 state.n = visits end end)",
        &["visits changes outside state", "a rewind doesn't undo it"],
    );
}

#[test]
fn a_closure_inside_state() {
    finds(
        "on('start', function()\nstate.later = function() end end)",
        &["state.later holds the function", "lost"],
    );
}

#[test]
fn mods_that_fail_only_together() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/a/mods/m.lua", "rules.speed = 3");
    workshop.write("games/a/mods/n.lua", "\nrules.speed.walking = 3");
    workshop.arcade("check a").failed(1, &["n.lua:2: ", "with --mod m --mod n"]);
}

#[test]
fn a_mistake_in_the_config() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("config.toml", "[keys.a]\nlefft = 'J'");
    workshop
        .arcade("check a")
        .failed(1, &["config.toml:2: there is no action 'lefft'; did you mean 'left'?"]);
}
