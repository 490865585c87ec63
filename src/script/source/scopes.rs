//! Which local, if any, each name in a script stands for.

use super::words::{Word, before, is_assigned, is_name, text};
use std::collections::HashMap;

/// One use of a variable, or its declaration. Places count words.
pub struct Variable {
    pub at: usize,
    /// Where it is made a local. A global has no such place.
    pub declared_at: Option<usize>,
    pub is_set: bool,
    /// Nothing is assigned inside brackets.
    pub is_in_brackets: bool,
}

#[derive(Default)]
struct Block<'a> {
    locals: Vec<&'a str>,
    open_brackets: Vec<&'a str>,
    /// It was opened by a `for`, whose `do` is still to come.
    awaits_do: bool,
}

struct Walk<'a, 'w> {
    words: &'w [Word<'a>],
    block: Block<'a>,
    outer_blocks: Vec<Block<'a>>,
    /// Where each name that is in scope was declared, the innermost last.
    visible: HashMap<&'a str, Vec<usize>>,
    variables: Vec<Variable>,
}

/// Text that is not Lua gives some list too.
pub fn variables(words: &[Word]) -> Vec<Variable> {
    let mut walk = Walk {
        words,
        block: Block::default(),
        outer_blocks: Vec::new(),
        visible: HashMap::new(),
        variables: Vec::new(),
    };
    let mut at = 0;
    while at < words.len() {
        at = walk.step(at);
    }
    walk.variables
}

impl<'a> Walk<'a, '_> {
    /// Takes in the word at this place, and gives the place of the next one to look at.
    fn step(&mut self, at: usize) -> usize {
        match self.text(at) {
            "local" if self.text(at + 1) == "function" => self.declare(self.text(at + 2), at + 2),
            "local" => return self.declare_list(at + 1),
            "function" => return self.open_function(at + 1),
            "for" => {
                self.open();
                self.block.awaits_do = true;
                return self.declare_list(at + 1);
            }
            "do" if self.block.awaits_do => self.block.awaits_do = false,
            "do" | "then" | "repeat" => self.open(),
            "end" | "elseif" => self.close(),
            "else" => {
                self.close();
                self.open();
            }
            // The condition sees the block's locals, so they stay until the block around it ends.
            "until" => {
                if let Some(outer) = self.outer_blocks.pop() {
                    let inner = std::mem::replace(&mut self.block, outer);
                    self.block.locals.extend(inner.locals);
                }
            }
            "goto" => return at + 2,
            "::" => return at + 3,
            bracket @ ("(" | "[" | "{") => self.block.open_brackets.push(bracket),
            ")" | "]" | "}" => drop(self.block.open_brackets.pop()),
            word if is_name(word) && !self.is_field(at) => {
                let is_set = self.block.open_brackets.is_empty() && is_assigned(self.words, at);
                self.note_use(at, is_set);
            }
            _ => {}
        }
        at + 1
    }

    fn text(&self, at: usize) -> &'a str {
        text(self.words, at)
    }

    /// As in `a.name`, `a:name()` and `{ name = 1 }`.
    fn is_field(&self, at: usize) -> bool {
        matches!(before(self.words, at, 1), "." | ":")
            || self.block.open_brackets.last() == Some(&"{") && self.text(at + 1) == "="
    }

    fn note_use(&mut self, at: usize, is_set: bool) {
        let declared_at = self.visible.get(self.text(at)).and_then(|places| places.last().copied());
        let is_in_brackets = !self.block.open_brackets.is_empty();
        self.variables.push(Variable { at, declared_at, is_set, is_in_brackets });
    }

    fn declare(&mut self, name: &'a str, at: usize) {
        self.block.locals.push(name);
        self.visible.entry(name).or_default().push(at);
        if self.text(at) == name {
            self.note_use(at, false);
        }
    }

    /// Declares `a, b <const>, c`, and gives the place after it.
    fn declare_list(&mut self, mut at: usize) -> usize {
        while is_name(self.text(at)) {
            self.declare(self.text(at), at);
            at += if self.text(at + 1) == "<" { 4 } else { 1 };
            if self.text(at) != "," {
                break;
            }
            at += 1;
        }
        at
    }

    /// Takes in `a.b:c(d, e`, or just `(d, e`, and gives the place after it.
    fn open_function(&mut self, mut at: usize) -> usize {
        if is_name(self.text(at)) {
            self.note_use(at, self.text(at + 1) == "(");
            at += 1;
        }
        self.open();
        while matches!(self.text(at), "." | ":") {
            if self.text(at) == ":" {
                self.declare("self", at);
            }
            at += 2;
        }
        self.declare_list(at + 1)
    }

    fn open(&mut self) {
        self.outer_blocks.push(std::mem::take(&mut self.block));
    }

    fn close(&mut self) {
        let Some(outer) = self.outer_blocks.pop() else { return };
        for name in std::mem::replace(&mut self.block, outer).locals {
            self.visible.entry(name).or_default().pop();
        }
    }
}
