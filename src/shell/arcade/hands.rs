//! The player's hands on the run: from the controls that are held to the inputs of its next tick.

use crate::config::Config;
use crate::input::{Control, Device, Held, Input, Keymap, Topic, player_with_mouse};
use crate::play::{Origin, Play};
use crate::run::Run;
use crate::script::Manifest;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
pub struct Hands {
    /// Another window has the keyboard: most likely the editor.
    pub are_away: bool,
    pub is_rewind_held: bool,
    /// How many times the key that is held in a menu has repeated.
    pub repeats: u32,
    /// What each player took on the join screen. It holds for every run that seats as many.
    pub(crate) devices: Vec<Device>,
    keymap: Rc<Keymap>,
    last_control: Option<Control>,
    /// The bot is playing, so nothing that is pressed reaches the run.
    are_ignored: bool,
    /// For the next tick.
    pending: Vec<Input>,
    /// The player has pressed or typed something since the game last made an offer.
    has_pressed: bool,
    /// How strongly the run has been told that each player holds each action.
    told: BTreeMap<(usize, Rc<str>), f64>,
}

impl Hands {
    /// Starts from what the run takes to be held. That may be anything, after a rewind or a resume.
    pub(super) fn take_up(&mut self, play: &Play, config: &Config) {
        match &play.run {
            Some(run) => self.take_up_run(run, config),
            None => (self.keymap, self.pending, self.told) = Default::default(),
        }
        self.are_ignored = play.origin() == Origin::Demo;
    }

    pub(super) fn take_up_run(&mut self, run: &Run, config: &Config) {
        (self.are_ignored, self.pending, self.told) = Default::default();
        self.bind(run, config);
        for input in run.script().world().controls.held() {
            self.note_told(&input);
        }
    }

    pub(super) fn bind(&mut self, run: &Run, config: &Config) {
        let (game, manifest) = (&run.recipe().files.id, run.script().manifest());
        self.use_keymap(config.dealt_keymap(game, &manifest, &self.devices));
    }

    /// For a room, which starts with nothing held.
    pub(super) fn let_go(&mut self) {
        (self.are_ignored, self.keymap, self.pending, self.told) = Default::default();
    }

    /// In a match a player has the keyboard to themselves, and so the keys of a game for one.
    pub(super) fn take_seat(&mut self, run: &Run, config: &Config) {
        let alone = Manifest { players: 1, ..run.script().manifest().clone() };
        let mut keymap = config.keymap(&run.recipe().files.id, &alone);
        keymap.label_every_seat_alike();
        self.use_keymap(keymap);
    }

    fn use_keymap(&mut self, mut keymap: Keymap) {
        keymap.bind_touch();
        if let Some(control) = self.last_control {
            keymap.follow_device(control);
        }
        self.keymap = Rc::new(keymap);
    }

    pub(super) fn keymap(&self) -> &Rc<Keymap> {
        &self.keymap
    }

    pub(super) fn note_device(&mut self, control: Control) {
        self.last_control = Some(control);
        Rc::make_mut(&mut self.keymap).follow_device(control);
    }

    /// The pad that the last press came from, if it came from one.
    pub fn last_pad(&self) -> Option<usize> {
        self.last_control.filter(|control| control.binding.is_pad()).map(|control| control.pad)
    }

    pub fn is_games(&self, control: Control) -> bool {
        self.keymap.actions_of(control).next().is_some()
    }

    /// Tells the run where the controls really held differ from what it was last told.
    pub fn sync_held_keys(&mut self, held: &Held) {
        if self.are_ignored {
            return;
        }
        let told =
            |player, action: &str| self.told.get(&(player, action.into())).copied().unwrap_or(0.0);
        for input in self.keymap.changes(held, told) {
            self.has_pressed |= matches!(input, Input::Action { strength, .. } if strength > 0.0);
            self.note_told(&input);
            self.pending.push(input);
        }
    }

    fn note_told(&mut self, input: &Input) {
        if let Input::Action { player, action, strength } = input {
            self.told.insert((*player, action.clone()), *strength);
        }
    }

    pub fn point(&mut self, x: f64, y: f64) {
        if !self.are_ignored {
            self.pending.pop_if(|last| matches!(last, Input::Pointer { .. }));
            let is_dealt =
                self.keymap.actions().last().is_some_and(|(last, _)| last == self.devices.len());
            let player = if is_dealt { player_with_mouse(&self.devices) } else { 1 };
            self.pending.push(Input::Pointer { player, x, y });
        }
    }

    pub(super) fn send(&mut self, topic: Topic, text: &str) {
        if self.are_ignored {
            return;
        }
        self.has_pressed |= matches!(topic, Topic::Typed | Topic::Pasted);
        // A game must know that it is live before it hears the first press.
        let place = if topic == Topic::Live { 0 } else { self.pending.len() };
        self.pending.splice(place..place, topic.inputs(1, text));
    }

    pub(super) fn take_press(&mut self) -> bool {
        std::mem::take(&mut self.has_pressed)
    }

    pub(super) fn take_inputs(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.pending)
    }
}
