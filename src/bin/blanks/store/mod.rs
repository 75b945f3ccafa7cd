//! What is kept between runs. `docs/playing.md` describes the files.

mod games;
mod record;
mod shelf;

use std::path::PathBuf;

use etcetera::BaseStrategy;
pub use games::{Saved, Slot, unfinished};
pub use record::Record;

/// The data folder. It may not exist yet.
pub fn home() -> Option<PathBuf> {
    let chosen = std::env::var_os("BLANKS_HOME").filter(|path| !path.is_empty());
    let usual =
        || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("blanks"));
    chosen.map(PathBuf::from).or_else(usual)
}
