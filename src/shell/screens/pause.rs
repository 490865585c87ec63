//! The pause screen.

use super::question::Question;
use super::settings::Settings;
use super::setup::Setup;
use super::{
    Next, Screen, draw_ground, packs, playing, rewinding, routes, rules, score_rows, waiting,
};
use crate::canvas::{Align, Rect};
use crate::figures;
use crate::play::Status;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{Buttons, CENTRED, Help, LINE, Ui};
use crate::store::{Listed, Shelf};

type Act = fn(&mut Arcade) -> Next;

pub struct Pause {
    buttons: Buttons<Act>,
}

impl Pause {
    pub fn new(arcade: &Arcade) -> Pause {
        Pause { buttons: Buttons::column(choices(arcade)) }
    }
}

fn choices(arcade: &Arcade) -> Vec<(&'static str, Act)> {
    let mut choices: Vec<(_, Act)> =
        vec![("Continue", routes::count_in), ("Restart", routes::restart)];
    if is_players_own(arcade) {
        choices.push(("Mods and options", |arcade| Next::open(Setup::new(arcade))));
        choices.push(("Change the rules", rules::open));
        choices.push(("Save", save));
        if saved(arcade).is_some() {
            choices.push(("Load", load));
        }
    }
    if arcade.is_trying() {
        choices.push(("Modes and mods", |arcade| Next::open(Setup::new(arcade))));
        choices.push(("Change the rules", rules::open));
        choices.push(("Keep this pack", packs::keep_guest));
    }
    choices.push(("Settings", |arcade| Next::open(Settings::new(arcade))));
    choices.push(("Quit to the menu", |_| Next::Menu));
    choices
}

/// Whether the run is the player's to change, to save and to replace.
fn is_players_own(arcade: &Arcade) -> bool {
    let play = arcade.play.as_ref();
    play.is_some_and(|play| play.origin().keeps_saves() && matches!(play.status(), Status::Playing))
}

fn saved(arcade: &Arcade) -> Option<&Listed> {
    arcade.store().listed(arcade.library.chosen()?.id(), Shelf::Saved).pop()
}

/// For those two keys of the on-screen pad, which are pressed in the game.
pub fn save_or_load(arcade: &mut Arcade, key: Key) -> Next {
    match key {
        _ if !is_players_own(arcade) => Next::Stay,
        Key::Save => routes::pause(arcade).then(save(arcade)),
        _ if saved(arcade).is_some() => routes::pause(arcade).then(load(arcade)),
        _ => {
            arcade.notes.say("This game has no save yet");
            Next::Stay
        }
    }
}

fn save(arcade: &mut Arcade) -> Next {
    let save = |arcade: &mut Arcade| {
        arcade.save();
        Next::Stay
    };
    let Some(old) = saved(arcade) else { return save(arcade) };
    let words = format!("This replaces your save:\n{}", score_rows::run_in_words(arcade, old));
    Question::new("Save?", words).answer("Replace it", save).or_rather("Keep it")
}

fn load(arcade: &mut Arcade) -> Next {
    let Some(save) = saved(arcade) else { return Next::Stay };
    let (id, words) = (
        save.run.id,
        format!(
            "This ends the run, and plays on as practice from\n{}",
            score_rows::run_in_words(arcade, save)
        ),
    );
    let load = move |arcade: &mut Arcade| {
        let task = arcade.store().fetch(id, arcade.workers());
        waiting::wait_for(arcade, task, |arcade, stored| {
            let loaded = arcade.load_save(&stored);
            Ok(routes::after_take_up(arcade, loaded))
        })
    };
    Question::new("Load?", words).answer("Load", load).or_rather("Keep this run")
}

impl Screen for Pause {
    fn name(&self) -> &str {
        "Paused"
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        match (self.buttons.press(key), key) {
            (Some(act), _) => act(arcade),
            (_, Key::Back | Key::Pause) => routes::count_in(arcade),
            (_, Key::Restart) => routes::restart(arcade),
            (_, Key::Rewind) => rewinding::begin(arcade),
            _ => Next::Stay,
        }
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        self.buttons.replace(choices(arcade));
        routes::draw_run(arcade)
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        if arcade.hands.are_away {
            // Whoever is editing the game wants to see all of it.
            playing::draw_run(arcade, ui);
            return Help::of(&[], "Paused while you are in another window").draw(ui);
        }
        let height = 86.0 + self.buttons.height();
        let panel = Rect::new(208.0, 172.0 - height / 2.0, 224.0, height);
        let (theme, inside) = (ui.theme, panel.inset(16.0));
        draw_ground(arcade, ui);
        ui.panel(panel, theme.hue.mix(theme.ground, 0.35));
        let heading = Rect { y: inside.y - 6.0, h: 24.0, ..inside };
        ui.lettering("Paused", heading, theme.hue, 3.0, Align::Centre);
        if let Some(run) = arcade.run() {
            let (recipe, lines) = (run.recipe(), Rect { y: inside.y + 26.0, ..inside });
            let seed = format!(
                "Seed {}{}",
                recipe.seed,
                if run.is_practice() { ", practice" } else { "" }
            );
            ui.label(
                &figures::titled_setting(&recipe.files, &recipe.mode, &recipe.mods),
                lines.row(0, LINE),
                theme.faint,
                CENTRED,
            );
            ui.label(&seed, lines.row(1, LINE), theme.faint, CENTRED);
        }
        self.buttons.draw(ui, Rect { y: inside.y + 60.0, ..inside });
        Help::of(&[Key::Confirm], "Confirm")
            .and(&[Key::Back], "Continue")
            .and_if(rewinding::is_allowed(arcade), &[Key::Rewind], "Rewind")
            .and(&[Key::Screenshot], "Picture")
            .and(&[Key::Clip], "Clip")
            .and(&[Key::Fullscreen], "Fullscreen")
            .draw(ui);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn can_rewind(&self) -> bool {
        true
    }
}
