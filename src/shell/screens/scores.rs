//! One table's best scores, and its game's latest runs. Each can be watched.

use super::question::Question;
use super::{Next, Screen, routes, score_rows};
use crate::canvas::Rect;
use crate::figures;
use crate::scores::{KEPT_SCORES, Score, ScoreTable};
use crate::shell::Arcade;
use crate::shell::arcade::Cabinet;
use crate::shell::input::Key;
use crate::shell::widgets::{CENTRED, Help, LINE, List, Tabs, Ui};
use crate::store::Shelf;

const TABLE: Rect = Rect::new(112.0, 80.0, 416.0, 216.0);
const CAPTION: Rect = Rect::new(16.0, 310.0, 608.0, 24.0);
const ROW: f64 = 20.0;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Best,
    Latest,
}

pub struct Scores {
    /// There is none for a mode that fails to load.
    table: Option<ScoreTable>,
    title: String,
    tabs: Tabs<Page>,
    list: List,
}

impl Scores {
    pub fn of(table: Option<ScoreTable>, title: String) -> Scores {
        let tabs = Tabs::of(&[("Best scores", Page::Best), ("Latest runs", Page::Latest)]);
        Scores { table, title, tabs, list: List::showing(KEPT_SCORES, ROW) }
    }

    fn best<'a>(&self, arcade: &'a Arcade) -> Vec<&'a Score> {
        self.table.as_ref().map_or(Vec::new(), |table| arcade.store().table(table))
    }

    /// The id of each row's run, and the row in words.
    fn rows(&self, arcade: &Arcade) -> Vec<(i64, String)> {
        let Some(cabinet) = arcade.library.chosen() else { return Vec::new() };
        match self.tabs.page() {
            Page::Best => {
                let in_words = |score: &Score| {
                    format!("{}, set on {}", figures::result(score.points, score.time), score.date)
                };
                self.best(arcade).into_iter().map(|score| (score.id, in_words(score))).collect()
            }
            Page::Latest => {
                let runs = arcade.store().listed(cabinet.id(), Shelf::Finished);
                runs.into_iter()
                    .map(|listed| (listed.run.id, score_rows::run_in_words(arcade, listed)))
                    .collect()
            }
        }
    }

    fn offer(&self, id: i64, words: String) -> Next {
        let watch = move |arcade: &mut Arcade| routes::watch_kept(arcade, id);
        if self.tabs.page() == Page::Latest {
            return Question::new("Run", words).answer("Watch", watch).or_back("Back");
        }
        let delete = move |arcade: &mut Arcade| {
            arcade.delete_score(id);
            Next::Stay
        };
        let are_you_sure = Question::new("Delete it?", &words).answer("Delete it", delete);
        let question = Question::new("Score", words).answer("Watch", watch);
        question.answer("Delete", |_| are_you_sure.or_rather("Keep it")).or_back("Back")
    }

    fn draw_best(&self, arcade: &Arcade, ui: &mut Ui, labels: &[String]) {
        let (scores, rows) = (self.best(arcade), TABLE.inset(8.0));
        let Some(table) = &self.table else {
            return ui.label(
                "This mode fails to load",
                CAPTION.row(0, LINE),
                ui.theme.red,
                CENTRED,
            );
        };
        self.list.draw(ui, rows, labels, |ui, row| {
            let score = scores[row.index];
            score_rows::draw_score(ui, arcade.store(), table, score, row.area, row.is_chosen);
        });
        for place in 0..KEPT_SCORES {
            score_rows::draw_place(ui, place, rows.row(place, ROW));
        }
        if arcade.store().has_scores_under_other_rules(table) && !table.is_daily {
            let words =
                "Scores made under other rules are kept apart. They come back with those rules";
            ui.label(words, CAPTION.row(0, LINE), ui.theme.faint, CENTRED);
        }
    }

    fn draw_latest(&self, arcade: &Arcade, cabinet: &Cabinet, ui: &mut Ui, labels: &[String]) {
        let runs = arcade.store().listed(cabinet.id(), Shelf::Finished);
        self.list.draw(ui, TABLE.inset(8.0), labels, |ui, row| {
            score_rows::draw_run(arcade, ui, runs[row.index], row)
        });
        let caption = match self.list.chosen_index() {
            Some(index) if !runs.is_empty() => format!("{} of {}", index + 1, runs.len()),
            _ => "Each run that you finish is kept here".into(),
        };
        ui.label(&caption, CAPTION.row(0, LINE), ui.theme.faint, CENTRED);
    }
}

impl Screen for Scores {
    fn name(&self) -> &str {
        if self.tabs.page() == Page::Best { "Scores" } else { "Latest runs" }
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        if self.tabs.press(key) {
            self.list = List::showing(KEPT_SCORES, ROW);
        }
        let rows = self.rows(arcade);
        self.list.press(key, rows.len());
        match (key, self.list.chosen(&rows)) {
            (Key::Back, _) => Next::Close,
            (Key::Confirm, Some((id, words))) => self.offer(*id, words.clone()),
            _ => Next::Stay,
        }
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        self.list.fit(self.rows(arcade).len());
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        ui.backdrop();
        let Some(cabinet) = arcade.library.chosen() else { return };
        let game = cabinet.shown_title();
        ui.page_heading(if self.tabs.page() == Page::Best { &self.title } else { &game });
        self.tabs.draw(ui, Rect { y: TABLE.y - 24.0, h: 22.0, ..TABLE });
        ui.panel(TABLE, ui.theme.raised);
        let labels = Vec::from_iter(self.rows(arcade).into_iter().map(|(_, words)| words));
        match self.tabs.page() {
            Page::Best => self.draw_best(arcade, ui, &labels),
            Page::Latest => self.draw_latest(arcade, cabinet, ui, &labels),
        }
        let act = if self.tabs.page() == Page::Best { "Watch or delete" } else { "Watch" };
        Help::default()
            .and_if(!labels.is_empty(), &[Key::Up, Key::Down], "Choose")
            .and_if(!labels.is_empty(), &[Key::Confirm], act)
            .and(&[Key::Left, Key::Right], "Page")
            .and(&[Key::Back], "Back")
            .draw(ui);
    }
}
