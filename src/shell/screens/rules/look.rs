//! Drawing the rules' screen.

use super::Rules;
use super::bench::Bench;
use crate::canvas::{Align, Rect, TextStyle};
use crate::rulebook::{Kind, Rule, in_words};
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{CENTRED, Help, LINE, List, ListRow, RIGHT, ROW, Ui};
use crate::value::Scalar;

const PANEL: Rect = Rect::new(0.0, 0.0, 232.0, 344.0);
const HEADING: Rect = Rect::new(8.0, 7.0, 216.0, 16.0);
const LIST: Rect = Rect::new(4.0, 28.0, 220.0, 288.0);
const GAME: Rect = Rect::new(244.0, 10.0, 384.0, 216.0);
const ABOUT: Rect = Rect::new(247.0, 240.0, 378.0, 96.0);
const BUTTON: Rect = Rect::new(8.0, 319.0, 216.0, 22.0);
const VALUE_WIDTH: f64 = 72.0;
const ARROW_WIDTH: f64 = 14.0;

pub fn list() -> List {
    List::showing((LIST.h / ROW) as usize, ROW).with_button()
}

pub fn draw(screen: &Rules, arcade: &Arcade, ui: &mut Ui) {
    let (theme, page, bench) = (ui.theme, &screen.page, &*screen.bench.borrow());
    ui.backdrop();
    draw_game(bench, arcade, ui);
    ui.canvas.rect(PANEL, theme.panel);
    ui.canvas.rect(Rect { x: PANEL.w - 1.0, w: 1.0, ..PANEL }, theme.raised);

    let table = bench.book.rule(&page.table);
    let heading = table.map_or("Rules".into(), Rule::full_title);
    ui.lettering(&heading, HEADING, theme.hue, 2.0, Align::Left);
    if let (None, Some(rule)) = (table, page.chosen()) {
        ui.label(
            &rule.section,
            Rect { x: HEADING.x + 80.0, w: HEADING.w - 80.0, ..HEADING },
            theme.faint,
            RIGHT,
        );
    }
    let labels = Vec::from_iter(page.rules.iter().map(Rule::title));
    page.list.draw(ui, LIST, &labels, |ui, place| draw_row(bench, &page.rules, place, ui));
    if page.rules.is_empty() {
        let words = "This game keeps no numbers, words or switches in its rules. An editor can still change it.";
        ui.paragraph(words, LIST.inset(4.0), theme.text, Align::Left);
    }
    draw_about(screen, bench, ui);
    let button = if bench.changes.is_empty() { "Edit or share" } else { "Keep as a mod" };
    page.list.draw_button(ui, button, BUTTON);
    help(screen, bench, button).draw(ui);
}

fn draw_game(bench: &Bench, arcade: &Arcade, ui: &mut Ui) {
    ui.rounded(GAME.inset(-2.0), ui.theme.raised);
    let Some(preview) = &bench.preview else {
        return ui.game_picture(arcade.picture.canvas(), GAME);
    };
    let Some(fault) = preview.fault() else { return ui.game_picture(preview.picture(), GAME) };
    ui.canvas.rect(GAME, ui.theme.ground);
    let words = format!("The game stops under these rules.\n\n{fault}");
    ui.paragraph(&words, GAME.inset(40.0), ui.theme.red, Align::Centre);
}

fn draw_row(bench: &Bench, rules: &[Rule], place: ListRow, ui: &mut Ui) {
    let (theme, rule, area) = (ui.theme, &rules[place.index], place.area);
    if !place.is_at_top && rule.section != rules[place.index - 1].section {
        ui.canvas.rect(Rect { h: 1.0, ..area }, theme.raised);
    }
    let colour = if bench.changes.touch(rule) { theme.accent } else { theme.text };
    let right = Rect { x: area.x + area.w - ARROW_WIDTH, w: ARROW_WIDTH, ..area };
    let Some(value) = bench.changes.value_of(rule) else {
        ui.label(
            &rule.title(),
            Rect { x: area.x + 6.0, w: right.x - area.x - 30.0, ..area },
            colour,
            TextStyle::TEXT,
        );
        ui.label("more", Rect { x: right.x - 30.0, w: 30.0, ..area }, theme.faint, RIGHT);
        return ui.arrow(right, (1.0, 0.0), 3.0, theme.faint);
    };
    let (words, swatch) = (in_words(&value), bench.book.colour_of(&value));
    // The arrows keep their places from one value to the next, so that the mouse can stay on one.
    let width = if let Scalar::Text(_) = value { VALUE_WIDTH } else { VALUE_WIDTH - 28.0 };
    let middle = Rect { x: right.x - width, w: width, ..area };
    let left = Rect { x: middle.x - ARROW_WIDTH, ..right };
    ui.label(
        &rule.title(),
        Rect { x: area.x + 6.0, w: left.x - area.x - 6.0, ..area },
        colour,
        TextStyle::TEXT,
    );
    match swatch {
        Some(swatch) => {
            ui.rounded(Rect { x: middle.x + 14.0, w: middle.w - 28.0, ..middle.inset(3.0) }, swatch)
        }
        None => ui.label(&words, middle, colour, CENTRED),
    }
    for (place_of_arrow, way, key) in [(left, -1.0, Key::Left), (right, 1.0, Key::Right)] {
        if place.is_chosen {
            ui.arrow(place_of_arrow, (way, 0.0), 4.0, theme.accent);
        }
        ui.hotspot(place_of_arrow, Some(place.index), key);
    }
}

/// The comments from the top, and the limits at the bottom.
fn draw_about(screen: &Rules, bench: &Bench, ui: &mut Ui) {
    let theme = ui.theme;
    ui.rounded(ABOUT.inset(-5.0), theme.panel);
    if let Some(why) = &screen.refusal {
        ui.paragraph(why, ABOUT, theme.red, Align::Left);
        return;
    }
    let Some(rule) = screen.page.chosen() else {
        let words = match bench.changes.is_empty() {
            true => {
                "Open the game in your editor, or make what you have changed one file for a friend."
                    .into()
            }
            false => bench.book.summary(&bench.changes),
        };
        ui.paragraph(&words, ABOUT, theme.text, Align::Left);
        return;
    };
    let mut facts = Vec::from_iter(screen.allowed.as_ref().map(|(_, allowed)| allowed.in_words()));
    if let Some(written) = rule.written.as_ref().filter(|_| bench.changes.touch(rule)) {
        facts.push(format!("It was {}", in_words(written).to_lowercase()));
    }
    facts.retain(|fact| !fact.is_empty());
    let mut room = Rect { h: ABOUT.h - LINE * facts.len() as f64, ..ABOUT };
    for (index, fact) in facts.iter().enumerate() {
        ui.label(
            fact,
            Rect { y: room.y + room.h, ..ABOUT }.row(index, LINE),
            theme.accent,
            TextStyle::TEXT,
        );
    }
    let own = if rule.comment.is_empty() { rule.full_title() } else { as_sentence(&rule.comment) };
    let taken = ui.paragraph(&own, room, theme.text, Align::Left);
    (room.y, room.h) = (room.y + taken, room.h - taken);
    if rule.background != rule.comment {
        ui.paragraph(&as_sentence(&rule.background), room, theme.faint, Align::Left);
    }
}

/// Without the marks that stand around code in a comment.
fn as_sentence(comment: &str) -> String {
    let mut letters = comment.chars().filter(|letter| *letter != '`');
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn help<'a>(screen: &Rules, bench: &Bench, button: &'a str) -> Help<'a> {
    let rule = screen.page.chosen();
    let kind = rule.and(screen.allowed.as_ref()).map(|(_, allowed)| &allowed.kind);
    Help::of(&[Key::Up, Key::Down], "Choose")
        .and_if(
            kind.is_some_and(|kind| !matches!(kind, Kind::Text | Kind::NotPlain)),
            &[Key::Left, Key::Right],
            "Change",
        )
        .and_if(matches!(kind, Some(Kind::Number(_) | Kind::Text)), &[Key::Confirm], "Type")
        .and_if(rule.is_some() && kind.is_none(), &[Key::Confirm], "Open")
        .and_if(rule.is_none(), &[Key::Confirm], button)
        .and_if(rule.is_some_and(|rule| bench.changes.touch(rule)), &[Key::Erase], "Undo")
        .and(&[Key::Back], if screen.outer_pages.is_empty() { "Done" } else { "Back" })
}
