//! How two runs that should be alike are seen to differ.

use crate::format::spell_out_extras;
use crate::script::Snapshot;
use crate::value::Path;

pub struct Symptom {
    pub words: String,
    /// Where in `state`, if it is there.
    pub path: Option<Path>,
}

impl Symptom {
    fn outside_state(words: &str) -> Symptom {
        Symptom { words: words.into(), path: None }
    }
}

pub fn between(expected: &Snapshot, found: &Snapshot) -> Option<Symptom> {
    if expected == found {
        return None;
    }
    let differences = spell_out_extras(&expected.data).differences(&spell_out_extras(&found.data));
    if let Some(first) = differences.first() {
        Some(Symptom { words: first.to_string(), path: Some(first.path.clone()) })
    } else if expected.world != found.world {
        Some(Symptom::outside_state("its timers, dice or saves differ"))
    } else if expected.hash() != found.hash() {
        Some(Symptom::outside_state("one table in the first is two equal ones in the other"))
    } else {
        None
    }
}

pub fn in_picture<Pixel: PartialEq>(expected: &[Pixel], found: &[Pixel]) -> Option<Symptom> {
    (expected != found).then(|| Symptom::outside_state("its picture differs"))
}
