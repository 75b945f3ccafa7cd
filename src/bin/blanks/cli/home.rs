//! The full screen's round of the home screen and the games chosen from it.

use std::path::PathBuf;

use anyhow::Result;
use clap::CommandFactory;

use super::crossword::Source;
use super::flags::{Display, Key};
use super::new::{self, Size};
use crate::play::mind_reader::{MindReader, Vocabulary};
use crate::play::session::Session;
use crate::play::sitting::{DEFAULT_MISSES, Settings, Sitting};
use crate::play::{Front, fresh_seed};
use crate::store::{self, Saved};
use crate::tui::crossword::Crossword;
use crate::tui::guess::Guessing;
use crate::tui::hangman::Hangman;
use crate::tui::menu::{Item, Menu};
use crate::tui::setup::Setup;
use crate::tui::{Flow, Screen, Terminal};
use crate::{console, files};

enum Choice {
    Daily,
    New(Size),
    Hangman,
    HangmanSetup,
    Guess,
    Resume(Box<Saved>),
    File(PathBuf),
}

/// What bare `blanks` does.
pub fn run() -> Result<()> {
    if Display::default().front() != Front::FullScreen {
        return Ok(console::print(&super::Cli::command().render_help().to_string())?);
    }
    round(None)
}

pub fn starting_with(screen: Box<dyn Screen>) -> Result<()> {
    round(Some(screen))
}

fn round(mut next: Option<Box<dyn Screen>>) -> Result<()> {
    let mut terminal = Terminal::open()?;
    let (mut messages, mut settings) = (Vec::new(), Settings::default());
    loop {
        if let Some(mut screen) = next.take() {
            let flow = terminal.run(&mut *screen);
            messages.extend(screen.close());
            if !matches!(flow, Ok(Flow::Leave)) {
                terminal.close(&messages);
                return Ok(flow.map(drop)?);
            }
        }
        let (items, faults) = items();
        let mut menu = Menu::new(items, [std::mem::take(&mut messages), faults].concat());
        terminal.run(&mut menu)?;
        let Some(choice) = menu.into_choice() else { break };
        if let Choice::HangmanSetup = choice {
            let mut setup = Setup::new(&settings);
            match (terminal.run(&mut setup)?, setup.into_settings()) {
                (Flow::Quit, _) => break,
                (_, None) => continue,
                (_, Some(chosen)) => settings = chosen,
            }
        }
        next =
            start(choice, &settings).inspect_err(|fault| messages.push(format!("{fault:#}"))).ok();
    }
    terminal.close(&[]);
    Ok(())
}

fn start(choice: Choice, settings: &Settings) -> Result<Box<dyn Screen>> {
    let hangman = |settings: Settings| -> Result<Box<dyn Screen>> {
        let terms = settings.terms(None)?;
        Ok(Box::new(Hangman::new(Sitting::new(settings, terms, fresh_seed(), store::home()))))
    };
    let session = match choice {
        Choice::Hangman => return hangman(Settings::default()),
        Choice::HangmanSetup => return hangman(settings.clone()),
        Choice::Guess => {
            let reader =
                MindReader::new(Vocabulary::builtin(), settings.misses.unwrap_or(DEFAULT_MISSES));
            return Ok(Box::new(Guessing::new(reader, settings.picture)));
        }
        Choice::Daily => Source::generated(new::daily(Size::Mini)?).into_session(false),
        Choice::New(size) => {
            Source::generated(new::titled(size, fresh_seed())?).into_session(false)
        }
        Choice::File(path) => Source::open(&path, &Key::default())?.into_session(false),
        Choice::Resume(saved) => Session::resume(*saved),
    };
    Ok(Box::new(Crossword::new(session)))
}

/// The home screen's items, and the faults of any saves that could not be read.
fn items() -> (Vec<Item<Choice>>, Vec<String>) {
    let item = |section, label: &str, detail: &str, choice| Item {
        section,
        label: label.into(),
        detail: detail.into(),
        choice,
    };
    let mut items = vec![
        item("Crossword", "Today's mini", "5x5, the same for everyone", Choice::Daily),
        item("Crossword", "New mini", "5x5", Choice::New(Size::Mini)),
        item("Crossword", "New midi", "9x9", Choice::New(Size::Midi)),
        item("Crossword", "New quick", "13x13, British", Choice::New(Size::Quick)),
        item("Crossword", "New full", "15x15", Choice::New(Size::Full)),
        item("Hangman", "Play Hangman", "everyday words", Choice::Hangman),
        item(
            "Hangman",
            "Choose a game",
            "level, category, evil, two players",
            Choice::HangmanSetup,
        ),
        item("Hangman", "The computer guesses", "think of a word", Choice::Guess),
    ];
    let (saves, faults) = store::home().map(|home| store::unfinished(&home)).unwrap_or_default();
    for saved in saves {
        let (puzzle, (filled, all)) = (saved.game.puzzle(), saved.game.filled());
        let title = Some(puzzle.meta().title.clone())
            .filter(|title| !title.is_empty())
            .unwrap_or("Untitled".into());
        let detail = format!(
            "{}x{}, {}% filled",
            puzzle.grid().width(),
            puzzle.grid().height(),
            100 * filled / all.max(1)
        );
        items.push(item("Unfinished", &title, &detail, Choice::Resume(Box::new(saved))));
    }
    for path in puzzle_files() {
        items.push(item("In this folder", &files::name(&path), "", Choice::File(path)));
    }
    (items, faults)
}

/// The files in the current folder that are named like puzzles, or are small text and read as one.
fn puzzle_files() -> Vec<PathBuf> {
    let names = std::fs::read_dir(".")
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| PathBuf::from(entry.file_name()));
    let mut allowance = 0..200;
    let mut paths: Vec<PathBuf> = names.collect();
    paths.sort();
    paths.retain(|path| {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "puz" | "ipuz" | "jpz" | "xd" => path.is_file(),
            "txt" | "xml" => {
                let small =
                    path.metadata().is_ok_and(|found| found.is_file() && found.len() < 1 << 17);
                small && allowance.next().is_some() && files::puzzle(path).is_ok()
            }
            _ => false,
        }
    });
    paths
}
