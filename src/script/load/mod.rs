//! Loading a game's files in order, and starting its run.

mod compile;
mod require;
mod set;
pub mod survey;

use super::api::{self, Module, Name};
use super::context::{Context, Phase};
use super::diagnose::rule_log::{Author, RuleLog};
use super::fault::Fault;
use super::recipe::Recipe;
use super::snapshot::capture::{Bounds, Capture};
use super::vm::error::{describe, explain_rust, refuse};
use super::vm::sandbox;
use super::vm::watchdog::Deadline;
use super::{Script, Voice};
use crate::catalog::{AddOn, File, STANDARD};
use crate::spelling;
use compile::compile;
use mlua::{Table, Value};
use require::find_module;
use std::rc::Rc;

impl Script {
    /// Runs `rules.lua`, `main.lua`, the mode, the mods, each `--set` and the demo.
    pub fn load(recipe: Rc<Recipe>, voice: Voice) -> Result<Script, Fault> {
        let files = &recipe.files;
        let mut script = Script::empty(recipe.clone())?;
        script.set_voice(voice);
        let deadline = script.enter(Phase::Loading);
        for file in ["rules.lua", "main.lua"].into_iter().filter_map(|name| files.get(name)) {
            script.run_file(&deadline, file)?;
            script.log_rules(Author::Game(file.name.clone()))?;
        }
        for (kind, id, file) in recipe.add_ons() {
            let Some(file) = file else {
                if (kind, id) == (AddOn::Mode, STANDARD) {
                    continue;
                }
                return Err(Fault::new(files, spelling::unknown(kind.word(), id, files.ids(kind))));
            };
            if let Some(twin) = files.get(&file.name.to_lowercase().replace(".lua", "/main.lua")) {
                let message = format!("{} has the same name: keep one of the two", twin.shown);
                return Err(Fault::new(files, message).at(file, 1));
            }
            script.cx.loading.replace(Some((kind, id.into())));
            script.run_file(&deadline, file)?;
            script.cx.loading.take();
            script.log_rules(Author::AddOn(file.name.clone()))?;
        }
        if !recipe.sets.is_empty() {
            recipe
                .sets
                .iter()
                .try_for_each(|(rule, text)| script.set_rule(&deadline, rule, text))?;
            script.log_rules(Author::CommandLine)?;
        }
        if recipe.demo {
            let missing = || Fault::wrong_call(files, "there is no demo.lua to play this game");
            script.run_file(&deadline, files.get("demo.lua").ok_or_else(missing)?)?;
        }
        Ok(script)
    }

    /// Fires `setup` and `start`.
    pub fn start(mut self, voice: Voice) -> Result<Script, Fault> {
        self.set_voice(voice);
        let deadline = self.enter(Phase::Playing);
        self.call(&deadline, &self.emit, "setup")?;
        self.rules = Some(self.log_rules(Author::Setup)?);
        self.call_host(&deadline, "remember_loaded", ())?;
        self.call(&deadline, &self.emit, "start")?;
        Ok(self)
    }

    /// A sealed state with the API, and no file loaded.
    pub(in crate::script) fn empty(recipe: Rc<Recipe>) -> Result<Script, Fault> {
        let opened = Script::open(recipe.clone());
        opened.map_err(|error| Fault::new(&recipe.files, explain_rust(&error)))
    }

    fn open(recipe: Rc<Recipe>) -> mlua::Result<Script> {
        let (lua, cx) = (sandbox::new_lua()?, Rc::new(Context::new(recipe)));
        let host = lua.create_table()?;
        api::install(&lua, &cx, &host)?;
        let module = Module::over(&lua, &cx, host.clone());
        module.add_as("find_module", "require", |lua, cx, args| {
            find_module(lua, cx, &args.next::<Name>("the file's name")?.0)
                .map(|file| file.name.clone())
        })?;
        module.add("compile", |lua, cx, args| compile(lua, cx, &args.next::<String>("file")?))?;
        sandbox::seal(&lua, &host)?;
        cx.settle_memory(&lua)?;
        Ok(Script {
            resume: host.get("resume")?,
            emit: host.get("emit")?,
            spare_thread: Default::default(),
            run_table: lua.globals().get("run")?,
            rule_log: RuleLog::default(),
            rules: None,
            watch: None,
            history: Default::default(),
            host,
            cx,
            lua,
        })
    }

    pub(in crate::script) fn run_file(
        &self,
        deadline: &Deadline,
        file: &File,
    ) -> Result<Value, Fault> {
        self.call_host(deadline, "run_file", &*file.name)
    }

    /// `rules` or `state`, which a script may have replaced.
    pub(in crate::script) fn global_table(&self, name: &str) -> Result<Table, Fault> {
        match self.guard(self.lua.globals().raw_get(name))? {
            Value::Table(table) => Ok(table),
            other => {
                self.guard(refuse(format!("{name} must stay a table, not {}", describe(&other))))
            }
        }
    }

    pub(in crate::script) fn capture_rules(&self) -> Result<Capture, Fault> {
        let root =
            self.guard(self.lua.create_table_from([("rules", self.global_table("rules")?)]))?;
        self.guard(Capture::of(&self.lua, &root, Bounds::default()))
    }

    pub(in crate::script) fn log_rules(&mut self, author: Author) -> Result<Capture, Fault> {
        let capture = self.capture_rules()?;
        self.rule_log.record(
            &self.cx.recipe.files,
            &self.cx.ranking.borrow(),
            author,
            capture.value.clone(),
        )?;
        Ok(capture)
    }
}
