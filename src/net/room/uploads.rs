//! Sending a handover in pieces, no faster than its guest takes them or the relay allows.

use crate::net::line::Line;
use crate::net::relay::wire::Member;
use crate::net::wire::FromHost;
use std::collections::BTreeMap;
use std::rc::Rc;

const PIECE: usize = 24 << 10;
const PIECES_IN_A_STEP: usize = 2;
/// For one guest. The players' inputs wait behind these on a slow line.
const MOST_UNACKNOWLEDGED: u32 = 6;

#[derive(Default)]
pub(super) struct Uploads(BTreeMap<Member, Upload>);

#[derive(Default)]
struct Upload {
    bytes: Rc<[u8]>,
    sent: usize,
    unacknowledged: u32,
}

impl Uploads {
    /// In place of any that is under way.
    pub fn begin(&mut self, member: Member, bytes: &Rc<[u8]>, line: &mut Line) {
        let upload = self.0.entry(member).or_default();
        (upload.bytes, upload.sent) = (bytes.clone(), 0);
        line.tell_guest(member, FromHost::Handover { size: bytes.len() as u32 });
    }

    /// Call once a step.
    pub fn send_some(&mut self, line: &mut Line) {
        for _ in 0..PIECES_IN_A_STEP {
            let unfinished = self.0.iter_mut().filter(|(_, upload)| {
                upload.sent < upload.bytes.len() && upload.unacknowledged < MOST_UNACKNOWLEDGED
            });
            let Some((&member, upload)) = unfinished.min_by_key(|(_, upload)| upload.sent) else {
                return;
            };
            let piece = &upload.bytes[upload.sent..upload.bytes.len().min(upload.sent + PIECE)];
            line.tell_guest(member, FromHost::Piece(piece.into()));
            upload.sent += piece.len();
            upload.unacknowledged += 1;
        }
    }

    /// Gives `None` if there was nothing to acknowledge.
    pub fn acknowledge(&mut self, member: Member) -> Option<()> {
        let upload = self.0.get_mut(&member)?;
        upload.unacknowledged = upload.unacknowledged.checked_sub(1)?;
        if upload.unacknowledged == 0 && upload.sent == upload.bytes.len() {
            self.cancel(member);
        }
        Some(())
    }

    pub fn is_sending_to(&self, member: Member) -> bool {
        self.0.contains_key(&member)
    }

    pub fn cancel(&mut self, member: Member) {
        self.0.remove(&member);
    }
}
