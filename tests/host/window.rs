//! The real binary in a real window under Xvfb, driven by xdotool.

use crate::player::GAME;
use crate::workshop::{Workshop, assert_has};
use arcade::store::{Contest, Store};
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(90);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop<'a> {
    arcade: Option<Process>,
    _server: Process,
    display: String,
    workshop: &'a Workshop,
}

impl<'a> Desktop<'a> {
    pub fn new(workshop: &'a Workshop) -> Desktop<'a> {
        Desktop::with_flags(workshop, &["-noreset"])
    }

    fn with_flags(workshop: &'a Workshop, flags: &[&str]) -> Desktop<'a> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -nolisten tcp -screen 0 640x360x24".split(' '));
        xvfb.args(flags).stdout(Stdio::piped());
        let mut server =
            Process(xvfb.stderr(Stdio::null()).spawn().expect("scripts/test installs Xvfb"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        workshop
            .write("config.toml", format!("[window]\nscale = 1\n{}", workshop.read("config.toml")));
        Desktop { arcade: None, _server: server, display: format!(":{}", number.trim()), workshop }
    }

    pub fn open(&mut self, arguments: &str, title: &str) {
        self.launch(arguments);
        self.wait_for(title);
    }

    fn launch(&mut self, arguments: &str) {
        self.spawn(self.workshop.command(&format!("{arguments} --data data")));
    }

    /// Starts the arcade by a command that the test has prepared.
    pub fn spawn(&mut self, mut command: Command) {
        let log = |name| std::fs::File::create(self.workshop.path(name)).unwrap();
        command.env("DISPLAY", &self.display).stdout(log("out")).stderr(log("err"));
        self.arcade = Some(Process(command.spawn().unwrap()));
    }

    pub fn process_id(&self) -> u32 {
        self.arcade.as_ref().unwrap().0.id()
    }

    /// Runs a program on this display, and gives what it printed.
    pub fn tool(&self, program: &str, arguments: &str) -> String {
        let mut command = Command::new(program);
        let output = command.args(arguments.split(' ')).env("DISPLAY", &self.display).output();
        let output = output.unwrap_or_else(|_| panic!("scripts/test installs {program}"));
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        self.tool("xdotool", arguments)
    }

    fn title(&self) -> String {
        self.xdotool("search --name Arcade getwindowname").trim_end_matches(" - Arcade").into()
    }

    pub fn until(&self, what: &str, mut is_done: impl FnMut() -> bool) {
        let began = Instant::now();
        while !is_done() {
            let err = self.workshop.read("err");
            assert!(
                began.elapsed() < PATIENCE,
                "never saw {what}; the title is {:?}\n{err}",
                self.title()
            );
            std::thread::sleep(Duration::from_millis(40));
        }
    }

    pub fn wait_for(&self, title: &str) {
        self.until(title, || self.title() == title);
    }

    pub fn wait_for_output(&self, words: &str) {
        self.until(words, || self.workshop.read("err").contains(words));
    }

    pub fn press(&self, keys: &str, title: &str) {
        self.xdotool(&format!("key {keys}"));
        self.wait_for(title);
    }

    /// Waits for the program to end by itself.
    pub fn exit_status(&mut self) -> Option<i32> {
        let mut arcade = self.arcade.take().unwrap();
        self.until("the exit", || arcade.0.try_wait().unwrap().is_some());
        arcade.0.wait().unwrap().code()
    }
}

#[test]
fn each_game_is_played_to_its_end_and_its_score_is_there_afterwards() {
    let workshop = Workshop::new();
    let mut desktop = Desktop::new(&workshop);
    desktop.open("", "Arcade");
    desktop.press("Down Up Return", "Breakout");
    for (title, moves, next) in [
        (
            "Breakout",
            "mousemove 420 200 sleep 0.1 click 1 sleep 0.1 mousemove 420 20",
            Some("Snake"),
        ),
        ("Snake", "key Up", Some("Tetris")),
        ("Tetris", "key c", None),
    ] {
        // These keys mean nothing on the results screen, which may come up between two looks.
        let drop = if title == "Tetris" { " keydown Down sleep 0.3 keyup Down" } else { "" };
        desktop.until("the results", || {
            desktop.xdotool(&format!("{moves}{drop}"));
            desktop.title() == format!("{title} - Results")
        });
        desktop.press("Escape", "Arcade");
        next.into_iter().for_each(|next| desktop.press("Right Return", next));
    }
    desktop.xdotool("key Escape Return");
    assert_eq!(desktop.exit_status(), Some(0));

    let (store, _) = Store::open(&workshop.path("data")).unwrap();
    for (game, mode) in [("breakout", "classic"), ("snake", "standard"), ("tetris", "standard")] {
        let contest = Contest {
            game: game.into(),
            mode: mode.into(),
            mods: "[]".into(),
            options: "{}".into(),
        };
        assert_eq!(store.scores(&contest).len(), 1, "{game}");
    }
    assert_eq!(workshop.read("err"), "");
}

#[test]
fn a_remapped_key_works_and_the_old_one_does_not() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("config.toml", "[keys.a]\nfire = ['K', 'mouse:right']");
    let mut desktop = Desktop::new(&workshop);
    desktop.open("play a --ticks 100000", "A");
    desktop.xdotool("key space f k");
    desktop.xdotool("click 3 key x");
    assert_eq!(desktop.exit_status(), Some(0));
    assert_has(&workshop.read("out"), &["\"shots\":2", "\"finished\":true"]);
}

#[test]
fn play_with_ticks_ends_as_run_does() {
    let workshop = Workshop::new();
    workshop.write("keys.txt", "5 +left\n40 hard_drop\n50 -left\n60 rotate_cw");
    let flags = "tetris --seed 3 --ticks 150 --input keys.txt";
    let mut desktop = Desktop::new(&workshop);
    desktop.open(&format!("play {flags}"), "Tetris");
    assert_eq!(desktop.exit_status(), Some(0));
    assert_eq!(workshop.read("out"), workshop.arcade(&format!("run {flags}")).succeeded());
}

#[test]
fn a_rule_is_edited_the_file_is_broken_and_mended_and_the_same_run_goes_on() {
    let reporter =
        "on('press', function() print(('shot %d at step %d'):format(state.shots, rules.step)) end)";
    let with_step = |step: &str| {
        format!(
            "{}\n{reporter}",
            GAME.replace("step = 1", &format!("step = {step} print('loaded {step}')"))
        )
    };
    let workshop = Workshop::with_game(&with_step("1"));
    let mut desktop = Desktop::new(&workshop);
    desktop.open("play a", "A");
    desktop.xdotool("key space");
    desktop.wait_for_output("shot 1 at step 1");

    workshop.write("games/a/main.lua", with_step("2"));
    desktop.wait_for_output("loaded 2");
    desktop.xdotool("key space");
    desktop.wait_for_output("shot 2 at step 2");

    workshop.write("games/a/main.lua", with_step("= 3"));
    desktop.wait_for("A - Error");
    desktop.wait_for_output("games/a/main.lua:6: unexpected symbol");

    workshop.write("games/a/main.lua", with_step("3"));
    desktop.wait_for("A");
    desktop.xdotool("key space");
    desktop.wait_for_output("shot 3 at step 3");
}

#[test]
fn after_any_runaway_the_player_is_on_the_error_screen_with_saves_intact() {
    let runaways = [
        "while true do end",
        "emit('release')",
        "string.rep('x', 1 << 30)",
        "('a'):rep(3000):find('.-.-.-b')",
    ];
    let workshop = Workshop::new();
    let mut desktop = Desktop::new(&workshop);
    for (runaway, plays) in runaways.into_iter().zip(1..) {
        let counting = "on('start', function() state.plays = save.get('n', 0) + 1 save.set('n', state.plays) end)";
        workshop.write(
            "games/a/main.lua",
            format!("action('go', 'G') {counting}\non('release', function() {runaway} end)"),
        );
        desktop.open("play a", "a");
        desktop.press("g", "a - Error");
        desktop.press("Escape", "Arcade");
        desktop.xdotool("key Escape Return");
        assert_eq!(desktop.exit_status(), Some(0));
        assert_has(&workshop.read("err"), &["games/a/main.lua:2: ", "over the limit"]);
        workshop.write("games/a/main.lua", "on('start', function() state.n = save.get('n') end)");
        assert_eq!(workshop.arcade("run a --ticks 0 --data data").json()["state"]["n"], plays);
    }
}

#[test]
fn a_game_that_hangs_the_menu_is_left_unloaded() {
    let workshop = Workshop::with_game("('a'):rep(3000):find('.-.-.-b')");
    let mut desktop = Desktop::new(&workshop);
    desktop.open("", "a - Error");
    desktop.press("Escape", "Arcade");
    desktop.press("Right Return", "Breakout");
}

#[test]
fn the_arcade_restarts_on_a_server_that_resets_when_it_leaves() {
    let workshop = Workshop::with_game("('a'):rep(3000):find('.-.-.-b')");
    let mut desktop = Desktop::with_flags(&workshop, &[]);
    // Looking for the window would make a second client, and so prevent the reset.
    desktop.launch("");
    desktop.wait_for_output("over the limit");
    std::thread::sleep(Duration::from_secs(1));
    desktop.wait_for("a - Error");
}

#[test]
fn a_run_is_continued_after_the_program_is_killed() {
    let reporter =
        "on('press', function() print(('shot %d at tick %d'):format(state.shots, run.tick)) end)
                    on('tick', function() print('tick ' .. run.tick) end)";
    let workshop = Workshop::with_game(&format!("{GAME} {reporter}"));
    let mut desktop = Desktop::new(&workshop);
    desktop.open("play a", "A");
    desktop.xdotool("key space space");
    desktop.wait_for_output("shot 2");
    let ticks = || {
        Vec::from_iter(
            workshop
                .read("err")
                .lines()
                .filter_map(|line| line.strip_prefix("tick ")?.parse::<u64>().ok()),
        )
    };
    let goal = ticks().len() + 330;
    desktop.until("five and a half seconds", || ticks().len() > goal);
    desktop.arcade = None;
    let killed_at = *ticks().last().unwrap();

    desktop.open("", "Arcade");
    desktop.press("Return", "A - Continue");
    desktop.press("Return", "A - Paused");
    desktop.press("Return", "A");
    desktop.xdotool("key space");
    desktop.wait_for_output("shot 3");
    assert!(
        (killed_at - 300..=killed_at + 1).contains(&ticks()[0]),
        "killed at {killed_at}, went on at {}",
        ticks()[0]
    );
}

#[test]
fn a_key_is_remapped_on_screen() {
    let workshop = Workshop::with_game(&format!(
        "{GAME} on('press', function(e) print('pressed ' .. e.action) end)"
    ));
    let mut desktop = Desktop::new(&workshop);
    desktop.open("", "Arcade");
    desktop.press("Down Tab Tab Up Up Return", "A - Keys");
    desktop.press("Return", "A - Press a key");
    desktop.press("k", "A - Keys");
    desktop.press("Escape Escape Return", "A");
    desktop.press("space k x", "A - Results");
    assert_eq!(workshop.read("err"), "pressed fire\npressed stop\n");
    assert_has(&workshop.read("config.toml"), &["[keys.a]\nfire = [\"K\", \"pad:a\"]"]);
}

#[test]
fn the_pointer_alone_plays_from_the_menu_to_the_results() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("config.toml", "touch_buttons = true");
    let mut desktop = Desktop::new(&workshop);
    desktop.open("", "Arcade");
    for (x, y, title) in [(320, 150, "A"), (556, 328, "A - Results"), (470, 300, "Arcade")] {
        desktop.xdotool(&format!("mousemove {x} {y} click 1"));
        desktop.wait_for(title);
    }
}

#[test]
fn a_recorded_run_is_verified_and_watched() {
    let workshop = Workshop::with_game(GAME);
    let mut desktop = Desktop::new(&workshop);
    desktop.open("play a --ticks 100000 --record a.replay", "A");
    desktop.xdotool("key space sleep 0.2 key f x");
    assert_eq!(desktop.exit_status(), Some(0));
    assert_eq!(workshop.arcade("replay a.replay --verify").succeeded(), workshop.read("out"));
    desktop.open("replay a.replay", "A - Watching");
}

#[test]
fn bench_plays_the_run_that_its_flags_ask_for_and_prints_three_figures() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("keys", "2 fire\n7 stop");
    let desktop = Desktop::new(&workshop);
    for (frames, played) in [(5, 5), (50, 7)] {
        let arguments = format!("bench a --frames {frames} --set step=3 --input keys --record r");
        let ran = workshop.command(&arguments).env("DISPLAY", &desktop.display).output().unwrap();
        let figures: BTreeMap<String, f64> = serde_json::from_slice(&ran.stdout).unwrap();
        assert_eq!(Vec::from_iter(figures.keys()), ["frame_ms", "p99_ms", "script_ms"]);
        assert!(figures["script_ms"] <= figures["frame_ms"]);
        assert!(figures["frame_ms"] <= figures["p99_ms"]);
        let has_warned = String::from_utf8_lossy(&ran.stderr).contains("ended after 7 of 50");
        assert_eq!(has_warned, played < frames);

        let result = workshop.arcade("replay r --verify").json();
        assert_eq!([&result["ticks"], &result["score"]], [played, 3 * played]);
        assert_eq!(result["state"]["shots"], 1);
    }
}
