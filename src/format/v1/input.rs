//! An entry of the input log.

use crate::input;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Serialize, Deserialize)]
pub enum Input {
    Action { player: usize, action: Rc<str>, strength: f64 },
    Pointer { player: usize, x: f64, y: f64 },
}

impl From<&input::Input> for Input {
    fn from(input: &input::Input) -> Input {
        match input.clone() {
            input::Input::Action { player, action, strength } => {
                Input::Action { player, action, strength }
            }
            input::Input::Pointer { player, x, y } => Input::Pointer { player, x, y },
        }
    }
}

impl From<Input> for input::Input {
    fn from(stored: Input) -> Self {
        match stored {
            Input::Action { player, action, strength } => Self::Action { player, action, strength },
            Input::Pointer { player, x, y } => Self::Pointer { player, x, y },
        }
    }
}
