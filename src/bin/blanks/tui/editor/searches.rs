//! Asking the assistant, and taking its answers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use blanks::construct::edit::{Change, blocks_alone};
use blanks::puzzle::Grid;
use ratatui::crossterm::event::KeyCode;

use super::keys::{self, Bound, Own};
use super::state::{Editor, Mode, Offers, Purpose, Subject, Typed};
use crate::console::count;
use crate::session::assistant::{Job, News};
use crate::tui::Input;

/// How often to look for an answer that is awaited, and for one that is being improved.
const EAGER: Duration = Duration::from_millis(3);
const PATIENT: Duration = Duration::from_millis(40);
/// Keys in a search's first moments are typed ahead. Later ones are not meant for its result.
const AHEAD: Duration = Duration::from_secs(2);
/// Words are confirmed in batches of this many, to the end of the one after the highlighted word's.
const BATCH: usize = 25;
const ESCAPE: Input = Input::Key(KeyCode::Esc);

impl Editor {
    /// Asks for advice on the cursor's entry, unless that has been asked for.
    pub(super) fn study(&mut self) {
        if matches!(self.mode, Mode::Searching(..)) {
            return;
        }
        let (puzzle, entry) = (self.puzzle().clone(), self.document().entry());
        let wanted = BATCH * (2 + self.highlighted().unwrap_or(0) / BATCH);
        let same_puzzle = self.subject.as_ref().filter(|old| Arc::ptr_eq(&old.puzzle, &puzzle));
        let same = same_puzzle.filter(|old| old.entry == entry);
        if same.is_some_and(|old| old.wanted >= wanted) {
            return;
        }
        let is_answered = same.is_some_and(|old| old.is_answered);
        self.chosen.take_if(|_| !is_answered);
        self.session.assistant.ask(Job::Study(puzzle.clone(), entry, wanted));
        self.subject = Some(Subject { puzzle, entry, wanted, is_answered });
    }

    /// Starts a search for something that is not among these grids.
    pub(super) fn search(&mut self, purpose: Purpose, grids: Vec<Grid>) {
        let (document, grid) = (self.document(), self.puzzle().grid().clone());
        let job = match &purpose {
            Purpose::Fill(cells) => Job::Fill { grid, cells: cells.clone(), seen: grids.clone() },
            Purpose::Ban(_, cells) => Job::Replace(grid, cells.clone()),
            Purpose::Blocks(theme) => Job::Blocks {
                grid: document.grid_for_blocks(),
                theme: theme.clone(),
                symmetry: document.symmetry(),
                seed: grids.len() as u64,
            },
        };
        self.session.assistant.ask(job);
        self.subject = None;
        self.mode = Mode::Searching(
            Offers { purpose, at: grids.len().saturating_sub(1), grids },
            Instant::now(),
        );
    }

    pub(super) fn take_news(&mut self) {
        while let Some(news) = self.session.assistant.news() {
            match news {
                News::Advice(advice) => {
                    // A chosen word that has dropped away gives its place to the next.
                    let place = self.highlighted().filter(|_| self.chosen.is_some());
                    let is_gone =
                        advice.words.iter().all(|own| Some(&own.word) != self.chosen.as_ref());
                    self.advice = advice;
                    place.filter(|_| is_gone).into_iter().for_each(|at| self.choose_word(at));
                    self.subject.iter_mut().for_each(|subject| subject.is_answered = true);
                }
                News::Checked(puzzle, report) => self.report = (puzzle, report),
                News::Grids(grids) => {
                    if let Err(fault) = self.end_search(grids) {
                        self.deferred.clear();
                        self.refuse(&fault);
                    }
                }
                News::Idle => {}
            }
        }
        self.study();
    }

    /// Ends the search with what it has found, which is nothing if it was stopped.
    pub(super) fn end_search(&mut self, found: Result<Vec<Grid>>) -> Result<()> {
        let mut offers = match std::mem::replace(&mut self.mode, Mode::Editing) {
            Mode::Searching(offers, _) => offers,
            other => {
                self.mode = other;
                return found.map(drop);
            }
        };
        if let Purpose::Ban(rescore, cells) = offers.purpose {
            let (word, before) = (rescore.word.clone(), self.puzzle().clone());
            let grid = found.ok().and_then(|mut grids| grids.pop());
            let is_replaced = grid.is_some();
            self.session.apply(Change::Rescore(rescore, grid))?;
            if !is_replaced {
                self.session.apply(Change::Erase(cells))?;
                anyhow::bail!("{word} is banned and erased, and no refill was found");
            }
            let changed = (0..before.entries().len())
                .filter(|&id| before.answer(id) != self.puzzle().answer(id));
            self.message =
                format!("{word} is banned, and {} changed.", count(changed.count(), "word"));
            return Ok(());
        }
        let result = found.map(|grids| {
            offers.at = if grids.is_empty() { offers.at } else { offers.grids.len() };
            offers.grids.extend(grids);
        });
        if !offers.grids.is_empty() {
            self.mode = Mode::Choosing(offers);
        }
        result
    }

    pub(super) fn answer_offers(&mut self, mut offers: Offers, input: Input) -> Result<()> {
        let (grid, is_blocks) =
            (offers.grids[offers.at].clone(), matches!(offers.purpose, Purpose::Blocks(_)));
        match input {
            ESCAPE => return Ok(()),
            Input::Key(KeyCode::Enter) if is_blocks => {
                let is_around =
                    matches!(&offers.purpose, Purpose::Blocks(theme) if theme.is_empty());
                let kept = Some(self.puzzle().grid()).filter(|_| is_around);
                return self.session.apply(Change::Grid(blocks_alone(&grid, kept)));
            }
            Input::Key(KeyCode::Enter) => return self.session.apply(Change::Grid(grid)),
            Input::Ctrl('f') if is_blocks => return self.session.apply(Change::Grid(grid)),
            Input::Key(KeyCode::Left | KeyCode::Up | KeyCode::Char('['))
            | Input::Wheel(false, _) => offers.at = offers.at.saturating_sub(1),
            Input::Key(KeyCode::Right | KeyCode::Down | KeyCode::Char(' ' | ']'))
            | Input::Ctrl('f' | 'k')
            | Input::Wheel(true, _) => {
                if offers.at + 1 == offers.grids.len() {
                    self.search(offers.purpose, offers.grids);
                    return Ok(());
                }
                offers.at += 1;
            }
            _ => {}
        }
        self.mode = Mode::Choosing(offers);
        Ok(())
    }

    /// Whether something typed needs an answer that has not come yet.
    fn must_wait(&self, typed: &Typed) -> bool {
        let (Mode::Editing, Typed::Key(input)) = (&self.mode, typed) else {
            return matches!(self.mode, Mode::Searching(..));
        };
        let needs_words = matches!(
            keys::command(&self.settings.keys, *input),
            Some(Bound::Own(
                Own::NextWord | Own::PreviousWord | Own::TakeWord | Own::Ban | Own::Score
            ))
        );
        needs_words
            && self.session.assistant.is_busy
            && self.subject.as_ref().is_some_and(|subject| !subject.is_answered)
    }

    /// Holds back what is typed ahead, and gives back what is to be acted on now.
    pub(super) fn defer(&mut self, typed: Typed) -> Option<Typed> {
        match (&self.mode, &typed) {
            (Mode::Searching(..), Typed::Key(ESCAPE)) => self.deferred.clear(),
            (Mode::Searching(_, start), _) if start.elapsed() > AHEAD => return None,
            _ if self.deferred.is_empty() && !self.must_wait(&typed) => {}
            _ => {
                self.deferred.push_back(typed);
                return None;
            }
        }
        Some(typed)
    }

    pub(super) fn next_deferred(&mut self) -> Option<Typed> {
        self.deferred.front().filter(|typed| !self.must_wait(typed))?;
        self.deferred.pop_front()
    }

    /// How soon to look for news, if any is to come.
    pub(super) fn poll(&self) -> Option<Duration> {
        let is_awaited = match &self.mode {
            Mode::Searching(_, start) => start.elapsed() < AHEAD,
            _ => self.subject.as_ref().is_some_and(|subject| !subject.is_answered),
        };
        self.session.assistant.is_busy.then_some(if is_awaited { EAGER } else { PATIENT })
    }
}
