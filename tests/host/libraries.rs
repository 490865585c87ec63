//! What ordinary Lua libraries rely on: `require`, metatables, object keys and weak tables.

use crate::workshop::{Workshop, assert_has, play, state_of};
use arcade::replay::{pack, unpack};
use arcade::run::Run;
use arcade::script::Script;
use arcade::value::{Item, Scalar};
use serde_json::json;
use std::rc::Rc;

/// A class library, whose instances refer to their class and are listed in a weak table.
const KINDS: &str = "
    local instances = setmetatable({}, { __mode = 'k' })
    return function(parent)
      local kind = { methods = setmetatable({}, parent and parent.for_instances), made = 0 }
      kind.for_instances = { __index = kind.methods }
      function kind.new(fields)
        kind.made, fields.kind, instances[fields] = kind.made + 1, kind, true
        return setmetatable(fields, kind.for_instances)
      end
      function kind.owns(thing) return instances[thing] and thing.kind == kind end
      return kind
    end";

/// Each tick depends on a class, a function and the order of some object keys.
const ZOO: &str = "
    local kind = require('kinds')
    local Animal = kind()
    local Cat = kind(Animal)
    function Animal.methods:weight() return self.number end
    local function purr() return 1 end
    on('start', function() state.cats, state.calls, state.sum = {}, { [purr] = purr }, 0 end)
    -- What a class counts is kept only while `state` leads to the class.
    on('start', function() state.kind = Cat end)
    on('tick', function()
      if run.tick % 10 == 1 then state.cats[Cat.new { number = run.tick }] = { Cat.made } end
      for cat, tag in pairs(state.cats) do
        assert(Cat.owns(cat))
        state.sum = (state.sum * 31 + cat:weight() + tag[1]) % 1000003
      end
      state.voice = state.calls[purr]()
    end)";

fn with_kinds(main: &str) -> Workshop {
    let workshop = Workshop::with_game(main);
    workshop.write("games/a/kinds.lua", KINDS);
    workshop
}

fn played(workshop: &Workshop, ticks: u64) -> Run {
    let mut run = Run::start(workshop.recipe("a")).unwrap();
    play(&mut run, ticks);
    run
}

fn edit(workshop: &Workshop, run: &mut Run, main: &str) {
    workshop.write("games/a/main.lua", main);
    run.reload(workshop.recipe("a")).unwrap();
}

/// A rewind, a reload and a resume each lead to where a straight run does.
#[track_caller]
fn survives_snapshots(workshop: &Workshop) {
    let straight = state_of(&played(workshop, 200));

    let mut rewound = played(workshop, 150);
    rewound.go_to(70).unwrap();
    play(&mut rewound, 130);
    assert_eq!(state_of(&rewound), straight, "after a rewind");

    let mut reloaded = played(workshop, 70);
    reloaded.reload(workshop.recipe("a")).unwrap();
    play(&mut reloaded, 130);
    assert_eq!(state_of(&reloaded), straight, "after a reload");

    let stored = pack(&played(workshop, 70).suspend().unwrap()).unwrap();
    let (mut resumed, _) =
        Run::resume(unpack(&stored.seal()).unwrap(), &workshop.recipe("a")).unwrap();
    play(&mut resumed, 130);
    assert_eq!(state_of(&resumed), straight, "after a resume");

    workshop.arcade("check a").succeeded();
    workshop.arcade("run a --ticks 130 --record a.replay").succeeded();
    workshop.arcade("replay a.replay --verify").succeeded();
}

#[test]
fn require_names_a_module_and_finds_a_folder() {
    let workshop = Workshop::with_game(
        "state.found = { require('pkg'), require('both'), require('pkg.init') }",
    );
    workshop.write("games/a/pkg/init.lua", "return require(... .. '.part')");
    workshop.write("games/a/pkg/part.lua", "return table.concat({ ... }, ' in ')");
    workshop.write("games/a/both/init.lua", "return 'folder'");
    workshop.write("games/a/lib/both.lua", "return 'file'");
    let part = "pkg.part in pkg/part.lua";
    assert_eq!(state_of(&played(&workshop, 0))["found"], json!([part, "file", part]));
}

#[test]
fn a_module_that_failed_fails_again_with_its_own_error() {
    let workshop = Workshop::with_game(
        "pcall(require, 'part') coroutine.resume(coroutine.create(function() require('part') end)) require('part')",
    );
    workshop.write("games/a/part.lua", "\nerror('my mistake')");
    workshop.arcade("run a").failed(1, &["part.lua:2: my mistake"]);
    workshop.write("games/a/part.lua", "require('part')");
    workshop.arcade("run a").failed(1, &["required again before it has finished"]);
}

#[test]
fn names_from_lua_5_1_are_there() {
    let workshop = Workshop::with_game("state.n = math.pow(unpack { 2, 5 }) + math.atan2(0, 1)");
    assert_eq!(state_of(&played(&workshop, 0))["n"], 32.0);
}

#[test]
fn classes_functions_and_object_keys_survive() {
    survives_snapshots(&with_kinds(ZOO));
}

#[test]
fn tables_that_become_keys_only_after_a_snapshot_keep_their_order() {
    survives_snapshots(&Workshop::with_game(
        "on('start', function() state.list, state.text = {}, '' end)
         on('tick', function()
           if run.tick < 9 then table.insert(state.list, 1, { run.tick }) end
           if run.tick ~= 160 then return end
           local set = {}
           for _, thing in ipairs(state.list) do set[thing] = true end
           for thing in pairs(set) do state.text = state.text .. thing[1] end
           assert(state.text == '12345678')
         end)",
    ));
}

#[test]
fn an_object_made_while_loading_is_still_the_one_that_a_local_holds() {
    survives_snapshots(&with_kinds(
        "local world = require('kinds')().new { age = 0, inner = { age = 0 } }
         on('start', function() state.world = world end)
         on('tick', function() world.age, world.inner.age = world.age + 1, world.inner.age + 2 end)",
    ));
}

#[test]
fn a_metatable_made_in_play_and_a_module_required_in_play_survive() {
    let workshop = Workshop::with_game(
        "on('tick', function()
           if run.tick == 5 then state.thing = setmetatable({}, { __index = require('late') }) end
           state.n = state.thing and state.thing.answer() + run.tick
         end)",
    );
    workshop.write("games/a/late.lua", "return { answer = function() return 42 end }");
    survives_snapshots(&workshop);
}

#[test]
fn an_edit_reaches_the_methods_of_live_objects_and_may_add_objects() {
    let workshop = with_kinds(ZOO);
    let mut run = played(&workshop, 30);
    let edited = ZOO
        .replace(
            "local Animal",
            "local Dog = kind() function Dog.methods.bark() return 7 end\nlocal Animal",
        )
        .replace("return 1 end", "return 2 end")
        .replace("self.number", "state.dog.bark() + state.call()")
        .replace("purr }, 0", "purr }, 0 state.dog, state.call = Dog.new {}, purr")
        .replace("(state.sum * 31 + cat:weight() + tag[1]) % 1000003", "cat:weight()");
    edit(&workshop, &mut run, &edited);
    play(&mut run, 1);
    assert_eq!([&state_of(&run)["voice"], &state_of(&run)["sum"]], [2, 9]);
}

#[test]
fn an_error_says_which_class_an_edit_took_away() {
    let game = "local Counter = { bump = function() end } Counter.__index = Counter
        on('start', function() state.counter = setmetatable({}, Counter) end)
        on('tick', function() state.counter:bump() end)";
    let workshop = Workshop::with_game(game);
    let mut run = played(&workshop, 5);
    edit(&workshop, &mut run, &game.replace("Counter", "Tally"));
    assert_has(
        &run.tick(&[]).unwrap_err().message,
        &["lost main.lua.Counter, which the scripts no longer have"],
    );
}

#[test]
fn a_closure_made_in_play_is_lost_and_the_game_is_told() {
    let workshop = Workshop::with_game(
        "on('start', function() state.jobs = { [{}] = {\nact = function() end } } end)
         on('tick', function() for _, job in pairs(state.jobs) do job.act() end end)",
    );
    workshop.arcade("run a --ticks 130 --record a.replay").succeeded();
    workshop.arcade("replay a.replay --verify").succeeded();
    workshop.arcade("check a").failed(1, &["main.lua:2: state.jobs", "holds the function", "lost"]);
    let mut run = played(&workshop, 70);
    run.go_to(65).unwrap_err();
    assert_has(&run.tick(&[]).unwrap_err().message, &["lost the function at main.lua:2"]);
}

#[test]
fn the_hash_leaves_out_what_only_a_restore_needs() {
    let workshop = Workshop::with_game(
        "local Thing = { act = function() end } Thing.__index = Thing
         on('start', function()
           state.b = setmetatable({ kind = Thing, [{}] = 1 }, Thing)
           state.a = { math.random(1000), require, pairs, tostring, coroutine.wrap(print), setmetatable }
         end)",
    );
    assert_eq!(workshop.arcade("run a --seed 1 --ticks 1").json()["hash"], "8523180bc7b6c270");
}

#[test]
fn damaged_extras_cause_no_panic() {
    let workshop = with_kinds(ZOO);
    let good = played(&workshop, 25).script().snapshot().unwrap();
    let script = Script::begin_quietly(Rc::new(workshop.recipe("a"))).unwrap();
    let entries = &good.data.tables[0].entries;
    let place = entries.iter().position(|(key, _)| *key == "extras".into()).unwrap();
    let Item::Scalar(Scalar::Text(bytes)) = &entries[place].1 else { panic!("no extras") };
    for at in 0..bytes.len() {
        for byte in [0, 1, 5, 127] {
            let (mut forged, mut bytes) = (good.clone(), bytes.to_vec());
            bytes[at] = byte;
            forged.data.tables[0].entries[place].1 = Item::Scalar(Scalar::Text(bytes.into()));
            let _ = script.restore(&forged);
            let _ = forged.is_valid();
            good.clone().adopt(&good, &forged);
            forged.adopt(&good, &good);
        }
    }
}
