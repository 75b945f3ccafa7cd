//! What is kept between runs. `docs/playing.md` and `docs/editor.md` describe the files.

mod autosave;
pub mod catalogue;
pub mod draft;
pub mod library;
pub mod personal;
pub mod record;
mod save;
mod slot;
mod versioned;

use std::path::PathBuf;

pub use autosave::{Autosave, Report};
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
pub use slot::{OpenSlot, Slot};

fn chosen_home() -> Option<PathBuf> {
    std::env::var_os("BLANKS_HOME").filter(|path| !path.is_empty()).map(PathBuf::from)
}

/// The data folder. It may not exist yet.
pub fn home() -> Option<PathBuf> {
    chosen_home().or_else(|| Some(choose_native_strategy().ok()?.data_dir().join("blanks")))
}

/// The folder of the settings. It may not exist yet.
pub fn config_folder() -> Option<PathBuf> {
    chosen_home().or_else(|| Some(choose_native_strategy().ok()?.config_dir().join("blanks")))
}
