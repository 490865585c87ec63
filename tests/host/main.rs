//! The host, tested as its users meet it: through the binary, the shell and real Lua.

mod annotations;
mod check;
mod clips;
mod commands;
mod config;
mod desktop;
mod docs;
mod faults;
mod games;
mod keeping;
mod libraries;
mod platform;
mod player;
mod reload;
mod replay;
mod sandbox;
mod screens;
mod settings;
mod store;
mod window;
mod workshop;
