//! What a game offers: it is loaded alone, and then with each mode and each mod.

use crate::catalog::{AddOn, Credit};
use crate::script::fault::Fault;
use crate::script::manifest::Manifest;
use crate::script::recipe::Recipe;
use crate::script::{Script, Titles, Voice};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

type Loaded = Result<Manifest, Fault>;

pub struct Survey {
    pub game: Loaded,
    modes: Vec<(String, Loaded)>,
    mods: Vec<(String, Loaded)>,
    /// The options that are personal in any of them.
    personal: BTreeSet<Rc<str>>,
    credits: BTreeMap<Option<(AddOn, String)>, Credit>,
    titles: BTreeMap<Option<(AddOn, String)>, Titles>,
}

impl Survey {
    /// A mode or mod that one of the `known` faults names is not loaded again.
    pub fn of(plain: &Recipe, known: &[Fault]) -> Survey {
        let (mut credits, mut titles) = (BTreeMap::new(), BTreeMap::new());
        let mut personal = BTreeSet::new();
        let mut describe = |recipe: Recipe, add_on| -> Loaded {
            let script = Script::load(Rc::new(recipe), Voice::Quiet)?;
            credits.append(&mut script.cx.credits.take());
            personal.append(&mut script.cx.personal.take().names);
            titles.insert(add_on, script.cx.titles.take());
            Ok(script.manifest().clone())
        };
        let game = describe(plain.clone(), None);
        let mut load = |kind: AddOn, id: String| {
            let name = Some(format!("{} {id}", kind.word()));
            let loaded =
                match known.iter().find(|fault| fault.add_on == name).or(game.as_ref().err()) {
                    Some(fault) => Err(fault.clone()),
                    None => describe(plain.clone().with(kind, &id), Some((kind, id.clone()))),
                };
            (id, loaded)
        };
        let mut load_all =
            |kind| plain.files.ids(kind).into_iter().map(|id| load(kind, id)).collect();
        let (modes, mods) = (load_all(AddOn::Mode), load_all(AddOn::Mod));
        Survey { game, modes, mods, personal, credits, titles }
    }

    /// What the game (`None`), or one of its modes or mods, says of itself.
    pub(crate) fn credit(&self, add_on: Option<(AddOn, &str)>) -> Credit {
        let key = add_on.map(|(kind, id)| (kind, id.to_owned()));
        self.credits.get(&key).cloned().unwrap_or_default()
    }

    pub(crate) fn is_personal(&self, option: &str) -> bool {
        self.personal.contains(option)
    }

    /// The titles of the plain game (`None`), or of the game with one of its modes or mods.
    pub(crate) fn titles(&self, add_on: Option<(AddOn, &str)>) -> Titles {
        let key = add_on.map(|(kind, id)| (kind, id.to_owned()));
        self.titles.get(&key).cloned().unwrap_or_default()
    }

    pub fn add_ons(&self, kind: AddOn) -> &[(String, Loaded)] {
        if kind == AddOn::Mode { &self.modes } else { &self.mods }
    }

    pub fn add_on(&self, kind: AddOn, id: &str) -> Option<&Loaded> {
        self.add_ons(kind).iter().find(|(other, _)| other == id).map(|(_, loaded)| loaded)
    }

    /// Of the game, and of each mode and mod that loads.
    pub fn manifests(&self) -> impl Iterator<Item = &Manifest> {
        let add_ons = self.modes.iter().chain(&self.mods).map(|(_, loaded)| loaded);
        [&self.game].into_iter().chain(add_ons).flatten()
    }
}

impl Recipe {
    /// The id of the mode or mod that `typed` means: its file's name, or the `id` that it declares.
    pub(crate) fn find_add_on(&self, kind: AddOn, typed: &str) -> Result<String, String> {
        let declares_it = |id: &String| {
            let alone = Recipe::undated(self.files.clone()).with(kind, id);
            let script = Script::load(Rc::new(alone), Voice::Quiet);
            script.is_ok_and(|script| script.ranking().id_of(kind, id).eq_ignore_ascii_case(typed))
        };
        let by_file = self.files.id_of(kind, typed);
        by_file.or_else(|why| self.files.ids(kind).into_iter().find(declares_it).ok_or(why))
    }
}
