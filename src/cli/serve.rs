//! `arcade serve`.

use super::Failure;
use crate::net::relay::{Limits, Relay, Settings};
use crate::net::{Sockets, listen_address};
use crate::terminal;
use std::net::SocketAddr;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to listen: an address and a port, or a port alone
    #[arg(long, value_name = "ADDRESS", value_parser = listen_address, default_value_t = Sockets::USUAL_ADDRESS)]
    listen: SocketAddr,
    /// Serve this folder too, such as the site that scripts/web builds
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Take each client's address from the X-Forwarded-For that a proxy adds
    #[arg(long)]
    behind_proxy: bool,
    /// The most rooms at one time
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms)]
    rooms: usize,
}

pub fn run(Arguments { listen, site, behind_proxy, rooms }: Arguments) -> Result<(), Failure> {
    let (limits, has_site) = (Limits { rooms, ..Limits::default() }, site.is_some());
    let relay = Relay::bind(listen, Settings { limits, site, is_behind_proxy: behind_proxy })?;
    let url = Sockets::url_of(relay.address())?;
    terminal::say(&url);
    if has_site {
        terminal::say(url.site());
    }
    Ok(relay.run().map_err(|error| format!("the relay has stopped: {error}"))?)
}
