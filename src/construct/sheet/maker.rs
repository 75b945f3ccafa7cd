//! Making each version of a sheet in turn, until all differ.

use super::handout::{Kind, Sheet};
use crate::construct::layout::{self, Layout, Packer};
use crate::construct::starters::{fill_in, give_letters};
use crate::construct::word_search::{self, Directions};
use crate::error::Result;
use crate::limits::Field;
use crate::puzzle::{Grid, Puzzle};
use crate::words::Term;

/// One version for each letter from A to Z.
pub const MAX_VERSIONS: usize = 26;
/// The further seeds that are tried for a version that comes out like an earlier one.
const RETRIES: usize = 20;

/// What to make of a list.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Order {
    /// The kind of sheet.
    pub kind: Kind,
    /// Its title.
    pub title: String,
    /// The seed, the size and the language. A word search has no use for the rest.
    pub layout: layout::Options,
    /// Which ways a word search's words run.
    pub directions: Directions,
    /// The letters to give away.
    pub starters: usize,
    /// How many different sheets. The default, 0, means 1.
    pub versions: usize,
    /// Whether to go on to further versions when a word is left out.
    pub partial: bool,
}

/// Sheets, and what became of their terms.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Made {
    /// Fewer than were ordered, if the list has no more different grids or a word was left out.
    pub sheets: Vec<Sheet>,
    /// The terms that some sheet lacks, each with the reason.
    pub left_out: Vec<(Term, String)>,
    /// The terms that are there otherwise than might be expected, each with how.
    pub notes: Vec<(Term, String)>,
    /// Whether [`Maker::hurry`] ended a search early, so that the seed may give another grid.
    pub cut_short: bool,
}

/// The making of sheets, a step at a time. To cancel it, drop it.
pub struct Maker {
    terms: Vec<Term>,
    order: Order,
    made: Made,
    grids: Vec<Grid>,
    /// The search for the next version, unless that is a word search.
    packer: Option<Packer>,
    /// The seeds tried for it, and how many of them lately gave an earlier grid.
    retries: usize,
    repeats: usize,
    hurried: bool,
    done: bool,
}

impl Maker {
    /// Checks the terms, and prepares to make their sheets.
    pub fn new(terms: &[Term], mut order: Order) -> Result<Self> {
        Field::Short.check(&order.title, "the title")?;
        terms.iter().try_for_each(Term::check_lengths)?;
        order.versions = order.versions.clamp(1, MAX_VERSIONS);
        let mut maker = Self {
            terms: terms.to_vec(),
            order,
            made: Made::default(),
            grids: Vec::new(),
            packer: None,
            retries: 0,
            repeats: 0,
            hurried: false,
            done: false,
        };
        maker.start_search()?;
        Ok(maker)
    }

    fn start_search(&mut self) -> Result<()> {
        if self.order.kind != Kind::Search {
            self.packer = Some(Packer::new(&self.terms, &self.order.layout)?);
        }
        Ok(())
    }

    /// From now on, each version is the best that one more step finds.
    pub fn hurry(&mut self) {
        self.hurried = true;
    }

    /// Does a little of the work. Returns whether there is no more to do.
    pub fn step(&mut self) -> Result<bool> {
        if !self.done
            && let Some(layout) = self.search()?
        {
            self.order.layout.seed = self.order.layout.seed.wrapping_add(1);
            self.consider(layout)?;
            if !self.done {
                self.start_search()?;
            }
        }
        Ok(self.done)
    }

    /// Steps the search for the next version, and gives its layout once that is settled.
    fn search(&mut self) -> Result<Option<Layout>> {
        let Some(packer) = &mut self.packer else {
            let layout::Options { seed, max_size, language, .. } = self.order.layout;
            let options = word_search::Options {
                seed,
                max_size,
                language,
                directions: self.order.directions,
            };
            return word_search::hide(&self.terms, &options).map(Some);
        };
        // A full search of a short list finds the same best grid from many seeds.
        let effort = 1.0 / (1 + self.repeats * self.repeats) as f32;
        let is_settled =
            packer.step() || packer.progress() >= effort && packer.best()?.left_out.is_empty();
        self.made.cut_short |= self.hurried && !is_settled;
        (is_settled || self.hurried).then(|| packer.best()).transpose()
    }

    /// Takes a layout as the next version if it is new, and as whole as the first.
    fn consider(&mut self, layout: Layout) -> Result<()> {
        let grid = layout.puzzle.as_ref().map(|puzzle| puzzle.grid().clone());
        let is_repeat = grid.as_ref().is_some_and(|grid| self.grids.contains(grid));
        let is_whole = layout.left_out.is_empty() || self.order.partial;
        if (is_repeat || !is_whole && !self.grids.is_empty()) && self.retries < RETRIES {
            self.retries += 1;
            self.repeats = if is_repeat { self.repeats + 1 } else { self.repeats / 2 };
            return Ok(());
        }
        if !is_repeat {
            self.made = self.with(layout)?;
        }
        self.done = is_repeat
            || !is_whole
            || grid.is_none()
            || self.made.sheets.len() == self.order.versions;
        self.grids.extend(grid);
        (self.retries, self.repeats) = (0, 0);
        Ok(())
    }

    /// What is made so far, and one more version.
    fn with(&self, layout: Layout) -> Result<Made> {
        let mut made = self.made.clone();
        for (all, news) in [(&mut made.left_out, layout.left_out), (&mut made.notes, layout.notes)]
        {
            let news: Vec<_> = news.into_iter().filter(|own| !all.contains(own)).collect();
            all.extend(news);
        }
        let Some(puzzle) = layout.puzzle else { return Ok(made) };
        let Order { kind, starters, versions, .. } = self.order;
        let mut draft = puzzle.draft().clone();
        draft.meta.title.clone_from(&self.order.title);
        let starters = if kind == Kind::Search { 0 } else { starters };
        let puzzle = give_letters(&Puzzle::new(draft)?, starters, self.order.layout.seed)?;
        made.sheets.push(Sheet {
            puzzle: if kind == Kind::FillIn { fill_in(&puzzle)? } else { puzzle },
            kind,
            words: self.terms.iter().map(|term| term.answer.clone()).collect(),
            version: (versions > 1).then(|| char::from(b'A' + made.sheets.len() as u8)),
        });
        Ok(made)
    }

    /// The share of the work done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let current = self.packer.as_ref().map_or(0.0, Packer::progress);
        if self.done {
            1.0
        } else {
            (self.grids.len() as f32 + current) / self.order.versions as f32
        }
    }

    /// The finished versions, or until there is one, the best so far of the first.
    pub fn best(&self) -> Result<Made> {
        match &self.packer {
            Some(packer) if !self.done && self.grids.is_empty() => self.with(packer.best()?),
            _ => Ok(self.made.clone()),
        }
    }
}
