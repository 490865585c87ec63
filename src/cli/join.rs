//! `arcade join`.

use super::room::{self, Attendance};
use super::setting::read_inputs;
use super::{Failure, Places};
use crate::net::{Invite, Orders, ReadInputs, Room, Sockets, Visitor, ticket_for};
use crate::terminal::at;
use std::path::PathBuf;
use std::rc::Rc;

#[derive(clap::Args)]
pub struct Arguments {
    /// As the host gave it, such as ws://192.168.1.5:7878/K7QM-2XRD
    invite: Invite,
    /// Watch, and take no seat
    #[arg(long, conflicts_with = "input")]
    watch: bool,
    /// Take this player's inputs from a file with lines such as "10 left"
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Write the match as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    attendance: Attendance,
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let Arguments { invite, watch, input, record, attendance } = arguments;
    let catalog = places.catalog()?;
    let mut inputs: Option<ReadInputs> = None;
    if let Some(path) = input {
        path.metadata().map_err(at(&path))?;
        inputs =
            Some(Box::new(move |manifest| read_inputs(&path, &room::for_one_player(manifest))));
    }
    let ticket = ticket_for(&invite, &places.data_folder()?);
    let visitor = Visitor { name: attendance.name(places), ticket, wants_seat: !watch };
    let orders = Orders { inputs, ..attendance.orders() };
    let mut room = Room::join(Rc::new(Sockets::default()), invite, visitor, orders);
    room::wait_to_be_let_in(&mut room)?;
    attendance.attend(room, record, places, (catalog, None))
}
