//! The mods that a mode or mod requires, and the order of loading that follows from them.

use super::recipe::Recipe;
use crate::catalog::{AddOn, GameFiles};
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
        for wanted in self.files.required_by(add_on.0, add_on.1) {
            let Some(left) = self.requirements_left.checked_sub(1) else { break };
            self.requirements_left = left;
            if let Some(id) = self.files.find_mod(wanted) {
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
        let required = self.files.required_by(add_on.0, add_on.1);
        if required.is_empty() {
            return None;
        }
        let order = self.load_order();
        let earlier = Vec::from_iter(order.into_iter().take_while(|other| *other != add_on));
        for wanted in required.iter().take(MOST_REQUIREMENTS + 1) {
            let Some(id) = self.files.find_mod(wanted) else {
                let wanted = spelling::shorten(&wanted.replace(char::is_control, " "), 80);
                return Some(format!("it requires the mod {wanted}, which is not installed"));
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
