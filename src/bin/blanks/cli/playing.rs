//! The flags of the commands that play a crossword.

use std::path::PathBuf;

use anyhow::Result;
use blanks::words::WordList;

use super::flags::{Display, Front};
use crate::app::App;
use crate::line::board::ClueStyle;
use crate::line::{self, Dialogue};
use crate::session::crossword::{PlayOptions, Session};
use crate::session::source::Source;
use crate::settings::SettingsFile;

#[derive(clap::Args, Default)]
pub struct Playing {
    /// The dictionary for help, instead of the built-in one
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Let help show the built-in dictionary's slurs and obscenities too
    #[arg(long)]
    all_words: bool,
    /// Hide the Across clues
    #[arg(long)]
    downs_only: bool,
    /// Start again, dropping saved progress
    #[arg(long)]
    restart: bool,
    #[command(flatten)]
    pub display: Display,
}

/// A puzzle from a clue file is shown as the course shows it, with nothing added.
pub fn clue_style(source: &Source) -> ClueStyle {
    if source.is_clue_file { ClueStyle::Course } else { ClueStyle::WithLengths }
}

impl Playing {
    pub fn play_options(&self) -> Result<PlayOptions> {
        let words = match &self.words {
            Some(path) => Some(crate::lists::load_one(path)?),
            None if self.all_words => Some(WordList::builtin()),
            None => None,
        };
        Ok(PlayOptions { restart: self.restart, downs_only: self.downs_only, words })
    }

    pub fn play(&self, source: Source) -> Result<()> {
        let play_options = self.play_options()?;
        let style = clue_style(&source);
        let front = self.display.front();
        if front == Front::FullScreen {
            return App::new(play_options).play(source);
        }
        let file = SettingsFile::load(crate::store::config_folder());
        let mut session = Session::open(source, &play_options, &file.settings);
        session.notify(&file.faults);
        match front {
            Front::Spoken => Ok(line::spoken::play(&mut Dialogue::standard(), &mut session)?),
            _ => Ok(line::crossword::play(&mut Dialogue::standard(), &mut session, style)?),
        }
    }
}
