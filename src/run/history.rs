//! The inputs of a run and snapshots along it, from which any of its ticks can be recomputed.

use crate::input::Input;
use crate::limits;
use crate::script::{Recipe, Snapshot};
use std::rc::Rc;

#[derive(Clone)]
pub struct Checkpoint {
    pub snapshot: Rc<Snapshot>,
    /// The scripts that played on from here.
    pub recipe: Rc<Recipe>,
    bytes: usize,
}

impl Checkpoint {
    pub fn tick(&self) -> u64 {
        self.snapshot.world.tick
    }
}

#[derive(Default)]
pub struct History {
    inputs: Vec<(u64, Input)>,
    checkpoints: Vec<Checkpoint>,
    bytes: usize,
}

impl History {
    pub fn log(&mut self, tick: u64, inputs: Vec<Input>) {
        self.inputs.extend(inputs.into_iter().map(|input| (tick, input)));
    }

    pub fn inputs_at(&self, tick: u64) -> Vec<Input> {
        let from = &self.inputs[self.inputs.partition_point(|(at, _)| *at < tick)..];
        from.iter().take_while(|(at, _)| *at == tick).map(|(_, input)| input.clone()).collect()
    }

    pub fn keep(&mut self, snapshot: Rc<Snapshot>, recipe: Rc<Recipe>) {
        if self.checkpoints.last().is_some_and(|last| last.tick() == snapshot.world.tick) {
            self.bytes -= self.checkpoints.pop().map_or(0, |replaced| replaced.bytes);
        }
        let bytes = snapshot.footprint() + size_of::<Snapshot>();
        self.bytes += bytes;
        self.checkpoints.push(Checkpoint { snapshot, recipe, bytes });
        while self.bytes > limits::HISTORY && self.checkpoints.len() > 1 {
            self.thin();
        }
    }

    /// The last checkpoint that is no later than `tick`.
    pub fn before(&self, tick: u64) -> Option<&Checkpoint> {
        self.checkpoints[..self.checkpoints.partition_point(|kept| kept.tick() <= tick)].last()
    }

    /// Forgets all that came after `tick`.
    pub fn truncate(&mut self, tick: u64) {
        self.inputs.truncate(self.inputs.partition_point(|(at, _)| *at <= tick));
        self.retain(|_, checkpoint| checkpoint.tick() <= tick);
    }

    /// Drops every other checkpoint but the newest. One that begins a reload can't be recomputed,
    /// so it goes only when all before it have.
    fn thin(&mut self) {
        let count = self.checkpoints.len();
        let is_spare = |(pair, index): (&[Checkpoint], usize)| {
            index % 2 == 1 && index + 1 < count && Rc::ptr_eq(&pair[0].recipe, &pair[1].recipe)
        };
        let spare: Vec<bool> = self.checkpoints.windows(2).zip(1..).map(is_spare).collect();
        if spare.contains(&true) {
            self.retain(|index, _| index == 0 || !spare[index - 1]);
        } else {
            self.retain(|index, _| index > 0);
        }
    }

    fn retain(&mut self, keeps: impl Fn(usize, &Checkpoint) -> bool) {
        let mut indices = 0..;
        self.checkpoints.retain(|checkpoint| keeps(indices.next().unwrap_or(0), checkpoint));
        self.bytes = self.checkpoints.iter().map(|checkpoint| checkpoint.bytes).sum();
    }
}
