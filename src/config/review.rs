//! Holding the config against what the games declare.

use super::{Config, Entry, Group, MENU, Problem, SYSTEM};
use crate::input::{Control, Keymap};
use crate::script::{Manifest, Survey};
use crate::spelling::unknown;
use std::collections::BTreeSet;

const MOST_PROBLEMS: usize = 50;

impl Config {
    /// Every mistake, by line. `games` has all of them, with a survey for each that was loaded.
    pub fn problems(&self, games: &[(&str, Option<&Survey>)]) -> Vec<Problem> {
        let ids = || games.iter().map(|(id, _)| *id);
        let survey =
            |owner: &str| games.iter().find(|(id, _)| *id == owner).map(|(_, survey)| *survey);
        let group = |owner: &str| [&MENU, &SYSTEM].into_iter().find(|group| group.0 == owner);

        let keys = self.keys.iter().filter_map(|entry| {
            match (group(&entry.owner), survey(&entry.owner)) {
                (Some(_), _) if entry.seat.is_some() => {
                    Some((entry.line, format!("{} has no players", entry.owner)))
                }
                (Some(Group(_, actions)), _) => {
                    unknown_action(entry, actions.iter().map(|(name, _)| *name).collect())
                }
                (None, Some(survey)) => {
                    let manifests = survey.filter(|survey| survey.game.is_ok())?.manifests();
                    unknown_action(entry, manifests.flat_map(Manifest::action_names).collect())
                }
                (None, None) => Some((
                    entry.owner_line,
                    unknown("game", &entry.owner, ids().chain([MENU.0, SYSTEM.0])),
                )),
            }
        });
        let options = self.options.iter().filter_map(|entry| {
            let Some(survey) = survey(&entry.owner) else {
                return Some((entry.owner_line, unknown("game", &entry.owner, ids())));
            };
            let manifests =
                Vec::from_iter(survey.filter(|survey| survey.game.is_ok())?.manifests());
            // A mode may declare the option again, with another range.
            let declared =
                Vec::from_iter(manifests.iter().flat_map(|manifest| manifest.option(&entry.name)));
            let refusal = match declared.first() {
                Some(_) if declared.iter().any(|option| option.accept(&entry.value).is_ok()) => {
                    return None;
                }
                Some(option) => option.accept(&entry.value).err()?,
                None => {
                    let options = manifests.iter().flat_map(|manifest| &manifest.options);
                    unknown(
                        "option",
                        &entry.name,
                        BTreeSet::from_iter(options.map(|option| &option.name)),
                    )
                }
            };
            Some((entry.line, refusal))
        });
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
                problems.push(self.blame(line, manifest, action, message));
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
            self.blame(line, manifest, second.1, message)
        });
        problems.collect()
    }

    fn line_of(&self, owner: &str, (player, action): (usize, &str)) -> Option<usize> {
        let seat = self.key_entry(owner, Some(player), action).filter(|_| player > 1);
        seat.or(self.key_entry(owner, None, action)).map(|entry| entry.line)
    }

    /// At the config's line, or else where the action was declared.
    fn blame(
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

fn unknown_action<T>(entry: &Entry<T>, actions: BTreeSet<&str>) -> Option<(usize, String)> {
    let is_known = actions.iter().any(|action| action.eq_ignore_ascii_case(&entry.name));
    (!is_known).then(|| (entry.line, unknown("action", &entry.name, actions)))
}
