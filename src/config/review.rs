//! Checking the config against what the games declare.

use super::{Config, Entry, Group, MENU, Problem, SYSTEM};
use crate::input::{Binding, Control, Keymap};
use crate::script::{Manifest, Survey};
use crate::spelling::unknown;
use crate::value::Scalar;
use std::collections::BTreeSet;

const MOST_PROBLEMS: usize = 50;

/// Each game's id, with its survey if it has been loaded.
type Games<'a> = [(&'a str, Option<&'a Survey>)];

impl Config {
    /// Every mistake, by line. `games` has all of them, with a survey for each that was loaded.
    pub fn problems(&self, games: &[(&str, Option<&Survey>)]) -> Vec<Problem> {
        let keys = self.keys.iter().filter_map(|entry| key_mistake(entry, games));
        let options = self.options.iter().filter_map(|entry| option_mistake(entry, games));
        let found = keys.take(MOST_PROBLEMS).chain(options.take(MOST_PROBLEMS));
        let mut problems = self.mistakes.clone();
        problems.extend(found.map(|(line, message)| self.problem(line, message)));
        for group in [&MENU, &SYSTEM] {
            problems.extend(self.shared_keys(
                group.0,
                &self.group_keymap(group),
                &Manifest::default(),
            ));
        }
        problems.sort_by_key(|problem| problem.line);
        problems.dedup();
        problems
    }

    /// The keys that do two things in one game, or that pause it instead of reaching it.
    pub fn clashes(&self, game: &str, manifest: &Manifest) -> Vec<Problem> {
        let (keymap, system) = (self.keymap(game, manifest), self.group_keymap(&SYSTEM));
        let mut problems = self.shared_keys(game, &keymap, manifest);
        for &binding in system.bindings(1, "pause") {
            for action in keymap.actions_of(Control { binding, pad: 0 }) {
                let message = format!("{binding} pauses, so it never reaches {action} in {game}");
                let line = self.line_of(game, (1, action)).or(self.line_of(SYSTEM.0, (1, "pause")));
                problems.push(self.problem_about(line, manifest, action, message));
            }
        }
        problems
    }

    fn shared_keys(&self, owner: &str, keymap: &Keymap, manifest: &Manifest) -> Vec<Problem> {
        let name = |(player, action)| match manifest.players {
            0 | 1 => str::to_owned(action),
            _ => format!("player {player}'s {action}"),
        };
        let problems = keymap.clashes().into_iter().map(|(binding, [first, second])| {
            let message = format!(
                "{binding} is bound to both {} and {} in {owner}",
                name(first),
                name(second)
            );
            let line = self.line_of(owner, first).max(self.line_of(owner, second));
            self.problem_about(line, manifest, second.1, message)
        });
        problems.collect()
    }

    fn line_of(&self, owner: &str, (player, action): (usize, &str)) -> Option<usize> {
        let seat = self.key_entry(owner, Some(player), action).filter(|_| player > 1);
        seat.or(self.key_entry(owner, None, action)).map(|entry| entry.line)
    }

    /// At the config's line, or else where the action was declared.
    fn problem_about(
        &self,
        line: Option<usize>,
        manifest: &Manifest,
        action: &str,
        message: String,
    ) -> Problem {
        let declared = manifest.actions.iter().find(|other| *other.name == *action);
        match (line, declared.and_then(|action| action.location.clone())) {
            (None, Some(location)) => Problem { file: location.file, line: location.line, message },
            _ => self.problem(line.unwrap_or(1), message),
        }
    }
}

/// The line and the message, if the entry names a game or an action that there isn't.
fn key_mistake(entry: &Entry<Vec<Binding>>, games: &Games) -> Option<(usize, String)> {
    if let Some(Group(_, actions)) = [MENU, SYSTEM].iter().find(|group| group.0 == entry.owner) {
        if entry.seat.is_some() {
            return Some((entry.line, format!("{} has no players", entry.owner)));
        }
        return unknown_action(entry, actions.iter().map(|(name, _)| *name).collect());
    }
    let Some((_, survey)) = games.iter().find(|(id, _)| *id == entry.owner) else {
        let owners = games.iter().map(|(id, _)| *id).chain([MENU.0, SYSTEM.0]);
        return Some((entry.owner_line, unknown("game", &entry.owner, owners)));
    };
    let manifests = survey.filter(|survey| survey.game.is_ok())?.manifests();
    unknown_action(entry, manifests.flat_map(Manifest::action_names).collect())
}

/// The line and the message, if no mode or mod of the game takes this option and value.
fn option_mistake(entry: &Entry<Scalar>, games: &Games) -> Option<(usize, String)> {
    let Some((_, survey)) = games.iter().find(|(id, _)| *id == entry.owner) else {
        let ids = games.iter().map(|(id, _)| *id);
        return Some((entry.owner_line, unknown("game", &entry.owner, ids)));
    };
    let manifests = Vec::from_iter(survey.filter(|survey| survey.game.is_ok())?.manifests());
    // A mode may declare the option again, with another range.
    let declared =
        Vec::from_iter(manifests.iter().flat_map(|manifest| manifest.option(&entry.name)));
    let Some(first) = declared.first() else {
        let options = manifests.iter().flat_map(|manifest| &manifest.options);
        let names = BTreeSet::from_iter(options.map(|option| &option.name));
        return Some((entry.line, unknown("option", &entry.name, names)));
    };
    if entry.seat.is_some() && survey.is_some_and(|survey| !survey.is_personal(&first.name)) {
        let Entry { name, owner, .. } = entry;
        let why = format!("{name} is the same for every player: put it under [options.{owner}]");
        return Some((entry.line, why));
    }
    if declared.iter().any(|option| option.accept(&entry.value).is_ok()) {
        return None;
    }
    Some((entry.line, first.accept(&entry.value).err()?))
}

fn unknown_action<T>(entry: &Entry<T>, actions: BTreeSet<&str>) -> Option<(usize, String)> {
    let is_known = actions.iter().any(|action| action.eq_ignore_ascii_case(&entry.name));
    (!is_known).then(|| (entry.line, unknown("action", &entry.name, actions)))
}
