//! `--set rule=value`.

use crate::script::Script;
use crate::script::fault::Fault;
use crate::script::vm::values::{key_names, lookup};
use crate::script::vm::watchdog::Deadline;
use crate::spelling;
use crate::value::{Path, Scalar};
use mlua::chunk::ChunkMode;
use mlua::{IntoLua, Table, Value};

impl Script {
    pub(in crate::script) fn set_rule(
        &self,
        deadline: &Deadline,
        rule: &str,
        text: &str,
    ) -> Result<(), Fault> {
        let wrong = |why: String| Fault::wrong_call(self.files(), format!("--set: {why}"));
        let path = Path::parse(&format!("rules.{}", rule.trim_start_matches("rules.")));
        let (parent, key) = self.holder_of(&path).map_err(wrong)?;
        let refuse =
            |wanted| wrong(format!("{path} must be {wanted}, not {}", Scalar::from(text).quoted()));
        let value = match (self.guard(parent.raw_get(key))?, guess(text)) {
            // Any rule may be one that `false` switches off.
            (_, off @ Scalar::Bool(false)) => off,
            (Value::String(_), _) => text.into(),
            (Value::Boolean(false) | Value::Table(_), _) if text.starts_with('{') => {
                let table = self
                    .table_literal(deadline, text)
                    .ok_or_else(|| refuse("a table such as {1, 2}"))?;
                return self.guard(parent.raw_set(key, table));
            }
            (Value::Boolean(false), any) => any,
            (Value::Boolean(true), on @ Scalar::Bool(_)) => on,
            (Value::Boolean(true), _) => return Err(refuse("true or false")),
            // A function may stand for a number that varies.
            (
                Value::Integer(_) | Value::Number(_) | Value::Function(_),
                number @ (Scalar::Int(_) | Scalar::Float(_)),
            ) => number,
            (Value::Integer(_) | Value::Number(_), _) => return Err(refuse("a number")),
            (Value::Table(_), _) => return Err(refuse("a table such as {1, 2}")),
            _ => return Err(wrong(format!("only a mod can change {path}"))),
        };
        self.guard(value.into_lua(&self.lua).and_then(|value| parent.raw_set(key, value)))
    }

    /// The table in which an existing rule stands, and its key there.
    fn holder_of<'a>(&self, path: &'a Path) -> Result<(Table, &'a Scalar), String> {
        let mut holder = Err("a rule's name must stand before the =".to_owned());
        for (depth, key) in path.0.iter().enumerate().skip(1) {
            let parent = Path(path.0[..depth].to_vec());
            let Ok(Value::Table(table)) = lookup(&self.lua, &parent) else {
                return Err(format!("{parent} is not a table"));
            };
            if table.raw_get::<Value>(key).is_ok_and(|value| value.is_nil()) {
                return Err(spelling::unknown("rule", &key.to_string(), key_names(&table)));
            }
            holder = Ok((table, key));
        }
        holder
    }

    /// Lua's own syntax, with no globals in reach.
    fn table_literal(&self, deadline: &Deadline, text: &str) -> Option<Table> {
        let chunk = self.lua.load(format!("return {text}")).set_mode(ChunkMode::Text);
        let function = chunk.set_environment(self.lua.create_table().ok()?).into_function().ok()?;
        self.call(deadline, &function, ()).ok()?.as_table().cloned()
    }
}

fn guess(text: &str) -> Scalar {
    let word = text.trim().to_lowercase();
    let float = || word.parse().ok().filter(|number: &f64| number.is_finite()).map(Scalar::Float);
    let whole = || word.parse().ok().map(Scalar::Int);
    word.parse().ok().map(Scalar::Bool).or_else(whole).or_else(float).unwrap_or_else(|| text.into())
}
