//! Making a list's sheets: each kind in turn, and each at every level.

use std::collections::VecDeque;

use super::activity::{Clues, Setting};
use super::kinds::Kind;
use super::made::Made;
use super::order::{Job, Order, Pack};
use super::pack::{self, Choice, PACK_SIZE};
use super::rows::{self, OrderedList};
use super::versions::{Earlier, Versions, both_ways, extras_of};
use crate::construct::answer::check_count;
use crate::error::Result;
use crate::limits::Field;
use crate::words::Term;

/// The making of sheets, a step at a time. To cancel it, drop it.
pub struct Maker {
    list: OrderedList,
    order: Order,
    /// The kinds that have yet to be begun, and how many have been ended.
    waiting: VecDeque<Kind>,
    ended: usize,
    /// The further levels of the kind that is in hand, and the sheets of its earlier ones.
    levels: VecDeque<Job>,
    of_kind: Made,
    in_hand: Option<(Kind, Versions)>,
    earlier: Earlier,
    made: Made,
    /// The kinds that suit the list, if the order leaves those open.
    choice: Option<Choice>,
    is_hurried: bool,
}

impl Maker {
    /// Prepares the rows of a list, and the search for their sheets. It fails only past a limit, or
    /// if a message has no letters.
    pub fn new(list: &[Term], order: Order) -> Result<Self> {
        check_count(list.len())?;
        Field::Short.check(&order.title, "the title")?;
        let mut maker = Self {
            list: OrderedList::new(list),
            waiting: VecDeque::from([order.kind]),
            ended: 0,
            levels: VecDeque::new(),
            of_kind: Made::default(),
            in_hand: None,
            earlier: Earlier::default(),
            made: Made::default(),
            choice: None,
            is_hurried: false,
            order,
        };
        match maker.order.pack.clone() {
            None => {}
            Some(Pack::Of(kinds)) => maker.waiting = kinds.into(),
            Some(Pack::Suited) => maker.prepare_to_choose()?,
        }
        maker.order.layout.quick |= maker.order.pack.is_some();
        maker.begin_next()?;
        Ok(maker)
    }

    /// Takes out the rows that no kind could use, and finds the kinds to try.
    fn prepare_to_choose(&mut self) -> Result<()> {
        // A notice names its term by its line, so those of no file are given one.
        if self.list.terms().iter().all(|term| term.line == 0) {
            let numbered = |(line, term): (usize, &Term)| Term { line, ..term.clone() };
            self.list =
                OrderedList::new(&Vec::from_iter((1..).zip(self.list.terms()).map(numbered)));
        }
        // This kind can use any row that some other can.
        let rows = rows::prepare(&self.list, &self.order.jobs(Kind::Write)[0], &self.order)?;
        self.list.keep(&rows.places);
        let with_picture =
            |(term, shown): (&Term, Term)| Term { picture: shown.picture, ..term.clone() };
        let clued: Vec<Term> = self.list.terms().iter().zip(rows.terms).map(with_picture).collect();
        let is_refused = clued.is_empty() || !rows.rejected.is_empty() && !self.order.partial;
        self.waiting = if is_refused { VecDeque::new() } else { pack::candidates(&clued).into() };
        self.made = Made { rejected: rows.rejected, notes: rows.repeats, ..Made::default() };
        self.choice = Some(Choice::default());
        self.order.partial = true;
        self.order.layout.islands = true;
        Ok(())
    }

    /// Makes all the sheets of a list at once.
    pub fn make(list: &[Term], order: Order) -> Result<Made> {
        let mut maker = Self::new(list, order)?;
        while !maker.step()? {}
        maker.best()
    }

    /// From now on, each version is the best that one more step finds, or the first that is found.
    pub fn hurry(&mut self) {
        self.is_hurried = true;
    }

    /// Does a little of the work. Returns whether there is no more to do.
    pub fn step(&mut self) -> Result<bool> {
        let Some((kind, versions)) = &mut self.in_hand else { return Ok(true) };
        versions.is_hurried = self.is_hurried;
        if versions.step()? {
            let kind = *kind;
            self.of_kind.absorb(versions.best()?);
            self.earlier.layouts = std::mem::take(&mut versions.layouts);
            if self.levels.is_empty() {
                self.end_kind(kind);
            }
            self.begin_next()?;
        }
        Ok(self.in_hand.is_none())
    }

    fn end_kind(&mut self, kind: Kind) {
        let made = std::mem::take(&mut self.of_kind);
        let grids: Vec<_> =
            made.sheets.iter().flat_map(|sheet| sheet.puzzle()).flat_map(both_ways).collect();
        let has_message = made.sheets.iter().any(|sheet| !sheet.extras.message.is_empty());
        let is_kept = match &mut self.choice {
            Some(choice) => {
                choice.consider(kind, made, self.list.terms(), self.order.layout.spelling)
            }
            None => {
                self.made.absorb(made);
                true
            }
        };
        self.earlier.layouts.clear();
        if is_kept {
            self.ended += 1;
            self.earlier.grids.extend(grids);
            // A second sheet with the message would give the first one's away.
            if has_message {
                self.order.message.clear();
            }
        }
    }

    fn begin_next(&mut self) -> Result<()> {
        self.in_hand = None;
        while self.levels.is_empty() {
            let Some(kind) = self.waiting.pop_front() else { return Ok(()) };
            if self.choice.as_ref().is_none_or(|choice| choice.has_room_for(kind)) {
                self.levels = self.order.jobs(kind).into();
            }
        }
        let Some(mut job) = self.levels.pop_front() else { return Ok(()) };
        job.aids.clues &= !self.would_give_answers_away(job.kind);
        let mut order = self.order.clone();
        // From the same seed, a second grid would at best be a part of the first.
        let has_other_grids = job.kind.activity().has_crossings() && !self.earlier.grids.is_empty();
        if has_other_grids {
            order.layout.seed = order.layout.seed.wrapping_add((self.ended as u64) << 32);
        }
        let rows = rows::prepare(&self.list, &job, &order)?;
        let extras = extras_of(&job, &self.order, self.list.terms());
        self.in_hand =
            Some((job.kind, Versions::new(rows, job, extras, order, self.earlier.clone())?));
        Ok(())
    }

    /// Whether a kind's clues would stand beside their answers' letters, in a pack that asks the
    /// same clues on another sheet. A teacher who asks for them still gets them.
    fn would_give_answers_away(&self, kind: Kind) -> bool {
        let asks_clues = |kind: &Kind| kind.activity().clues == Clues::Required;
        let tests_meanings = match &self.order.pack {
            None => false,
            Some(Pack::Of(kinds)) => kinds.iter().any(asks_clues),
            Some(Pack::Suited) => true,
        };
        let shows_letters = kind.activity().takes(Setting::WordBank);
        tests_meanings && shows_letters && self.order.clues.is_none()
    }

    /// Whether [`best`](Self::best) has something to give for the sheet that is in hand. A dense grid
    /// takes some steps to find at all.
    pub fn has_an_answer(&self) -> bool {
        self.in_hand.as_ref().is_none_or(|(_, versions)| versions.has_an_answer())
    }

    /// The share of the work done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let Some((_, versions)) = &self.in_hand else { return 1.0 };
        let levels = self.order.levels.len().max(1);
        let of_kind =
            ((levels - self.levels.len() - 1) as f32 + versions.progress()) / levels as f32;
        let kinds =
            if self.choice.is_some() { PACK_SIZE } else { self.ended + 1 + self.waiting.len() };
        ((self.ended as f32 + of_kind) / kinds as f32).min(0.99)
    }

    /// The finished sheets, and the best so far of the one that is in hand. Each level's sheets are
    /// together, and within those each version's.
    pub fn best(&self) -> Result<Made> {
        let mut made = self.made.clone();
        if let Some(choice) = &self.choice {
            choice.chosen().into_iter().for_each(|of_kind| made.absorb(of_kind));
        } else if let Some((_, versions)) = &self.in_hand {
            made.absorb(self.of_kind.clone());
            made.absorb(versions.best()?);
        }
        made.sheets.sort_by_key(|sheet| (sheet.extras.level, sheet.version));
        made.note_absent_words(self.list.terms(), self.order.layout.spelling);
        Ok(made)
    }
}
