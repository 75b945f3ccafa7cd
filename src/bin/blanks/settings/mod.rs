//! A solver's settings. `docs/playing.md` describes the file.

mod file;
pub mod keys;
mod values;

pub use file::{Section, SettingsFile};
pub use values::{Palette, SETTINGS, Setting, Settings, ValueKind};
