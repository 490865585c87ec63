//! Finding the file that `require` means.

use crate::catalog::{File, LIB};
use crate::script::context::Context;
use crate::script::vm::error::refuse;
use crate::spelling;
use mlua::{Lua, Result};

pub fn find_module<'a>(lua: &Lua, cx: &'a Context, name: &str) -> Result<&'a File> {
    let files = &cx.recipe.files;
    let path = name.strip_suffix(".lua").unwrap_or(name).trim_start_matches("./").replace('.', "/");
    let own = cx.callers_add_on_folder(lua).map(|folder| format!("{folder}/"));
    let folders = Vec::from_iter(own.into_iter().chain([String::new(), format!("{LIB}/")]));
    for ending in [".lua", "/init.lua"] {
        for folder in &folders {
            if let Some(file) = files.get(&format!("{folder}{path}{ending}")) {
                return Ok(file);
            }
        }
    }
    let names =
        files.entries().filter_map(|file| Some(file.name.strip_suffix(".lua")?.replace('/', ".")));
    refuse(format!("require: {}", spelling::unknown("file", name, names)))
}
