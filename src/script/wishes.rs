//! What a tick asks of the window.

/// What the last tick asked for. Each tick asks anew, so none of this has to be in a snapshot.
#[derive(Default)]
pub(crate) struct Wishes {
    /// The letter keys should type, and press nothing.
    pub is_typing: bool,
    /// The picture is worked by touching it, so the on-screen pad would be in the way.
    pub is_pointing: bool,
    /// There is nothing to come back to, as on a title screen.
    pub is_idle: bool,
    /// How far the run has come, for its splits.
    pub progress: Option<f64>,
    pub offer: Option<Offer>,
}

/// Something that a script may not do by itself. The window asks the player.
#[derive(Clone)]
pub(crate) enum Offer {
    /// `mode` is the one in which a friend would play it.
    File {
        name: String,
        text: String,
        mode: Option<String>,
    },
    Copy {
        text: String,
    },
}
