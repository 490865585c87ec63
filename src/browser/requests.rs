//! What the page may ask of the host. `Requests` in web/src/protocol.ts is the other side.

use super::files::Project;
use super::host::{FrameRequest, Host, OpenRequest};
use super::{GAMES, backup, replays, save};
use crate::canvas::WIDE_FONT;
use crate::pack::Pack;
use crate::scaffold;
use crate::shell::Shell;
use crate::shell::page::WantedRun;
use crate::terminal::at;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

/// Bytes pass as files. The Worker gives the path of each that it sends, and reads the answer's here.
const OUTPUT: &str = "/tmp/output";

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request {
    Open(OpenRequest),
    Frame(FrameRequest),
    StartSound,
    UseWideFont {
        input: PathBuf,
    },
    Flush,
    Press {
        action: String,
    },
    Start(WantedRun),
    /// This run hung the last host, and goes on once its game is edited.
    AwaitFix(WantedRun),
    Resume,
    Join {
        invite: String,
    },
    State,
    Hash,
    OpenFile {
        name: String,
        input: PathBuf,
    },
    TryPack {
        input: PathBuf,
    },
    ChangedFiles,
    PackChanges,
    PackGame,
    PackGuest,
    Files {
        game: String,
    },
    Read {
        game: String,
        path: String,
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
    NewMod {
        game: String,
        name: String,
    },
    NewGame {
        name: String,
    },
    Export,
    Import {
        input: PathBuf,
    },
    MakeClip {
        input: PathBuf,
    },
    Verify {
        input: PathBuf,
    },
    TimeRollbacks {
        input: PathBuf,
        depth: NonZeroUsize,
    },
}

thread_local! {
    static HOST: RefCell<Option<Host>> = const { RefCell::new(None) };
}

pub fn answer(request: Request) -> Result<Value, String> {
    let output = Path::new(OUTPUT);
    let send = |pack: Pack| save(output, &pack.to_bytes());
    match request {
        Request::Open(request) => {
            HOST.set(Some(Host::open(request)?));
            Ok(Value::Null)
        }
        Request::Frame(request) => with_host(|host| Ok(host.frame(request))),
        Request::StartSound => tell_host(|host| host.start_sound()),
        Request::UseWideFont { input } => {
            let font = std::fs::read(&input).map_err(at(&input))?;
            WIDE_FONT.get_or_init(|| font);
            Ok(Value::Null)
        }
        Request::Flush => tell_host(|host| host.writer.flush()),
        Request::Press { action } => tell_host(|host| host.shell.press(&action)),
        Request::Start(run) => with_host(|host| host.shell.start(&run)),
        Request::AwaitFix(run) => tell_host(|host| host.interrupted = Some(run)),
        Request::Resume => tell_host(|host| host.shell.resume()),
        Request::Join { invite } => tell_host(|host| host.shell.join(&invite)),
        Request::State => with_host(|host| Ok(host.shell.snapshot()?.state_json())),
        Request::Hash => with_host(|host| Ok(format!("{:016x}", host.shell.snapshot()?.hash()))),

        Request::OpenFile { name, input } => with_host(|host| host.open_file(&name, &input)),
        Request::TryPack { input } => with_host(|host| host.try_pack(&input)),
        Request::ChangedFiles => with_host(|host| {
            Ok(Vec::from_iter(host.up_to_date().pack_changes()?.file_names().map(str::to_owned)))
        }),
        Request::PackChanges => with_host(|host| send(host.up_to_date().pack_changes()?)),
        Request::PackGame => with_host(|host| send(host.up_to_date().pack_game()?)),
        Request::PackGuest => with_host(|host| host.shell.repack_guest().map(send).transpose()),

        Request::Files { game } => with_host(|host| Ok(Project::open(&host.shell, &game)?.list())),
        Request::Read { game, path } => {
            with_host(|host| Project::open(&host.shell, &game)?.read(&path, output))
        }
        Request::Write { game, path, input } => {
            edit(|shell| Project::open(shell, &game)?.write(&path, &input))
        }
        Request::Restore { game, path } => {
            edit(|shell| Project::open(shell, &game)?.restore(&path))
        }
        Request::NewMod { game, name } => edit(|shell| Project::open(shell, &game)?.new_mod(&name)),
        Request::NewGame { name } => {
            edit(|_| scaffold::new_game(Path::new(GAMES), &name).map(drop))
        }

        Request::Export => backup::export(output).map(Value::from),
        Request::Import { input } => edit(|_| backup::import(&input)),
        Request::MakeClip { input } => replays::make_clip(&input, output).map(Value::from),
        Request::Verify { input } => replays::verify(&input),
        Request::TimeRollbacks { input, depth } => replays::time_rollbacks(&input, depth.get()),
    }
}

fn with_host<T: Serialize>(
    act: impl FnOnce(&mut Host) -> Result<T, String>,
) -> Result<Value, String> {
    HOST.with_borrow_mut(|host| Ok(json!(act(host.as_mut().ok_or("the arcade is not open")?)?)))
}

fn tell_host(act: impl FnOnce(&mut Host)) -> Result<Value, String> {
    with_host(|host| {
        act(host);
        Ok(())
    })
}

/// For a request that changes the games' files.
fn edit<T: Serialize>(act: impl FnOnce(&Shell) -> Result<T, String>) -> Result<Value, String> {
    with_host(|host| {
        host.is_edited = true;
        act(&host.shell)
    })
}
