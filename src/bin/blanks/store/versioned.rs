//! A versioned JSON file that is never overwritten unless it was understood.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::files;

const VERSION: u64 = 1;
const MAX_BYTES: usize = 128 << 20;
/// The most missing files that a later one is looked for beyond.
const MAX_GAPS: usize = 8;
/// A parser's message may quote the whole file, so it is cut to this many characters.
const MAX_CAUSE_CHARS: usize = 100;
/// A lock is waited for half a second in all. Waiting without limit would freeze this game if the
/// program that holds the lock were suspended.
const LOCK_TRIES: usize = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let bytes = files::read(path, MAX_BYTES)?;
    let damaged = |cause: &dyn Display| {
        let cause: String = cause.to_string().chars().take(MAX_CAUSE_CHARS).collect();
        anyhow!("{} is damaged ({cause})", path.display())
    };
    // Our own files start with their version, which saves parsing them twice.
    if !bytes.starts_with(format!("{{\"version\":{VERSION},").as_bytes()) {
        let header: Versioned<()> =
            serde_json::from_slice(&bytes).map_err(|cause| damaged(&cause))?;
        match header.version {
            VERSION => {}
            0 => return Err(damaged(&"there has never been a format 0")),
            version => {
                bail!("{} is from a newer version of blanks (format {version})", path.display())
            }
        }
    }
    serde_json::from_slice(&bytes).map_err(|cause| damaged(&cause))
}

/// The place for one stored thing: `NAME.json`, or if that cannot be read `NAME.2.json`, and so on.
pub struct VersionedFile {
    pub folder: PathBuf,
    pub name: String,
}

/// What a [`VersionedFile`] holds.
pub struct Found<T> {
    /// The file to write to.
    pub path: PathBuf,
    pub content: Option<T>,
    /// A message for each file that was passed over.
    pub faults: Vec<String>,
}

impl VersionedFile {
    fn path(&self, number: usize) -> PathBuf {
        let suffix = if number == 1 { String::new() } else { format!(".{number}") };
        self.folder.join(format!("{}{suffix}.json", self.name))
    }

    /// The newest file that can be read. People delete damaged ones, so the numbers may have gaps.
    pub fn read_newest<T>(&self, read: impl Fn(&Path) -> Result<T>) -> Found<T> {
        let mut existing = Vec::new();
        let mut unused = Vec::new();
        for path in (1..).map(|number| self.path(number)) {
            match fs::metadata(&path) {
                Ok(metadata) => existing.push((metadata.modified().ok(), path)),
                Err(_) if unused.len() == MAX_GAPS => break,
                Err(_) => unused.push(path),
            }
        }
        existing.sort_by_key(|&(modified, _)| std::cmp::Reverse(modified));
        let mut found = Found { path: unused.remove(0), content: None, faults: Vec::new() };
        for (_, path) in existing {
            match read(&path) {
                Ok(content) if found.content.is_none() => {
                    found.path = path;
                    found.content = Some(content);
                }
                // An older file is read only so that its damage is reported.
                Ok(_) => {}
                Err(fault) => found.faults.push(format!("{fault:#}, and was left as it is.")),
            }
        }
        found
    }

    /// Keeps other copies of the program out until the result is dropped.
    pub fn lock(&self) -> Result<File> {
        let open = || {
            fs::create_dir_all(&self.folder)?;
            // Windows locks only a file that is open for reading or for writing.
            File::options()
                .create(true)
                .truncate(false)
                .read(true)
                .write(true)
                .open(self.folder.join(".lock"))
        };
        let file = open().with_context(|| files::name(&self.folder))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Interrupted => {}
                // Some network disks have no locks, and saving matters more.
                Err(TryLockError::Error(error)) if !lacks_locks(&error) => {
                    return Err(error).with_context(|| files::name(&self.folder));
                }
                _ => return Ok(file),
            }
        }
        bail!("another copy of blanks has locked {}", self.folder.display())
    }
}

fn lacks_locks(error: &std::io::Error) -> bool {
    // ENOLCK, which has no kind of its own.
    let no_locks = if cfg!(target_os = "linux") { 37 } else { 77 };
    error.kind() == ErrorKind::Unsupported || (cfg!(unix) && error.raw_os_error() == Some(no_locks))
}

pub fn write<T: Serialize>(path: &Path, content: &T) -> Result<()> {
    let bytes = serde_json::to_vec(&Versioned { version: VERSION, content })?;
    files::replace(path, &bytes).with_context(|| files::name(path))
}
