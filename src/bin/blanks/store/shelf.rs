//! A versioned JSON file that is never overwritten unless it was understood.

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

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let bytes = files::read(path, MAX_BYTES)?;
    let damaged = |cause| anyhow!("{} is damaged ({cause})", path.display());
    let Versioned { version, .. } =
        serde_json::from_slice::<Versioned<()>>(&bytes).map_err(damaged)?;
    if version != VERSION {
        bail!("{} is from a newer version of blanks (format {version})", path.display());
    }
    serde_json::from_slice(&bytes).map_err(damaged)
}

/// The place for one stored thing: `NAME.json`, or if that cannot be read `NAME.2.json`, and so on.
pub struct Shelf {
    pub folder: PathBuf,
    pub name: String,
}

/// What a shelf holds.
pub struct Found<T> {
    /// The file to write to.
    pub path: PathBuf,
    pub content: Option<T>,
    /// A message for each file that was passed over.
    pub faults: Vec<String>,
}

impl Shelf {
    pub fn look<T>(&self, read: impl Fn(&Path) -> Result<T>) -> Found<T> {
        let mut faults = Vec::new();
        loop {
            let suffix =
                if faults.is_empty() { String::new() } else { format!(".{}", faults.len() + 1) };
            let path = self.folder.join(format!("{}{suffix}.json", self.name));
            if !path.exists() {
                return Found { path, content: None, faults };
            }
            match read(&path) {
                Ok(content) => return Found { path, content: Some(content), faults },
                Err(fault) => faults.push(format!("{fault:#}, and was left as it is")),
            }
        }
    }

    /// Keeps other copies of the program out until the result is dropped.
    pub fn lock(&self) -> Result<File> {
        let open = || {
            fs::create_dir_all(&self.folder)?;
            File::options().create(true).append(true).open(self.folder.join(".lock"))
        };
        let file = open().with_context(|| files::name(&self.folder))?;
        // Waiting without limit would freeze this game if the other were suspended.
        for _ in 0..100 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
                Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Interrupted => {}
                // Some network disks have no locks, and saving matters more.
                _ => return Ok(file),
            }
        }
        bail!("another copy of blanks has locked {}", self.folder.display())
    }
}

pub fn write<T: Serialize>(path: &Path, content: &T) -> Result<()> {
    let bytes = serde_json::to_vec(&Versioned { version: VERSION, content })?;
    files::write(path, &bytes, true).with_context(|| files::name(path))
}
