//! Input files: a line for each event, such as `20 +soft_drop`.

use super::{Input, Topic};
use crate::spelling;
use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct InputFile(BTreeMap<u64, Vec<Input>>);

impl InputFile {
    /// A mistake comes with its line number.
    pub fn parse(text: &str, actions: &[&str], players: usize) -> Result<Self, (usize, String)> {
        let mut file = InputFile::default();
        for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
            let code = line.split('#').next().unwrap_or_default();
            let words: Vec<&str> = code.split_whitespace().collect();
            if let [tick, event @ ..] = &words[..] {
                let tick = tick.parse().ok().filter(|&tick| tick >= 1).ok_or_else(|| {
                    let found = spelling::shorten(tick, 40);
                    (number, format!("a line starts with a tick, counted from 1, not '{found}'"))
                })?;
                let inputs = match line.find('"') {
                    Some(quote) if event.first().is_some_and(|word| word.starts_with('"')) => {
                        parse_text(&line[quote..])
                    }
                    _ => parse_event(event, actions, players),
                };
                let inputs = inputs.map_err(|why| (number, why))?;
                file.0.entry(tick).or_default().extend(inputs);
            }
        }
        Ok(file)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn at(&self, tick: u64) -> &[Input] {
        self.0.get(&tick).map_or(&[], Vec::as_slice)
    }
}

/// Typed text, written as in JSON. `"\b"` is Backspace.
fn parse_text(quoted: &str) -> Result<Vec<Input>, String> {
    let mut values = serde_json::Deserializer::from_str(quoted).into_iter::<String>();
    let text = values.next().and_then(Result::ok);
    let rest = quoted[values.byte_offset()..].trim_start();
    match text.filter(|_| rest.is_empty() || rest.starts_with('#')) {
        Some(text) if text == "\u{8}" => Ok(Topic::Erased.inputs(1, "")),
        Some(text) => Ok(Topic::Typed.inputs(1, &text)),
        None => {
            Err("write typed text between double quotes, with \\ before a \" or \\ in it".into())
        }
    }
}

fn parse_event(words: &[&str], actions: &[&str], players: usize) -> Result<Vec<Input>, String> {
    let [word, numbers @ ..] = words else { return Err("an action must follow the tick".into()) };
    // The sign may stand before the player or after: +2:left and 2:+left.
    let (outer_sign, word) = split_sign(word);
    let (seat, word) = word.split_once(':').unwrap_or(("1", word));
    let (inner_sign, name) = split_sign(word);
    let player = seat.parse().ok().filter(|player| (1..=players).contains(player));
    let player =
        player.ok_or_else(|| format!("there is no player '{seat}': this mode seats {players}"))?;
    let number = |word: &&str| {
        let number = word.parse::<f64>().ok().filter(|number| number.is_finite());
        number.ok_or_else(|| format!("'{}' is not a number", spelling::shorten(word, 40)))
    };
    let numbers = numbers.iter().map(number).collect::<Result<Vec<_>, _>>()?;

    if name.eq_ignore_ascii_case("pointer") {
        let [x, y] = numbers[..] else { return Err("pointer takes an x and a y".into()) };
        return Ok(vec![Input::Pointer { player, x, y }]);
    }
    let action = actions.iter().find(|action| action.eq_ignore_ascii_case(name));
    let action = action.ok_or_else(|| spelling::unknown("action", name, actions))?;
    match (outer_sign.or(inner_sign), &numbers[..]) {
        (None, []) => Ok(Input::tap(player, action).into()),
        (Some(strength), []) => Ok(vec![Input::action(player, action, strength)]),
        (None, &[strength @ 0.0..=1.0]) => Ok(vec![Input::action(player, action, strength)]),
        _ => Err(format!(
            "write {action}, +{action}, -{action}, or {action} and a number from 0 to 1"
        )),
    }
}

fn split_sign(word: &str) -> (Option<f64>, &str) {
    match word.split_at_checked(1) {
        Some(("+", rest)) => (Some(1.0), rest),
        Some(("-", rest)) => (Some(0.0), rest),
        _ => (None, word),
    }
}
