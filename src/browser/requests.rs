//! What the page may ask of the host. `Requests` in web/src/protocol.ts is the other side.

use super::host::{FrameRequest, Host};
use super::{GAMES, backup, files, replays};
use crate::script::Fault;
use crate::shell::page::WantedRun;
use serde::Deserialize;
use serde_json::{Value, json};
use std::cell::RefCell;
use std::path::{Path, PathBuf};

/// The Worker puts the file that comes with a request at `input`, and takes the answer's from `output`.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    Open {
        stuck: Vec<Fault>,
    },
    Frame(FrameRequest),
    StartSound,
    Flush,
    Press {
        action: String,
    },
    Start(WantedRun),
    /// This run hung the last host, and goes on once its game is edited.
    AwaitFix(WantedRun),
    Files {
        game: String,
    },
    Read {
        game: String,
        path: String,
        output: PathBuf,
    },
    ReadShipped {
        game: String,
        path: String,
        output: PathBuf,
    },
    Write {
        game: String,
        path: String,
        input: PathBuf,
    },
    Restore {
        game: String,
        path: String,
    },
    Export {
        output: PathBuf,
    },
    Import {
        input: PathBuf,
    },
    MakeClip {
        input: PathBuf,
        output: PathBuf,
    },
    Verify {
        input: PathBuf,
    },
}

thread_local! {
    static HOST: RefCell<Option<Host>> = const { RefCell::new(None) };
}

pub fn answer(request: Request) -> Result<Value, String> {
    let games = Path::new(GAMES);
    match request {
        Request::Frame(request) => return with_host(|host| host.frame(request)),
        Request::Files { game } => return Ok(json!(files::list(games, &game)?)),
        Request::Verify { input } => return replays::verify(&input),

        Request::Open { stuck } => HOST.set(Some(Host::open(stuck)?)),
        Request::StartSound => with_host(|host| host.start_sound())?,
        Request::Flush => with_host(|host| host.writer.flush())?,
        Request::Press { action } => with_host(|host| host.shell.press(&action))?,
        Request::Start(run) => with_host(|host| host.shell.start(&run))??,
        Request::AwaitFix(run) => with_host(|host| host.interrupted = Some(run))?,
        Request::Read { game, path, output } => files::read(games, &game, &path, &output)?,
        Request::ReadShipped { game, path, output } => files::read_shipped(&game, &path, &output)?,
        Request::Write { game, path, input } => files::write(games, &game, &path, &input)?,
        Request::Restore { game, path } => files::restore(games, &game, &path)?,
        Request::Export { output } => backup::export(&output)?,
        Request::Import { input } => backup::import(&input)?,
        Request::MakeClip { input, output } => replays::make_clip(&input, &output)?,
    }
    Ok(Value::Null)
}

fn with_host<T>(act: impl FnOnce(&mut Host) -> T) -> Result<T, String> {
    HOST.with_borrow_mut(|host| host.as_mut().map(act).ok_or("The arcade is not open".into()))
}
