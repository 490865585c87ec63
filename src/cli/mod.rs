//! The command line: one file for each subcommand.

mod bench;
mod check;
mod completions;
mod edit;
mod events;
mod host;
mod install;
mod join;
mod list;
mod new;
mod output;
mod pack;
mod perft;
mod places;
mod play;
mod remove;
mod replay;
mod room;
mod run;
mod scores;
mod serve;
mod setting;
mod test;

use crate::script::Fault;
use crate::shell::Opening;
use crate::terminal;
use clap::{Parser, Subcommand};
use places::Places;
use std::process::ExitCode;

/// Tetris, Snake and Breakout in Lua, with rules that you can change while you play.
///
/// With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "arcade", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    places: Places,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a new run, in the window
    Play(play::Arguments),
    /// Play a game with no window, as fast as possible, and print the result as JSON
    Run(run::Arguments),
    /// Watch a replay, or recompute it with no window
    Replay(replay::Arguments),
    /// Open a room for playing online, and print its invite
    Host(host::Arguments),
    /// Join a room, to play or to watch
    Join(join::Arguments),
    /// Run a relay, through which hosts and guests reach each other
    Serve(serve::Arguments),
    /// List the games with their modes, mods, actions and options
    List(list::Arguments),
    /// Print the tables of best scores
    Scores(scores::Arguments),
    /// Find mistakes in the config and the scripts
    Check(check::Arguments),
    /// Print the events that a game declares
    Events(events::Arguments),
    /// Start a game or a mod, and print its path
    New(new::Arguments),
    /// Put a shipped game's files where you can edit them, and print that folder
    Edit(edit::Arguments),
    /// Check a game, mod or mode, write it as one file to share, and print that file's path
    Pack(pack::Arguments),
    /// Put a pack in the games folder, and print where
    Install(install::Arguments),
    /// Take out what a pack installed
    Remove(remove::Arguments),
    /// Run the tests in each game's tests folder
    Test(test::Arguments),
    /// Time a game's frames in the window, and print the figures as JSON
    Bench(bench::Arguments),
    /// Count the ways to place a queue of Tetris pieces
    Perft(perft::Arguments),
    /// Print the script that completes these commands in a shell
    Completions(completions::Arguments),
}

pub enum Failure {
    /// A script, a test or a check failed, and the command has said how.
    Reported,
    Script(Fault),
    /// A wrong call or an unreadable file.
    Call(String),
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        if fault.is_wrong_call {
            Failure::Call(fault.message.clone())
        } else {
            Failure::Script(fault)
        }
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Call(message)
    }
}

pub fn main() -> ExitCode {
    let Arguments { command, places } = Arguments::parse();
    let result = match command {
        None => play::open(&places, Opening::Menu),
        Some(Command::Replay(arguments)) => replay::run(&places, arguments),
        Some(Command::Play(arguments)) => play::run(&places, arguments),
        Some(Command::Run(arguments)) => run::run(&places, arguments),
        Some(Command::Host(arguments)) => host::run(&places, arguments),
        Some(Command::Join(arguments)) => join::run(&places, arguments),
        Some(Command::Serve(arguments)) => serve::run(arguments),
        Some(Command::List(arguments)) => list::run(&places, arguments),
        Some(Command::Scores(arguments)) => scores::run(&places, arguments),
        Some(Command::Check(arguments)) => check::run(&places, arguments),
        Some(Command::Events(arguments)) => events::run(&places, arguments),
        Some(Command::New(arguments)) => new::run(&places, arguments),
        Some(Command::Edit(arguments)) => edit::run(&places, arguments),
        Some(Command::Pack(arguments)) => pack::run(&places, arguments),
        Some(Command::Install(arguments)) => install::run(&places, arguments),
        Some(Command::Remove(arguments)) => remove::run(&places, arguments),
        Some(Command::Test(arguments)) => test::run(&places, arguments),
        Some(Command::Bench(arguments)) => bench::run(&places, arguments),
        Some(Command::Perft(arguments)) => perft::run(&places, arguments),
        Some(Command::Completions(arguments)) => completions::run(arguments),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Script(fault)) => {
            terminal::warn(fault.in_full());
            ExitCode::FAILURE
        }
        Err(Failure::Call(message)) => {
            terminal::warn(format!("arcade: {message}"));
            ExitCode::from(2)
        }
    }
}
