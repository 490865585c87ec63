//! The type annotations name just what is really there.

use crate::workshop::{Workshop, checkout};
use arcade::catalog::AddOn;
use arcade::run::Run;
use arcade::script::Recipe;
use arcade::value::Path;
use std::collections::BTreeSet;

const STANDARD_LUA: &str = "_G _VERSION assert collectgarbage coroutine error getmetatable ipairs load math next pairs \
    pcall print rawequal rawget rawlen rawset require select setmetatable string table tonumber tostring type utf8 xpcall";

const SURVEYOR: &str = "
    test('names', function(t)
      local function show(prefix, holder)
        for key in pairs(holder) do if key ~= '__index' then print(prefix .. key) end end
      end
      for name, value in pairs(_G) do
        print(name)
        if type(value) == 'table' and not STANDARD[name] then show(name .. '.', value) end
      end
      show('t.', t)
      show('Stream.', getmetatable(random('x')))
      for class, object in pairs { Board = blocks.board(1, 1), Shape = blocks.shape { turns = { { '#' } } } } do
        for word in WORDS:gmatch('%S+') do if object[word] then print(class .. '.' .. word) end end
      end
    end)";

fn text_of(folder: &str) -> String {
    let files = std::fs::read_dir(checkout().join(folder))
        .unwrap()
        .flatten()
        .filter(|file| file.path().is_file());
    files.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect()
}

/// Each field of a class, and whether it may be absent.
fn fields(annotations: &str, class: &str) -> Vec<(String, bool)> {
    let blocks = annotations
        .split("---@class ")
        .filter(|block| block.split_whitespace().next() == Some(class));
    let lines =
        blocks.flat_map(|block| block.lines().skip(1).take_while(|line| line.starts_with("---")));
    let field = |line: &str| {
        let mut words = line.strip_prefix("---@field ")?.split(' ');
        let (name, kind) =
            (words.next()?, words.take_while(|word| *word != "--").collect::<String>());
        Some((name.trim_end_matches('?').to_owned(), name.ends_with('?') || kind.contains('?')))
    };
    lines.filter_map(field).filter(|(name, _)| !name.starts_with('[')).collect()
}

#[test]
fn the_api_is_annotated_in_full_and_nothing_else_is() {
    let annotations = text_of("games/lib/types");
    let name = |line: &str| match line.strip_prefix("function ") {
        Some(rest) => Some(rest.split('(').next()?.replace(':', ".")),
        None => line.strip_suffix(" = {}").filter(|name| !name.contains(' ')).map(str::to_owned),
    };
    let mut annotated = BTreeSet::from_iter(annotations.lines().filter_map(name));
    for (class, holder) in [("Gfx", "gfx"), ("Run", "run"), ("Board", "Board"), ("Shape", "Shape")]
    {
        annotated.extend(
            fields(&annotations, class).iter().map(|(field, _)| format!("{holder}.{field}")),
        );
    }

    // A board's methods can't be listed from Lua, so every word of the bindings is tried on one.
    let sources = text_of("src/script/api");
    let words = BTreeSet::from_iter(sources.split(|c: char| !c.is_ascii_lowercase() && c != '_'));
    let standard =
        STANDARD_LUA.split(' ').map(|name| format!("{name} = true, ")).collect::<String>();
    let workshop = Workshop::with_game("");
    let preamble =
        format!("local STANDARD, WORDS = {{ {standard} }}, '{}'", Vec::from_iter(words).join(" "));
    workshop.write("games/a/tests/names.lua", preamble + SURVEYOR);
    let printed = workshop.arcade("test a").err;
    let real =
        printed.lines().filter(|name| !STANDARD_LUA.split(' ').any(|standard| standard == *name));
    assert_eq!(Vec::from_iter(&BTreeSet::from_iter(real.map(str::to_owned)) ^ &annotated), [""; 0]);

    let reference = ["api", "testing", "sound"]
        .map(|page| std::fs::read_to_string(checkout().join(format!("docs/{page}.md"))).unwrap());
    let spelt = |name: &String| {
        name.replace("Board.", "board").replace("Shape.", "shape").replace("Stream.", "stream")
    };
    let text = reference
        .concat()
        .replace("board:", "board")
        .replace("board.", "board")
        .replace("shape:", "shape");
    let text = text.replace("shape.", "shape").replace("stream:", "stream");
    assert_eq!(
        Vec::from_iter(annotated.iter().filter(|name| !text.contains(&spelt(name)))),
        [""; 0],
        "not in the docs"
    );
}

#[test]
fn each_games_rules_state_and_events_are_annotated_and_documented() {
    let shared = text_of("games/lib/types");
    for game in ["tetris", "snake", "breakout"] {
        let plain = Recipe { demo: true, ..Workshop::new().recipe(game) };
        let own = plain.files.get("types.lua").unwrap().text().unwrap().into_owned();
        let manual = std::fs::read_to_string(checkout().join(format!("docs/{game}.md"))).unwrap();
        let mut run = Run::start(plain.clone()).unwrap();
        (0..1500).for_each(|_| run.tick(&[]).unwrap());

        let holders = [
            ("Rules", "rules", run.script().rules_now().unwrap()),
            ("State", "state", run.script().snapshot().unwrap().data),
        ];
        for (class, name, value) in holders {
            let real = BTreeSet::from_iter(
                value.entries(&Path::parse(name)).iter().map(|(key, _)| key.to_string()),
            );
            let annotated = fields(&format!("{shared}{own}"), class);
            let add_ons = [plain.files.ids(AddOn::Mode), plain.files.ids(AddOn::Mod)].concat();
            for (field, may_be_absent) in &annotated {
                assert!(
                    *may_be_absent || real.contains(field) || add_ons.contains(field),
                    "{game} has no {name}.{field}"
                );
            }
            for key in &real {
                assert!(
                    annotated.iter().any(|(field, _)| field == key),
                    "{game}'s {name}.{key} is not annotated"
                );
                assert!(
                    name == "state" || manual.contains(&format!("{key}`")),
                    "{game}'s rules.{key} is not documented"
                );
            }
        }
        for event in run.script().latest_events().iter().map(|latest| &latest.event) {
            assert!(
                format!("{shared}{own}").contains(&format!("\"{event}\"")),
                "{game}'s {event} is not annotated"
            );
            assert!(
                shared.contains(&format!("\"{event}\"")) || manual.contains(&format!("`{event}`")),
                "{game}'s {event} is not documented"
            );
        }
    }
}
