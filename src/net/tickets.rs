//! The secrets with which a player gets a seat back, even after the arcade was started again.

use super::Invite;
use super::wire::Ticket;
use crate::text_file;
use std::path::Path;

const FILE: &str = "tickets.txt";
const KEPT: usize = 8;

/// The same for a room as the last time, and no use in any other. Each line of the file has a ticket
/// and its invite. If the file can't be written, a ticket lasts as long as the program.
pub(crate) fn ticket_for(invite: &Invite, data: &Path) -> Ticket {
    let (path, invite) = (data.join(FILE), invite.to_string());
    let text = text_file::read(&path).unwrap_or_default();
    let known = text.lines().find_map(|line| {
        let (ticket, _) = line.split_once(' ').filter(|(_, room)| *room == invite)?;
        u128::from_str_radix(ticket, 16).ok()
    });
    let ticket = known.unwrap_or_else(|| {
        let ticket: u128 = rand::random();
        let older = String::from_iter(text.lines().take(KEPT - 1).flat_map(|line| [line, "\n"]));
        _ = std::fs::create_dir_all(data);
        _ = std::fs::write(&path, format!("{ticket:032x} {invite}\n{older}"));
        ticket
    });
    ticket.to_le_bytes()
}

/// The newest that has a ticket.
pub(crate) fn last_invite(data: &Path) -> Option<Invite> {
    let text = text_file::read(&data.join(FILE)).ok()?;
    text.lines().next()?.split_once(' ')?.1.parse().ok()
}
