//! A constructor's work in progress, kept apart from the file that it is for.

use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use blanks::construct::edit::{Document, Work};
use blanks::construct::lint::Style;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::versioned::{self, Found, VersionedFile};
use crate::files;
use crate::lists::Lists;

/// The most drafts that are offered to go on with.
const RECENT: usize = 12;

#[derive(Serialize, Deserialize)]
pub struct StoredDraft {
    /// The file that it is for.
    pub file: String,
    /// The [`fingerprint`] of that file as the editor last knew it, if it was there.
    pub base: Option<String>,
    /// Whether it has anything that the file lacks.
    pub unsaved: bool,
    pub work: Work,
    #[serde(default)]
    pub setup: Setup,
}

/// The words and the rules that have been named for a puzzle. They are kept here rather than in its
/// file, since the paths of a constructor's lists are no business of an editor's.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub lists: Lists,
    pub style: Option<Style>,
}

impl Setup {
    /// This, with an earlier one's for whatever it does not name.
    pub fn or(self, earlier: Self) -> Self {
        Self { lists: self.lists.or(earlier.lists), style: self.style.or(earlier.style) }
    }
}

pub fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The name by which a file's draft is found, even after the file's folder has gone.
pub fn whole_path(file: &Path) -> PathBuf {
    files::real(file).or_else(|| std::path::absolute(file).ok()).unwrap_or(file.into())
}

/// The place of one file's draft. Another editor cannot have it while this is held.
pub struct DraftStore {
    path: PathBuf,
    _lock: Option<File>,
}

fn key_of(file: &Path) -> String {
    fingerprint(whole_path(file).as_os_str().as_encoded_bytes())
}

fn place_of(home: &Path, file: &Path) -> VersionedFile {
    VersionedFile { folder: home.join("drafts"), name: key_of(file) }
}

/// The word lists and the style that the editor remembers for a file.
pub fn remembered_setup(home: &Path, file: &Path) -> Option<Setup> {
    let found = place_of(home, file).read_newest(versioned::read::<StoredDraft>);
    Some(found.content?.setup)
}

fn rescue_prefix(file: &Path) -> String {
    format!("blanks-{}-", key_of(file))
}

/// Writes a file's work in the temporary folder, for when the draft cannot be written.
pub fn rescue(file: &Path, ipuz: &[u8]) -> Result<PathBuf> {
    let prefix = rescue_prefix(file);
    let mut copy = tempfile::Builder::new().prefix(&prefix).suffix(".ipuz").tempfile()?;
    copy.write_all(ipuz)?;
    Ok(copy.keep()?.1)
}

/// The copies that [`rescue`] has left of a file's work.
pub fn rescued_copies(file: &Path) -> Vec<PathBuf> {
    let prefix = rescue_prefix(file);
    let entries = fs::read_dir(std::env::temp_dir()).into_iter().flatten().flatten();
    let copies = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix));
    copies.map(|entry| entry.path()).collect()
}

impl DraftStore {
    /// The store, what is in it, and a message for each draft that could not be read.
    pub fn open(home: &Path, file: &Path) -> Result<(Self, Option<StoredDraft>, Vec<String>)> {
        let place = place_of(home, file);
        let lock_path = place.folder.join(format!(".{}.lock", place.name));
        let lock = fs::create_dir_all(&place.folder).and_then(|()| File::create(lock_path)).ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            bail!("{} is open in another editor; close that first", file.display());
        }
        let read = |path: &Path| {
            let kept: StoredDraft = versioned::read(path)?;
            match Document::resume(kept.work.clone()) {
                Ok(_) => Ok(kept),
                Err(cause) => bail!("{} is damaged ({cause})", path.display()),
            }
        };
        let Found { path, content, faults } = place.read_newest(read);
        Ok((Self { path, _lock: lock }, content, faults))
    }

    /// Writes work that is being given up beside the draft, in a file of its own.
    pub fn set_aside(&self, ipuz: &[u8]) -> Result<PathBuf> {
        let mut paths = (1..).map(|n| self.path.with_extension(format!("set-aside-{n}.ipuz")));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        files::create(&path, ipuz)?;
        Ok(path)
    }

    /// What writes a draft, on any thread.
    pub fn writer(&self, kept: StoredDraft) -> impl FnOnce() -> Result<()> + Send + use<> {
        let path = self.path.clone();
        move || versioned::write(&path, &kept)
    }
}

/// The files that were edited last, the latest first. One that has been deleted is among them, since
/// its draft may be the last copy.
pub fn recent(home: &Path) -> Vec<PathBuf> {
    #[derive(Deserialize)]
    struct Heading {
        file: PathBuf,
        base: Option<String>,
        unsaved: bool,
    }
    let found = fs::read_dir(home.join("drafts")).into_iter().flatten().flatten();
    let mut drafts: Vec<_> = found
        .filter(|entry| entry.path().extension().is_some_and(|ending| ending == "json"))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    drafts.sort();
    let headings =
        drafts.iter().rev().filter_map(|(_, path)| versioned::read::<Heading>(path).ok());
    headings
        .filter(|draft| draft.unsaved || draft.base.is_some())
        .map(|draft| draft.file)
        .take(RECENT)
        .collect()
}
