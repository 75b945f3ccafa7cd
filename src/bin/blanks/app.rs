//! The full screen's round of the home screen and what is chosen from it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use blanks::play::{DEFAULT_MISSES, Rounds, Vocabulary};

use crate::prose::mind_reader::MindReader;
use crate::session::crossword::{PlayOptions, Session};
use crate::session::editing::EditSession;
use crate::session::fresh_seed;
use crate::session::hangman::Table;
use crate::session::source::{self, Source};
use crate::settings::SettingsFile;
use crate::store::catalogue::Catalogue;
use crate::tui::crossword::Crossword;
use crate::tui::edit_chooser::EditChooser;
use crate::tui::editor::Editor;
use crate::tui::guess::Guessing;
use crate::tui::hangman::Hangman;
use crate::tui::home::{Choice, Home, Scope, View};
use crate::tui::page::Page;
use crate::tui::preferences::Preferences;
use crate::tui::setup::{Chosen, Setup};
use crate::tui::week::Week;
use crate::tui::{Flow, Screen, Terminal};
use crate::{prose, store};

pub struct App {
    file: SettingsFile,
    play_options: PlayOptions,
    /// The folder that was asked for, which the home screen then shows alone.
    folder: Option<PathBuf>,
    view: View,
    hangman: Chosen,
    /// What the player has not been told yet.
    messages: Vec<String>,
}

/// What the home screen led to.
enum Next {
    Screen(Box<dyn Screen>),
    Home,
    Quit,
}

impl App {
    pub fn new(play_options: PlayOptions) -> Self {
        let file = SettingsFile::load(store::config_folder());
        let messages = file.faults.clone();
        Self {
            file,
            play_options,
            folder: None,
            view: View::default(),
            hangman: Chosen::default(),
            messages,
        }
    }

    pub fn home(self) -> Result<()> {
        self.round(Next::Home)
    }

    pub fn browse(self, folder: &Path) -> Result<()> {
        let play_options = PlayOptions { restart: false, ..self.play_options };
        Self { folder: Some(folder.into()), play_options, ..self }.home()
    }

    pub fn show(mut self, screen: Box<dyn Screen>) -> Result<()> {
        self.messages.clear();
        self.round(Next::Screen(screen))
    }

    pub fn play(mut self, source: Source) -> Result<()> {
        let screen = self.crossword(source);
        self.round(Next::Screen(screen))
    }

    pub fn edit(mut self, session: EditSession) -> Result<()> {
        let screen = self.editor(session);
        self.round(Next::Screen(screen))
    }

    fn editor(&mut self, mut session: EditSession) -> Box<dyn Screen> {
        session.notices.append(&mut self.messages);
        Box::new(Editor::new(session, &self.file.settings))
    }

    pub fn configure(mut self) -> Result<()> {
        let mut terminal = Terminal::open(self.file.settings.theme)?;
        self.preferences(&mut terminal)?;
        terminal.close(&[]);
        Ok(())
    }

    fn round(mut self, mut next: Next) -> Result<()> {
        let mut terminal = Terminal::open(self.file.settings.theme)?;
        let result = loop {
            let outcome = match next {
                Next::Screen(screen) => self.run(&mut terminal, screen),
                Next::Home => self.choose(&mut terminal),
                Next::Quit => break Ok(()),
            };
            match outcome {
                Ok(after) => next = after,
                Err(error) => break Err(error),
            }
        };
        terminal.close(&self.messages);
        result
    }

    fn run(&mut self, terminal: &mut Terminal, mut screen: Box<dyn Screen>) -> Result<Next> {
        let mut flow = self.run_with_settings(terminal, &mut *screen);
        while flow.as_ref().is_ok_and(|&flow| !terminal.is_lost && !screen.may_end(flow)) {
            flow = self.run_with_settings(terminal, &mut *screen);
        }
        self.messages.extend(screen.close());
        Ok(if flow? == Flow::Leave { Next::Home } else { Next::Quit })
    }

    /// Runs a screen, and the settings whenever it asks for them, until it is to end.
    fn run_with_settings(
        &mut self,
        terminal: &mut Terminal,
        screen: &mut dyn Screen,
    ) -> std::io::Result<Flow> {
        let mut flow = terminal.run(screen)?;
        while flow == Flow::Settings {
            screen.set_suspended(true);
            flow = self.preferences(terminal)?;
            screen.apply_settings(&self.file.settings);
            if flow == Flow::Leave {
                screen.set_suspended(false);
                flow = terminal.run(screen)?;
            }
        }
        Ok(flow)
    }

    fn preferences(&mut self, terminal: &mut Terminal) -> std::io::Result<Flow> {
        let flow = terminal.run(&mut Preferences::new(&mut self.file));
        terminal.set_palette(self.file.settings.theme);
        flow
    }

    fn choose(&mut self, terminal: &mut Terminal) -> Result<Next> {
        let scope = match (&self.folder, &self.file.settings.folder) {
            (Some(folder), _) => Scope::Only(folder.clone()),
            (None, Some(folder)) => Scope::Library(folder.clone()),
            (None, None) => Scope::Here,
        };
        let mut home =
            Home::new(scope, store::home(), self.view.clone(), std::mem::take(&mut self.messages));
        terminal.run(&mut home)?;
        let Some((choice, view)) = home.into_choice() else { return Ok(Next::Quit) };
        self.view = view;
        let flow = match choice {
            Choice::Settings => self.preferences(terminal)?,
            Choice::History => {
                let catalogue =
                    store::home().map(|home| Catalogue::load(&home)).unwrap_or_default();
                terminal.run(&mut Page::new(
                    "History",
                    prose::history::table(&catalogue, source::today()),
                ))?
            }
            Choice::Week => {
                let catalogue =
                    store::home().map(|home| Catalogue::load(&home)).unwrap_or_default();
                let mut week = Week::new(source::today(), &catalogue);
                let flow = terminal.run(&mut week)?;
                if let Some((size, date)) = week.chosen() {
                    return Ok(Next::Screen(
                        self.crossword(Source::generated(source::daily(size, date)?)),
                    ));
                }
                flow
            }
            Choice::Edit => {
                let mut chooser = EditChooser::new(&self.file.settings, store::home());
                let flow = terminal.run(&mut chooser)?;
                if let Some(session) = chooser.into_session() {
                    return Ok(Next::Screen(self.editor(session)));
                }
                flow
            }
            Choice::HangmanSetup => {
                let mut setup = Setup::new(&self.hangman);
                let flow = terminal.run(&mut setup)?;
                if let Some(chosen) = setup.into_chosen() {
                    self.hangman = chosen;
                    return Ok(self.start(choice));
                }
                flow
            }
            game => return Ok(self.start(game)),
        };
        Ok(if flow == Flow::Quit { Next::Quit } else { Next::Home })
    }

    fn start(&mut self, choice: Choice) -> Next {
        self.game(choice).map(Next::Screen).unwrap_or_else(|fault| {
            self.messages.push(format!("{fault:#}"));
            Next::Home
        })
    }

    fn game(&mut self, choice: Choice) -> Result<Box<dyn Screen>> {
        let hangman = |Chosen { terms, picture }: Chosen| -> Result<Box<dyn Screen>> {
            let words = terms.words(None)?;
            Ok(Box::new(Hangman::new(Table::new(
                Rounds::new(terms, words, fresh_seed()),
                picture,
                store::home(),
            ))))
        };
        let source = match choice {
            Choice::Daily(size) => Source::generated(source::daily(size, source::today())?),
            Choice::New(size) => Source::generated(source::seeded(size, fresh_seed())?),
            Choice::File(path) => Source::file(&path)?,
            Choice::Resume(name) => Source::saved(&name)?,
            Choice::Guess => {
                let reader = MindReader::new(
                    Vocabulary::builtin(),
                    self.hangman.terms.misses.unwrap_or(DEFAULT_MISSES),
                );
                return Ok(Box::new(Guessing::new(reader, self.hangman.picture)));
            }
            Choice::HangmanSetup => return hangman(self.hangman.clone()),
            _ => return hangman(Chosen::default()),
        };
        Ok(self.crossword(source))
    }

    fn crossword(&mut self, source: Source) -> Box<dyn Screen> {
        let mut session = Session::open(source, &self.play_options, &self.file.settings);
        session.notify(&std::mem::take(&mut self.messages));
        // Only the puzzle that it was given with is started again.
        self.play_options.restart = false;
        Box::new(Crossword::new(session, &self.file.settings))
    }
}
