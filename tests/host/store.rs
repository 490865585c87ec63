//! Saves and scores on disk.

use crate::workshop::{Workshop, assert_has};
use arcade::store::{Contest, Store};

const GAME: &str = "
    option('points', { default = 0 })
    option('time', { default = 0 })
    option('level', { default = 1, ranked = true })
    rules.x = 1
    on('tick', function()
      state.score, state.plays = options.points, save.get('plays', 0) + 1
      save.set('plays', state.plays)
      run.finish { time = options.time > 0 and options.time or nil }
    end)";

fn finish(workshop: &Workshop, flags: &str) -> serde_json::Value {
    workshop.arcade(&format!("run a --data data {flags}")).json()
}

fn contest(mods: &str, options: &str) -> Contest {
    Contest {
        game: "a".into(),
        mode: "standard".into(),
        mods: mods.into(),
        options: options.into(),
    }
}

fn points(workshop: &Workshop, contest: &Contest) -> Vec<f64> {
    let (store, _) = Store::open(&workshop.path("data")).unwrap();
    store.scores(contest).iter().map(|score| score.points).collect()
}

#[test]
fn saves_last_from_run_to_run_and_through_an_edit_but_not_from_a_demo() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/a/demo.lua", "");
    finish(&workshop, "");
    finish(&workshop, "--demo");
    workshop.write("games/a/main.lua", format!("game {{ title = 'Renamed' }} {GAME}"));
    assert_eq!(finish(&workshop, "")["state"]["plays"], 2);
}

#[test]
fn the_ten_best_are_kept_and_one_can_be_deleted() {
    let (workshop, plain) = (Workshop::with_game(GAME), contest("[]", "{}"));
    for score in [5, 1, 12, 7, 3, 11, 9, 2, 10, 4, 8, 6] {
        finish(&workshop, &format!("--option points={score}"));
    }
    assert_eq!(points(&workshop, &plain), [12.0, 11.0, 10.0, 9.0, 8.0, 7.0, 6.0, 5.0, 4.0, 3.0]);
    Store::open(&workshop.path("data")).unwrap().0.delete_score(&plain, 1);
    assert_eq!(points(&workshop, &plain), [12.0, 10.0, 9.0, 8.0, 7.0, 6.0, 5.0, 4.0, 3.0]);
}

#[test]
fn the_fastest_come_first_where_there_is_a_time() {
    let workshop = Workshop::with_game(GAME);
    for (score, time) in [(99, 0), (2, 50), (1, 40)] {
        finish(&workshop, &format!("--option points={score} --option time={time}"));
    }
    assert_eq!(points(&workshop, &contest("[]", "{}")), [1.0, 2.0, 99.0]);
}

#[test]
fn mods_and_ranked_options_have_tables_of_their_own_and_practice_has_none() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/a/mods/it's.lua", "");
    workshop.write("games/a/mods/hat.lua", "mod { cosmetic = true }");
    for (score, flags) in
        [(1, "--mod hat"), (2, "--mod it's"), (3, "--option level=2"), (4, "--set x=2")]
    {
        finish(&workshop, &format!("--option points={score} {flags}"));
    }
    let contests =
        [contest("[]", "{}"), contest(r#"["it's"]"#, "{}"), contest("[]", r#"{"level":2}"#)];
    assert_eq!(contests.map(|contest| points(&workshop, &contest)), [[1.0], [2.0], [3.0]]);
}

#[test]
fn arcades_that_run_at_once_keep_each_others_scores() {
    let workshop = &Workshop::with_game(GAME);
    std::thread::scope(|scope| {
        for score in 1..=6 {
            scope.spawn(move || finish(workshop, &format!("--option points={score}")));
        }
    });
    assert_eq!(points(workshop, &contest("[]", "{}")), [6.0, 5.0, 4.0, 3.0, 2.0, 1.0]);
}

#[test]
fn a_damaged_store_is_set_aside() {
    let workshop = Workshop::with_game(GAME);
    for number in 1..=2 {
        let rubbish = format!("not a database {number}").repeat(100);
        workshop.write("data/arcade.db", &rubbish);
        assert_has(&workshop.arcade("run a --data data").err, &["damaged"]);
        assert_eq!(workshop.read(&format!("data/arcade.db.damaged-{number}")), rubbish);
    }
    assert_eq!(finish(&workshop, "")["state"]["plays"], 2);
}

#[test]
fn damage_that_reading_would_miss_or_that_sqlite_allows_is_found_too() {
    type Injury<'a> = &'a dyn Fn(&mut [u8]);
    let replace = |old: &'static str, new: &'static [u8]| {
        move |file: &mut [u8]| {
            let at = file.windows(old.len()).position(|part| part == old.as_bytes()).unwrap();
            file[at..][..new.len()].copy_from_slice(new);
        }
    };
    // By SQLite's file format, the third page is the index of the first table, and byte 47 is
    // the schema's format.
    let injuries: [Injury; 4] = [
        &|file| file[2 * 4096..3 * 4096].fill(0),
        &|file| file[47] = 99,
        &replace("ticks INTEGER", b"tacks"),
        &replace("standard", b"\xff"),
    ];
    for injure in injuries {
        let workshop = Workshop::with_game(GAME);
        finish(&workshop, "");
        let mut file = std::fs::read(workshop.path("data/arcade.db")).unwrap();
        injure(&mut file);
        workshop.write("data/arcade.db", &file);
        assert_has(&workshop.arcade("run a --data data").err, &["it was damaged"]);
        assert_eq!(std::fs::read(workshop.path("data/arcade.db.damaged-1")).unwrap(), file);
        assert_eq!(finish(&workshop, "")["state"]["plays"], 3, "the saved value is carried over");
    }
}

#[test]
fn arcades_that_find_a_damaged_store_together_set_it_aside_once() {
    let rubbish = "not a database".repeat(100);
    for _ in 0..40 {
        let workshop = Workshop::new();
        workshop.write("data/arcade.db", &rubbish);
        let (folder, start) = (workshop.path("data"), std::sync::Barrier::new(4));
        let open = || (start.wait(), Store::open(&folder).unwrap().1).1;
        let notices = std::thread::scope(|threads| {
            [(); 4].map(|()| threads.spawn(open)).map(|thread| thread.join().unwrap())
        });
        assert_eq!(notices.iter().flatten().count(), 1, "{notices:?}");
        assert_eq!(workshop.read("data/arcade.db.damaged-1"), rubbish);
    }
}

#[test]
fn a_newer_store_is_left_untouched() {
    let workshop = Workshop::with_game(GAME);
    finish(&workshop, "");
    let path = workshop.path("data/arcade.db");
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = std::fs::read(&path).unwrap();
    workshop.arcade("run a --data data").failed(2, &["a newer arcade"]);
    assert_eq!(std::fs::read(&path).unwrap(), before);
}
