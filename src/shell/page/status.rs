//! What the page shows around the picture. `Status` in web/src/protocol.ts is the other side.

use crate::input::Keymap;
use crate::play::Origin;
use crate::shell::Shell;
use crate::shell::input::touch_pad::{self, Press};
use serde_json::{Value, json};

const DIRECTIONS: [(&str, (f64, f64)); 4] =
    [("left", (-1.0, 0.0)), ("right", (1.0, 0.0)), ("up", (0.0, -1.0)), ("down", (0.0, 1.0))];

impl Shell {
    pub(crate) fn status(&self) -> Value {
        json!({
            "title": self.title(),
            "note": self.arcade.note().map(|note| &note.text),
            "chosenLabel": self.chosen_label(),
            "isFullscreen": self.arcade.window_shape().is_fullscreen,
            "isRunning": self.screens.top().is_running(),
            "isTyping": self.is_typing(),
            "wantsPad": self.arcade.config().is_on("touch_buttons"),
            "playing": self.playing(),
            "runId": self.arcade.play.as_ref().map(|play| play.id().to_string()),
            "guestId": self.arcade.guest_folder().map(|folder| folder.to_string_lossy()),
            "error": self.error(),
            "buttons": self.buttons(),
        })
    }

    /// The run's `state`, as `arcade run` prints it.
    pub(crate) fn state(&self) -> Result<Value, String> {
        let run = self.arcade.run().ok_or("no game is being played")?;
        Ok(run.script().snapshot().map_err(|fault| fault.to_string())?.state_json())
    }

    fn playing(&self) -> Option<Value> {
        let play = self.arcade.play.as_ref();
        let (game, title, choice) = match (play, self.arcade.library.chosen()) {
            (Some(play), _) => (&*play.recipe().files.id, play.title(), play.choice()),
            (None, Some(cabinet)) => {
                (cabinet.id(), cabinet.title().into(), cabinet.choice().clone())
            }
            (None, None) => return None,
        };
        Some(json!({
            "game": game,
            "title": title,
            "mode": choice.mode,
            "mods": choice.mods,
            "hasRun": play.is_some(),
            "isReplay": play.is_some_and(|play| play.origin() == Origin::Replay),
            "isGuest": self.guest_folder_of(game).is_some(),
        }))
    }

    /// That of the error screen, or else the one that keeps the menu's chosen game from loading.
    fn error(&self) -> Option<Value> {
        let (play, cabinet) = (self.arcade.play.as_ref(), self.arcade.library.chosen());
        let in_menu = cabinet.filter(|_| play.is_none()).and_then(|cabinet| cabinet.fault());
        let fault = self.screens.top().fault().or(in_menu)?;
        let files =
            play.map(|play| &play.recipe().files).or(cabinet.map(|cabinet| cabinet.files()));
        let location = fault.location.as_ref();
        let file = files
            .zip(location)
            .and_then(|(files, location)| files.scripts().find(|file| file.shown == location.file));
        Some(json!({
            "path": file.map(|file| &file.name),
            "line": location.map(|location| location.line),
            "message": fault.message,
        }))
    }

    /// For a touch screen: the game's actions while it is played, and otherwise the keys of a menu.
    fn buttons(&self) -> Vec<Value> {
        let (keys, screen) = (self.arcade.settings.keys(), self.screens.top());
        let mut buttons = Vec::new();
        match self.arcade.script_in_hand().filter(|_| screen.is_playing()) {
            Some(script) => {
                for button in touch_pad::buttons(script, false) {
                    if let Press::Action(index) = button.press {
                        buttons.push(json!({ "label": button.label, "arrow": button.arrow, "action": index }));
                    }
                }
                buttons.extend(key_button(&keys.system, "pause", "pause", None));
            }
            None => {
                for (action, arrow) in DIRECTIONS {
                    buttons.extend(key_button(&keys.menu, action, action, Some(arrow)));
                }
                buttons.extend(key_button(&keys.menu, "confirm", "OK", None));
                buttons.extend(key_button(&keys.menu, "back", "back", None));
            }
        }
        if screen.is_playing() || screen.can_rewind() {
            buttons.extend(key_button(&keys.system, "rewind", "rewind", None));
        }
        buttons
    }
}

/// A button that presses the first key of an action.
fn key_button(
    keymap: &Keymap,
    action: &str,
    label: &str,
    arrow: Option<(f64, f64)>,
) -> Option<Value> {
    let binding = keymap.bindings(1, action).first()?;
    Some(json!({ "label": label, "arrow": arrow, "control": binding.to_string() }))
}
