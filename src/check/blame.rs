//! Finding the line behind data that a snapshot doesn't hold.

use super::symptom::Symptom;
use crate::catalog::File;
use crate::script::{Fault, Script, mention};
use crate::value::{Difference, Item, Path, Value};

/// The files of this run, latest loaded first, without the tests and annotations.
fn sources(script: &Script) -> impl Iterator<Item = &File> {
    let add_ons =
        Vec::from_iter(script.recipe().add_ons().map(|(kind, id, _)| (kind, id.to_owned())));
    let in_play = add_ons.into_iter().rev().map(Some).chain([None]);
    let files = in_play
        .flat_map(|owner| script.files().scripts().filter(move |file| file.add_on() == owner));
    files.filter(|file| !file.name.starts_with("tests/") && !file.is_shared())
}

pub fn at_mention(script: &Script, fault: Fault, path: &Path) -> Fault {
    let last_key = Path(path.0.last().cloned().into_iter().collect());
    match mention(sources(script), path).or_else(|| mention(sources(script), &last_key)) {
        Some((file, line)) => fault.at(file, line),
        None => fault,
    }
}

/// For a closure, or the like, inside `state`.
pub fn loss(script: &Script, path: &Path, what: &str) -> Fault {
    let advice = if what.starts_with("the function") {
        "; a function that is made while loading is kept"
    } else {
        ""
    };
    let message =
        format!("{path} holds {what}, which is lost at a reload or after an error{advice}");
    let fault = Fault::new(script.files(), message);
    let defined = what.strip_prefix("the function at ").and_then(|place| place.rsplit_once(':'));
    match defined.and_then(|(name, line)| Some((script.files().get(name)?, line.parse().ok()?))) {
        Some((file, line)) => fault.at(file, line),
        None => at_mention(script, fault, path),
    }
}

/// Names the variable in which a straight run and one restored into a fresh Lua state differ.
pub fn divergence(straight: &Script, twin: &Script, symptom: &Symptom) -> Result<Fault, Fault> {
    let message =
        format!("a run restored from a snapshot differs from a straight one ({})", symptom.words);
    let differences = variable_differences(&straight.variables()?, &twin.variables()?);
    Ok(match differences.first() {
        Some(difference) => {
            let cause = format!("changes outside state, so a reload loses it: {message}");
            at_variable(straight, difference, &cause)
        }
        None => at_symptom(straight, symptom, &message),
    })
}

/// The same for a run that went back a few ticks in its own Lua state, and played them again.
pub fn rollback_divergence(
    straight: &Script,
    rewound: &Script,
    symptom: &Symptom,
) -> Result<Fault, Fault> {
    let message =
        format!("a run that goes back a few ticks differs from a straight one ({})", symptom.words);
    let differences = variable_differences(
        &straight.variables_beside_state()?,
        &rewound.variables_beside_state()?,
    );
    for difference in &differences {
        if let (Some(Item::Rule(place)), Some(Item::Table(_))) =
            (&difference.before, &difference.after)
        {
            let cause = format!(
                "holds on to {place}, which a rewind replaces, so look it up each time: {message}"
            );
            return Ok(at_variable(straight, difference, &cause));
        }
    }
    Ok(match differences.first() {
        Some(difference) => {
            let cause = format!("changes outside state, so a rewind doesn't undo it: {message}");
            at_variable(straight, difference, &cause)
        }
        None => at_symptom(straight, symptom, &message),
    })
}

/// Each path starts with a file and a variable's name. The shortest come first, since what differs deep
/// inside a table is often only `state`, seen through a local.
fn variable_differences(first: &Value, second: &Value) -> Vec<Difference> {
    let mut differences = first.differences(second);
    differences.retain(|difference| difference.path.0.len() > 1);
    differences.sort_by_key(|difference| difference.path.0.len());
    differences
}

fn at_variable(script: &Script, difference: &Difference, cause: &str) -> Fault {
    let steps = &difference.path.0;
    let (file, name) = (steps[0].to_string(), Path(vec![steps[1].clone()]));
    let fault = Fault::new(script.files(), format!("{name} {cause}"));
    // A field may have the variable's name too, so its declaration is the surest line.
    let (file, declaration) = (script.files().get(&file), Path::parse(&format!("local {name}")));
    match mention(file, &declaration).or_else(|| mention(file, &name)) {
        Some((file, line)) => fault.at(file, line),
        None => at_mention(script, fault, &name),
    }
}

/// For when no variable differs.
fn at_symptom(script: &Script, symptom: &Symptom, message: &str) -> Fault {
    let fault =
        Fault::new(script.files(), format!("{message}; does it take # of a list with holes?"));
    match &symptom.path {
        Some(path) => at_mention(script, fault, path),
        None => fault,
    }
}
