//! Reading users' files, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use blanks::ErrorKind;
use blanks::format::{self, MAX_FILE_BYTES, Opened};
use blanks::notice::Notice;
use blanks::words::WordList;
use tempfile::NamedTempFile;

const MAX_DICTIONARY_BYTES: usize = 256 << 20;
/// A spreadsheet or a document may hold pictures beside its words.
const MAX_LESSON_BYTES: usize = 4 * MAX_FILE_BYTES;

/// A file's bytes. The limit also ends a read from a device that never runs dry.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let read = || -> Result<Vec<u8>> {
        let file = File::open(path)?;
        let stated = file.metadata()?.len();
        let mut bytes = Vec::new();
        if stated <= limit as u64 {
            bytes.reserve(stated as usize + 1);
            file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        }
        if stated.max(bytes.len() as u64) > limit as u64 {
            let (amount, unit) =
                if limit >> 20 > 0 { (limit >> 20, "MiB") } else { (limit >> 10, "KiB") };
            bail!("the file is larger than the limit of {amount} {unit}");
        }
        Ok(bytes)
    };
    read().with_context(|| name(path))
}

pub fn name(path: &Path) -> String {
    path.display().to_string()
}

/// Gives the library's notices about a file.
pub fn warn(path: &Path, notices: &[Notice]) {
    caution(path, &crate::prose::notice::sentences(notices));
}

/// Gives every notice, however many are alike.
pub fn warn_of_each(path: &Path, notices: &[Notice]) {
    caution(path, &Vec::from_iter(notices.iter().map(crate::prose::notice::sentence)));
}

/// Gives warnings about a file that are already in words.
pub fn caution(path: &Path, warnings: &[String]) {
    for warning in warnings {
        say!("warning: {}: {warning}", path.display());
    }
}

pub fn puzzle(path: &Path) -> Result<Opened> {
    format::read(&read(path, MAX_FILE_BYTES)?).with_context(|| name(path))
}

pub fn word_list(path: &Path) -> Result<WordList> {
    word_list_by(path, WordList::read)
}

/// The same, by some way of reading its bytes.
pub fn word_list_by(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<WordList, blanks::Error>,
) -> Result<WordList> {
    parse(&read(path, MAX_DICTIONARY_BYTES)?).with_context(|| name(path))
}

/// A list that may have no words, in the alphabet of another.
pub fn word_list_if_any(path: &Path, like: &WordList) -> Result<Option<WordList>> {
    match like.read_another(&read(path, MAX_DICTIONARY_BYTES)?) {
        Err(error) if error.kind() == ErrorKind::Empty => Ok(None),
        list => list.map(Some).with_context(|| name(path)),
    }
}

/// The bytes of a teacher's list. The path `-` is standard input.
pub fn lesson(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if path != "-" {
        bytes = read(path, MAX_LESSON_BYTES)?;
    } else if io::stdin().take(MAX_LESSON_BYTES as u64 + 1).read_to_end(&mut bytes)?
        > MAX_LESSON_BYTES
    {
        bail!("standard input is larger than the limit of {} MiB", MAX_LESSON_BYTES >> 20);
    }
    Ok(bytes)
}

/// The one whole path of a file, which need not exist yet.
pub fn real(path: &Path) -> Option<PathBuf> {
    let whole = std::path::absolute(path).ok()?;
    let in_real_folder = || Some(fs::canonicalize(whole.parent()?).ok()?.join(whole.file_name()?));
    fs::canonicalize(path).ok().or_else(in_real_folder)
}

/// Whether two paths lead to one file.
pub fn are_same(first: &Path, second: &Path) -> bool {
    real(first).is_some_and(|first| real(second) == Some(first))
}

/// A new file in the folder of a path, which is removed when it is dropped.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let create = |path: &Path| File::create_new(path);
    tempfile::Builder::new().prefix(".blanks-").make_in(folder.unwrap_or(Path::new(".")), create)
}

/// Fails now where [`replace`] would fail at the end of long work.
pub fn check_writable(path: &Path) -> Result<()> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => bail!("it is a folder"),
        Ok(found) if !found.is_file() => Ok(()),
        _ => match temporary_beside(&fs::canonicalize(path).unwrap_or(path.into())) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                bail!("its folder does not exist")
            }
            Err(error) => bail!("{}", error.kind()),
            Ok(_) => Ok(()),
        },
    }
}

/// Writes a file, in place of any that is there.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        // A device or a pipe must be written to, not replaced.
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).unwrap_or(path.into());
    let mut file = temporary_beside(&path)?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    write_to_disk(&mut file, bytes)?;
    file.persist(&path)?;
    Ok(())
}

/// Writes a new file, and fails if its name is taken.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = temporary_beside(path)?;
    write_to_disk(&mut file, bytes)?;
    file.persist_noclobber(path)?;
    Ok(())
}

/// A temporary file gets its real name only after this, so that a crash leaves no half of a file.
fn write_to_disk(file: &mut NamedTempFile, bytes: &[u8]) -> io::Result<()> {
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()
}
