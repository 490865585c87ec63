//! How a run ended, and where its score stands.

use super::{INPUT_LOCKOUT, Next, Screen, draw_ground, packs, rewinding, routes, score_rows};
use crate::canvas::{Rect, TextStyle};
use crate::figures;
use crate::run::Run;
use crate::scores::Ruling;
use crate::script::RankedBy;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{Buttons, CENTRED, Help, LINE, RIGHT, ROW, Ui};

const PANEL: Rect = Rect::new(88.0, 24.0, 464.0, 304.0);
const COLUMN_WIDTH: f64 = 204.0;
const STATS_SHOWN: usize = 9;
/// The figures of more players than this take the room of the table of scores.
const PLAYERS_BESIDE_TABLE: usize = 2;

#[derive(Clone, Copy)]
enum Choice {
    PlayAgain,
    Watch,
    KeepPack,
    Menu,
}

pub struct Results {
    buttons: Buttons<Choice>,
    first_stat: usize,
    age: u32,
}

impl Default for Results {
    fn default() -> Results {
        Results { buttons: Buttons::row(choices(false)), first_stat: 0, age: 0 }
    }
}

fn choices(is_trying: bool) -> Vec<(&'static str, Choice)> {
    let mut choices = vec![("Play again", Choice::PlayAgain), ("Watch", Choice::Watch)];
    if is_trying {
        choices.push(("Keep pack", Choice::KeepPack));
    }
    choices.push(("Menu", Choice::Menu));
    choices
}

/// A label, and one figure for the run or one for each player.
struct Stat {
    label: String,
    figures: Vec<String>,
}

/// Each player's own, side by side, and then those of the run that are not among them.
fn stats(run: &Run) -> Vec<Stat> {
    let (players, mut stats) = (run.script().ending().players, Vec::<Stat>::new());
    if players.len() > 1 {
        let names = (1..=players.len()).map(|seat| format!("P{seat}"));
        stats.push(Stat { label: String::new(), figures: names.collect() });
        let points = players.iter().map(|player| figures::points(player.points));
        stats.push(Stat { label: "Points".into(), figures: points.collect() });
        for (label, _) in &players[0].stats {
            let figure = |stats: &[(String, String)]| {
                stats
                    .iter()
                    .find(|(other, _)| other == label)
                    .map_or("-".into(), |(_, figure)| figure.clone())
            };
            stats.push(Stat {
                label: label.clone(),
                figures: players.iter().map(|player| figure(&player.stats)).collect(),
            });
        }
    }
    let of_players = stats.len();
    for (label, figure) in run.outcome().map(|outcome| outcome.stats).unwrap_or_default() {
        if stats[..of_players].iter().all(|stat| stat.label != label) {
            stats.push(Stat { label, figures: vec![figure] });
        }
    }
    stats
}

fn standing(ruling: &Ruling, place: Option<usize>) -> String {
    let Ruling { score, table, .. } = ruling;
    match place {
        Some(0) => "A new best!".into(),
        Some(place) => format!("Number {} of your best", place + 1),
        None if ruling.is_practice => "Practice: the score is not kept".into(),
        None if table.ranked_by == RankedBy::Nothing => String::new(),
        None if table.ranked_by == RankedBy::Time && score.time.is_none() => {
            "Not finished, so not ranked".into()
        }
        None if score.time.is_none() && score.points == 0.0 => "No points this time".into(),
        None => "Not among your best ten".into(),
    }
}

impl Results {
    fn draw_figures(&self, ui: &mut Ui, stats: &[Stat], area: Rect) {
        let theme = ui.theme;
        for (index, Stat { label, figures }) in
            stats.iter().skip(self.first_stat).take(STATS_SHOWN).enumerate()
        {
            let row = area.row(index, 14.0);
            if let [figure] = &figures[..] {
                ui.pair(label, figure, row, (theme.faint, theme.text));
                continue;
            }
            let label_width = 96.0;
            ui.label(label, Rect { w: label_width, ..row }, theme.faint, TextStyle::TEXT);
            let width = ((row.w - label_width) / figures.len() as f64).floor();
            for (seat, figure) in figures.iter().enumerate() {
                let cell = Rect { x: row.x + label_width + width * seat as f64, w: width, ..row };
                ui.label(
                    figure,
                    cell,
                    if label.is_empty() { theme.accent } else { theme.text },
                    RIGHT,
                );
            }
        }
    }

    fn draw_panel(&self, arcade: &Arcade, ui: &mut Ui, run: &Run, ruling: &Ruling, inside: Rect) {
        let (theme, recipe, stats) = (ui.theme, run.recipe(), stats(run));
        let verdict = match run.outcome().and_then(|outcome| outcome.winner) {
            Some(player) => format!("Player {player} wins"),
            None => String::from(if ruling.score.won { "You win" } else { "Game over" }),
        };
        ui.heading(&verdict, Rect { h: 16.0, ..inside }, theme.accent, 2.0);
        let setting =
            format!("{}, seed {}", figures::setting(&recipe.mode, &recipe.mods), recipe.seed);
        ui.label(&setting, Rect { y: inside.y + 20.0, h: ROW, ..inside }, theme.faint, CENTRED);
        if ruling.was_cosmetic_untrue {
            let words = "A cosmetic mod changed the result, so it has a table of its own";
            ui.label(words, Rect { y: inside.y + 34.0, h: ROW, ..inside }, theme.red, CENTRED);
        }

        let has_table = stats.iter().all(|stat| stat.figures.len() <= PLAYERS_BESIDE_TABLE);
        let column = Rect::new(
            inside.x,
            inside.y + 56.0,
            if has_table { COLUMN_WIDTH } else { inside.w },
            180.0,
        );
        let place = arcade.store().place_of(ruling);
        ui.heading(
            &figures::result(ruling.score.points, ruling.score.time),
            Rect { h: 24.0, ..column },
            theme.text,
            3.0,
        );
        let colour = if place.is_some() { theme.accent } else { theme.faint };
        ui.label(
            &standing(ruling, place),
            Rect { y: column.y + 28.0, h: LINE, ..column },
            colour,
            CENTRED,
        );
        self.draw_figures(ui, &stats, Rect { y: column.y + 50.0, ..column });
        if has_table {
            let table = Rect { x: inside.x + inside.w - column.w, ..column };
            ui.canvas.rect(table.inset(-2.0), theme.ground.faded(0.5));
            score_rows::draw_table(ui, &arcade.store().table(&ruling.table), table, place);
        }
        self.buttons.draw(ui, Rect { y: inside.y + inside.h - 20.0, ..inside });
        Help::of(&[Key::Left, Key::Right], "Choose")
            .and(&[Key::Confirm], "Confirm")
            .and_if(stats.len() > STATS_SHOWN, &[Key::Up, Key::Down], "More figures")
            .and_if(rewinding::is_allowed(arcade), &[Key::Rewind], "Rewind")
            .and(&[Key::Clip], "Clip")
            .and(&[Key::Back], "Menu")
            .draw(ui);
    }
}

impl Screen for Results {
    fn name(&self) -> &str {
        if self.age < INPUT_LOCKOUT { "" } else { "Results" }
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        if key == Key::Rewind {
            return rewinding::begin(arcade);
        }
        if self.age < INPUT_LOCKOUT {
            return Next::Stay;
        }
        let hidden = arcade.run().map_or(0, |run| stats(run).len()).saturating_sub(STATS_SHOWN);
        self.first_stat =
            self.first_stat.saturating_add_signed(key.vertical().unwrap_or(0)).min(hidden);
        match (self.buttons.press(key), key) {
            (Some(Choice::PlayAgain), _) | (_, Key::Restart) => routes::restart(arcade),
            (Some(Choice::Menu), _) | (_, Key::Back) => Next::Menu,
            (Some(Choice::KeepPack), _) => packs::keep_guest(arcade),
            (Some(Choice::Watch), _) => match arcade.run().map(Run::recording) {
                Some(recording) => routes::watch(arcade, recording),
                None => Next::Stay,
            },
            _ => Next::Stay,
        }
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        self.buttons.replace(choices(arcade.is_trying()));
        self.age = INPUT_LOCKOUT.min(self.age + 1);
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        draw_ground(arcade, ui);
        let (Some(run), Some(ruling)) =
            (arcade.run(), arcade.play.as_ref().and_then(|play| play.ruling()))
        else {
            return;
        };
        // The panel slides in from above while the keys are locked out.
        let to_go = (1.0 - f64::from(self.age) / f64::from(INPUT_LOCKOUT)).powi(3);
        let panel = Rect { y: PANEL.y - (to_go * 336.0).round(), ..PANEL };
        ui.panel(panel, ui.theme.raised);
        self.draw_panel(arcade, ui, run, ruling, panel.inset(16.0));
    }

    fn can_rewind(&self) -> bool {
        true
    }

    fn interrupts_play(&self) -> bool {
        true
    }
}
