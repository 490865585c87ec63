//! The host's side of a snapshot. Saved values are not in it: a replay keeps those apart.

use crate::world;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Serialize, Deserialize)]
pub struct World {
    tick: u64,
    controls: Controls,
    timers: Timers,
    streams: Streams,
    outcome: Option<Outcome>,
}

#[derive(Serialize, Deserialize)]
struct Controls {
    buttons: BTreeMap<usize, BTreeMap<Rc<str>, Button>>,
    pointers: BTreeMap<usize, Pointer>,
}

#[derive(Serialize, Deserialize)]
struct Button {
    strength: f64,
    pressed_at: Option<u64>,
    released_at: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Pointer {
    x: f64,
    y: f64,
    moved_at: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Timers {
    by_id: BTreeMap<i64, Timer>,
    queue: Vec<(i64, i64)>,
    last_id: i64,
    tick: i64,
    now: i64,
}

#[derive(Serialize, Deserialize)]
struct Timer {
    due: i64,
    period: Option<i64>,
    event: Rc<str>,
}

#[derive(Serialize, Deserialize)]
struct Streams {
    seed: u64,
    by_name: BTreeMap<String, [u64; 4]>,
}

#[derive(Serialize, Deserialize)]
struct Outcome {
    won: bool,
    winner: Option<usize>,
    time: Option<f64>,
    stats: Vec<(String, String)>,
}

fn map_values<K: Ord + Clone, A, B>(
    map: &BTreeMap<K, A>,
    convert: impl Fn(&A) -> B,
) -> BTreeMap<K, B> {
    map.iter().map(|(key, value)| (key.clone(), convert(value))).collect()
}

impl From<&world::World> for World {
    fn from(world: &world::World) -> World {
        World {
            tick: world.tick,
            controls: Controls::from(&world.controls),
            timers: Timers::from(&world.timers),
            streams: Streams::from(&world.streams),
            outcome: world.outcome.as_ref().map(Outcome::from),
        }
    }
}

impl From<World> for world::World {
    fn from(stored: World) -> Self {
        Self {
            tick: stored.tick,
            controls: stored.controls.into(),
            timers: stored.timers.into(),
            streams: stored.streams.into(),
            saves: world::Saves::default(),
            outcome: stored.outcome.map(Outcome::into),
        }
    }
}

impl From<&world::Controls> for Controls {
    fn from(controls: &world::Controls) -> Controls {
        let button = |&world::Button { strength, pressed_at, released_at, .. }: &_| Button {
            strength,
            pressed_at,
            released_at,
        };
        let pointer = |&world::Pointer { x, y, moved_at, .. }: &_| Pointer { x, y, moved_at };
        Controls {
            buttons: map_values(&controls.buttons, |buttons| map_values(buttons, button)),
            pointers: map_values(&controls.pointers, pointer),
        }
    }
}

impl From<Controls> for world::Controls {
    fn from(stored: Controls) -> Self {
        let button = |&Button { strength, pressed_at, released_at }: &_| world::Button {
            strength,
            pressed_at,
            released_at,
        };
        let pointer = |&Pointer { x, y, moved_at }: &_| world::Pointer { x, y, moved_at };
        Self {
            buttons: map_values(&stored.buttons, |buttons| map_values(buttons, button)),
            pointers: map_values(&stored.pointers, pointer),
        }
    }
}

impl From<&world::Timers> for Timers {
    fn from(timers: &world::Timers) -> Timers {
        let timer =
            |t: &world::Timer| Timer { due: t.due, period: t.period, event: t.event.clone() };
        Timers {
            by_id: map_values(&timers.by_id, timer),
            queue: timers.queue.iter().copied().collect(),
            last_id: timers.last_id,
            tick: timers.tick,
            now: timers.now,
        }
    }
}

impl From<Timers> for world::Timers {
    fn from(Timers { by_id, queue, last_id, tick, now }: Timers) -> Self {
        let timer =
            |t: &Timer| world::Timer { due: t.due, period: t.period, event: t.event.clone() };
        Self {
            by_id: map_values(&by_id, timer),
            queue: queue.into_iter().collect(),
            last_id,
            tick,
            now,
        }
    }
}

impl From<&world::Streams> for Streams {
    fn from(streams: &world::Streams) -> Streams {
        Streams { seed: streams.seed, by_name: map_values(&streams.by_name, |stream| stream.0) }
    }
}

impl From<Streams> for world::Streams {
    fn from(Streams { seed, by_name }: Streams) -> Self {
        Self { seed, by_name: map_values(&by_name, |&state| world::Stream(state)) }
    }
}

impl From<&world::Outcome> for Outcome {
    fn from(outcome: &world::Outcome) -> Outcome {
        let world::Outcome { won, winner, time, stats, .. } = outcome.clone();
        Outcome { won, winner, time, stats }
    }
}

impl From<Outcome> for world::Outcome {
    fn from(Outcome { won, winner, time, stats }: Outcome) -> Self {
        Self { won, winner, time, stats }
    }
}
