//! The server that passes messages among the members of a room. It knows no Lua, and reads none of
//! what it passes on.
//!
//! `hub` has the rules, and touches no socket. `server` gives it WebSockets, all on one thread.

mod hub;
mod limits;
pub mod wire;

#[cfg(not(target_os = "emscripten"))]
mod connection;
#[cfg(not(target_os = "emscripten"))]
mod server;
#[cfg(not(target_os = "emscripten"))]
mod site;

pub use hub::{ClientId, Hub, Order};
pub use limits::Limits;
#[cfg(not(target_os = "emscripten"))]
pub use server::{Background, Relay, Settings};
