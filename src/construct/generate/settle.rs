//! From a filled grid to a puzzle: choosing its clues, and replacing the answers that clash.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::answers::{GridAnswer, given_away_by, words_of};
use super::memory::{LONG_REST, Memory};
use super::size::Size;
use super::theme::Theme;
use crate::construct::edit::Refill;
use crate::construct::fill::{Options, Plan};
use crate::puzzle::{Draft, Grid, Puzzle, enumeration};
use crate::words::{WordList, bank, shared_roots, stems};

/// The answers that are replaced before a grid is given up, and the steps for each.
const REPAIRS: usize = 12;
const REPAIR_STEPS: usize = 60;
/// One clue in so many is a pun where one can be had, and at most one in so many has a blank.
const CLUES_PER_PUN: usize = 19;
/// Answers from this length are the best places for puns.
const PUN_LENGTH: usize = 6;

/// What comes of looking for a grid's clues.
enum Clueing {
    /// A clue for each answer.
    Done(Vec<&'static str>),
    /// The answer with this index must be replaced first.
    Replace(usize),
}

fn is_pun(clue: &str) -> bool {
    clue.ends_with('?')
}

fn has_blank(clue: &str) -> bool {
    clue.contains("__")
}

/// A grid's puzzle, with a clue for each entry in the standard order.
pub fn assemble(
    size: Size,
    mut grid: Grid,
    theme: Option<&Theme>,
    clues: &[&str],
) -> Option<Puzzle> {
    for cell in grid.cells_mut() {
        cell.locked = false;
    }
    let mut draft = Draft::numbered(grid);
    for (entry, &clue) in draft.entries.iter_mut().zip(clues) {
        let letters = draft.grid.spell(&entry.cells, entry.direction)?.to_lowercase();
        let themed = theme.and_then(|theme| theme.entry(&letters));
        let spelling = themed.map(|themed| themed.spelling).or_else(|| bank::spelling(&letters))?;
        let counts = enumeration(spelling);
        entry.enumeration = (size == Size::Quick || counts.contains([',', '-'])).then_some(counts);
        entry.clue = Some(clue.into());
        if let Some(theme) = theme
            && let Some(themed) = themed
        {
            for index in theme.hidden(themed) {
                draft.grid[entry.cells[index]].circled = true;
            }
        }
    }
    if let Some(theme) = theme {
        draft.meta.title = theme.title.into();
        draft.meta.explanation = theme.explanation();
    }
    Puzzle::new(draft).ok()
}

/// Turns filled grids into puzzles of one size and theme, on one day.
pub struct Settler<'a> {
    pub size: Size,
    pub theme: Option<&'a Theme>,
    pub memory: &'a Memory,
}

impl Settler<'_> {
    /// The answers less those that the theme's clues give away.
    pub fn usable(&self, answers: &WordList) -> WordList {
        let entries = self.theme.iter().flat_map(|theme| &theme.entries);
        answers.without(
            entries
                .flat_map(|entry| words_of(entry.clue).chain(words_of(entry.spelling)))
                .flat_map(|word| stems(&word)),
        )
    }

    /// The puzzle of a filled grid, whose locked letters stay, unless it cannot be mended.
    pub fn settle(
        &self,
        mut grid: Grid,
        words: &WordList,
        random: &mut ChaCha8Rng,
    ) -> Option<Puzzle> {
        let mut words = words.clone();
        for _ in 0..REPAIRS {
            let entries = Draft::numbered(grid.clone()).entries;
            let answers = entries.iter().map(|entry| {
                GridAnswer::new(&grid.spell(&entry.cells, entry.direction)?, self.theme)
            });
            let answers: Vec<GridAnswer> = answers.collect::<Option<_>>()?;
            let faulty = match self.choose_clues(&answers, random) {
                Clueing::Done(clues) => return assemble(self.size, grid, self.theme, &clues),
                Clueing::Replace(faulty) => faulty,
            };
            words = words.without([&answers[faulty].letters]);
            // Every answer in the bank is fit to print, so none is shunned as weak.
            let plan = Plan { second_search: 0, ..Plan::BEST };
            let options = Options { seed: random.random(), plan, ..Options::default() };
            let mut refill = Refill::around(&grid, &entries[faulty].cells, &words, &options);
            for _ in 0..REPAIR_STEPS {
                if refill.step() {
                    break;
                }
            }
            grid = refill.finish().ok()?;
        }
        None
    }

    /// Whether a puzzle keeps the rules as it is.
    pub fn accepts(&self, puzzle: &Puzzle) -> bool {
        let answers =
            (0..puzzle.entries().len()).map(|id| GridAnswer::new(&puzzle.answer(id)?, self.theme));
        let Some(answers) = answers.collect::<Option<Vec<GridAnswer>>>() else { return false };
        let is_sound = |index: usize| {
            let clue =
                puzzle.entries()[index].clue.as_ref().map(|clue| clue.plain()).unwrap_or_default();
            answers[index].theme_clue.is_some() || self.allows(&clue, index, &answers)
        };
        self.clash(&answers).is_none() && (0..answers.len()).all(is_sound)
    }

    fn allows(&self, clue: &str, index: usize, answers: &[GridAnswer]) -> bool {
        self.memory.is_rested(clue)
            && given_away_by(clue, answers).all(|mentioned| mentioned == index)
    }

    /// An answer that must go, whatever the clues are. Of two, it is the shorter.
    fn clash(&self, answers: &[GridAnswer]) -> Option<usize> {
        let is_replaceable = |&index: &usize| answers[index].theme_clue.is_none();
        let pairs = (0..answers.len()).flat_map(|a| (0..answers.len()).map(move |b| (a, b)));
        let echoes = pairs.filter(|&(a, b)| a != b && answers[a].echoes(&answers[b]));
        let related = shared_roots(&Vec::from_iter(answers.iter().map(|answer| &answer.letters)));
        let shorter = |(a, b): (usize, usize)| {
            [a, b]
                .into_iter()
                .filter(is_replaceable)
                .min_by_key(|&index| answers[index].letters.len())
        };
        let given_away = answers
            .iter()
            .filter_map(|answer| answer.theme_clue)
            .flat_map(|clue| given_away_by(clue, answers));
        let overused =
            (0..answers.len()).filter(|&index| !self.memory.allows(&answers[index].letters));
        echoes.chain(related).find_map(shorter).or(given_away.chain(overused).find(is_replaceable))
    }

    /// The clues that an answer may have, the one that has rested longest first.
    fn usable_clues(
        &self,
        index: usize,
        answers: &[GridAnswer],
        random: &mut ChaCha8Rng,
    ) -> Vec<&'static str> {
        let mut clues = bank::clues(&answers[index].letters);
        clues.retain(|clue| self.allows(clue, index, answers));
        clues.shuffle(random);
        clues.sort_by_key(|clue| std::cmp::Reverse(self.memory.age(clue)));
        match answers[index].theme_clue {
            Some(clue) => vec![clue],
            None => clues,
        }
    }

    /// Gives each answer the clue that has rested longest, within the puzzle's share of puns and of
    /// blanks.
    fn choose_clues(&self, answers: &[GridAnswer], random: &mut ChaCha8Rng) -> Clueing {
        if let Some(faulty) = self.clash(answers) {
            return Clueing::Replace(faulty);
        }
        let choices: Vec<_> =
            (0..answers.len()).map(|index| self.usable_clues(index, answers, random)).collect();
        // Those with no choice go first, and then the long ones, which are the best places for puns.
        let mut order: Vec<usize> = (0..answers.len()).collect();
        order.shuffle(random);
        order.sort_by_key(|&index| {
            (choices[index].len() > 1, answers[index].letters.len() < PUN_LENGTH)
        });
        let mut chosen = vec![""; answers.len()];
        for index in order {
            match self.pick_clue(&choices[index], &chosen) {
                Some(clue) => chosen[index] = clue,
                None => return Clueing::Replace(index),
            }
        }
        Clueing::Done(chosen)
    }

    /// A pun if there is room for one, or else a plain clue, or else any that is not in use.
    /// `chosen` has an item for every entry, which is empty until it has its clue.
    fn pick_clue(&self, choices: &[&'static str], chosen: &[&'static str]) -> Option<&'static str> {
        let share = (chosen.len() + CLUES_PER_PUN / 2) / CLUES_PER_PUN;
        let has_room =
            |kind: fn(&str) -> bool| chosen.iter().filter(|clue| kind(clue)).count() < share;
        let unused = || choices.iter().copied().filter(|clue| !chosen.contains(clue));
        let is_fresh_pun = |clue: &&str| {
            is_pun(clue) && has_room(is_pun) && self.memory.age(clue) >= LONG_REST / 2
        };
        let is_plain = |clue: &&str| !is_pun(clue) && (!has_blank(clue) || has_room(has_blank));
        unused().find(is_fresh_pun).or_else(|| unused().find(is_plain)).or_else(|| unused().next())
    }
}
