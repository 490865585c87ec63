//! Playing online. Most of these play whole matches in one process, over a simulated network.

mod commands;
mod faults;
mod playing;
mod relay;
mod screens;
mod simulation;
mod strangers;

use crate::workshop::{Workshop, state_of};
use arcade::input::Input;
use arcade::net::{Game, Orders, Room, Stage, Venue, Visitor};
use arcade::replay;
use arcade::run::Run;
use arcade::script::Recipe;
use serde_json::Value as Json;
use simulation::{Plug, Quality, Simulation};
use std::rc::Rc;

/// All that happens to it goes into `state.sum`, in order.
const GAME: &str = "
    game { title = 'Duel' }
    option('speed', { default = 1, min = 1, max = 9, personal = true })
    action('fire', 'Space')
    action('lean', 'L')
    action('stop', 'X')
    rules.step = 1
    local function mix(number) state.sum = (state.sum * 31 + math.floor(number)) % 1000003 end
    on('start', function()
      state.score, state.sum, state.shots, state.firing = 0, 0, { 0, 0, 0, 0 }, {}
      state.speeds = { run.options(1).speed, run.options(2).speed }
      state.saved = save.get('total') or 0
    end)
    on('press', function(e)
      mix(e.player * 7 + #e.action + e.action:byte() + run.tick)
      if e.action == 'stop' then return run.finish { winner = e.player } end
      if e.action == 'fire' then state.shots[e.player] = state.shots[e.player] + 1 end
      save.set('total', state.shots[e.player])
    end)
    on('tick', function()
      state.score = state.score + rules.step
      for player = 1, 4 do
        state.firing[player] = player <= run.players and input.held('fire', player)
      end
      for player = 1, run.players do mix(input.axis('stop', 'lean', player) * 32 + input.pointer(player)) end
    end)";

/// With the game `a`, whose modes `two`, `three` and `four` seat so many.
fn workshop(more: &str) -> Workshop {
    let workshop = Workshop::with_game(&format!("{GAME}\n{more}"));
    for (mode, players) in [("two", 2), ("three", 3), ("four", 4)] {
        workshop
            .write(&format!("games/a/modes/{mode}.lua"), format!("mode {{ players = {players} }}"));
    }
    workshop
}

fn recipe(workshop: &Workshop, mode: &str) -> Recipe {
    Recipe { mode: mode.into(), ..workshop.recipe("a") }
}

fn visitor(name: &str, wants_seat: bool) -> Visitor {
    Visitor { name: name.into(), ticket: [name.as_bytes()[0]; 16], wants_seat }
}

/// Several machines in one room. The first is the host, and has the relay beside it.
struct Party {
    network: Simulation,
    rooms: Vec<Room>,
    plugs: Vec<Rc<Plug>>,
    /// All that each has been told.
    news: Vec<String>,
}

impl Party {
    fn host(recipe: Recipe) -> Party {
        let (network, mut game) = (Simulation::new(), Game::new(recipe).unwrap());
        game.keeps_seed = true;
        let plug = network.plug_in(Quality::default());
        let room = Room::host(plug.clone(), Venue::OwnRelay(None), game, "Ann", Orders::default());
        let mut party = Party {
            network,
            rooms: vec![room.unwrap()],
            plugs: vec![plug],
            news: vec![String::new()],
        };
        party.until(|party| party.rooms[0].stage() == Stage::Lobby);
        party
    }

    /// With every seat taken, at the first tick.
    fn playing(recipe: Recipe, quality: Quality) -> Party {
        let mut party = Party::host(recipe);
        for name in &["Bob", "Cy", "Di"][..usize::from(party.rooms[0].offer().seats) - 1] {
            party.join(visitor(name, true), quality);
        }
        party.start();
        party
    }

    /// Gives the stage that they come to.
    fn join(&mut self, visitor: Visitor, quality: Quality) -> Stage {
        let (plug, invite) = (self.network.plug_in(quality), self.rooms[0].invite().clone());
        self.rooms.push(Room::join(plug.clone(), invite, visitor, Orders::default()));
        self.plugs.push(plug);
        self.news.push(String::new());
        self.until(|party| party.rooms.last().unwrap().stage() != Stage::Connecting);
        self.rooms.last().unwrap().stage()
    }

    fn start(&mut self) {
        self.wait(20);
        for room in &mut self.rooms {
            room.set_ready(true).unwrap();
        }
        self.until(|party| party.rooms[0].stage() == Stage::Playing);
    }

    /// `hands` is given a machine's index and its next tick.
    fn step(&mut self, mut hands: impl FnMut(usize, u64) -> Vec<Input>) {
        for (index, room) in self.rooms.iter_mut().enumerate() {
            room.step(&hands(index, room.tick() + 1));
            self.news[index].extend(room.take_news().into_iter().map(|news| news.text + "\n"));
        }
        self.network.step();
    }

    fn wait(&mut self, steps: usize) {
        for _ in 0..steps {
            self.step(|_, _| Vec::new());
        }
    }

    fn press(&mut self, machine: usize, inputs: &[Input]) {
        self.step(|index, _| if index == machine { inputs.into() } else { Vec::new() });
    }

    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&Party) -> bool) {
        for _ in 0..2400 {
            if is_done(self) {
                return;
            }
            self.wait(1);
        }
        panic!("it never came to that: {:?}", Vec::from_iter(self.rooms.iter().map(Room::stage)));
    }

    fn cut_off(&self, machine: usize, is_cut_off: bool) {
        self.plugs[machine].machine.borrow_mut().is_cut_off = is_cut_off;
    }

    /// The host ends the game. Gives the state that all then agree on.
    #[track_caller]
    fn finish(&mut self) -> Json {
        self.until(|party| party.rooms[0].wait().is_none());
        self.wait(30);
        self.press(0, &Input::tap(1, "stop"));
        self.result()
    }

    /// Every machine that is still there has the same inputs, and a replay that verifies to one hash.
    #[track_caller]
    fn result(&mut self) -> Json {
        let is_gone = |room: &Room| matches!(room.stage(), Stage::Closed(_));
        self.until(|party| {
            party.rooms.iter().all(|room| room.stage() == Stage::Over || is_gone(room))
        });
        let hosts = self.rooms[0].run().unwrap();
        for room in self.rooms.iter().filter(|room| !is_gone(room)) {
            let run = room.run().unwrap();
            assert_eq!(run.recording().inputs, hosts.recording().inputs);
            assert_eq!(verified_hash(run), hash(hosts));
        }
        state_of(hosts)
    }
}

fn hash(run: &Run) -> u64 {
    run.script().snapshot().unwrap().hash()
}

/// By way of a replay file.
fn verified_hash(run: &Run) -> u64 {
    let sealed = replay::pack(&run.recording()).unwrap().seal();
    let mut replayed = Run::replay(replay::unpack(&sealed).unwrap()).unwrap();
    while replayed.ticks() < run.ticks() {
        replayed.play_recorded().unwrap();
    }
    assert_eq!(replayed.first_mismatch(), None);
    hash(&replayed)
}
