//! The config as a list of statements, each a line, or several where a value runs on.
//!
//! A TOML parser forgets the comments and refuses a name that is given twice. This view keeps both.

use toml::de::DeTable;
use toml_edit::Key;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// `[options.tetris]`
    Heading,
    /// `das_ms = 167`
    Setting,
    /// `# das_ms = 167`
    CommentedOut,
    /// A blank line, any other comment, or a mistake.
    Other,
}

pub struct Statement<'a> {
    /// With its line ending.
    pub text: &'a str,
    /// Its offset in the config.
    pub start: usize,
    pub line: usize,
    pub kind: Kind,
    /// The names of its heading and then its own, in lower case.
    pub path: Vec<String>,
    /// Whether a comment follows its value.
    pub has_comment: bool,
}

impl Statement<'_> {
    /// Whether it is like the lines that the shipped config offers: an option, and what it is for.
    pub fn is_explained_option(&self) -> bool {
        self.has_comment && self.path.first().is_some_and(|section| section == "options")
    }
}

/// Every statement in order. Their texts together are the whole of `config`.
pub fn split(config: &str) -> Vec<Statement<'_>> {
    let mut statements = Vec::new();
    // None under a heading that can't be read, where no line has a known path.
    let mut heading = Some(Vec::new());
    let mut is_under_commented_heading = false;
    let (mut start, mut line) = (0, 1);
    for end in statement_ends(config) {
        let text = &config[start..end];
        let is_comment = text.trim_start().starts_with('#');
        let code = without_comment_mark(text);
        let (mut kind, mut path) = (Kind::Other, Vec::new());
        if code.starts_with('[') && is_comment {
            is_under_commented_heading |= heading_names(code).is_some();
        } else if code.starts_with('[') {
            heading = heading_names(code);
            is_under_commented_heading = false;
            if let Some(names) = &heading {
                (kind, path) = (Kind::Heading, names.clone());
            }
        } else if !(is_comment && is_under_commented_heading)
            && let (Some(heading), Some(names)) = (&heading, setting_names(code))
        {
            kind = if is_comment { Kind::CommentedOut } else { Kind::Setting };
            path = [&heading[..], &names].concat();
        }
        let has_comment = find(code, TokenKind::Comment).is_some();
        statements.push(Statement { text, start, line, kind, path, has_comment });
        (start, line) = (end, line + text.matches('\n').count());
    }
    statements
}

pub fn without_comment_mark(text: &str) -> &str {
    text.trim_start_matches(['#', ' ', '\t'])
}

/// A statement ends with the first line ending that is outside all brackets and quotes.
fn statement_ends(config: &str) -> Vec<usize> {
    let mut ends = Vec::new();
    let mut depth = 0_usize;
    for token in Source::new(config).lex() {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                depth = depth.saturating_sub(1);
            }
            TokenKind::Newline if depth == 0 => ends.push(token.span().end()),
            _ => {}
        }
    }
    if ends.last() != Some(&config.len()) {
        ends.push(config.len());
    }
    ends
}

fn heading_names(code: &str) -> Option<Vec<String>> {
    names(code.get(1..find(code, TokenKind::RightSquareBracket)?)?)
}

fn setting_names(code: &str) -> Option<Vec<String>> {
    let equals = find(code, TokenKind::Equals)?;
    DeTable::parse(code).ok()?;
    names(&code[..equals])
}

fn names(dotted_key: &str) -> Option<Vec<String>> {
    let keys = Key::parse(dotted_key.trim()).ok()?;
    Some(keys.iter().map(|key| key.get().trim().to_lowercase()).collect())
}

/// The offset of the first token of this kind.
fn find(code: &str, kind: TokenKind) -> Option<usize> {
    Source::new(code).lex().find(|token| token.kind() == kind).map(|token| token.span().start())
}
