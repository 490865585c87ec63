//! What the page shows around the picture. `Status` in web/src/protocol.ts is the other side.

use crate::input::Keymap;
use crate::play::Origin;
use crate::script::Snapshot;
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
            "wantsWholePixels": self.arcade.window_shape().is_whole,
            "isRunning": self.screens.top().is_running(),
            "isTyping": self.is_typing(),
            "isOnline": self.is_online(),
            "wantsPad": self.arcade.config().is_on("touch_buttons"),
            "playing": self.playing(),
            "runId": self.arcade.play.as_ref().map(|play| play.id().to_string()),
            "guestId": self.arcade.guest_folder().map(|folder| folder.to_string_lossy()),
            "error": self.error(),
            "buttons": self.buttons(),
        })
    }

    pub(crate) fn snapshot(&self) -> Result<Snapshot, String> {
        let run = self.arcade.run().ok_or("no game is being played")?;
        run.script().snapshot().map_err(|fault| fault.to_string())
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
            "hasRun": play.is_some() || self.is_online(),
            "isReplay": play.is_some_and(|play| play.origin() == Origin::Replay),
            "isGuest": self.guest_folder_of(game).is_some(),
        }))
    }

    /// That of the error screen, or else the one that keeps the menu's chosen game from loading.
    fn error(&self) -> Option<Value> {
        let (play, cabinet) = (self.arcade.play.as_ref(), self.arcade.library.chosen());
        let in_menu = cabinet.filter(|_| play.is_none()).and_then(|cabinet| cabinet.fault());
        let fault = self.screens.top().fault().or(in_menu)?;
        let location = fault.location.as_ref();
        Some(json!({
            "path": location.and_then(|location| self.arcade.file_at(location)),
            "line": location.map(|location| location.line),
            "message": fault.message,
        }))
    }

    /// For a touch screen: the game's actions while it is steered, and otherwise the keys of a menu.
    fn buttons(&self) -> Vec<Value> {
        let (keys, screen) = (self.arcade.settings.keys(), self.screens.top());
        let mut buttons = Vec::new();
        if let Some(script) = self.steered_script() {
            for button in touch_pad::buttons(script, false) {
                if let Press::Action(index) = button.press {
                    buttons.push(
                        json!({ "label": button.label, "arrow": button.arrow, "action": index }),
                    );
                }
            }
            buttons.push(command_button("Pause", "pause"));
        } else {
            for (action, arrow) in DIRECTIONS {
                buttons.extend(key_button(
                    &keys.menu,
                    action,
                    json!({ "label": action, "arrow": arrow }),
                ));
            }
            buttons.extend(key_button(&keys.menu, "confirm", json!({ "label": "OK" })));
            buttons.extend(key_button(&keys.menu, "back", json!({ "label": "Back" })));
        }
        if self.arcade.play.is_some() && (screen.is_playing() || screen.can_rewind()) {
            let look = json!({ "label": "Rewind", "isSmall": true });
            buttons.extend(key_button(&keys.system, "rewind", look));
        }
        let keeps_saves = self.arcade.play.as_ref().is_some_and(|play| play.origin().keeps_saves());
        if keeps_saves && screen.is_playing() {
            buttons.extend([command_button("Save", "save"), command_button("Load", "load")]);
        }
        buttons
    }
}

/// Makes `button` hold the first key of an action.
fn key_button(keymap: &Keymap, action: &str, mut button: Value) -> Option<Value> {
    button["control"] = keymap.bindings(1, action).first()?.to_string().into();
    Some(button)
}

/// The page gives its command to `Shell::press`.
fn command_button(label: &str, command: &str) -> Value {
    json!({ "label": label, "isSmall": true, "command": command })
}
