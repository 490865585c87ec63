//! One stay in a room: the player's keys go in, and its picture, sounds, news and replays come out.

use super::lens::Lens;
use crate::input::Held;
use crate::net::{Room, Stage};
use crate::replay;
use crate::run::Run;
use crate::script::{Recipe, Viewpoint};
use crate::shell::Arcade;
use crate::shell::arcade::library::Library;
use crate::value::Scalar;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

/// Which screen a room calls for. A round is known by its number.
#[derive(Clone, Copy, PartialEq)]
pub enum Scene {
    Connecting,
    Lobby,
    Round(u32),
    Result(u32),
    Closed,
}

pub struct Visit {
    pub room: Room,
    record: Option<PathBuf>,
    /// The one that is on screen.
    scene: Option<Scene>,
    /// The game on offer, and its options in the config, as the room last heard them.
    options: (String, BTreeMap<String, Scalar>),
    /// The scripts that the keys and the lens were made for.
    bound: Option<Rc<Recipe>>,
    lens: Lens,
    kept_round: Option<u32>,
    has_ended: bool,
    /// Rounds won, by name.
    wins: BTreeMap<String, u32>,
    /// An error in `draw` comes again in every frame, and is told once.
    drawing_error: Option<String>,
}

impl Visit {
    pub(super) fn new(room: Room, record: Option<PathBuf>) -> Visit {
        let (scene, options, bound, lens, kept_round, has_ended, wins, drawing_error) =
            Default::default();
        Visit {
            room,
            record,
            scene,
            options,
            bound,
            lens,
            kept_round,
            has_ended,
            wins,
            drawing_error,
        }
    }

    pub fn wins_of(&self, name: &str) -> u32 {
        self.wins.get(name).copied().unwrap_or(0)
    }

    fn scene_now(&self) -> Scene {
        let round = self.room.round_number().unwrap_or(0);
        match self.room.stage() {
            Stage::Connecting => Scene::Connecting,
            Stage::Lobby => Scene::Lobby,
            Stage::Loading | Stage::Countdown(_) | Stage::Playing => Scene::Round(round),
            Stage::Over => Scene::Result(round),
            Stage::Closed(_) => Scene::Closed,
        }
    }
}

impl Arcade {
    /// Call once a step, whatever is on screen. Gives the scene, if it is a new one.
    pub(in crate::shell) fn step_room(&mut self, has_the_keys: bool) -> Option<Scene> {
        self.online.step_parting();
        self.online.visit.as_ref()?;
        self.tell_room_of_options();
        if !has_the_keys {
            self.hands.sync_held_keys(&Held::new());
        }

        let visit = self.online.visit.as_mut()?;
        visit.room.step(&self.hands.take_inputs());
        for sound in visit.room.take_sounds() {
            self.jukebox.play(sound);
        }
        for news in visit.room.take_news() {
            if news.is_warning { self.notes.warn([news.text]) } else { self.notes.say(news.text) }
        }

        let scene = visit.scene_now();
        let is_new = visit.scene.replace(scene) != Some(scene);
        self.follow_scripts();
        if !is_new {
            return None;
        }
        if let Scene::Result(_) | Scene::Closed = scene {
            self.draw_round();
            self.keep_round();
        }
        if scene == Scene::Closed {
            self.keep_last_round();
        }
        Some(scene)
    }

    /// Call when the config may have changed.
    pub(in crate::shell::arcade) fn unbind_round(&mut self) {
        if let Some(visit) = &mut self.online.visit {
            visit.bound = None;
        }
    }

    fn follow_scripts(&mut self) {
        let Some(visit) = &mut self.online.visit else { return };
        let Some(run) = visit.room.run() else { return };
        let recipe = run.script().recipe();
        if visit.bound.as_ref().is_none_or(|bound| !Rc::ptr_eq(bound, recipe)) {
            self.hands.take_seat(run, self.settings.config());
            visit.lens = Lens::new(run.script(), self.settings.config());
            visit.bound = Some(recipe.clone());
        }
    }

    /// They count from the next round.
    fn tell_room_of_options(&mut self) {
        let Some(visit) = &mut self.online.visit else { return };
        let game = visit.room.offer().game.clone();
        let options = (game.clone(), self.settings.config().options(&game));
        if options == visit.options || matches!(visit.scene, Some(Scene::Round(_))) {
            return;
        }
        let (old_game, old) = std::mem::replace(&mut visit.options, options);
        let new = &visit.options.1;
        visit.room.set_options(new);
        if old_game != game {
            if self.library.cabinets().iter().any(|cabinet| cabinet.id() == game) {
                self.library.choose_game(&game);
            }
        } else if let Some(hosted) = visit.room.game() {
            // Those that the host chose for this room stay, unless they are the ones edited.
            let changed = hosted.with(|recipe| {
                recipe.options.retain(|name, _| old.get(name) == new.get(name));
                recipe.options = self.settings.config().options_under(&game, &recipe.options);
            });
            self.notes.warn(changed.map(|game| visit.room.change_game(game)).err());
        }
    }

    /// Brings the picture up to date.
    pub(in crate::shell) fn draw_round(&mut self) {
        let Some(visit) = &mut self.online.visit else { return };
        let Some(shown) = visit.room.shown() else { return };
        let script = visit.lens.view(shown);
        script.set_viewpoint(Viewpoint { seats: visit.room.seats(), ..Viewpoint::default() });
        let drawn = script.draw(self.hands.keymap()).map(|frame| self.picture.show(&frame));
        let error = drawn.err().map(|fault| fault.to_string());
        if error != visit.drawing_error {
            self.notes.warn(&error);
            visit.drawing_error = error;
        }
    }

    /// Keeps the round's replay, once, however far it got. It earns no score.
    fn keep_round(&mut self) {
        let Some(visit) = &mut self.online.visit else { return };
        let Some(run) = visit.room.run().filter(|run| run.ticks() > 0) else { return };
        let round = visit.room.round_number();
        if std::mem::replace(&mut visit.kept_round, round) == round {
            return;
        }
        if let Some(winner) = run.outcome().and_then(|outcome| outcome.winner) {
            *visit.wins.entry(visit.room.seats().label(winner)).or_default() += 1;
        }
        if let Some(path) = &visit.record {
            self.notes.warn(replay::write_file(path, &run.whole_recording()).err());
        }
        if has_game_of(&self.library, run) {
            self.store.keep_match(run, self.services.clock.new_id());
        }
    }

    /// For the end of a visit. A game that has no cabinet has no latest runs, so its replay becomes a
    /// file. Only the last does, or a host could fill the disk.
    pub(in crate::shell::arcade) fn keep_last_round(&mut self) {
        self.keep_round();
        let Some(visit) = &mut self.online.visit else { return };
        let Some(run) = visit.room.run().filter(|run| run.ticks() > 0) else { return };
        let is_kept = std::mem::replace(&mut visit.has_ended, true) || visit.record.is_some();
        if !is_kept && !has_game_of(&self.library, run) {
            self.notes.warn(self.camera.share(run, &self.services).err());
        }
    }
}

fn has_game_of(library: &Library, run: &Run) -> bool {
    library.catalog().without_guest().game(&run.recipe().files.id).is_ok()
}
