//! Making each version of one kind of sheet in turn, until all differ.

use super::activity::{Arrangement, Clues, GridRules, ListRules, Rules, Setting};
use super::crossing::CrossingSearch;
use super::exercise::Deal;
use super::handout::{Body, Extras, Sheet};
use super::made::Made;
use super::message::{self, MessageSquare};
use super::order::{Job, MAX_BINGO_CARDS, Order, USUAL_BINGO_CARDS};
use super::rows::Rows;
use super::word_grid::WordGrid;
use crate::construct::answer::{self, check_count};
use crate::construct::layout::{self, Layout};
use crate::construct::starters::give_letters;
use crate::construct::word_search;
use crate::error::Result;
use crate::notice::Code;
use crate::puzzle::{Pos, Puzzle};
use crate::words::Term;

/// The further seeds that are tried for a version that comes out like an earlier one.
const RETRIES: usize = 20;

/// A grid's letters, row by row.
type Letters = Vec<Vec<Option<String>>>;

/// What the earlier sheets of a pack mean for the next.
#[derive(Clone, Default)]
pub struct Earlier {
    /// Their grids, which it must not have.
    pub grids: Vec<Letters>,
    /// Those of its own kind at an easier level, which it is to have too.
    pub layouts: Vec<Layout>,
}

pub struct Versions {
    /// Those that were not rejected.
    terms: Vec<Term>,
    order: Order,
    job: Job,
    extras: Extras,
    message: Vec<MessageSquare>,
    made: Made,
    earlier: Earlier,
    /// The layouts of the versions so far.
    pub layouts: Vec<Layout>,
    /// The search for the next version, if its words cross.
    crossing: Option<CrossingSearch>,
    /// The seeds tried for it, and how many of them lately gave an earlier grid.
    retries: usize,
    repeats: usize,
    pub is_hurried: bool,
    is_done: bool,
}

/// A grid as it stands, and turned over so that Across is Down. Either gives the other away.
pub fn both_ways(puzzle: &Puzzle) -> [Letters; 2] {
    let grid = puzzle.grid();
    let column = |col| if puzzle.is_right_to_left() { grid.width() - 1 - col } else { col };
    let letter = |row, col| grid[Pos::new(row, column(col))].answer.clone();
    let rows =
        (0..grid.height()).map(|row| (0..grid.width()).map(|col| letter(row, col)).collect());
    let columns =
        (0..grid.width()).map(|col| (0..grid.height()).map(|row| letter(row, col)).collect());
    [rows.collect(), columns.collect()]
}

/// What a job's sheet has besides its words, its body and its message.
pub fn extras_of(job: &Job, order: &Order, list: &[Term]) -> Extras {
    let has_grid = job.kind.activity().grid().is_some();
    let level_among_others = job.level.filter(|_| order.levels.len() > 1);
    Extras {
        absent: Vec::new(),
        level: job.level,
        sign: level_among_others.map(|level| level.sign(list, order.layout.seed)),
        word_bank: job.aids.word_bank,
        lists_clues: has_grid
            && job.kind.activity().takes(Setting::Clues)
            && job.clues() != Clues::Unused,
        message: Vec::new(),
        art: order.pictures.unwrap_or_default(),
    }
}

impl Versions {
    pub fn new(
        rows: Rows,
        job: Job,
        extras: Extras,
        order: Order,
        earlier: Earlier,
    ) -> Result<Self> {
        check_count(rows.terms.len())?;
        let text = if job.kind.activity().takes(Setting::Message) { &order.message } else { "" };
        let message = message::squares_of(text, order.layout.spelling.alphabet(&rows.terms))?;
        let is_refused = rows.terms.is_empty() || !rows.rejected.is_empty() && !order.partial;
        Ok(Self {
            terms: rows.terms,
            order,
            job,
            extras,
            message,
            made: Made {
                rejected: rows.rejected,
                borrowed: rows.borrowed,
                notes: [rows.repeats, rows.notes].concat(),
                ..Made::default()
            },
            earlier,
            layouts: Vec::new(),
            crossing: None,
            retries: 0,
            repeats: 0,
            is_hurried: false,
            is_done: is_refused,
        })
    }

    fn wanted(&self) -> usize {
        self.order.versions_of(self.job.kind)
    }

    /// Does a little of the work. Returns whether there is no more to do.
    pub fn step(&mut self) -> Result<bool> {
        match &self.job.kind.activity().rules {
            _ if self.is_done => {}
            Rules::List(rules) => self.deal(rules)?,
            Rules::Grid(rules) => {
                if let Some(layout) = self.search(rules)? {
                    self.crossing = None;
                    self.consider(layout, rules)?;
                }
            }
        }
        Ok(self.is_done)
    }

    /// The seed of the version that is being made.
    fn seed(&self) -> u64 {
        let tried = self.made.sheets.len() * (RETRIES + 1) + self.retries;
        self.order.layout.seed.wrapping_add(tried as u64)
    }

    /// Makes the next version of a kind that has no grid, unless it comes out like an earlier one.
    fn deal(&mut self, rules: &ListRules) -> Result<()> {
        let alphabet = self.order.layout.spelling.alphabet(&self.terms);
        let dealt = (rules.deal)(&Deal {
            terms: &self.terms,
            alphabet,
            level: self.job.level,
            starters: self.job.aids.letters_given(self.terms.len()),
            cards: self.order.cards.unwrap_or(USUAL_BINGO_CARDS).clamp(1, MAX_BINGO_CARDS),
            seed: self.seed(),
        });
        let is_like = |sheet: &Sheet| {
            sheet.terms() == dealt.terms && sheet.exercise() == Some(&dealt.exercise)
        };
        let is_repeat = self.made.sheets.iter().any(is_like);
        if is_repeat && self.retries < RETRIES {
            self.retries += 1;
            return Ok(());
        }
        let is_whole = self.order.can_do_without(&dealt.left_out);
        let mut made =
            Made { left_out: dealt.left_out, lacks_versions: is_repeat, ..Made::default() };
        made.left_out.sort_by_key(crate::notice::Notice::line);
        if !is_repeat && !dealt.terms.is_empty() {
            let mut sheet =
                Sheet::of_body(self.job.kind, dealt.terms, Body::Exercise(dealt.exercise))?;
            sheet.set_alphabet(alphabet);
            made.sheets.push(self.labelled(sheet, Vec::new())?);
        }
        self.is_done = made.sheets.is_empty() || !is_whole;
        self.made.absorb(made);
        self.is_done |= self.made.sheets.len() == self.wanted();
        self.retries = 0;
        Ok(())
    }

    /// Steps the search for the next version, and gives its layout once that is settled.
    fn search(&mut self, rules: &GridRules) -> Result<Option<Layout>> {
        let seed = self.seed();
        if rules.arrangement == Arrangement::Hidden {
            let layout::Options { max_size, spelling, .. } = self.order.layout;
            let directions = self.job.aids.directions;
            let message = message::letters_of(&self.message);
            let options = word_search::Options { seed, max_size, spelling, directions, message };
            return word_search::hide(&self.terms, &options).map(Some);
        } else if let Some(layout) = self.earlier.layouts.get(self.layouts.len()) {
            return Ok(Some(layout.clone()));
        }
        let search = match &mut self.crossing {
            Some(search) => search,
            none => {
                none.insert(CrossingSearch::new(&self.terms, rules.arrangement, &self.order, seed)?)
            }
        };
        // A full search of a short list finds the same best grid from many seeds.
        let effort = 1.0 / (1 + self.repeats * self.repeats) as f32;
        let is_settled = search.step()?
            || search.progress() >= effort
                && search.has_an_answer()
                && search.best()?.left_out.is_empty();
        let is_cut_short = self.is_hurried && !is_settled && search.has_an_answer();
        self.made.cut_short |= is_cut_short;
        if is_settled || is_cut_short { search.best().map(Some) } else { Ok(None) }
    }

    /// Whether it would have something to give if it were stopped now.
    pub fn has_an_answer(&self) -> bool {
        self.crossing.as_ref().is_none_or(CrossingSearch::has_an_answer)
    }

    /// Takes a layout as the next version if it is new, and as whole as the first.
    fn consider(&mut self, layout: Layout, rules: &GridRules) -> Result<()> {
        let is_known = |puzzle: &Puzzle| {
            let mut own = self.layouts.iter().flat_map(|layout| &layout.puzzle);
            own.any(|earlier| earlier.grid() == puzzle.grid())
                || self.earlier.grids.contains(&both_ways(puzzle)[0])
        };
        let is_repeat = layout.puzzle.as_ref().is_some_and(is_known);
        let is_whole = self.order.can_do_without(&layout.left_out);
        if (is_repeat || !is_whole && !self.layouts.is_empty()) && self.retries < RETRIES {
            self.retries += 1;
            self.repeats = if is_repeat { self.repeats + 1 } else { self.repeats / 2 };
            return Ok(());
        }
        if !is_repeat {
            self.made = self.with_version(&layout, rules)?;
        }
        self.made.lacks_versions = is_repeat;
        let has_enough = self.made.sheets.len() == self.wanted();
        self.is_done = is_repeat || !is_whole || layout.puzzle.is_none() || has_enough;
        self.layouts.extend((!is_repeat).then_some(layout));
        self.retries = 0;
        self.repeats = 0;
        Ok(())
    }

    /// What is made so far, and one more version.
    fn with_version(&self, layout: &Layout, rules: &GridRules) -> Result<Made> {
        let Layout { left_out, notes, .. } = layout.clone();
        let mut version = Made { left_out, notes, ..Made::default() };
        if let Some(puzzle) = &layout.puzzle {
            let sheet = self.sheet_of(puzzle, &layout.term_of_entry, rules)?;
            let letters = message::lacking(&sheet.extras.message);
            version.notes.extend(
                (!letters.is_empty()).then(|| Code::MessageLettersGiven { letters }.into()),
            );
            version.sheets.push(sheet);
        }
        let mut made = self.made.clone();
        made.absorb(version);
        Ok(made)
    }

    fn sheet_of(
        &self,
        puzzle: &Puzzle,
        term_of_entry: &[Option<usize>],
        rules: &GridRules,
    ) -> Result<Sheet> {
        let mut placed: Vec<usize> = term_of_entry.iter().flatten().copied().collect();
        placed.sort_unstable();
        let terms: Vec<Term> = placed.iter().map(|&at| self.terms[at].clone()).collect();
        let among_placed =
            |at: &Option<usize>| at.map(|at| placed.partition_point(|&other| other < at));
        let ties = term_of_entry.iter().map(among_placed).collect();
        let mut grid = WordGrid { puzzle: puzzle.clone(), ties };
        let mut message = self.message.clone();
        if rules.arrangement == Arrangement::Hidden {
            message::find_in_leftovers(puzzle, &mut message);
        } else {
            // A layout that is shared with another level has that one's clues.
            let answers = answer::spell_all(&self.terms, self.order.layout.spelling);
            grid = grid.with_clues(|at| answers[placed[at]].clue.clone())?;
            if self.job.kind.activity().takes(Setting::Shade) {
                grid = grid.with_terms_shaded(self.order.shade)?;
            }
            let starters = self.job.aids.letters_given(puzzle.entries().len());
            grid.puzzle = (rules.finish)(give_letters(&grid.puzzle, starters, self.seed())?)?;
            if !message.is_empty() {
                grid.puzzle = message::mark_squares(&grid.puzzle, &mut message, self.seed())?;
            }
        }
        self.labelled(Sheet::of_body(self.job.kind, terms, Body::Grid(grid))?, message)
    }

    fn labelled(&self, mut sheet: Sheet, message: Vec<MessageSquare>) -> Result<Sheet> {
        sheet.extras = Extras { message, ..self.extras.clone() };
        if self.wanted() > 1 {
            sheet.version = Some(char::from(b'A' + self.made.sheets.len() as u8));
        }
        sheet.titled(&self.order.title)
    }

    /// The share of the work done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.is_done {
            return 1.0;
        }
        let current = self.crossing.as_ref().map_or(0.0, CrossingSearch::progress);
        (self.made.sheets.len() as f32 + current) / self.wanted() as f32
    }

    /// The finished versions, or until there is one, the best so far of the first.
    pub fn best(&self) -> Result<Made> {
        match (&self.crossing, self.job.kind.activity().grid()) {
            (Some(search), Some(rules)) if self.layouts.is_empty() => {
                // A grid that still lacks words may lack the message's letters too.
                self.with_version(&search.best()?, rules).or_else(|_| Ok(self.made.clone()))
            }
            _ => Ok(self.made.clone()),
        }
    }
}
