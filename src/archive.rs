//! Reading zip archives within a limit on what they unpack to.

use std::fmt::Display;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::Error;
use crate::error::{Result, fail, fault};

const MAX_UNPACKED_MIB: usize = 16;

/// An archive, read one file after another.
pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    next: usize,
    /// The bytes that may still be unpacked. Stated sizes can lie, so these are counted.
    allowance: usize,
}

fn damaged(cause: impl Display) -> Error {
    fault!(Truncated, "the zip archive is damaged or cut short: {cause}")
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        Ok(Self { zip, next: 0, allowance: MAX_UNPACKED_MIB << 20 })
    }

    /// The content of the next file.
    pub fn next_file(&mut self) -> Result<Option<Vec<u8>>> {
        if self.next == self.zip.len() {
            return Ok(None);
        }
        self.next += 1;
        self.unpack(self.next - 1).map(Some)
    }

    /// The content of the file with this name, if there is one.
    #[cfg(feature = "xlsx")]
    pub fn file(&mut self, name: &str) -> Result<Option<Vec<u8>>> {
        self.zip.index_for_name(name).map(|index| self.unpack(index)).transpose()
    }

    fn unpack(&mut self, index: usize) -> Result<Vec<u8>> {
        let file = self.zip.by_index(index).map_err(damaged)?;
        let mut content = Vec::new();
        file.take(self.allowance as u64 + 1).read_to_end(&mut content).map_err(damaged)?;
        let Some(left) = self.allowance.checked_sub(content.len()) else {
            fail!(
                Limit,
                "the zip archive unpacks to more than the limit of {MAX_UNPACKED_MIB} MiB"
            );
        };
        self.allowance = left;
        Ok(content)
    }
}
