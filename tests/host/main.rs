//! The host, tested as its users meet it: through the binary, the shell and real Lua.

mod annotations;
mod check;
mod clips;
mod commands;
mod config;
mod desktop;
mod docs;
mod faults;
mod files;
mod games;
mod keeping;
mod libraries;
mod packs;
mod platform;
mod player;
mod reload;
mod replay;
mod salvage;
mod sandbox;
mod scores;
mod screens;
mod settings;
mod store;
mod suspending;
mod window;
mod workshop;
