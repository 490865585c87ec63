//! A network in one process, with the real relay's rules. The benchmarks use it too.
//!
//! Its lines behave as TCP does: nothing is lost for good or overtaken, but a lost packet is sent
//! again, and holds up all those behind it.

use arcade::net::relay::{Hub, Limits, Order};
use arcade::net::{Invite, Link, Network, OwnRelay};
use arcade::world::Stream;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddr};
use std::rc::Rc;
use std::time::Duration;

const STEP: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// A loss is noticed when the next packet is acknowledged, and a second one only by a timer.
const NEXT_PACKET: Duration = Duration::from_millis(50);
const RETRANSMISSION_TIMER: Duration = Duration::from_millis(200);

/// The line from one machine to the relay.
#[derive(Clone, Copy, Default)]
pub struct Quality {
    pub round_trip: Duration,
    /// A round trip is up to this much longer or shorter.
    pub jitter: Duration,
    /// Of each hundred packets, in each direction.
    pub lost: i64,
}

impl Quality {
    pub const POOR: Quality = Quality {
        round_trip: Duration::from_millis(100),
        jitter: Duration::from_millis(20),
        lost: 1,
    };

    fn delay(&self, dice: &mut Stream) -> Duration {
        let jitter = self.jitter.mul_f64(dice.int(0, 1000) as f64 / 1000.0);
        let mut delay = (self.round_trip - self.jitter) / 2 + jitter;
        let mut until_noticed = NEXT_PACKET + self.round_trip / 4;
        while dice.int(1, 100) <= self.lost {
            delay += until_noticed + self.round_trip;
            until_noticed = RETRANSMISSION_TIMER;
        }
        delay
    }
}

#[derive(Default)]
pub struct Machine {
    pub quality: Quality,
    /// Nothing gets through, and neither end is told.
    pub is_cut_off: bool,
    /// Sent and received, with each message's WebSocket header.
    pub bytes: [usize; 2],
    pub messages: [usize; 2],
}

/// Each message with the time at which it arrives. `None` is the end of the connection.
type Queue = VecDeque<(Duration, Option<Vec<u8>>)>;

struct Pipe {
    machine: Rc<RefCell<Machine>>,
    /// To the relay, and from it.
    queues: [Queue; 2],
    is_dead: bool,
}

struct State {
    hub: Hub,
    pipes: Vec<Pipe>,
    dice: Stream,
    now: Duration,
}

impl State {
    fn put(&mut self, id: usize, direction: usize, sent_at: Duration, message: Option<Vec<u8>>) {
        let pipe = &mut self.pipes[id];
        let mut machine = pipe.machine.borrow_mut();
        pipe.is_dead |= machine.is_cut_off;
        if !pipe.is_dead {
            machine.bytes[direction] += message.as_ref().map_or(0, Vec::len) + [6, 2][direction];
            machine.messages[direction] += 1;
            let queue = &mut pipe.queues[direction];
            let arrival = sent_at + machine.quality.delay(&mut self.dice);
            queue.push_back((arrival.max(queue.back().map_or(arrival, |last| last.0)), message));
        }
    }
}

#[derive(Clone)]
pub struct Simulation(Rc<RefCell<State>>);

impl Simulation {
    pub fn new() -> Simulation {
        let (hub, dice) = (Hub::new(Limits::default(), false), Stream::new(1, "network"));
        Simulation(Rc::new(RefCell::new(State {
            hub,
            pipes: Vec::new(),
            dice,
            now: Duration::ZERO,
        })))
    }

    pub fn plug_in(&self, quality: Quality) -> Rc<Plug> {
        let machine = Rc::new(RefCell::new(Machine { quality, ..Machine::default() }));
        Rc::new(Plug { simulation: self.clone(), machine })
    }

    /// A sixtieth of a second passes.
    pub fn step(&self) {
        let state = &mut *self.0.borrow_mut();
        state.now += STEP;
        loop {
            let pipes = state.pipes.iter().enumerate();
            let next = pipes.filter_map(|(id, pipe)| Some((pipe.queues[0].front()?.0, id))).min();
            let Some((time, id)) = next.filter(|(time, _)| *time <= state.now) else { break };
            match state.pipes[id].queues[0].pop_front() {
                Some((_, Some(message))) => state.hub.receive(id, &message, time),
                _ => state.hub.disconnect(id),
            }
            while let Some((id, order)) = state.hub.next_order() {
                let message = if let Order::Send(message) = order { Some(message) } else { None };
                state.put(id, 1, time, message);
            }
        }
        state.hub.sweep(state.now);
    }
}

/// One machine's way into the simulation.
pub struct Plug {
    simulation: Simulation,
    pub machine: Rc<RefCell<Machine>>,
}

impl Network for Plug {
    fn connect(&self, invite: &Invite) -> Box<dyn Link> {
        let state = &mut *self.simulation.0.borrow_mut();
        let id = state.pipes.len();
        state.pipes.push(Pipe {
            machine: self.machine.clone(),
            queues: Default::default(),
            is_dead: false,
        });
        state.hub.connect(id, Ipv4Addr::LOCALHOST.into(), Some(invite.code), state.now);
        Box::new(End { simulation: self.simulation.clone(), id })
    }

    fn start_relay(&self, _: Option<SocketAddr>) -> Result<OwnRelay, String> {
        Ok(OwnRelay {
            from_here: "127.0.0.1:7878".parse()?,
            from_elsewhere: "127.0.0.1:7878".parse()?,
        })
    }
}

struct End {
    simulation: Simulation,
    id: usize,
}

impl Link for End {
    fn send(&mut self, message: Vec<u8>) {
        let state = &mut *self.simulation.0.borrow_mut();
        state.put(self.id, 0, state.now, Some(message));
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        let state = &mut *self.simulation.0.borrow_mut();
        let queue = &mut state.pipes[self.id].queues[1];
        if queue.front().is_none_or(|(time, _)| *time > state.now) {
            return Ok(None);
        }
        queue.pop_front().and_then(|(_, message)| message).map(Some).ok_or("closed".into())
    }
}

impl Drop for End {
    fn drop(&mut self) {
        let state = &mut *self.simulation.0.borrow_mut();
        state.put(self.id, 0, state.now, None);
    }
}
