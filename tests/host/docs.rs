//! Every Lua sample in the docs is run.
//!
//! A sample whose first line is a comment with a path, such as `-- games/catch/main.lua`, is that
//! file. Any other is a mod: of the game that its page is about, or else of Snake.

use crate::workshop::{Workshop, checkout};
use std::collections::BTreeSet;
use std::path::PathBuf;

fn pages() -> Vec<PathBuf> {
    let docs =
        std::fs::read_dir(checkout().join("docs")).unwrap().flatten().map(|file| file.path());
    docs.filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain([checkout().join("README.md")])
        .collect()
}

#[test]
fn every_sample_passes_check_and_its_tests() {
    let mut count = 0;
    for page in pages() {
        let (workshop, mut games) = (Workshop::new(), BTreeSet::new());
        let subject = page.file_stem().unwrap().to_str().unwrap();
        let subject = if ["tetris", "breakout"].contains(&subject) { subject } else { "snake" };
        for block in std::fs::read_to_string(&page).unwrap().split("```lua\n").skip(1) {
            let (sample, _) = block.split_once("```").unwrap();
            let named = sample.lines().next().and_then(|line| line.strip_prefix("-- games/"));
            let name = named.map_or(format!("{subject}/mods/sample{count}.lua"), str::to_owned);
            games.insert(name.split('/').next().unwrap().to_owned());
            workshop.write(&format!("games/{name}"), sample);
            count += 1;
        }
        for game in games {
            leave_out_shipped_add_ons(&workshop, &game);
            for command in ["check", "test"] {
                let ran = workshop.arcade(&format!("{command} {game}"));
                assert_eq!(ran.status, Some(0), "{}: {}{}", page.display(), ran.out, ran.err);
            }
        }
    }
    assert!(count >= 20, "only {count} samples were found");
}

/// They are tested elsewhere, and would only make this slow. `combo` stays, since a sample requires it.
fn leave_out_shipped_add_ons(workshop: &Workshop, game: &str) {
    let files = workshop.recipe(game).files;
    for file in files.all().filter(|file| {
        let is_kept = file.add_on().is_none() || file.name == "mods/combo.lua";
        is_kept && !file.is_shared() && !file.name.starts_with("tests/")
    }) {
        workshop.write(&format!("games/{game}/{}", file.name), file.bytes.as_ref().unwrap());
    }
}

#[test]
fn every_link_leads_somewhere() {
    for page in pages() {
        for link in std::fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(
                target.starts_with("http") || page.with_file_name(target).exists(),
                "{}: {target}",
                page.display()
            );
        }
    }
}
