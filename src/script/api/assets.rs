//! `assets`: the text files in a game's folder.

use super::{Module, Name};
use crate::script::source::is_fired_by_add_on;
use mlua::Result;
use std::collections::BTreeSet;

pub fn install(assets: &Module) -> Result<()> {
    assets.add("assets.list", |lua, cx, args| {
        let folder = args.next::<Option<Name>>("folder")?.map_or("".into(), |name| name.0);
        let files = &cx.recipe.files;
        let own = cx.callers_add_on_folder(lua).map(|at| format!("{at}/{folder}"));
        let own = own.filter(|own| files.entries_in(own).next().is_some());
        let listed = Vec::from_iter(files.entries_in(own.as_deref().unwrap_or(&folder)));
        cx.recipe.reads.borrow_mut().folders.extend(listed.first().map(|entry| entry.folder()));
        lua.create_sequence_from(listed.into_iter().map(|entry| entry.bare_name()))
    })?;
    assets.add("assets.fired_by_mods", |_, cx, args| {
        Ok(is_fired_by_add_on(&cx.recipe, &args.next::<Name>("event")?.0))
    })?;
    assets.add("assets.heard_by_mods", |_, cx, args| {
        let (Name(event), manifest) = (args.next("event")?, cx.manifest.borrow());
        let add_ons = cx.recipe.files.entries().filter(|entry| entry.add_on().is_some());
        let add_ons = BTreeSet::from_iter(add_ons.map(|entry| &entry.shown));
        let handlers = manifest.handlers.iter().filter(|(heard, _)| *heard == event);
        Ok(handlers.filter_map(|(_, place)| place.as_ref()).any(|at| add_ons.contains(&at.file)))
    })?;
    assets.add("assets.read", |lua, cx, args| {
        let file = cx.asset(lua, &args.next::<Name>("file")?.0)?;
        match file.text() {
            Ok(text) => lua.create_string(text.replace("\r\n", "\n").replace('\r', "\n")),
            Err(why) => args.refuse(format!("{}: {why}", file.shown)),
        }
    })
}
