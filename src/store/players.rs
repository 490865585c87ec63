//! The people who play here: their names, where they last sat, and their own handling.

use super::Store;
use super::change::Change;
use super::player::Player;

impl Store {
    /// By name.
    pub(crate) fn players(&self) -> &[Player] {
        &self.players
    }

    pub(crate) fn player_in(&self, seat: usize) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == Some(seat))
    }

    /// Gives the seat to the player of this name, in any letter case, who is new if there is none. An
    /// empty name leaves it to a guest. Two who both have seats change places.
    pub(crate) fn seat_player(&mut self, seat: usize, name: &str) {
        let known = self.players.iter().find(|it| it.name.to_lowercase() == name.to_lowercase());
        let coming = known.cloned().unwrap_or(Player { name: name.into(), ..Player::default() });
        if let Some(leaving) = self.player_in(seat).cloned() {
            self.keep_player(Player { seat: coming.seat, ..leaving });
        }
        if !name.is_empty() {
            self.keep_player(Player { seat: Some(seat), ..coming });
        }
    }

    pub(crate) fn keep_player(&mut self, player: Player) {
        self.players.retain(|other| other.name != player.name);
        self.players.push(player.clone());
        self.players.sort_by_key(|player| player.name.to_lowercase());
        self.writer.queue([Change::KeepPlayer(player)]);
    }

    /// Their scores keep the name.
    pub(crate) fn forget_player(&mut self, name: &str) {
        self.players.retain(|player| player.name != name);
        self.writer.queue([Change::ForgetPlayer(name.into())]);
    }
}
