//! The mods that a mode or mod requires, and the order of loading that follows from them.

use super::declaration::Declaration;
use super::recipe::Recipe;
use crate::catalog::{AddOn, File, GameFiles};
use crate::spelling;

/// In one run. Working out the order is under no time limit, so it has this one.
const MOST_REQUIREMENTS: usize = 100;

type Named<'a> = (AddOn, &'a str);

struct Order<'a> {
    files: &'a GameFiles,
    begun: Vec<Named<'a>>,
    done: Vec<Named<'a>>,
    requirements_left: usize,
}

impl<'a> Order<'a> {
    /// A requirement that can't be met is passed over here. It is an error when its script loads.
    fn add(&mut self, add_on: Named<'a>) {
        if self.begun.contains(&add_on) {
            return;
        }
        self.begun.push(add_on);
        for wanted in required_by(self.files, add_on) {
            let Some(left) = self.requirements_left.checked_sub(1) else { break };
            self.requirements_left = left;
            if let Some(id) = find_mod(self.files, &wanted) {
                self.add((AddOn::Mod, id));
            }
        }
        self.done.push(add_on);
    }
}

impl Recipe {
    /// The mode and then the mods by name, each after the mods that it requires.
    pub(crate) fn load_order(&self) -> Vec<Named<'_>> {
        let mut order = Order {
            files: &self.files,
            begun: Vec::new(),
            done: Vec::new(),
            requirements_left: MOST_REQUIREMENTS,
        };
        order.add((AddOn::Mode, &self.mode));
        for id in &self.mods {
            order.add((AddOn::Mod, id));
        }
        order.done
    }

    /// Why one of the mods that `add_on` requires is not loaded before it, if one is not.
    pub(crate) fn unmet_requirement(&self, add_on: Named) -> Option<String> {
        let required = required_by(&self.files, add_on);
        if required.is_empty() {
            return None;
        }
        let order = self.load_order();
        let earlier = Vec::from_iter(order.into_iter().take_while(|other| *other != add_on));
        for wanted in required.iter().take(MOST_REQUIREMENTS + 1) {
            let Some(id) = find_mod(&self.files, wanted) else {
                let unknown = spelling::unknown("mod", wanted, self.files.ids(AddOn::Mod));
                return Some(format!(
                    "it requires the mod {wanted}, which is not installed: {unknown}"
                ));
            };
            if !earlier.contains(&(AddOn::Mod, id)) {
                return Some(format!(
                    "it requires {wanted}, which can't be loaded before it: mods may not require \
                     each other in a circle, or over {MOST_REQUIREMENTS} others in all"
                ));
            }
        }
        None
    }
}

/// The ids that a mode or mod lists in `requires`.
pub(super) fn required_by(files: &GameFiles, (kind, id): Named) -> Vec<String> {
    match files.script_of(kind, id).map(File::text) {
        // Few scripts have the word at all, and this is asked often.
        Some(Ok(text)) if text.contains("requires") => Declaration::read(&text).credit.requires,
        _ => Vec::new(),
    }
}

/// The mod whose file is called `wanted`, or else the one that declares that id.
fn find_mod<'a>(files: &'a GameFiles, wanted: &str) -> Option<&'a str> {
    let declares_it =
        |script: &&File| script.text().is_ok_and(|text| Declaration::read(&text).id == wanted);
    let script = files.script_of(AddOn::Mod, wanted).or_else(|| {
        let ids = files.ids(AddOn::Mod);
        ids.iter().filter_map(|id| files.script_of(AddOn::Mod, id)).find(declares_it)
    })?;
    files.id_as_listed(script)
}
