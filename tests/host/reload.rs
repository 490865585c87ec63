//! Snapshots, reaching the past, and moving a run into edited scripts.

use crate::workshop::{Workshop, assert_has, play, state_of};
use arcade::catalog::AddOn;
use arcade::input::Input;
use arcade::run::Run;
use serde_json::json;

const COUNTER: &str = "
    rules.step = 1
    on('start', function() state.n, state.player = 0, { lives = 3 } timer.every(1, 'second') end)
    on('tick', function() state.n = state.n + rules.step end)
    on('second', function() state.seconds = (state.seconds or 0) + 1 end)";

fn edit(workshop: &Workshop, run: &mut Run, main: &str) -> Result<Option<String>, String> {
    workshop.write("games/a/main.lua", main);
    run.reload(workshop.recipe("a")).map_err(|fault| fault.to_string())
}

fn counting(ticks: u64) -> (Workshop, Run) {
    let workshop = Workshop::with_game(COUNTER);
    let mut run = Run::start(workshop.recipe("a")).unwrap();
    play(&mut run, ticks);
    (workshop, run)
}

#[test]
fn every_past_tick_can_be_reached() {
    let workshop = Workshop::with_game(
        "action('a', 'A')
         on('start', function() state.n = 0 timer.every(0.3, 'roll') end)
         on('roll', function() state.roll = math.random(1000) end)
         on('tick', function() if input.held('a') then state.n = state.n + math.random(9) end end)",
    );
    let mut run = Run::start(workshop.recipe("a")).unwrap();
    let mut hashes = vec![run.script().snapshot().unwrap().hash()];
    for tick in 1..=130 {
        run.tick(&[Input::action(1, "a", f64::from(tick % 7 < 3))]).unwrap();
        hashes.push(run.script().snapshot().unwrap().hash());
    }
    for tick in (0..=130).rev() {
        run.go_to(tick).unwrap();
        assert_eq!(run.script().snapshot().unwrap().hash(), hashes[tick as usize], "tick {tick}");
    }
}

#[test]
fn a_snapshot_keeps_references_cycles_classes_boards_and_rules() {
    let main = "
        local Dog = class('Dog')
        function Dog:bark() return 'woof' end
        rules.kind = { legs = 4 }
        on('start', function()
          local dog = setmetatable({ kind = rules.kind }, Dog)
          dog.self, state.dog, state.pack, state.board = dog, dog, { dog }, blocks.board(2, 2)
          timer.after(1, 'call', { dog = dog })
        end)
        on('tick', function() if run.tick == 1 then state.board:set(2, 1, 7) end end)
        on('call', function(e)
          local dog = state.dog
          state.seen = { e.dog == dog, state.pack[1] == dog.self, dog:bark(), dog.kind.legs, state.board:get(2, 1) }
        end)";
    let workshop = Workshop::with_game(main);
    let mut run = Run::start(workshop.recipe("a")).unwrap();
    play(&mut run, 5);
    edit(&workshop, &mut run, &main.replace("woof", "yap").replace("legs = 4", "legs = 3"))
        .unwrap();
    play(&mut run, 55);
    assert_eq!(state_of(&run)["seen"], json!([true, true, "yap", 3, 7]));
}

#[test]
fn new_fields_and_timers_join_and_old_ones_stay() {
    let (workshop, mut run) = counting(90);
    let edited =
        COUNTER.replace("step = 1", "step = 100").replace("lives = 3", "lives = 9, hat = 'red'")
            + "on('start', function() timer.after(0.5, 'gift', { size = 2 }) end)
           on('gift', function(e) state.gift = { run.tick, e.size } end)";
    edit(&workshop, &mut run, &edited).unwrap();
    play(&mut run, 30);
    let expected = json!({ "gift": [120, 2], "n": 3090, "player": { "hat": "red", "lives": 3 }, "seconds": 2 });
    assert_eq!(state_of(&run), expected);
}

#[test]
fn a_repeating_timer_takes_its_new_period() {
    let (workshop, mut run) = counting(60);
    edit(&workshop, &mut run, &COUNTER.replace("every(1,", "every(0.25,")).unwrap();
    play(&mut run, 60);
    assert_eq!(state_of(&run)["seconds"], 5);
}

#[test]
fn a_syntax_error_leaves_the_run_as_it_was() {
    let (workshop, mut run) = counting(10);
    assert_has(&edit(&workshop, &mut run, "\nif then").unwrap_err(), &["main.lua:2: "]);
    edit(&workshop, &mut run, &COUNTER.replace("step = 1", "step = 5")).unwrap();
    play(&mut run, 1);
    assert_eq!(state_of(&run)["n"], 15);
}

#[test]
fn a_fix_continues_from_the_tick_before_the_error() {
    let (workshop, mut run) = counting(10);
    let faulty = format!(
        "{COUNTER} on('tick', function() if run.tick == 75 then save.set('k', 1) error() end end)"
    );
    edit(&workshop, &mut run, &faulty).unwrap();
    play(&mut run, 64);
    assert!(run.tick(&[]).is_err());
    assert!(run.take_save_changes().is_empty());
    edit(&workshop, &mut run, COUNTER).unwrap();
    assert_eq!((run.ticks(), &state_of(&run)["n"]), (74, &json!(74)));
}

#[test]
fn the_past_is_recomputed_under_the_scripts_that_played_it() {
    let (workshop, mut run) = counting(30);
    edit(&workshop, &mut run, &COUNTER.replace("step = 1", "step = 10")).unwrap();
    play(&mut run, 20);
    for (tick, n) in [(40, 130), (20, 20)] {
        run.go_to(tick).unwrap();
        assert_eq!(state_of(&run)["n"], n);
    }
}

#[test]
fn a_reload_saves_nothing_again() {
    let main = "on('start', function() save.set('plays', save.get('plays', 0) + 1) end)";
    let workshop = Workshop::with_game(main);
    let mut run = Run::start(workshop.recipe("a")).unwrap();
    assert_eq!(run.take_save_changes().len(), 1);
    edit(&workshop, &mut run, main).unwrap();
    assert!(run.take_save_changes().is_empty());
}

#[test]
fn an_edit_that_a_mod_overrides_is_remarked_on() {
    let workshop = Workshop::with_game(COUNTER);
    workshop.write("games/a/mods/fast.lua", "rules.step = 7");
    let mut run = Run::start(workshop.recipe("a").with(AddOn::Mod, "fast")).unwrap();
    workshop.write("games/a/main.lua", COUNTER.replace("step = 1", "step = 2"));
    let remark = run.reload(workshop.recipe("a").with(AddOn::Mod, "fast")).unwrap();
    assert_eq!(remark.as_deref(), Some("the mod fast overrides rules.step"));
}
