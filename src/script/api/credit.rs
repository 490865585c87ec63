//! The fields `author`, `version` and `requires`, which `game`, `mode` and `mod` share.

use super::args::{Fields, Name};
use crate::catalog::{AddOn, Credit};
use crate::script::context::Context;
use mlua::Result;

/// `add_on` is the mode or mod that is being loaded, or `None` for the game.
pub fn declare(cx: &Context, fields: &Fields, add_on: Option<(AddOn, &str)>) -> Result<()> {
    let requires = fields.list("requires")?.into_iter().map(|Name(id)| id.to_lowercase());
    let credit = Credit {
        author: fields.text("author")?,
        version: fields.text("version")?,
        requires: requires.collect(),
    };
    if let Some((kind, id)) = add_on {
        if credit.requires != cx.recipe.files.required_by(kind, id) {
            return fields.args.refuse(
                "requires is read before the script runs, so write it out: requires = { \"combo\" }",
            );
        }
        if let Some(why) = cx.recipe.unmet_requirement((kind, id)) {
            return fields.args.refuse(why);
        }
    }
    cx.credits.borrow_mut().insert(add_on.map(|(kind, id)| (kind, id.into())), credit);
    Ok(())
}
