//! The shipped games: their own tests, `arcade check`, and edits in mid-run.

use crate::workshop::{Workshop, checkout, play};
use arcade::run::Run;
use arcade::script::Recipe;
use arcade::value::{Item, Path, Scalar};

fn in_checkout(arguments: &str) {
    let workshop = Workshop::new();
    workshop.write("config.toml", std::fs::read(checkout().join("config.toml")).unwrap());
    print!("{}", workshop.arcade(arguments).succeeded());
}

/// Halves and doubles each number at the top of `rules`, and flips each switch, in a run under way.
fn survives_edits(game: &str) {
    let recipe = Recipe { demo: true, ..Workshop::new().recipe(game) };
    let rules = Run::start(recipe.clone()).unwrap().script().rules_now().unwrap();
    let mut accepted = 0;
    for (name, item) in rules.entries(&Path::parse("rules")) {
        let values = match *item {
            Item::Scalar(Scalar::Bool(on)) => vec![(!on).to_string()],
            Item::Scalar(Scalar::Int(n)) => vec![(n / 2).to_string(), (2 * n + 1).to_string()],
            Item::Scalar(Scalar::Float(n)) => vec![(n / 2.0).to_string(), (2.0 * n).to_string()],
            _ => continue,
        };
        for value in values {
            let mut run = Run::start(recipe.clone()).unwrap();
            play(&mut run, 200);
            match run
                .reload(Recipe { sets: vec![(name.to_string(), value.clone())], ..recipe.clone() })
            {
                Ok(_) => accepted += 1,
                Err(fault) => assert!(fault.message.contains("rules."), "{name}={value}: {fault}"),
            }
            for _ in 0..10 {
                (0..30).for_each(|_| {
                    run.tick(&[]).unwrap_or_else(|fault| panic!("{name}={value}: {fault}"))
                });
                run.draw(&Default::default())
                    .unwrap_or_else(|fault| panic!("{name}={value}: {fault}"));
            }
        }
    }
    assert!(accepted >= 10, "only {accepted} edits were accepted");
}

macro_rules! games {
    ($($game:ident),*) => {$(
        mod $game {
            #[test]
            fn passes_its_own_tests() {
                super::in_checkout(concat!("test ", stringify!($game)));
            }

            #[test]
            fn passes_check() {
                super::in_checkout(concat!("check ", stringify!($game)));
            }

            #[test]
            fn survives_any_rule_being_edited_in_mid_run() {
                super::survives_edits(stringify!($game));
            }
        }
    )*};
}

games!(tetris, snake, breakout);

#[test]
fn snake_is_dark_under_a_mod_that_draws_and_bright_under_one_that_does_not() {
    let workshop = Workshop::new();
    for (event, theme) in [("draw", "midnight"), ("tick", "meadow")] {
        let source = format!(
            "on('{event}', function() end)
             on('start', function() state.theme = require('draw.view').theme().name end)"
        );
        workshop.write("games/snake/mods/old.lua", source);
        let ran = workshop.arcade("run snake --mod old --ticks 1").json();
        assert_eq!(ran["state"]["theme"], theme);
    }
}

#[test]
fn the_api_and_the_examples_pass_their_tests() {
    let mut calls =
        vec![("tests/api", "test probe".to_owned()), ("tests/api", "test studio".into())];
    for example in ["calculator", "crates", "meadow", "rocks", "times_table"] {
        calls.extend(["test", "check"].map(|command| ("examples", format!("{command} {example}"))));
    }
    for (folder, arguments) in calls {
        let workshop = Workshop::new();
        let output = workshop
            .command(&arguments)
            .arg("--games")
            .arg(checkout().join(folder))
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    }
}
