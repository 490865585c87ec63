//! "Change the rules": a game's plain rules in a panel, with the game beside them.

mod bench;
mod keeping;
mod look;
mod preview;

use super::typing::Typing;
use super::{Next, Screen, routes};
use crate::rulebook::{Allowed, Kind, Rule, RuleBook};
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{Keyboard, List, Ui};
use crate::value::Path;
use bench::Bench;
use std::cell::RefCell;
use std::rc::Rc;

struct Rules {
    /// Shared with the screens that this one opens.
    bench: Rc<RefCell<Bench>>,
    page: Page,
    /// The pages of the tables that this page's stands in, outermost first.
    outer_pages: Vec<Page>,
    /// What the rule under the cursor may be, with its path.
    allowed: Option<(Path, Rc<Allowed>)>,
    /// Why the last change was not made.
    refusal: Option<String>,
}

/// The rules in one table.
struct Page {
    table: Path,
    rules: Vec<Rule>,
    list: List,
}

impl Page {
    fn of(book: &RuleBook, table: Path) -> Page {
        let mut page = Page { rules: book.page(&table), table, list: look::list() };
        page.list.fit(page.rules.len());
        page
    }

    fn chosen(&self) -> Option<&Rule> {
        self.list.chosen(&self.rules)
    }
}

/// For the run that is paused, or else for the chosen game's next one.
pub fn open(arcade: &mut Arcade) -> Next {
    match Bench::new(arcade) {
        Ok(bench) => {
            let page = Page::of(&bench.book, RuleBook::top());
            let bench = Rc::new(RefCell::new(bench));
            Next::open(Rules { bench, page, outer_pages: Vec::new(), allowed: None, refusal: None })
        }
        Err(why) => {
            arcade.warn([why]);
            Next::Stay
        }
    }
}

impl Rules {
    /// Finds out what the chosen rule may be, unless that is known.
    fn ask_about_chosen(&mut self) -> Option<Rc<Allowed>> {
        let rule = self.page.chosen()?;
        if self.allowed.as_ref().is_none_or(|(path, _)| *path != rule.path) {
            let allowed = self.bench.borrow().book.allowed(rule);
            self.allowed = allowed.map(|allowed| (rule.path.clone(), Rc::new(allowed)));
        }
        self.allowed.as_ref().map(|(_, allowed)| allowed.clone())
    }

    fn press_on(&mut self, arcade: &mut Arcade, rule: Rule, key: Key) -> Next {
        let changes = self.bench.borrow().changes.clone();
        let wanted = match (key, self.ask_about_chosen().zip(changes.value_of(&rule))) {
            (Key::Erase, _) => changes.without(&rule.path),
            (Key::Confirm | Key::Right, None) => {
                let inner = Page::of(&self.bench.borrow().book, rule.path);
                self.outer_pages.push(std::mem::replace(&mut self.page, inner));
                return Next::Stay;
            }
            (Key::Confirm, Some((allowed, now)))
                if matches!(allowed.kind, Kind::Number(_) | Kind::Text) =>
            {
                let text = if now.number().is_some() || now.text_len() > 0 {
                    now.to_string()
                } else {
                    String::new()
                };
                return self.ask_for_value(rule, allowed, text);
            }
            (_, Some((allowed, now))) => {
                changes.with(&rule, &allowed.stepped(&now, key.horizontal().unwrap_or(1)))
            }
            (_, None) => changes,
        };
        self.refusal = self.bench.borrow_mut().change(arcade, wanted).err();
        Next::Stay
    }

    fn ask_for_value(&self, rule: Rule, allowed: Rc<Allowed>, now: String) -> Next {
        let keyboard = if let Kind::Text = allowed.kind {
            Keyboard::of_letters()
        } else {
            Keyboard::of_digits()
        };
        let (bench, title, limits) = (self.bench.clone(), rule.title(), allowed.in_words());
        let accept = move |arcade: &mut Arcade, typed: &str| {
            let mut bench = bench.borrow_mut();
            let changes = bench.changes.with(&rule, &allowed.read(typed)?);
            bench.change(arcade, changes).map(|()| Next::Stay)
        };
        Next::open(Typing::new(&title, keyboard, accept).suggesting(now, limits))
    }

    /// After an edit on disk, which may have made any rule another.
    fn turn_pages_again(&mut self) {
        let bench = self.bench.borrow();
        for page in self.outer_pages.iter_mut().chain([&mut self.page]) {
            page.rules = bench.book.page(&page.table);
            page.list.fit(page.rules.len());
        }
        self.allowed = None;
    }
}

impl Screen for Rules {
    fn name(&self) -> &str {
        "Rules"
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let row = self.page.list.chosen_index();
        self.page.list.press(key, self.page.rules.len());
        if self.page.list.chosen_index() != row {
            self.refusal = None;
        }
        match (key, self.page.chosen().cloned()) {
            (Key::Back, _) => match self.outer_pages.pop() {
                Some(outer) => (self.page, self.refusal) = (outer, None),
                None => return keeping::leave(arcade, &self.bench),
            },
            (Key::Confirm, None) => return keeping::keep_or_share(arcade, &self.bench),
            (Key::Confirm | Key::Left | Key::Right | Key::Erase, Some(rule)) => {
                return self.press_on(arcade, rule, key);
            }
            _ => {}
        }
        Next::Stay
    }

    fn step(&mut self, _: &mut Arcade) -> Next {
        self.bench.borrow_mut().step();
        Next::Stay
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        if self.bench.borrow_mut().follow_files(arcade) {
            self.turn_pages_again();
        }
        self.ask_about_chosen();
        self.bench.borrow_mut().draw_preview();
        routes::draw_run(arcade)
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        look::draw(self, arcade, ui);
    }

    fn is_still(&self) -> bool {
        self.bench.borrow().preview.is_none()
    }
}
