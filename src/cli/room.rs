//! What `host` and `join` share: playing in a room, with a window or without.

use super::output::summary;
use super::{Failure, Places, play};
use crate::catalog::Catalog;
use crate::config::Config;
use crate::net::{Closed, Orders, Room, Stage};
use crate::pacer::Pacer;
use crate::pack::Guest;
use crate::script::Manifest;
use crate::shell::Opening;
use crate::store::Store;
use crate::watcher::Watcher;
use crate::world::TICKS_PER_SECOND;
use crate::{desktop, replay, terminal};
use std::fmt::Display;
use std::path::PathBuf;
use std::time::Instant;

/// Steps for which a machine stays after its match, so that the others get its last messages.
const LINGER: u64 = 3 * TICKS_PER_SECOND;

#[derive(clap::Args)]
pub struct Attendance {
    /// What the others call you [default: the name that you last chose]
    #[arg(long)]
    name: Option<String>,
    /// Start when the seats are full, play one round from --input, and print the result as JSON
    #[arg(long)]
    no_window: bool,
    /// Exit after this many ticks, or when the round ends, and print the result as JSON
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
}

impl Attendance {
    pub fn orders(&self) -> Orders {
        let is_unattended = self.no_window || self.ticks.is_some();
        Orders { inputs: None, last_tick: self.ticks, is_unattended }
    }

    /// With none given, that of whoever plays alone on this machine.
    pub fn name(&self, places: &Places) -> String {
        let remembered = || {
            let folder = places.data_folder().ok().filter(|folder| Store::exists_in(folder))?;
            let (store, _) = Store::load(&folder).ok()?;
            store.player_in(1).map(|player| player.name.clone())
        };
        self.name.clone().or_else(remembered).unwrap_or_default()
    }

    /// `games` are the catalog, and the pack that is laid over it.
    pub fn attend(
        &self,
        mut room: Room,
        record: Option<PathBuf>,
        places: &Places,
        (catalog, guest): (Catalog, Option<Guest>),
    ) -> Result<(), Failure> {
        if self.no_window {
            play_unseen(&mut room, catalog, &places.existing_config()?);
            return conclude(room, record);
        }
        let mut arcade = play::arcade(places, catalog, self.ticks.is_none())?;
        if let Some(guest) = guest {
            arcade.admit(guest);
        }
        arcade.enter_room(room, record);
        let room = desktop::open(arcade, Opening::Menu)?.take_room();
        room.filter(Room::is_unattended).map_or(Ok(()), |room| conclude(room, None))
    }
}

/// An input file has only this machine's player's actions.
pub fn for_one_player(manifest: &Manifest) -> Manifest {
    Manifest { players: 1, ..manifest.clone() }
}

pub fn failed(why: impl Display) -> Failure {
    terminal::warn(format!("arcade: {why}"));
    Failure::Reported
}

/// Steps the room in real time for as long as `goes_on` says.
fn step_while(room: &mut Room, mut goes_on: impl FnMut(&mut Room) -> bool) {
    let mut pacer = Pacer::new(Instant::now());
    loop {
        for _ in 0..pacer.wait() {
            if !goes_on(room) {
                return;
            }
            room.step(&[]);
        }
    }
}

pub fn wait_to_be_let_in(room: &mut Room) -> Result<(), Failure> {
    step_while(room, |room| room.stage() == Stage::Connecting);
    match room.stage() {
        Stage::Closed(Closed::SeatsTaken) => {
            Err(failed(format!("{} Add --watch.", Closed::SeatsTaken)))
        }
        Stage::Closed(why) => Err(failed(why)),
        _ => Ok(()),
    }
}

fn play_unseen(room: &mut Room, mut catalog: Catalog, config: &Config) {
    let (mut watcher, mut was_waiting) = (Watcher::of_system(), false);
    step_while(room, |room| {
        room.set_options(&config.options(&room.offer().game));
        if room.game().is_some()
            && watcher.is_look_due()
            && let changed @ [_, ..] = &watcher.look(catalog.places())[..]
            && catalog.update(changed)
            && let Ok(latest) = catalog.game(&room.offer().game)
        {
            room.follow_files(&latest);
        }
        for news in room.take_news() {
            terminal::warn(news.text);
        }
        let wait = room.wait();
        if let Some(wait) = wait.as_ref().filter(|_| !was_waiting) {
            terminal::warn(format!("{wait}, for up to {} seconds", wait.seconds_left));
        }
        was_waiting = wait.is_some();
        !room.has_carried_out_orders() && !matches!(room.stage(), Stage::Closed(_))
    });
}

fn conclude(room: Room, record: Option<PathBuf>) -> Result<(), Failure> {
    let reported = report(&room, record);
    say_goodbye(room);
    reported
}

/// Whatever was played is recorded and printed, even if the match was cut short.
fn report(room: &Room, record: Option<PathBuf>) -> Result<(), Failure> {
    let error = room.ending().filter(|ending| ending.hash.is_none());
    if let Some(run) = room.run() {
        record.map_or(Ok(()), |path| replay::write_file(&path, &run.whole_recording()))?;
        if error.is_none() {
            terminal::say(summary(run)?);
        }
    }
    match (error.and_then(|ending| ending.why.as_ref()), room.stage()) {
        (Some(why), _) => Err(failed(why)),
        (_, Stage::Closed(Closed::Refused(why))) => Err(Failure::Call(why)),
        (_, Stage::Closed(why)) if !room.has_carried_out_orders() => Err(failed(why)),
        _ => Ok(()),
    }
}

fn say_goodbye(mut room: Room) {
    if room.game().is_none() {
        room.leave();
    }
    let mut steps = 0..LINGER;
    step_while(&mut room, |room| {
        room.people().len() > 1
            && !matches!(room.stage(), Stage::Closed(_))
            && steps.next().is_some()
    });
}
