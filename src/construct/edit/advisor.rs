//! What can still go where: first from propagation, and then by real fills.

use std::collections::HashMap;
use std::sync::Arc;

use super::cells::spread;
use crate::construct::fill::{Failure, Filler, Options, Outlook, Plan, reopened};
use crate::puzzle::{Draft, Entry, Pos, Puzzle};
use crate::words::WordList;
use crate::words::letters::{ANY, Letters};

/// The work in one step, which takes a few milliseconds.
const STEP: u64 = 2_000_000;
/// The work after which it stops looking for a fill, so that a grid left alone costs nothing.
const PATIENCE: u64 = 800_000_000;
/// The same for one word, in a grid that has a fill and in one that may not.
const WORD_PATIENCE: [u64; 2] = [30_000_000, 3_000_000];
/// The most words that are listed, and the most that are tried beyond those asked for.
const MAX_LISTED: usize = 2000;
const MAX_DROPPED: usize = 300;
/// A square with no more letters left than this is tight.
const TIGHT: u32 = 5;

/// Whether the grid can be completed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// That is being found out.
    #[default]
    Looking,
    /// It has no empty square.
    Full,
    /// It can.
    Yes,
    /// It cannot, for this reason.
    No(String),
    /// A short search could not tell.
    Unknown,
}

/// What is left for an empty square that has little.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Room {
    /// It is in an entry that has no word.
    Dead,
    /// Only this capital.
    Forced(char),
    /// Only so many letters.
    Tight(u32),
}

/// A word for the entry in focus.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// In capitals.
    pub word: String,
    /// Its score in the list.
    pub score: u32,
    /// Whether a complete fill has been found with it.
    pub is_confirmed: bool,
}

/// What is known so far.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Advice {
    /// Whether the grid can be completed.
    pub verdict: Verdict,
    /// The squares that have little room.
    pub squares: HashMap<Pos, Room>,
    /// The best words for the entry in focus, less those that are known to lead nowhere. For a full
    /// entry they are the words that could replace it. In a grid with no fill, some that fit.
    pub words: Vec<Candidate>,
    /// The number of such words, listed or not.
    pub total: usize,
}

/// A study of one state of a puzzle. To cancel it, drop it.
pub struct Advisor {
    puzzle: Arc<Puzzle>,
    words: WordList,
    options: Options,
    outlook: Outlook,
    advice: Advice,
    search: Option<Trial>,
    focus: Option<Focus>,
}

/// The entry whose words are being confirmed.
struct Focus {
    entry: usize,
    /// The puzzle that a word goes in: the real one, with a full entry emptied.
    opened: Arc<Puzzle>,
    /// The place in the list of the next word to try, and of the first not to.
    next: usize,
    end: usize,
    dropped: usize,
    trial: Option<Trial>,
}

/// A short fill, and the work that it has had.
struct Trial(Filler, u64);

/// Takes a step of a trial, starting it if need be. Gives its end, once it has come to one or run out of patience.
fn advance(
    trial: &mut Option<Trial>,
    patience: u64,
    start: impl FnOnce() -> Result<Filler, Failure>,
) -> Option<Result<(), Failure>> {
    let Trial(mut filler, spent) =
        match trial.take().map_or_else(|| start().map(|filler| Trial(filler, 0)), Ok) {
            Ok(trial) => trial,
            Err(failure) => return Some(Err(failure)),
        };
    if filler.step(STEP) || spent + STEP >= patience {
        return Some(filler.finish().map(drop));
    }
    *trial = Some(Trial(filler, spent + STEP));
    None
}

fn runs(puzzle: &Puzzle) -> Vec<Entry> {
    Draft::numbered(puzzle.grid().clone()).entries
}

fn rooms(outlook: &Outlook) -> HashMap<Pos, Room> {
    let mut left: HashMap<Pos, Letters> = HashMap::new();
    outlook.letters().for_each(|(pos, letters)| *left.entry(pos).or_insert(ANY) &= letters);
    let room = |letters: Letters| match letters.count_ones() {
        1 => Some(Room::Forced(char::from(b'A' - 1 + letters.trailing_zeros() as u8))),
        count => (count <= TIGHT).then_some(Room::Tight(count)),
    };
    let dead = outlook.dead.iter().flat_map(|entry| &entry.cells).map(|&pos| (pos, Room::Dead));
    left.into_iter().filter_map(|(pos, letters)| Some((pos, room(letters)?))).chain(dead).collect()
}

impl Advisor {
    /// Narrows the grid, which takes some milliseconds.
    pub fn new(puzzle: Arc<Puzzle>, words: &WordList, options: &Options) -> Self {
        let outlook = Outlook::new(puzzle.grid(), runs(&puzzle), words, options);
        let grid = puzzle.grid();
        let is_full = grid.open().all(|pos| grid[pos].answer.is_some());
        let verdict = match outlook.dead.first() {
            Some(entry) => Verdict::No(format!("no word is left for {}", entry.name())),
            None if is_full => Verdict::Full,
            None => Verdict::Looking,
        };
        let advice = Advice { verdict, squares: rooms(&outlook), ..Advice::default() };
        Self {
            puzzle,
            words: words.clone(),
            options: options.clone(),
            outlook,
            advice,
            search: None,
            focus: None,
        }
    }

    /// Lists the words of an entry, of which the first `wanted` are then to be confirmed.
    pub fn focus(&mut self, entry: Option<usize>, wanted: usize) {
        if let Some(focus) = self.focus.as_mut().filter(|focus| Some(focus.entry) == entry) {
            (focus.end, focus.dropped) = (focus.end.max(wanted), 0);
            return;
        }
        (self.focus, self.advice.words, self.advice.total) = (None, Vec::new(), 0);
        let Some((entry, own)) = entry.and_then(|id| Some((id, self.puzzle.entries().get(id)?)))
        else {
            return;
        };
        let (answer, mut opened) = (self.puzzle.answer(entry), self.puzzle.clone());
        let mut found = self.outlook.words(&own.cells, MAX_LISTED);
        if answer.is_some() {
            opened = reopened(&opened, entry, &self.words, self.options.min_score)
                .map_or(opened, Arc::new);
            found = Outlook::new(opened.grid(), runs(&opened), &self.words, &self.options)
                .words(&own.cells, MAX_LISTED);
        } else if found.is_none() {
            found = Outlook::new(opened.grid(), vec![own.clone()], &self.words, &self.options)
                .words(&own.cells, MAX_LISTED);
        }
        let (total, words) = found.unwrap_or_default();
        let candidate = |(word, score)| Candidate { word, score, is_confirmed: false };
        (self.advice.words, self.advice.total) =
            (words.into_iter().map(candidate).collect(), total);
        self.focus = Some(Focus { entry, opened, next: 0, end: wanted, dropped: 0, trial: None });
    }

    /// What is known so far.
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    /// Works for a few milliseconds. Returns whether there is no more to do.
    pub fn step(&mut self) -> bool {
        if self.advice.verdict == Verdict::Looking {
            self.look_for_a_fill();
        }
        let is_confirming = self.confirm_a_word().is_some();
        self.advice.verdict != Verdict::Looking && !is_confirming
    }

    fn look_for_a_fill(&mut self) {
        let plan = Plan { prove: true, ..Plan::quick(u64::MAX) };
        let result = advance(&mut self.search, PATIENCE, || {
            Filler::new(
                &self.puzzle,
                &self.words,
                &Options { plan, threads: 1, ..self.options.clone() },
            )
        });
        self.advice.verdict = match result {
            None => Verdict::Looking,
            Some(Ok(())) => Verdict::Yes,
            Some(Err(Failure::Stopped(_))) => Verdict::Unknown,
            Some(Err(Failure::Impossible(why))) => Verdict::No(why),
            Some(Err(other)) => Verdict::No(other.to_string()),
        };
    }

    /// It is `None` when there is no word to try.
    fn confirm_a_word(&mut self) -> Option<()> {
        let Self { focus, advice, words, options, puzzle, .. } = self;
        let focus =
            focus.as_mut().filter(|focus| focus.next < focus.end && focus.dropped < MAX_DROPPED)?;
        let (word, is_hopeless) =
            (&advice.words.get(focus.next)?.word, matches!(advice.verdict, Verdict::No(_)));
        // Only a word that changes some letters can mend a grid that has no fill.
        if is_hopeless && Arc::ptr_eq(&focus.opened, puzzle) {
            return None;
        }
        let start = || {
            let mut draft = focus.opened.draft().clone();
            for (pos, letter) in
                spread(focus.opened.grid(), &focus.opened.entries()[focus.entry].cells, word)
            {
                draft.grid[pos].answer.get_or_insert(letter.into());
            }
            // A crossing that this completes would pass for a given one, which need not be a word.
            let placed = Puzzle::new(draft)?;
            let mut completed = (0..placed.entries().len())
                .filter(|&id| focus.opened.answer(id).is_none())
                .filter_map(|id| placed.answer(id));
            if let Some(word) = completed
                .find(|word| words.get(word).is_none_or(|word| word.score() < options.min_score))
            {
                return Err(Failure::Impossible(word));
            }
            Filler::new(
                &placed,
                words,
                &Options { plan: Plan::quick(u64::MAX), threads: 1, ..options.clone() },
            )
        };
        let patience = WORD_PATIENCE
            [usize::from(matches!(advice.verdict, Verdict::Looking | Verdict::Unknown))];
        let mut trial = focus.trial.take();
        let result = advance(&mut trial, patience, start);
        focus.trial = trial;
        match result {
            None => {}
            Some(Err(Failure::Impossible(_))) if !is_hopeless => {
                advice.words.remove(focus.next);
                (advice.total, focus.dropped) = (advice.total - 1, focus.dropped + 1);
            }
            Some(result) => {
                advice.words[focus.next].is_confirmed = result.is_ok();
                focus.next += 1;
            }
        }
        if advice.verdict == Verdict::Unknown
            && Arc::ptr_eq(&focus.opened, puzzle)
            && advice.words.iter().any(|word| word.is_confirmed)
        {
            advice.verdict = Verdict::Yes;
        }
        Some(())
    }
}
