//! Cells can share their text or be repeated, so a small file can stand for a great deal.

use crate::error::{Result, fail};

const MAX_CELLS: usize = 1_000_000;
const MAX_TEXT_MIB: usize = 32;

/// What the cells read so far have cost.
#[derive(Default)]
pub struct Budget {
    cells: usize,
    bytes: usize,
}

impl Budget {
    pub fn spend(&mut self, text: &str) -> Result<()> {
        self.cells += 1;
        self.bytes += text.len();
        if self.cells > MAX_CELLS || self.bytes > MAX_TEXT_MIB << 20 {
            fail!(
                Limit,
                "the file holds more than the limit of {MAX_CELLS} cells or {MAX_TEXT_MIB} MiB of text"
            );
        }
        Ok(())
    }
}
