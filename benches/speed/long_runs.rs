//! Whether keeping and rewinding a run take longer, the longer it has been played.

use crate::figures::{Goal, ROUNDS, judge, median, milliseconds, report};
use arcade::catalog::{AddOn, Catalog};
use arcade::config::ConfigFile;
use arcade::input::{Control, Event, Input, InputFile};
use arcade::run::Run;
use arcade::script::Recipe;
use arcade::shell::{Arcade, Launch, Opening, Shell};
use arcade::store::Store;
use arcade::world::TICKS_PER_SECOND;
use std::path::Path;
use tempfile::TempDir;

const MINUTE: u64 = 60 * TICKS_PER_SECOND;
const AUTOSAVE: u64 = 3 * TICKS_PER_SECOND;
/// Two timings of the same work can differ by this much.
const SAME: Goal = Goal::AtMost(1.2);

pub fn measure() {
    let keys = bots_keys(100);
    let [short, long] = [1, 100].map(|minutes| play_and_leave(&keys, minutes * MINUTE));
    let autosaves = [(short.1, long.1)];
    report("the step with an autosave, in minute 1, ms", &autosaves, |(short, _)| *short);
    report("in minute 100, ms", &autosaves, |(_, long)| *long);
    judge("autosave: minute 100 / minute 1", SAME, &autosaves, |(short, long)| long / short);

    let rounds: [_; ROUNDS] =
        std::array::from_fn(|_| (first_rewind(short.0.path()), first_rewind(long.0.path())));
    report("first rewind in a resumed run of 1 minute, ms", &rounds, |(short, _)| *short);
    report("of 100 minutes, ms", &rounds, |(_, long)| *long);
    judge("first rewind: 100 minutes / 1", SAME, &rounds, |(short, long)| long / short);
}

/// A mode that never ends.
fn zen() -> Recipe {
    Recipe::new(Catalog::open("games".as_ref()).game("tetris").unwrap(), 1).with(AddOn::Mode, "zen")
}

/// What the bot presses in its first minute, over and over. It is an input file, so that the run
/// counts as a player's.
fn bots_keys(minutes: u64) -> String {
    let mut run = Run::start(Recipe { demo: true, ..zen() }).unwrap();
    for _ in 0..MINUTE {
        run.tick(&[]).unwrap();
    }
    let (inputs, mut keys) = (run.recording().inputs, String::new());
    for minute in 0..minutes {
        for (tick, input) in &inputs {
            if let Input::Action { action, strength, .. } = input {
                keys += &format!("{} {action} {strength}\n", minute * MINUTE + tick);
            }
        }
    }
    keys
}

fn shell(home: &Path, opening: Opening) -> Shell {
    let config = ConfigFile::open_or_create(&home.join("config.toml")).unwrap();
    let (store, _) = Store::open(home).unwrap();
    let catalog = Catalog::open(&home.join("games"));
    Shell::new(Arcade::new(catalog, config, store, home.into(), Vec::new()), opening)
}

/// Gives the folder in which the run waits, and the median step with an autosave in its last minute.
fn play_and_leave(keys: &str, ticks: u64) -> (TempDir, f64) {
    let manifest = arcade::script::Script::describe(zen()).unwrap();
    let inputs = InputFile::parse(keys, &manifest.action_names(), 1).unwrap();
    let launch = Launch { recipe: zen(), keeps_seed: true, inputs, ticks: None, record: None };
    let (home, mut autosaves) = (TempDir::new().unwrap(), Vec::new());
    let mut shell = shell(home.path(), Opening::Run(launch));
    for tick in 1..=ticks {
        let time = milliseconds(|| shell.step());
        if tick + MINUTE > ticks && tick.is_multiple_of(AUTOSAVE) {
            autosaves.push(time);
        }
    }
    assert_eq!(shell.arcade.run().unwrap().ticks(), ticks);
    shell.arcade.put_away();
    (home, median(autosaves))
}

/// From the key to the first picture of the past.
fn first_rewind(home: &Path) -> f64 {
    let mut shell = shell(home, Opening::Menu);
    let set = |shell: &mut Shell, key: &str, strength| {
        shell.handle(Event::Control(Control { binding: key.parse().unwrap(), pad: 0 }, strength));
    };
    for key in ["Enter", "Enter"] {
        set(&mut shell, key, 1.0);
        set(&mut shell, key, 0.0);
    }
    let end = shell.arcade.run().unwrap().ticks();
    milliseconds(|| {
        set(&mut shell, "Backspace", 1.0);
        shell.step();
        while shell.arcade.run().unwrap().ticks() + 2 < end {
            shell.step();
        }
        shell.draw();
        assert_eq!(shell.arcade.run().unwrap().ticks(), end - 2);
    })
}
