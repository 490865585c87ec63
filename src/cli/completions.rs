//! `arcade completions`.

use super::Failure;
use crate::terminal;
use clap::CommandFactory;
use clap_complete::Shell;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(Arguments { shell }: Arguments) -> Result<(), Failure> {
    // clap_complete panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut super::Arguments::command(), "arcade", &mut script);
    terminal::say(String::from_utf8_lossy(&script));
    Ok(())
}
