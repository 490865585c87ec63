//! `arcade host`.

use super::room::{self, Attendance};
use super::setting::Setting;
use super::{Failure, Places};
use crate::net::{Game, Orders, RelayUrl, Room, Sockets, Venue, listen_address};
use crate::script::{Recipe, Script};
use crate::terminal;
use std::net::SocketAddr;
use std::rc::Rc;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    setting: Setting,
    /// Open the room on this relay [default: the config's, or else one on this machine]
    #[arg(long, value_name = "URL", conflicts_with = "listen")]
    relay: Option<RelayUrl>,
    /// Run a relay at this address and port [default: 0.0.0.0:7878]
    #[arg(long, value_name = "ADDRESS", value_parser = listen_address)]
    listen: Option<SocketAddr>,
    #[command(flatten)]
    attendance: Attendance,
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let Arguments { setting, relay, listen, attendance } = arguments;
    let (mut catalog, config) = (places.catalog()?, places.existing_config()?);
    let (recipe, guest) = setting.recipe(&mut catalog)?;
    if recipe.demo {
        return Err(Failure::Call("a match is played by people, so it takes no --demo".into()));
    }
    let options = config.options_under(&recipe.files.id, &recipe.options);
    let recipe = Recipe { options, ..recipe };
    // A script's error is told in full, as `run` tells it.
    Script::describe(recipe.clone())?;
    let mut game = Game::new(recipe)?;
    game.keeps_seed = setting.seed.is_some();
    let inputs = setting.inputs(&room::for_one_player(game.manifest()))?;
    game.check().map_err(room::failed)?;

    let venue = match (relay, listen) {
        (Some(relay), _) => Venue::Relay(relay),
        (None, Some(address)) => Venue::OwnRelay(Some(address)),
        (None, None) => Venue::of_config(&config),
    };
    let orders = Orders { inputs: Some(Box::new(|_| Ok(inputs))), ..attendance.orders() };
    let network = Rc::new(Sockets::default());
    let mut room = Room::host(network, venue, game, &attendance.name(places), orders)?;
    room::wait_to_be_let_in(&mut room)?;
    terminal::say(room.invite());
    if let Some(link) = room.link(config.online().site.as_deref()) {
        terminal::warn(format!("In a browser: {link}"));
    }
    attendance.attend(room, setting.record, places, (catalog, guest))
}
