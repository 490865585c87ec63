//! What one game may use. docs/sandbox.md states the same figures for modders.

use std::time::Duration;

pub const MB: usize = 1 << 20;

/// Processor time for one load, tick or draw.
pub const TIME: Duration = Duration::from_secs(1);
/// The same in the menu, which must stay usable beside a slow game. A browser has only the
/// wall clock, and may be on a phone.
pub const PREVIEW_TIME: Duration = Duration::from_millis(if crate::IN_BROWSER { 750 } else { 100 });
/// Lua's memory and what the host holds for it, together.
pub const MEMORY: usize = 256 * MB;
/// One script, config or text file.
pub const TEXT_FILE: usize = 4 * MB;
/// Tables within tables, in `state` or a saved value.
pub const NESTING: usize = 200;
pub const SAVES: usize = 16 * MB;
pub const TIMERS: usize = 100_000;
/// Pixels along either side of a picture.
pub const PICTURE_SIDE: u32 = 4096;
/// Bytes in the name of an event, action, option, stream or saved value.
pub const NAME: usize = 200;
/// Bytes in one text to draw or show.
pub const TEXT: usize = 65_536;
/// Entries in one list given to the host: corners, kicks, choices, bindings, stats.
pub const LIST: usize = 10_000;
pub const PLAYERS: usize = 8;
/// The snapshots kept of one run's past.
pub const HISTORY: usize = 32 * MB;
/// However small they are, so that memory soon stops growing.
pub const SNAPSHOTS: usize = 300;
/// The latest reloads that a run can be wound back through.
pub const RELOADS: usize = 100;
/// One pack, as a file and unpacked, and the files in it.
pub const PACK: usize = 64 * MB;
pub const PACK_FILES: usize = 5_000;
/// One replay, uncompressed, and the part of it that is not files.
pub const REPLAY: usize = 64 * MB;
pub const REPLAY_BODY: usize = 16 * MB;
