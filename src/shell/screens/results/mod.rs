//! How a run ended, and where its score stands.

mod alone;
mod confetti;
mod headline;
mod standing;

use super::standings;
use super::{INPUT_LOCKOUT, Next, Screen, draw_ground, join, names, packs, rewinding, routes};
use crate::canvas::{Align, Rect};
use crate::figures;
use crate::play::{Origin, Play};
use crate::run::Run;
use crate::scores::Ruling;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{Buttons, CENTRED, Help, LINE, Ui};
use standing::Standing;

const PANEL: Rect = Rect::new(56.0, 12.0, 528.0, 318.0);
/// Within the panel's margin, from its top.
const BODY_TOP: f64 = 44.0;
const BODY_HEIGHT: f64 = 220.0;

#[derive(Clone, Copy)]
enum Choice {
    PlayAgain,
    Watch,
    Name,
    Players,
    KeepPack,
    Menu,
}

pub struct Results {
    buttons: Buttons<Choice>,
    first_stat: usize,
    /// In steps.
    age: u32,
}

impl Default for Results {
    fn default() -> Results {
        Results { buttons: Buttons::row([]), first_stat: 0, age: 0 }
    }
}

fn decided(arcade: &Arcade) -> Option<(&Play, &Run, &Ruling)> {
    let play = arcade.play.as_ref()?;
    Some((play, play.run.as_ref()?, play.ruling()?))
}

fn has_several_players(run: &Run) -> bool {
    run.script().manifest().players > 1
}

fn choices(arcade: &Arcade) -> Vec<(&'static str, Choice)> {
    let Some((play, run, ruling)) = decided(arcade) else { return vec![("Menu", Choice::Menu)] };
    let again = if has_several_players(run) { "Rematch" } else { "Play again" };
    let mut choices = vec![(again, Choice::PlayAgain), ("Watch", Choice::Watch)];
    if has_several_players(run) && matches!(play.origin(), Origin::Player | Origin::Guest) {
        choices.push(("Players", Choice::Players));
    } else if play.origin() == Origin::Player && !ruling.is_practice {
        let has_name = arcade.store().name_on(ruling.score.id).is_some();
        choices.push((if has_name { "Change name" } else { "Add your name" }, Choice::Name));
    }
    if arcade.is_trying() {
        choices.push(("Keep pack", Choice::KeepPack));
    }
    choices.push(("Menu", Choice::Menu));
    choices
}

/// How many rows of figures don't fit.
fn hidden_stats(run: &Run) -> usize {
    if has_several_players(run) { standings::hidden_rows(run) } else { alone::hidden_stats(run) }
}

fn choose(arcade: &mut Arcade, choice: Choice) -> Next {
    match (choice, decided(arcade)) {
        (Choice::PlayAgain, _) => routes::restart(arcade),
        (Choice::KeepPack, _) => packs::keep_guest(arcade),
        (Choice::Players, _) => join::between_matches(arcade),
        (Choice::Watch, Some((_, run, _))) => {
            let recording = run.recording();
            routes::watch(arcade, recording)
        }
        (Choice::Name, Some((.., ruling))) => {
            let id = ruling.score.id;
            names::choose_and(arcade, 1, move |arcade, name| arcade.put_name_on(&[id], name))
        }
        _ => Next::Menu,
    }
}

impl Results {
    fn draw_panel(&self, arcade: &Arcade, ui: &mut Ui, standing: &Standing, inside: Rect) {
        let Some((play, run, ruling)) = decided(arcade) else { return };
        let (theme, recipe) = (ui.theme, run.recipe());
        let verdict = match is_occasion(run, standing) {
            true => "New record!".into(),
            false => standings::verdict(run, play.seats()),
        };
        ui.lettering(
            &verdict,
            Rect { h: 24.0, y: inside.y - 4.0, ..inside },
            theme.accent,
            3.0,
            Align::Centre,
        );
        let subtitle = Rect { y: inside.y + 25.0, h: LINE, ..inside };
        if ruling.was_cosmetic_untrue {
            let words = "A cosmetic mod changed the result, so it has a table of its own";
            ui.label(words, subtitle, theme.red, CENTRED);
        } else {
            let setting = figures::titled_setting(&recipe.files, &recipe.mode, &recipe.mods);
            let deal = if ruling.table.is_daily {
                recipe.date.clone()
            } else {
                format!("seed {}", recipe.seed)
            };
            ui.label(&format!("{setting}, {deal}"), subtitle, theme.faint, CENTRED);
        }

        let body = Rect { y: inside.y + BODY_TOP, h: BODY_HEIGHT, ..inside };
        if has_several_players(run) {
            let taken =
                standings::draw(ui, body, run, play.seats(), arcade.tally(), self.first_stat);
            if !is_won_against_friends(run) {
                let rest = Rect { y: body.y + taken, h: body.h - taken, ..body };
                draw_shared_result(arcade, ui, rest, standing);
            }
        } else {
            alone::draw(arcade, ui, body, run, standing, self.first_stat);
        }
        self.buttons.draw(ui, Rect { y: inside.y + inside.h - 20.0, ..inside });
        Help::of(&[Key::Left, Key::Right], "Choose")
            .and(&[Key::Confirm], "Confirm")
            .and_if(hidden_stats(run) > 0, &[Key::Up, Key::Down], "More figures")
            .and_if(rewinding::is_allowed(arcade), &[Key::Rewind], "Rewind")
            .and(&[Key::Clip], "Clip")
            .and(&[Key::Back], "Menu")
            .draw(ui);
    }
}

/// What several players made together, in as much detail as there is room for.
fn draw_shared_result(arcade: &Arcade, ui: &mut Ui, area: Rect, standing: &Standing) {
    if area.h >= headline::HEIGHT {
        let x = area.x + (area.w - headline::WIDTH) / 2.0;
        let y = area.y + ((area.h - headline::HEIGHT) / 2.0).floor() + 4.0;
        headline::draw(arcade, ui, Rect::new(x, y, headline::WIDTH, headline::HEIGHT), standing);
    } else {
        let (words, colour) =
            standing.margin(&ui.theme).unwrap_or((standing.place(), ui.theme.faint));
        ui.label(&words, area, colour, CENTRED);
    }
}

fn is_won_against_friends(run: &Run) -> bool {
    has_several_players(run) && run.outcome().is_some_and(|outcome| outcome.winner.is_some())
}

/// After a match the news is who won, whatever their points.
fn is_occasion(run: &Run, standing: &Standing) -> bool {
    standing.is_record() && !is_won_against_friends(run)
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
        let scrolled = self.first_stat.saturating_add_signed(key.vertical().unwrap_or(0));
        self.first_stat = scrolled.min(arcade.run().map_or(0, hidden_stats));
        match (self.buttons.press(key), key) {
            (Some(choice), _) => choose(arcade, *choice),
            (_, Key::Restart) => routes::restart(arcade),
            (_, Key::Back) => Next::Menu,
            _ => Next::Stay,
        }
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        self.buttons.replace(choices(arcade));
        self.age = self.age.saturating_add(1);
        if self.age == INPUT_LOCKOUT / 2
            && let Some((_, run, ruling)) = decided(arcade)
            && is_occasion(run, &Standing::of(arcade, ruling))
        {
            arcade.jukebox.fanfare();
        }
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        draw_ground(arcade, ui);
        let Some((_, run, ruling)) = decided(arcade) else { return };
        let standing = Standing::of(arcade, ruling);
        // The panel slides in from above while the keys are locked out.
        let to_go = (1.0 - f64::from(self.age) / f64::from(INPUT_LOCKOUT)).max(0.0).powi(3);
        let panel = Rect { y: PANEL.y - (to_go * 336.0).round(), ..PANEL };
        let is_occasion = is_occasion(run, &standing);
        ui.panel(panel, if is_occasion { ui.theme.accent } else { ui.theme.raised });
        if is_occasion && !arcade.config().is_on("reduced_motion") {
            confetti::draw(ui, self.age.saturating_sub(INPUT_LOCKOUT / 2));
        }
        self.draw_panel(arcade, ui, &standing, panel.inset(14.0));
    }

    fn can_rewind(&self) -> bool {
        true
    }

    fn interrupts_play(&self) -> bool {
        true
    }
}
