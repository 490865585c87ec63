//! The cases in a game's `tests` folder.

use super::rule_log::Author;
use crate::canvas::{Colour, HEIGHT, WIDTH};
use crate::catalog::{AddOn, File, GameFiles, STANDARD};
use crate::script::api::{Args, Module, Name, Text};
use crate::script::context::{Context, Phase};
use crate::script::ending::Ending;
use crate::script::fault::Fault;
use crate::script::manifest::Listed;
use crate::script::recipe::Recipe;
use crate::script::vm::{sandbox, stack};
use crate::script::{Offer, Script, Voice};
use mlua::{Function, Lua, Table, Value};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

/// A day of play. A case that asks for more is waiting for ever.
const MOST_TICKS: u64 = 24 * 60 * 60 * 60;

pub struct Case {
    pub name: String,
    file: File,
    line: usize,
    /// Which of its file's cases it is, from 1.
    number: usize,
    recipe: Recipe,
    /// Words of the error that it expects.
    fails: Option<String>,
}

/// The cases that one file declares.
pub fn cases(files: &Arc<GameFiles>, file: &File) -> Result<Vec<Case>, Fault> {
    Script::load(Rc::new(Recipe::undated(files.clone())), Voice::Quiet)?.load_tests(file)
}

impl Case {
    /// Why it failed, if it did.
    pub fn run(&self) -> Result<(), Fault> {
        let unmet = |found: &str, words: &str| {
            let message = format!("expected an error with {words:?} in it, found {found}");
            Err(Fault::new(&self.recipe.files, message).at(&self.file, self.line))
        };
        match (self.play(), &self.fails) {
            (result, None) => result,
            (Err(fault), Some(words)) if fault.to_string().contains(words) => Ok(()),
            (Err(fault), Some(words)) => unmet(&format!("{:?}", fault.to_string()), words),
            (Ok(()), Some(words)) => unmet("none", words),
        }
    }

    fn play(&self) -> Result<(), Fault> {
        let mut script = Script::load(Rc::new(self.recipe.clone()), Voice::Aloud)?;
        let refused = script.manifest().refusal(&self.recipe.options);
        if let Some(why) = refused {
            return Err(Fault::new(script.files(), why).at(&self.file, self.line));
        }
        script.load_tests(&self.file)?;
        let case =
            script.host.raw_get::<Table>("cases").and_then(|cases| cases.raw_get(self.number));
        let case: Table = script.guard(case)?;
        if let Some(setup) = script.guard(case.raw_get::<Option<Function>>("setup"))? {
            script.call(&script.enter(Phase::Loading), &setup, ())?;
        }
        script.log_rules(Author::AddOn(self.file.name.clone()))?;
        let script = script.start(Voice::Aloud)?;

        let body =
            script.guard(case.raw_get("body").and_then(|body| script.lua.create_thread(body)))?;
        let tester: Table = script.guard(script.host.raw_get("tester"))?;
        let keymap = Rc::new(script.manifest().keymap(|_, _| Listed::default()));
        let mut ticks_asked = 0;
        loop {
            let request = script.resume(&script.enter(Phase::Playing), &body, &tester)?;
            if !body.is_resumable() {
                return Ok(());
            }
            let ticks = request.as_u64().unwrap_or(0);
            ticks_asked = ticks.max(1).saturating_add(ticks_asked);
            if ticks_asked > MOST_TICKS {
                let message = format!("over the limit of {MOST_TICKS} ticks for one case");
                return Err(Fault::traced(script.files(), &message, &stack::frames(&body)));
            }
            if request.is_string() {
                script.draw(&keymap)?;
            }
            for _ in (0..ticks).take_while(|_| !script.is_over()) {
                script.tick(&script.steer()?)?;
            }
        }
    }
}

impl Script {
    fn load_tests(&self, file: &File) -> Result<Vec<Case>, Fault> {
        let found = Rc::default();
        self.guard(self.install_testing(file, &found))?;
        self.run_file(&self.enter(Phase::Loading), file)?;
        Ok(found.take())
    }

    fn install_testing(&self, file: &File, found: &Rc<RefCell<Vec<Case>>>) -> mlua::Result<()> {
        let host = Module::over(&self.lua, &self.cx, self.host.clone());
        let (found, file) = (found.clone(), file.clone());
        host.add_as("admit_case", "test", move |lua, cx, args| {
            cx.only_while_loading(args.function)?;
            let Text(name) = args.next("name")?;
            let (recipe, fails) = read_setting(cx, args)?;
            let (line, number) =
                (cx.caller(lua).map_or(1, |(_, line)| line), found.borrow().len() + 1);
            found.borrow_mut().push(Case { name, file: file.clone(), line, number, recipe, fails });
            Ok(())
        })?;
        let ending: Table = self.host.raw_get("ending")?;
        host.add("outcome", move |lua, cx, _| outcome(lua, cx, &Ending::read(&ending)?))?;
        host.add("offered", |_, cx, _| {
            Ok(match cx.wishes.borrow().offer.clone() {
                Some(Offer::File { name, text, .. }) => (Some(text), Some(name)),
                Some(Offer::Copy { text }) => (Some(text), None),
                None => (None, None),
            })
        })?;
        host.add("pixel", |_, cx, args| {
            let (x, y) = (
                args.next_in("x", 0..=WIDTH as usize - 1)?,
                args.next_in("y", 0..=HEIGHT as usize - 1)?,
            );
            Ok(Colour::opaque(cx.canvas.borrow().pixels()[y * WIDTH as usize + x]).to_string())
        })?;
        sandbox::host_chunk(&self.lua, include_str!("../lua/testing.lua"))?.call(&self.host)
    }
}

fn read_setting(cx: &Context, args: &mut Args) -> mlua::Result<(Recipe, Option<String>)> {
    let known = ["mode", "mods", "seed", "options", "date", "demo", "setup", "fails"];
    let setting = args.next_fields("the setting", &known)?;
    let (args, files) = (setting.args, &cx.recipe.files);
    let id = |kind, Name(typed)| files.id_of(kind, &typed).or_else(|why| args.refuse(why));
    let mut recipe = Recipe::undated(files.clone());
    recipe.seed = setting.or("seed", recipe.seed as i64)? as u64;
    recipe.mode = id(AddOn::Mode, setting.or("mode", Name(STANDARD.into()))?)?;
    recipe.mods = setting
        .list("mods")?
        .into_iter()
        .map(|name| id(AddOn::Mod, name))
        .collect::<Result<_, _>>()?;
    recipe.date = setting.or("date", recipe.date)?;
    recipe.demo = setting.or("demo", false)?;
    if let Some(options) = setting.get::<Option<Table>>("options")? {
        options.for_each(|name: String, value: Value| {
            recipe.options.insert(name.clone(), args.convert(&name, &value)?);
            Ok(())
        })?;
    }
    setting.get::<Option<Function>>("setup")?;
    Ok((recipe, setting.get("fails")?))
}

fn outcome(lua: &Lua, cx: &Context, ending: &Ending) -> mlua::Result<Option<Table>> {
    let Some(outcome) = cx.world.borrow().outcome.clone() else { return Ok(None) };
    let table = lua.create_table_from([("won", outcome.won)])?;
    table.set("winner", outcome.winner)?;
    table.set("time", outcome.time)?;
    table.set("stats", lua.create_table_from(outcome.stats)?)?;
    if !ending.players.is_empty() {
        let players = lua.create_table()?;
        for player in &ending.players {
            let entry = lua.create_table_from([("points", player.points)])?;
            entry.set("stats", lua.create_table_from(player.stats.clone())?)?;
            players.push(entry)?;
        }
        table.set("players", players)?;
    }
    Ok(Some(table))
}
