//! What a game's comments say about each of its rules.
//!
//! This follows assignments to `rules` and the table constructors in them, which is how people write
//! rules down. A rule that is made in any other way simply has no comment.

use crate::catalog::tokens;
use crate::value::{Path, Scalar};
use std::collections::BTreeMap;

/// A comment whose first few words are longer than this is no heading.
const LONGEST_SECTION: usize = 24;

#[derive(Clone)]
pub struct Said {
    /// At the end of its line, or else just above it.
    pub comment: String,
    /// Above the run of lines that it is one of.
    pub paragraph: String,
    pub section: String,
    pub order: usize,
}

#[derive(Default)]
pub struct Comments(BTreeMap<Vec<Scalar>, Said>);

impl Comments {
    /// The first of the `sources` to write a rule is the one that describes it.
    pub fn read(sources: impl Iterator<Item = impl AsRef<str>>) -> Comments {
        let mut comments = Comments::default();
        for source in sources {
            let source = source.as_ref();
            let tokens = tokens(source);
            let (lines, line_of) = split_lines(source, &tokens);
            Reader { tokens, line_of, lines, comments: &mut comments }.read_assignments();
        }
        comments
    }

    /// A rule that was never found comes after all the rest.
    pub fn about(&self, path: &Path) -> Said {
        self.0.get(&path.0).cloned().unwrap_or(Said {
            comment: String::new(),
            paragraph: String::new(),
            section: String::new(),
            order: usize::MAX,
        })
    }
}

#[derive(Default)]
struct Line<'a> {
    has_code: bool,
    comment: Option<&'a str>,
    /// The comment that stands directly over it, if it has code.
    above: String,
    paragraph: String,
    section: String,
}

/// The lines, and the number of each token's line.
fn split_lines<'a>(source: &'a str, tokens: &[&str]) -> (Vec<Line<'a>>, Vec<usize>) {
    let start_of = |token: &str| token.as_ptr().addr() - source.as_ptr().addr();
    let (mut lines, mut line_of) = (Vec::new(), Vec::new());
    let (mut line_start, mut code_end) = (0, 0);
    for text in source.split_inclusive('\n') {
        let line_end = line_start + text.len();
        while let Some(token) = tokens.get(line_of.len()).filter(|token| start_of(token) < line_end)
        {
            code_end = start_of(token) + token.len();
            line_of.push(lines.len());
        }
        let rest = source.get(code_end.max(line_start)..line_end).unwrap_or_default().trim();
        // Three dashes begin an annotation, and a bracket begins code that is switched off.
        let comment = rest.strip_prefix("--").filter(|words| !words.starts_with(['-', '[']));
        let has_code = code_end > line_start;
        lines.push(Line { has_code, comment: comment.map(str::trim), ..Line::default() });
        line_start = line_end;
    }
    find_headings(&mut lines);
    (lines, line_of)
}

/// A comment over a paragraph heads that paragraph. One that stands apart heads all that follows.
fn find_headings(lines: &mut [Line]) {
    let (mut block, mut paragraph, mut section) = (Vec::new(), String::new(), String::new());
    let mut is_section_a_paragraph = false;
    let mut is_in_paragraph = false;
    for line in lines {
        if line.has_code {
            line.above = std::mem::take(&mut block).join(" ");
            if !is_in_paragraph {
                paragraph = line.above.clone();
                if let Some(heading) = heading_in(&paragraph) {
                    (section, is_section_a_paragraph) = (heading, true);
                }
            }
            (line.paragraph, line.section) = (paragraph.clone(), section.clone());
            is_in_paragraph = true;
        } else if let Some(comment) = line.comment {
            // No comment that is worth showing is longer, and each line keeps a copy.
            if block.len() < 6 {
                block.push(comment);
            }
        } else {
            if !block.is_empty() || is_section_a_paragraph {
                // The comment that opens a file is about the file, and takes more than a line.
                let alone = Some(std::mem::take(&mut block)).filter(|block| block.len() == 1);
                section = alone.and_then(|block| heading_in(block[0])).unwrap_or_default();
            }
            (is_section_a_paragraph, is_in_paragraph) = (false, false);
        }
    }
}

fn heading_in(comment: &str) -> Option<String> {
    let heading = comment.split(['.', ',', ':', '(']).next()?.trim();
    (1..=LONGEST_SECTION).contains(&heading.len()).then(|| heading.into())
}

struct Reader<'a> {
    tokens: Vec<&'a str>,
    line_of: Vec<usize>,
    lines: Vec<Line<'a>>,
    comments: &'a mut Comments,
}

impl Reader<'_> {
    fn read_assignments(&mut self) {
        for start in 0..self.tokens.len() {
            if self.tokens[start] != "rules" || start > 0 && self.tokens[start - 1] == "." {
                continue;
            }
            let (mut path, mut at) = (Path::parse("rules"), start + 1);
            loop {
                let (key, length) = match self.tokens[at..] {
                    [".", name, ..] => (name.into(), 2),
                    ["[", key, "]", ..] => (literal(key), 3),
                    _ => break,
                };
                path.0.push(key);
                at += length;
            }
            if self.is_assignment(at) {
                self.read_value(&path, start, at + 1);
            }
        }
    }

    fn is_assignment(&self, at: usize) -> bool {
        matches!(self.tokens[at..], ["=", next, ..] if next != "=")
    }

    /// The rule's name starts at the token `name`, and its value at `value`.
    fn read_value(&mut self, path: &Path, name: usize, value: usize) {
        let line = &self.lines[self.line_of[name]];
        let said = Said {
            comment: line.comment.unwrap_or(&line.above).into(),
            paragraph: line.paragraph.clone(),
            section: line.section.clone(),
            order: self.comments.0.len(),
        };
        self.comments.0.entry(path.0.clone()).or_insert(said);
        if self.tokens.get(value) == Some(&"{") && path.0.len() <= super::DEEPEST {
            self.read_fields(path, value + 1);
        }
    }

    fn read_fields(&mut self, table: &Path, mut at: usize) {
        let mut listed = 0;
        while self.tokens.get(at).is_some_and(|token| *token != "}") {
            let (key, value) = match self.tokens[at..] {
                ["[", key, "]", "=", ..] => (literal(key), at + 4),
                [name, ..] if self.is_assignment(at + 1) => (name.into(), at + 2),
                _ => {
                    listed += 1;
                    (Scalar::Int(listed), at)
                }
            };
            self.read_value(&table.join(&key), at, value);
            at = self.next_field(value);
        }
    }

    /// Where the field after this value starts, or else where its table ends.
    fn next_field(&self, value: usize) -> usize {
        let mut depth = 0_usize;
        for (at, token) in self.tokens.iter().enumerate().skip(value) {
            match *token {
                "," | ";" if depth == 0 => return at + 1,
                "}" if depth == 0 => return at,
                "{" | "(" | "[" | "function" | "if" | "do" | "repeat" => depth += 1,
                "}" | ")" | "]" | "end" | "until" => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        self.tokens.len()
    }
}

/// A whole number, or a string in quotes.
fn literal(token: &str) -> Scalar {
    token.parse().map_or_else(|_| token.trim_matches(['"', '\'']).into(), Scalar::Int)
}
