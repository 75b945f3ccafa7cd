//! Reading zip archives within a limit on what they unpack to.

use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use crate::Error;
use crate::error::{Result, fail, fault};

/// The usual limit on what an archive's files may unpack to.
const MAX_UNPACKED_MIB: usize = 16;

/// An archive, read one file after another.
pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    next: usize,
    limit_mib: usize,
    /// The bytes unpacked so far. Stated sizes can lie, so these are counted.
    unpacked: usize,
}

/// The cause is left out, since it names parts of an archive that mean nothing to its owner.
fn damaged<Cause>(_: Cause) -> Error {
    fault!(Truncated, "the zip archive is damaged or cut short; save or download it again")
}

/// Whether a file starts as a zip archive does.
pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn password_protected() -> Error {
    fault!(Unsupported, "this file is password-protected; save a copy without the password")
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        Ok(Self { zip, next: 0, limit_mib: MAX_UNPACKED_MIB, unpacked: 0 })
    }

    /// Allows more than the usual limit, to a reader that does not hold it all as a tree.
    #[cfg(feature = "xlsx")]
    pub fn raise_limit(&mut self, limit_mib: usize) {
        self.limit_mib = limit_mib;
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

    /// What a file says that it unpacks to.
    #[cfg(feature = "xlsx")]
    pub fn stated_size(&mut self, name: &str) -> u64 {
        self.zip.by_name(name).map_or(0, |file| file.size())
    }

    /// The name under which a file is stored, which may have other capitals than `name`.
    #[cfg(feature = "xlsx")]
    pub fn name_in_any_case(&self, name: &str) -> Option<String> {
        if self.zip.index_for_name(name).is_some() {
            return Some(name.into());
        }
        self.zip
            .file_names()
            .flatten()
            .find(|stored| stored.eq_ignore_ascii_case(name))
            .map(Into::into)
    }

    fn unpack(&mut self, index: usize) -> Result<Vec<u8>> {
        let file = self.zip.by_index(index).map_err(|cause| match cause {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => password_protected(),
            cause => damaged(cause),
        })?;
        let allowance = ((self.limit_mib << 20) - self.unpacked) as u64;
        let stated = file.size();
        let mut content = Vec::new();
        if stated <= allowance {
            file.take(allowance + 1).read_to_end(&mut content).map_err(damaged)?;
        }
        if stated.max(content.len() as u64) > allowance {
            fail!(
                Limit,
                "the zip archive unpacks to more than the limit of {} MiB",
                self.limit_mib
            );
        }
        self.unpacked += content.len();
        Ok(content)
    }
}
