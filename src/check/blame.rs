//! Finding the line behind data that a snapshot doesn't hold.

use crate::catalog::File;
use crate::script::{Fault, Script, mention};
use crate::value::Path;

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

/// Names the variables in which a straight run and a restored one differ.
pub fn divergence(
    straight: &Script,
    twin: &Script,
    symptom: &str,
    path: Option<&Path>,
) -> Result<Fault, Fault> {
    let files = straight.files();
    let mut differences = straight.variables()?.differences(&twin.variables()?);
    differences.retain(|difference| difference.path.0.len() > 1);
    // What differs inside a table is often only `state`, seen through a local.
    differences.sort_by_key(|difference| difference.path.0.len());
    let message = format!("a run restored from a snapshot differs from a straight one ({symptom})");
    let Some(variable) = differences.first().map(|difference| &difference.path.0) else {
        let fault = Fault::new(files, format!("{message}; does it take # of a list with holes?"));
        return Ok(match path {
            Some(path) => at_mention(straight, fault, path),
            None => fault,
        });
    };
    let name = Path(variable[1..2].to_vec());
    let fault =
        Fault::new(files, format!("{name} changes outside state, so a reload loses it: {message}"));
    Ok(match mention(files.get(&variable[0].to_string()), &name) {
        Some((file, line)) => fault.at(file, line),
        None => at_mention(straight, fault, &name),
    })
}
