//! Asking the worker for advice and for searches, and taking its answers.

use std::sync::Arc;
use std::sync::mpsc::TryRecvError;

use super::command::Event;
use super::mirror::Mirror;
use super::state::{Activity, Editor, Offers, Purpose, Subject};
use super::worker::{Job, News};
use crate::construct::edit::advisor::Advice;
use crate::construct::edit::cells::blocks_alone;
use crate::construct::edit::change::Change;
use crate::construct::edit::clues::Written;
use crate::construct::edit::history::Rescore;
use crate::construct::grid::{self, Designer, ThemeEntry};
use crate::construct::lint::Style;
use crate::error::Result;
use crate::puzzle::{Draft, Grid, Pos, Puzzle};

/// Words are confirmed in batches of this many, to the end of the one after the highlighted word's.
const BATCH: usize = 25;

impl Editor {
    /// Asks for advice on the cursor's entry, unless that has been asked for or a search is on.
    pub(super) fn study(&mut self) {
        if matches!(self.activity, Activity::Searching(_)) {
            return;
        }
        let puzzle = self.puzzle().clone();
        let entry = self.document.entry();
        let wanted = BATCH * (2 + self.highlighted().unwrap_or(0) / BATCH);
        let is_same = |old: &&Subject| Arc::ptr_eq(&old.puzzle, &puzzle) && old.entry == entry;
        let same = self.subject.as_ref().filter(is_same);
        if same.is_some_and(|old| old.wanted >= wanted) {
            return;
        }
        let is_answered = same.is_some_and(|old| old.is_answered);
        if !is_answered {
            self.chosen = None;
        }
        self.ask(Job::Study { puzzle: puzzle.clone(), entry, wanted });
        self.subject = Some(Subject { puzzle, entry, wanted, is_answered });
    }

    fn grid_options(&self) -> grid::Options {
        let grid = self.puzzle().grid();
        let mut options = grid::Options::new(grid.width(), grid.height());
        options.symmetry = self.document.symmetry();
        options.lattice = self.options.style == Style::British;
        options
    }

    /// A theme with an entry that cannot be used is refused at once, so that it can be mended.
    pub(super) fn place_theme(&mut self, theme: Vec<String>) -> Result<()> {
        Designer::new(&theme, &self.words, &self.grid_options())?;
        for entry in theme.iter().map(|typed| ThemeEntry::read(typed)) {
            let answer = entry.squares(self.words.coding())?.concat();
            let lengths = entry.enumeration(self.words.alphabet());
            if let Some(clue) = &entry.clue {
                let shown = (self.options.style == Style::British).then(|| lengths.clone());
                self.document.keep_clue(answer.clone(), Written::given(clue, shown));
            }
            self.theme_lengths.insert(answer, lengths);
        }
        self.search(Purpose::Blocks(theme), Vec::new());
        Ok(())
    }

    /// Starts a search for something that is not among what has been found.
    pub(super) fn search(&mut self, purpose: Purpose, found: Vec<Puzzle>) {
        let mirror = Mirror::of(self.puzzle());
        let grid = mirror.grid(self.puzzle().grid());
        let turned = |cells: &[Pos]| cells.iter().map(|&pos| mirror.pos(pos)).collect();
        let job = match &purpose {
            Purpose::Fill(cells) => {
                let seen = found.iter().map(|offer| mirror.grid(offer.grid())).collect();
                Job::Fill { grid, cells: turned(cells), seen }
            }
            Purpose::Replace(_, cells) => Job::Replace { grid, cells: turned(cells) },
            Purpose::Blocks(theme) => {
                let mut options = Box::new(self.grid_options());
                options.fill.seed = found.len() as u64;
                Job::Blocks { grid, theme: theme.clone(), options }
            }
        };
        self.ask(job);
        self.subject = None;
        let shown = found.len().saturating_sub(1);
        self.activity = Activity::Searching(Offers { purpose, found, shown });
    }

    /// Takes in all that the worker has sent.
    pub(super) fn take_news(&mut self) {
        loop {
            match self.news.try_recv() {
                // A check is of its own puzzle, so it is of use even after its job was replaced.
                Ok((_, News::Checked(puzzle, report))) => {
                    self.checked = puzzle;
                    self.report = report;
                }
                Ok((ticket, _)) if ticket != self.ticket => {}
                Ok((_, News::Advice(advice))) => self.take_advice(advice),
                Ok((_, News::Found(found))) => self.end_search(found),
                Ok((_, News::Done)) => self.is_busy = false,
                Err(TryRecvError::Disconnected) if self.is_busy => {
                    self.is_busy = false;
                    self.end_search(Err("the search broke off".into()));
                }
                Err(_) => return,
            }
        }
    }

    fn take_advice(&mut self, advice: Advice) {
        let place = self.highlighted();
        let has_dropped = |chosen: &String| advice.words.iter().all(|word| word.word != *chosen);
        let is_chosen_gone = self.chosen.as_ref().is_some_and(has_dropped);
        self.advice = advice;
        // A chosen word that has dropped away gives its place to the next.
        if is_chosen_gone && let Some(place) = place {
            self.choose_word(place);
        }
        if let Some(subject) = &mut self.subject {
            subject.is_answered = true;
        }
    }

    /// Ends any search with what it has found, which is nothing if it was stopped.
    pub(super) fn end_search(&mut self, found: std::result::Result<Vec<Grid>, String>) {
        let mut offers = match std::mem::replace(&mut self.activity, Activity::Editing) {
            Activity::Searching(offers) => offers,
            other => {
                self.activity = other;
                return;
            }
        };
        let mirror = Mirror::of(self.puzzle());
        if let Purpose::Replace(rescore, cells) = offers.purpose {
            let grid = found.ok().and_then(|grids| Some(mirror.grid(grids.last()?)));
            if let Err(cause) = self.end_ban(rescore, cells, grid) {
                self.events.push(Event::SearchFailed { cause: cause.to_string() });
            }
            return;
        }
        match found {
            Ok(grids) if grids.is_empty() => {}
            Ok(grids) => {
                offers.shown = offers.found.len();
                let numbered = |grid| Some(mirror.puzzle(Puzzle::new(Draft::numbered(grid)).ok()?));
                offers.found.extend(grids.into_iter().filter_map(numbered));
            }
            Err(cause) => self.events.push(Event::SearchFailed { cause }),
        }
        if offers.shown < offers.found.len() {
            self.activity = Activity::Choosing(offers);
        }
    }

    /// Puts in the grid that replaces a banned word, or with none, erases the word.
    fn end_ban(&mut self, rescore: Rescore, cells: Vec<Pos>, grid: Option<Grid>) -> Result<()> {
        let word = rescore.word.clone();
        let before = self.puzzle().clone();
        let is_replaced = grid.is_some();
        self.document.apply(Change::Rescore(rescore, grid))?;
        if is_replaced {
            let has_changed = |&id: &usize| before.answer(id) != self.puzzle().answer(id);
            let changed = (0..before.entries().len()).filter(has_changed).count();
            self.events.push(Event::Replaced { word, changed });
        } else {
            self.document.apply(Change::Erase(cells))?;
            self.events.push(Event::Erased { word });
        }
        Ok(())
    }

    pub(super) fn next_offer(&mut self, mut offers: Offers) {
        if offers.shown + 1 == offers.found.len() {
            self.search(offers.purpose, offers.found);
        } else {
            offers.shown += 1;
            self.activity = Activity::Choosing(offers);
        }
    }

    /// Takes the offered fill, or the offered blocks with only the letters that were there before.
    pub(super) fn accept(&mut self, offers: &Offers) -> Result<()> {
        let offered = offers.found[offers.shown].grid();
        let grid = match &offers.purpose {
            Purpose::Blocks(theme) if theme.is_empty() => {
                blocks_alone(offered, Some(self.puzzle().grid()))
            }
            Purpose::Blocks(_) => blocks_alone(offered, None),
            _ => offered.clone(),
        };
        self.document.apply(Change::Grid(grid))
    }
}
