//! Messages for a name that was not found, and names as words.

/// The choice that `word` most likely misspells, if any is close.
pub fn nearest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = shorten(word, 64).to_lowercase();
    choices
        .into_iter()
        .map(|choice| (strsim::jaro_winkler(&word, &shorten(choice, 64).to_lowercase()), choice))
        .filter(|(likeness, _)| *likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, choice)| choice)
}

/// "there is no mode 'clasic'; did you mean 'classic'? The choices are: …"
pub fn unknown<S: AsRef<str>>(
    kind: &str,
    word: &str,
    choices: impl IntoIterator<Item = S>,
) -> String {
    const MOST_LISTED: usize = 30;
    let owned: Vec<S> = choices.into_iter().collect();
    let choices: Vec<&str> = owned.iter().map(AsRef::as_ref).collect();
    let mut message = format!("there is no {kind} '{}'", shorten(word, 64));
    match nearest(word, choices.iter().copied()) {
        Some(near) => message += &format!("; did you mean '{near}'?"),
        None => message += ".",
    }
    if (1..=MOST_LISTED).contains(&choices.len()) {
        message += &format!(" The choices are: {}", choices.join(", "));
    }
    message
}

/// At most `most` characters of `text`, with dots where it was cut.
pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// An id as a player would read it: `soft_drop` gives "Soft drop".
pub(crate) fn as_words(id: &str) -> String {
    let words = id.replace(['_', '-'], " ");
    let mut letters = words.trim().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(crate) fn title_or_words(title: &str, id: &str) -> String {
    if title.trim().is_empty() { as_words(id) } else { title.into() }
}
