//! `arcade test`.

use super::{Failure, Places};
use crate::catalog::Entry;
use crate::script::{self, Fault};
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    /// Test only this game
    game: Option<String>,
    /// Run only the cases whose name or file has this text in it
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let is_wanted = |name: &str| arguments.only.as_ref().is_none_or(|text| name.contains(text));
    let (mut passed, mut failed) = (0, 0);
    let mut fail = |what: &str, fault: Fault| {
        terminal::say(format!("FAILED {what}\n  {}", fault.in_full()));
        failed += 1;
    };
    for files in places.games(arguments.game.as_deref())? {
        let scripts = files.entries_in("tests").filter(|entry| entry.is_script());
        for file in scripts.filter(|entry| !entry.bare_name().starts_with('_')).map(Entry::read) {
            let cases = script::cases(&files, file).map_err(|fault| fail(&file.shown, fault));
            for case in
                cases.iter().flatten().filter(|case| is_wanted(&file.name) || is_wanted(&case.name))
            {
                match case.run() {
                    Ok(()) => passed += 1,
                    Err(fault) => fail(&format!("{}: {}", files.id, case.name), fault),
                }
            }
        }
    }
    if let (Some(text), 0) = (&arguments.only, passed + failed) {
        return Err(format!("no test has '{text}' in its name").into());
    }
    terminal::say(format!("{passed} passed, {failed} failed"));
    if failed == 0 { Ok(()) } else { Err(Failure::Reported) }
}
