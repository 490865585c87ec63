//! A store that is damaged, replaced or locked behind the arcade's back.

use crate::player::{GAME, Player, scores};
use crate::workshop::{Workshop, assert_has, checkout};
use arcade::run::Run;
use arcade::store::{Shelf, Store};
use rusqlite::Connection;
use rusqlite::types::Value;
use std::collections::BTreeSet;

const PAGE: usize = 4096;

/// Each run saves values large and small, and has a table of scores to itself.
const HOARDER: &str = "
    option('n', { default = 0, ranked = true })
    on('tick', function()
      state.score = options.n + 0.5
      save.set('small ' .. options.n, -options.n)
      save.set('large ' .. options.n, ('é' .. options.n):rep(options.n * 17))
      run.finish { time = options.n % 2 == 0 and 1e9 or nil }
    end)";

fn rows(file: &Connection, query: &str) -> BTreeSet<String> {
    let mut statement = file.prepare(query).unwrap();
    let width = statement.column_count();
    let row = |row: &rusqlite::Row| {
        Ok(format!("{:?}", Vec::from_iter((0..width).map(|at| row.get::<_, Value>(at)))))
    };
    statement.query_map([], row).unwrap().map(Result::unwrap).collect()
}

/// Every page in turn is zeroed. SQLite's own map of the file says which rows stood on it.
#[test]
fn one_zeroed_page_costs_only_the_rows_that_needed_it_and_the_notice_owns_up() {
    let workshop = Workshop::with_game(HOARDER);
    let (mut store, _) = Store::open(&workshop.path("data")).unwrap();
    let plain = workshop.recipe("a");
    for n in 1..=70 {
        let mut recipe = plain.clone();
        recipe.options.insert("n".into(), n.to_string().as_str().into());
        let mut run = Run::start(recipe).unwrap();
        run.tick(&[]).unwrap();
        store.keep_saves_of(&run);
        store.keep_finished(&run);
    }
    drop(store);
    let good = std::fs::read(workshop.path("data/arcade.db")).unwrap();
    let original = Connection::open(workshop.path("data/arcade.db")).unwrap();
    let queries = [
        ("saves", "saved value", "SELECT * FROM saves"),
        (
            "scores",
            "score",
            "SELECT id, game, mode, mods, options, points, time, won, seed, date FROM scores",
        ),
        ("runs", "run", "SELECT * FROM runs"),
    ];

    let mut damaged_pages = 0;
    for page in 1..=good.len() / PAGE {
        let about = "SELECT name, iif(pagetype = 'leaf', ncell, pagetype = 'overflow') FROM dbstat WHERE pageno = ?";
        let Ok((owner, held)) =
            original.query_one(about, [page as i64], |row| <(String, i64)>::try_from(row))
        else {
            continue;
        };
        let copy = Workshop::bare();
        let mut bytes = good.clone();
        bytes[(page - 1) * PAGE..][..PAGE].fill(0);
        copy.write("arcade.db", bytes);
        // SQLite can't tell that the last page of a long value is damaged.
        let (store, Some(notice)) = Store::open(&copy.path("")).unwrap() else { continue };
        damaged_pages += 1;
        for run in store.runs("a", Shelf::Finished) {
            store.replay(run.id).unwrap();
        }
        drop(store);
        let salvaged = Connection::open(copy.path("arcade.db")).unwrap();
        let (_, said_lost) = notice.split_once("Lost: ").unwrap();
        for (table, noun, query) in queries {
            let (before, after) = (rows(&original, query), rows(&salvaged, query));
            let lost = (before.len() - after.len()) as i64;
            assert!(after.is_subset(&before), "page {page}: {table}");
            if (table, &*owner) != ("runs", "pieces") {
                assert_eq!(
                    lost,
                    if owner == table { held } else { 0 },
                    "page {page} of {owner}: {table}"
                );
            }
            assert!(lost == 0 || said_lost.contains(noun), "page {page}: {notice}");
        }
    }
    assert!(damaged_pages > 30, "{damaged_pages}");
}

#[test]
fn a_store_of_format_1_that_has_lost_its_first_page_is_carried_over_whole() {
    let good = std::fs::read(checkout().join("tests/fixtures/format1/arcade.db")).unwrap();
    let [whole, damaged] = [0, PAGE].map(|zeroed| {
        let workshop = Workshop::bare();
        workshop.write("arcade.db", [&vec![0; zeroed], &good[zeroed..]].concat());
        assert_eq!(Store::open(&workshop.path("")).unwrap().1.is_some(), zeroed > 0);
        let file = Connection::open(workshop.path("arcade.db")).unwrap();
        ["saves", "scores", "runs"].map(|table| rows(&file, &format!("SELECT * FROM {table}")))
    });
    assert!(whole.iter().all(|rows| !rows.is_empty()) && whole == damaged);
}

#[test]
fn no_damage_to_a_store_causes_a_panic() {
    let workshop = Workshop::with_game(HOARDER);
    workshop.arcade("run a --data data --option n=300").succeeded();
    let (good, mut dice) = (
        std::fs::read(workshop.path("data/arcade.db")).unwrap(),
        arcade::world::Stream::new(1, "damage"),
    );
    for _ in 0..100 {
        let mut bytes = good.clone();
        bytes[..16].fill(0);
        for _ in 0..200 {
            // Pages keep their headers at the front, and their rows at the back.
            let at = dice.int(1, (good.len() / PAGE) as i64) as usize * PAGE
                + dice.int(0, 80) as usize
                - 64;
            bytes[at.min(good.len() - 1)] = dice.int(0, 255) as u8;
        }
        let copy = Workshop::bare();
        copy.write("arcade.db", bytes);
        assert_has(&Store::open(&copy.path("")).unwrap().1.unwrap(), &["it was damaged"]);
    }
}

#[test]
fn saving_goes_on_when_the_file_is_replaced_or_deleted_and_what_was_earned_is_put_back() {
    let old = std::fs::read(checkout().join("tests/fixtures/format1/arcade.db")).unwrap();
    for way in ["renamed over", "copied over", "deleted"] {
        let workshop = Workshop::with_game(GAME);
        let mut player = Player::in_game(&workshop);
        player.tap("X");
        while scores(&workshop) == 0 {
            player.wait(1);
        }
        workshop.write("theirs.db", &old);
        let (theirs, ours) = (workshop.path("theirs.db"), workshop.path("data/arcade.db"));
        match way {
            "renamed over" => std::fs::rename(theirs, ours),
            "copied over" => std::fs::copy(theirs, ours).map(drop),
            _ => std::fs::remove_file(ours),
        }
        .unwrap();
        player.wait(30);
        player.tap("F5 X");
        player.leave();
        assert_eq!(scores(&workshop), 2, "{way}");
        let (store, _) = Store::open(&workshop.path("data")).unwrap();
        assert_eq!(store.runs("tetris", Shelf::Suspended).len(), usize::from(way != "deleted"));
    }
}

#[test]
fn a_file_that_another_program_has_locked_for_a_moment_is_waited_for() {
    let workshop = Workshop::with_game(HOARDER);
    workshop.arcade("run a --data data").succeeded();
    let other = Connection::open(workshop.path("data/arcade.db")).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    std::thread::scope(|threads| {
        let arcade = threads.spawn(|| workshop.arcade("run a --data data"));
        std::thread::sleep(std::time::Duration::from_secs(1));
        other.execute_batch("COMMIT").unwrap();
        assert_eq!(arcade.join().unwrap().err, "");
    });
    assert_eq!(scores(&workshop), 2);
}
