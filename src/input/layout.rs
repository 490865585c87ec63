//! What is printed on the keys of the player's keyboard.
//!
//! A binding is a position, named as on a US keyboard. The window says what each position types,
//! and every label follows from that. With no window, labels are the US names.

use super::Binding;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

/// The keys that layouts rearrange, by their US names, from left to right.
const ROWS: [&str; 4] = ["`1234567890-=", "QWERTYUIOP[]\\", "ASDFGHJKL;'", "<ZXCVBNM,./"];

/// A layout whose dead keys we know. Such a key types nothing until the next one is pressed, so SDL
/// may be unable to say which accent is on it.
struct KnownLayout {
    /// A key, and the character there that tells this layout from others.
    sign: (char, char),
    /// Each dead key, and its accent.
    accents: &'static [(char, char)],
}

const KNOWN_LAYOUTS: [KnownLayout; 5] = [
    KnownLayout { sign: ('-', 'ß'), accents: &[('`', '^'), ('=', '´')] }, // German
    KnownLayout { sign: ('\'', 'ù'), accents: &[('[', '^')] },            // French and Belgian
    KnownLayout { sign: ('=', '¡'), accents: &[('[', '`'), ('\'', '´')] }, // Spanish
    KnownLayout { sign: ('[', 'å'), accents: &[('=', '´'), (']', '¨')] }, // Nordic
    KnownLayout { sign: ('\\', '$'), accents: &[('=', '^'), (']', '¨')] }, // Swiss
];

/// The character that each key types, by the key's US name. Dead keys are absent.
type Typed = BTreeMap<char, char>;

thread_local! {
    static LEGENDS: RefCell<BTreeMap<Binding, &'static str>> = RefCell::default();
    /// Every legend so far. Labels lend these out, so each is made once and kept for good.
    static TEXTS: RefCell<BTreeSet<&'static str>> = RefCell::default();
}

/// What is printed on a key, unless its US name will do.
pub fn legend(binding: Binding) -> Option<&'static str> {
    LEGENDS.with_borrow(|legends| legends.get(&binding).copied())
}

/// Takes up a layout. `character_at` says what a scancode types with no modifier held.
pub fn set(character_at: impl Fn(u16) -> Option<char>) {
    let mut keys = BTreeMap::new();
    let mut typed = Typed::new();
    for name in ROWS.concat().chars() {
        if let Ok(key @ Binding::Key(scancode)) = name.to_string().parse() {
            keys.insert(name, key);
            typed.extend(character_at(scancode).map(|character| (name, character)));
        }
    }
    let mut legends = BTreeMap::new();
    // A Russian, Greek or Arabic keyboard has the US legends too, and our font lacks some scripts.
    if is_latin(&typed) {
        for (name, key) in keys {
            legends.insert(key, keep(printed_on(name, &typed)));
        }
    }
    LEGENDS.set(legends);
}

fn is_latin(typed: &Typed) -> bool {
    typed.values().filter(|character| character.is_ascii_alphabetic()).count() >= 13
}

fn printed_on(name: char, typed: &Typed) -> String {
    // On AZERTY the digits need Shift, but they are still what the keys are known by.
    if name.is_ascii_digit() && typed.get(&'1') != Some(&'1') {
        return name.into();
    }
    match typed.get(&name) {
        Some(&character) => capital(character, typed).into(),
        None => {
            known_accent(name, typed).map_or_else(|| describe_dead_key(name, typed), String::from)
        }
    }
}

fn capital(character: char, typed: &Typed) -> char {
    match character {
        // Their capitals, SS and a Greek M, are on no key.
        'ß' | 'µ' => character,
        // Turkish has an I with a dot and another without.
        'i' if typed.values().any(|&other| other == 'ı') => 'İ',
        _ => character.to_uppercase().next().unwrap_or(character),
    }
}

fn known_accent(name: char, typed: &Typed) -> Option<char> {
    let is_in_use = |KnownLayout { sign: (key, sign), .. }: &&_| typed.get(key) == Some(sign);
    let layout = KNOWN_LAYOUTS.iter().find(is_in_use)?;
    layout.accents.iter().find(|(key, _)| *key == name).map(|(_, accent)| *accent)
}

/// Says where the key is, since its US name would send the player to another.
fn describe_dead_key(name: char, typed: &Typed) -> String {
    let Some((left, right)) = ROWS.iter().find_map(|row| row.split_once(name)) else {
        return name.into();
    };
    let types = |neighbour: &char| typed.contains_key(neighbour);
    match (left.chars().last().filter(types), right.chars().next().filter(types)) {
        (Some(neighbour), _) => format!("Accent after {}", printed_on(neighbour, typed)),
        (None, Some(neighbour)) => format!("Accent before {}", printed_on(neighbour, typed)),
        (None, None) => "Accent".into(),
    }
}

fn keep(text: String) -> &'static str {
    TEXTS.with_borrow_mut(|texts| {
        let kept = texts.get(&*text).copied().unwrap_or_else(|| text.leak());
        texts.insert(kept);
        kept
    })
}
