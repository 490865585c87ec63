//! Copying a whole picture to one side.

use super::{Canvas, WIDTH};

impl Canvas {
    /// Copies `other`, moved `right` pixels. What lies to the left of it stays as it is.
    pub(crate) fn copy_shifted(&mut self, other: &Canvas, right: usize) {
        let width = WIDTH as usize;
        for (row, source) in self.pixels.chunks_mut(width).zip(other.pixels.chunks(width)) {
            row[right..].copy_from_slice(&source[..width - right]);
        }
    }
}
