//! `blanks history` and `blanks settings`.

use anyhow::Result;

use super::flags::{Display, Front};
use crate::app::App;
use crate::session::source::today;
use crate::settings::{SETTINGS, SettingsFile, keys};
use crate::store::catalogue::Catalogue;
use crate::{console, store};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  blanks history")]
pub struct History {}

impl History {
    pub fn run(self) -> Result<()> {
        let catalogue = Catalogue::of_user();
        for fault in &catalogue.faults {
            say!("warning: {fault}");
        }
        Ok(console::print(&crate::session::history::table(&catalogue, today()))?)
    }
}

const EXAMPLES: &str = "\
Examples:
  blanks settings                     change them on the full screen
  blanks settings --plain             print them, with the path of their file";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Settings {
    #[command(flatten)]
    display: Display,
}

impl Settings {
    pub fn run(self) -> Result<()> {
        if self.display.front() == Front::FullScreen {
            return App::new(Default::default()).configure();
        }
        let file = SettingsFile::load(store::config_folder());
        for fault in &file.faults {
            say!("warning: {fault}");
        }
        let path = file.path.as_deref().map(crate::files::name).unwrap_or_default();
        let mut text = format!("# {}\n", blanks::text::printable(&path));
        for setting in &SETTINGS {
            text += &format!("{} = {}\n", setting.name, file.settings.get(setting.name));
        }
        text += "\n[keys]\n";
        for row in &keys::TABLE {
            let keys: toml_edit::Array =
                file.settings.keys.of(row.command).map(|key| key.written()).collect();
            text += &format!("{} = {keys}\n", row.name);
        }
        Ok(console::print(&text)?)
    }
}
