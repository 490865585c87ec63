//! The game itself.

use super::inspector::Inspector;
use super::pause::Pause;
use super::results::Results;
use super::{Next, Screen, game_title, rewinding, show, stopped};
use crate::canvas::{Colour, Rect};
use crate::shell::Arcade;
use crate::shell::controls::Key;
use crate::shell::keeping::AUTOSAVE;
use crate::shell::ui::Ui;

const PAUSE_BUTTON: Rect = Rect::new(620.0, 0.0, 20.0, 20.0);

#[derive(Default)]
pub struct Playing {
    inspector: Option<Inspector>,
    /// Time passes only by the step key.
    is_stepping: bool,
}

impl Playing {
    fn advance(&mut self, arcade: &mut Arcade) -> Next {
        let Some(play) = &mut arcade.play else { return Next::Show(super::menu(arcade)) };
        let is_due = |ticks: u64| play.ticks.is_some_and(|last| ticks >= last);
        if play.run.as_ref().is_some_and(|run| is_due(run.ticks())) {
            return Next::Exit;
        }
        // An error on the results screen leads back here once it is mended.
        if play.ticks.is_none() && play.run.as_ref().is_some_and(|run| run.outcome().is_some()) {
            return show(Results::again());
        }
        if let Err(fault) = play.tick() {
            return stopped(arcade, fault);
        }
        let (Some(run), is_brief) = (&play.run, play.ticks.is_some()) else { return Next::Stay };
        arcade.store.keep_saves_of(run);
        if run.outcome().is_none() {
            if run.ticks().is_multiple_of(AUTOSAVE) {
                arcade.suspend();
            }
            return Next::Stay;
        }
        let results = Results::record(arcade);
        if is_brief { Next::Exit } else { show(results) }
    }
}

impl Screen for Playing {
    fn title(&self, arcade: &Arcade) -> String {
        game_title(arcade, "")
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        match (key, &mut self.inspector) {
            (Key::Pause, _) => {
                arcade.suspend();
                return show(Pause::default());
            }
            (Key::Save | Key::Load, _) => return Pause::default().shortcut(arcade, key),
            (Key::Rewind, _) => return rewinding::begin(),
            (Key::Restart, _) => return Next::Show(super::restart(arcade)),
            (Key::Inspect, Some(_)) => (self.inspector, self.is_stepping) = (None, false),
            (Key::Inspect, None) => self.inspector = Some(Inspector::default()),
            (Key::Step, inspector) => {
                inspector.get_or_insert_default();
                self.is_stepping = true;
                arcade
                    .play
                    .iter_mut()
                    .flat_map(|play| &mut play.run)
                    .for_each(|run| run.mark_as_practice());
                return self.advance(arcade);
            }
            (_, Some(inspector)) => inspector.scroll(key),
            _ => {}
        }
        Next::Stay
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        if self.is_stepping { Next::Stay } else { self.advance(arcade) }
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let Some(play) = &arcade.play else { return };
        ui.canvas.copy_from(&play.frame);
        if let Some(inspector) = &self.inspector {
            inspector.draw(play, ui, self.is_stepping);
        } else if ui.is_mouse_in_use {
            ui.canvas.rect(PAUSE_BUTTON.inset(2.0), ui.theme.raised.faded(0.8));
            for x in [6.0, 11.0] {
                ui.canvas.rect(Rect::new(PAUSE_BUTTON.x + x, 6.0, 3.0, 8.0), Colour::WHITE);
            }
            ui.hotspot(PAUSE_BUTTON, None, Key::Pause);
        }
    }

    fn is_running(&self) -> bool {
        !self.is_stepping
    }

    fn is_playing(&self) -> bool {
        true
    }
}
