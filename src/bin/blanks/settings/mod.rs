//! A solver's settings. `docs/playing.md` describes the file.

mod file;
pub mod keys;
mod values;

pub use file::SettingsFile;
pub use values::{FIELDS, Kind, Palette, Settings};
