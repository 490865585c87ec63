//! Every way out, and every way to hang.

use crate::workshop::{Ran, Workshop, assert_has};
use arcade::run::Run;
use arcade::value::{Item, Path};

/// Runs `code` as line 2 of a game, in its first tick.
fn in_tick(code: &str) -> Ran {
    Workshop::with_game(&format!("on('tick', function()\n{code}\nend)"))
        .arcade("run a --ticks 61 --png a.png")
}

#[track_caller]
fn is_stopped(code: &str, words: &str) {
    in_tick(code).failed(1, &["games/a/main.lua:2: ", words]);
}

#[test]
fn no_library_leads_outside() {
    for name in [
        "io",
        "os",
        "package",
        "debug",
        "dofile",
        "loadfile",
        "string.dump",
        "('').dump",
        "load('return os')()",
    ] {
        is_stopped(&format!("local _ = ({name}).x"), "a nil value");
    }
}

#[test]
fn no_path_leads_outside() {
    let workshop = Workshop::new();
    workshop.write("secret.lua", "return 'the secret'");
    workshop.write("games/b/main.lua", "return 'the secret'");
    let absolute = format!("assets.read({:?})", workshop.path("secret.lua"));
    let calls = [
        "assets.read('../../secret.lua')",
        "require('../b/main')",
        "require('b.main')",
        "require('os')",
    ];
    workshop.write("games/a/main.lua", "");
    std::os::unix::fs::symlink(workshop.path("secret.lua"), workshop.path("games/a/link.lua"))
        .unwrap();
    std::os::unix::fs::symlink(workshop.path("games/b"), workshop.path("games/a/door")).unwrap();
    for call in
        calls.into_iter().chain([&*absolute, "require('link')", "assets.read('door/main.lua')"])
    {
        workshop.write("games/a/main.lua", format!("print({call})"));
        let ran = workshop.arcade("run a --ticks 1");
        ran.failed(1, &["games/a/"]);
        assert!(!ran.err.contains("the secret"), "{call}");
    }
}

#[test]
fn bytecode_is_not_loaded() {
    is_stopped(r"assert(load('\27Lua', 'x', 'b'))", "binary chunk");
    Workshop::with_game("\x1bLuaT")
        .arcade("run a")
        .failed(1, &["main.lua:1: this is compiled Lua"]);
}

#[test]
fn saves_are_private_to_a_game() {
    let workshop = Workshop::with_game("on('start', function() save.set('k', 1) end)");
    workshop.write("games/b/main.lua", "on('start', function() state.keys = #save.keys() end)");
    workshop.arcade("run a --ticks 1 --data data").succeeded();
    assert_eq!(workshop.arcade("run b --ticks 1 --data data").json()["state"]["keys"], 0);
}

macro_rules! stopped {
    ($($name:ident: $code:literal => $words:expr;)*) => {$(
        #[test]
        fn $name() {
            is_stopped($code, $words);
        }
    )*};
}

const TIME: &str = "over the limit of 1 s";
const MEMORY: &str = "over the limit of 256 MB";

stopped! {
    an_endless_loop: "while true do end" => TIME;
    a_loop_in_pcall: "while true do pcall(function() while true do end end) end" => TIME;
    a_loop_in_an_xpcall_handler: "local function spin() while true do end end while true do xpcall(spin, spin) end" => TIME;
    a_loop_in_a_coroutine: "while true do coroutine.resume(coroutine.create(function() while true do end end)) end" => TIME;
    a_loop_while_closing: "local spin = function() while true do end end local _ <close> = setmetatable({}, { __close = spin }) spin()" => TIME;
    a_loop_in_a_sort: "table.sort({ 1, 2 }, function() while true do end end)" => TIME;
    slow_built_ins: "local s = ('0123456789'):rep(1e6) for _ = 1, 1e9 do s:upper() end" => TIME;
    a_runaway_pattern: "('a'):rep(3000):find('.-.-.-b')" => TIME;
    a_runaway_pattern_in_a_coroutine: "coroutine.wrap(function() ('a'):rep(3000):find('.-.-.-b') end)()" => TIME;
    a_loop_while_a_coroutine_closes: "local c = coroutine.create(function() local _ <close> = setmetatable({}, { __close = function() while true do end end }) coroutine.yield() end) coroutine.resume(c) coroutine.close(c)" => TIME;
    coroutines_that_resume_each_other: "local function f() coroutine.wrap(f)() end f()" => "stack overflow";
    memory_exhausted_inside_load: "load(function() return ('x'):rep(1 << 30) end)" => MEMORY;
    memory_exhausted_while_a_coroutine_closes: "local c = coroutine.create(function() local _ <close> = setmetatable({}, { __close = function() return ('x'):rep(1 << 30) end }) coroutine.yield() end) coroutine.resume(c) coroutine.close(c)" => MEMORY;
    a_runaway_move: "table.move({}, 1, 1 << 60, 2)" => TIME;
    a_runaway_insert: "table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 0)" => TIME;
    a_runaway_gmatch: "for _ in ('a'):rep(3000):gmatch('.-.-.-b') do end" => TIME;
    failing_recursion_in_pcall: "local function f(n) return n > 0 and 1 + f(n - 1) or error() end while true do pcall(f, 5000) end" => TIME;
    a_finaliser: "setmetatable({}, { __gc = function() while true do end end })" => "__gc";
    runaway_recursion: "local function f() return 1 + f() end f()" => "stack overflow";
    events_that_emit_each_other: "emit('tick')" => "stack overflow";
    one_huge_string: "local _ = ('x'):rep(1 << 30)" => MEMORY;
    memory_exhausted_inside_pcall: "pcall(string.rep, 'x', 1 << 30)" => MEMORY;
    boards_count_as_memory: "local s, all = ('x'):rep(1 << 16):rep(1600), {} for i = 1, 1e9 do all[i] = blocks.board(32, 64) end" => MEMORY;
    too_many_timers: "for _ = 1, 2000 do timer.after(99, 'x') end" => "limit of 100000 pending timers";
    too_much_saved: "save.set('k' .. run.tick, ('0123456789'):rep(1e5))" => "limit of 16 MB";
    a_save_nested_too_deep: "local t = {} for _ = 1, 300 do t = { t } end save.set('k', t)" => "limit of 200 nested";
    a_state_nested_too_deep: "for _ = 1, 300 do state.deep = { state.deep } end" => "limit of 200 nested";
    a_stray_yield: "coroutine.yield()" => "use timer.after";
    an_error_that_is_a_table: "error(setmetatable({}, { __tostring = function() while true do end end }))" => "an error that is a table";
    an_error_that_is_not_utf8: r"error('\xff\xfe' .. ('long '):rep(1e6))" => "long long";
}

#[test]
fn slow_coroutines_are_stopped_without_a_restart() {
    for work in [
        "local s = ('0123456789'):rep(1e6) coroutine.wrap(function() while true do s:upper() end end)()",
        "local function f(n) for _ = 1, n > 0 and 9 or 0 do coroutine.wrap(f)(n - 1) end end f(30)",
    ] {
        let game = format!("on('tick', function()\n{work}\nend)");
        let workshop = Workshop::with_game(&game);
        workshop.arcade("run a --record a.replay").failed(1, &["main.lua:2: ", TIME]);
        // The last resort writes no replay.
        assert!(workshop.path("a.replay").exists(), "{work}");
    }
}

#[test]
fn a_finaliser_does_not_come_alive_in_a_copy_of_the_run() {
    let workshop = Workshop::with_game(
        "local Thing = class('Thing')
         on('start', function()
           state.thing = setmetatable({}, Thing)
           Thing.__gc = function() while true do end end
         end)",
    );
    workshop.arcade("run a --ticks 9 --record a.replay").succeeded();
    workshop.arcade("replay a.replay --verify").failed(1, &["the class Thing has a __gc"]);
}

#[test]
fn a_state_of_more_references_than_a_stack_can_hold_is_copied_whole() {
    let workshop = Workshop::with_game(
        "on('start', function() state.all, state.shared = {}, { 'last' } end)
         on('tick', function()
           for index = #state.all + 1, #state.all + 20000 do state.all[index] = state.shared end
         end)",
    );
    let mut run = Run::start(workshop.recipe("a")).unwrap();
    (0..55).for_each(|_| run.tick(&[]).unwrap());
    let data = run.script().snapshot().unwrap().data;
    let at = |path| data.at(&Path::parse(path));
    assert_eq!(at("state.all.1100000.1"), Some(Item::Scalar("last".into())));
    assert_eq!(at("state.all.1100000"), at("state.shared"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_state_that_grows_for_ever_is_stopped_at_a_line_in_bounded_memory() {
    let workshop = Workshop::with_game(
        "\non('start', function() state.things = {} end)
         on('tick', function()
           for i = 1, 5000 do state.things[#state.things + 1] = { x = i, y = i } end
         end)",
    );
    let mut command = workshop.command("run a --ticks 600");
    let mut child = command.stderr(std::process::Stdio::piped()).spawn().unwrap();
    let mut peak_kb = 0;
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        if let Some((_, rest)) = status.split_once("VmHWM:") {
            peak_kb = rest.split_whitespace().next().unwrap().parse().unwrap();
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let said = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert_has(&said, &["games/a/main.lua:2: state.things has grown too large", MEMORY]);
    assert!(peak_kb < 512 * 1024, "{peak_kb} kB");
}

#[test]
fn the_host_running_out_of_a_scripts_memory_is_a_fault() {
    // The local keeps the text alive, so there is no room for the copy that restoring makes.
    let workshop = Workshop::with_game(
        "local kept = {}
         local megabyte = ('x'):rep(1 << 20)
         on('tick', function()
           for i = 1, 220 do kept[i] = megabyte .. i end
           state.copies = table.move(kept, 1, 50, 1, {})
         end)",
    );
    let mut recipe = workshop.recipe("a");
    recipe.time_limit *= 30;
    let mut run = Run::start(recipe).unwrap();
    run.tick(&[]).unwrap();
    let fault = run.script().restore(&run.script().snapshot().unwrap()).unwrap_err();
    assert_has(&fault.message, &[MEMORY]);
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
#[allow(unsafe_code)]
fn a_program_that_uses_the_library_does_not_call_the_c_librarys_pow() {
    unsafe extern "C" {
        fn pow(x: f64, y: f64) -> f64;
    }
    // SAFETY: the name is a C string, and the answer is only compared.
    let systems = unsafe { libc::dlsym(libc::RTLD_NEXT, c"pow".as_ptr()) };
    assert!(!systems.is_null());
    assert_ne!(pow as *mut std::ffi::c_void, systems);
}

#[test]
fn repeating_nothing_is_quick() {
    assert_eq!(in_tick("state.s = string.rep('', 1 << 62)").json()["state"]["s"], "");
}

#[test]
fn timers_that_set_each_other_at_once_are_stopped() {
    let game = "on('start', function() timer.after(0, 'x') end)\non('x', function() timer.after(0, 'x') end)";
    Workshop::with_game(game).arcade("run a").failed(1, &[TIME]);
}

#[test]
fn loading_and_drawing_have_the_same_limit() {
    Workshop::with_game("\nwhile true do end").arcade("run a").failed(1, &["main.lua:2: ", TIME]);
    let drawing = Workshop::with_game("on('draw', function()\nwhile true do gfx.clear(0) end end)");
    drawing.arcade("run a --ticks 1 --png a.png").failed(1, &["main.lua:2: ", TIME]);
}

#[test]
fn large_files_are_refused() {
    let workshop = Workshop::with_game(&" ".repeat(4 * 1024 * 1024 + 1));
    workshop.arcade("run a").failed(1, &["main.lua:1: ", "limit of 4 MB"]);

    let mut wide = Vec::new();
    png::Encoder::new(&mut wide, 4097, 1)
        .write_header()
        .unwrap()
        .write_image_data(&[0; 4097])
        .unwrap();
    workshop.write("games/a/wide.png", wide);
    workshop.write("games/a/main.lua", "gfx.image_size('wide.png')");
    workshop.arcade("run a").failed(1, &["main.lua:1: ", "wide.png", "limit of 4096x4096"]);
}

#[test]
fn saves_outlive_a_stuck_script() {
    let workshop = Workshop::with_game(
        "on('tick', function()
           state.kept = save.get('k')
           if run.tick == 1 then save.set('k', 7) else ('a'):rep(3000):find('.-.-.-b') end
         end)",
    );
    workshop.arcade("run a --data data").failed(1, &[TIME]);
    assert_eq!(workshop.arcade("run a --data data --ticks 1").json()["state"]["kept"], 7);
}

#[test]
fn an_error_blames_the_caller_of_a_library_and_names_the_mod() {
    let workshop = Workshop::with_game("");
    workshop
        .write("games/a/mods/m.lua", "local hud = require('lib.hud')\n\nhud.clock('soon')\nreturn");
    workshop
        .arcade("run a --mod m")
        .failed(1, &["games/a/mods/m.lua:3: ", "(in the mod m)", "hud.lua"]);
}
