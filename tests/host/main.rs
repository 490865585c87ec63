//! The host, tested as its users meet it: through the binary, the shell and real Lua.

mod annotations;
mod check;
mod commands;
mod config;
mod docs;
mod games;
mod platform;
mod reload;
mod sandbox;
mod screens;
mod store;
mod window;
mod workshop;
