//! From a filled grid to a puzzle: choosing its clues, and replacing the answers that clash.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::memory::{LONG_REST, Memory};
use super::size::Size;
use super::theme::Theme;
use crate::construct::edit::Refill;
use crate::construct::fill::{Options, Plan};
use crate::puzzle::{Draft, Grid, Puzzle, enumeration};
use crate::words::{WordList, are_forms, bank, shared_roots, stems};

/// The answers that are replaced before a grid is given up, and the steps for each.
const REPAIRS: usize = 12;
const REPAIR_STEPS: usize = 60;
/// An answer this long must not start or end another.
const TELLING: usize = 4;
/// One clue in so many is a pun where one can be had, and at most one in so many has a blank.
const SPICE: usize = 19;

/// An answer in the grid.
struct Placed {
    letters: String,
    /// Its theme's clue, if it is a theme entry.
    fixed: Option<&'static str>,
    /// The stems of the whole answer and of each of its words.
    stems: Vec<String>,
}

fn words_of(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_ascii_alphabetic())
        .filter(|word| word.len() >= 3)
        .map(str::to_ascii_lowercase)
}

impl Placed {
    fn new(answer: String, theme: Option<&Theme>) -> Option<Self> {
        let letters = answer.to_ascii_lowercase();
        let themer = theme.and_then(|theme| theme.entry(&letters));
        let spelling = themer.map(|entry| entry.spelling).or_else(|| bank::spelling(&letters))?;
        let parts = words_of(spelling).filter(|word| !["the", "and"].contains(&word.as_str()));
        let stems = parts.chain([letters.clone()]).flat_map(|word| stems(&word)).collect();
        Some(Self { letters, fixed: themer.map(|entry| entry.clue), stems })
    }

    /// Whether it shares a word with another answer, or starts or ends with all of it.
    fn echoes(&self, other: &Self) -> bool {
        let contains =
            self.letters.starts_with(&other.letters) || self.letters.ends_with(&other.letters);
        are_forms(&self.stems, &other.stems) || contains && other.letters.len() >= TELLING
    }
}

/// The places of the answers that a clue has in it, in any form.
fn told<'a>(clue: &str, answers: &'a [Placed]) -> impl Iterator<Item = usize> + use<'a> {
    let forms: HashSet<String> = words_of(clue).flat_map(|word| stems(&word)).collect();
    let squeezed = clue.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
    let is_told = move |letters: &String| {
        forms.contains(letters) || letters.len() > TELLING && squeezed.contains(letters)
    };
    (0..answers.len()).filter(move |&at| is_told(&answers[at].letters))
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
    grid.cells_mut().iter_mut().for_each(|cell| cell.locked = false);
    let mut draft = Draft::numbered(grid);
    for (entry, &clue) in draft.entries.iter_mut().zip(clues) {
        let letters = draft.grid.spell(&entry.cells, entry.direction)?.to_lowercase();
        let themer = theme.and_then(|theme| Some((theme, theme.entry(&letters)?)));
        let counts =
            enumeration(themer.map(|(_, own)| own.spelling).or_else(|| bank::spelling(&letters))?);
        entry.enumeration = (size == Size::Quick || counts.contains([',', '-'])).then_some(counts);
        entry.clue = Some(clue.into());
        for at in themer.into_iter().flat_map(|(theme, own)| theme.hidden(own)) {
            draft.grid[entry.cells[at]].circled = true;
        }
    }
    if let Some(theme) = theme {
        (draft.meta.title, draft.meta.explanation) = (theme.title.into(), theme.explanation());
    }
    Puzzle::new(draft).ok()
}

/// All that a grid is settled by.
pub struct Setting<'a> {
    pub size: Size,
    pub theme: Option<&'a Theme>,
    pub memory: &'a Memory,
}

impl Setting<'_> {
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
            let answers = entries
                .iter()
                .map(|entry| Placed::new(grid.spell(&entry.cells, entry.direction)?, self.theme));
            let answers: Vec<Placed> = answers.collect::<Option<_>>()?;
            let faulty =
                match self.clash(&answers).map_or_else(|| self.choose_clues(&answers, random), Err)
                {
                    Ok(clues) => return assemble(self.size, grid, self.theme, &clues),
                    Err(faulty) => faulty,
                };
            words = words.without([&answers[faulty].letters]);
            // Every answer in the bank is fit to print, so none is shunned as weak.
            let plan = Plan { second_search: 0, ..Plan::BEST };
            let options = Options { seed: random.random(), plan, ..Options::default() };
            let mut refill = Refill::around(&grid, &entries[faulty].cells, &words, &options);
            (0..REPAIR_STEPS).find(|_| refill.step());
            grid = refill.finish().ok()?;
        }
        None
    }

    /// Whether a puzzle keeps the rules as it is.
    pub fn accepts(&self, puzzle: &Puzzle) -> bool {
        let answers =
            (0..puzzle.entries().len()).map(|id| Placed::new(puzzle.answer(id)?, self.theme));
        let Some(answers) = answers.collect::<Option<Vec<Placed>>>() else { return false };
        let is_sound = |at: usize| {
            let clue =
                puzzle.entries()[at].clue.as_ref().map(|clue| clue.plain()).unwrap_or_default();
            answers[at].fixed.is_some() || self.allows(&clue, at, &answers)
        };
        self.clash(&answers).is_none() && (0..answers.len()).all(is_sound)
    }

    fn allows(&self, clue: &str, at: usize, answers: &[Placed]) -> bool {
        self.memory.is_rested(clue) && told(clue, answers).all(|other| other == at)
    }

    /// An answer that must go, whatever the clues are. Of two, it is the shorter.
    fn clash(&self, answers: &[Placed]) -> Option<usize> {
        let is_free = |&at: &usize| answers[at].fixed.is_none();
        let pairs = (0..answers.len()).flat_map(|a| (0..answers.len()).map(move |b| (a, b)));
        let echoes = pairs.filter(|&(a, b)| a != b && answers[a].echoes(&answers[b]));
        let related = shared_roots(&Vec::from_iter(answers.iter().map(|answer| &answer.letters)));
        let lesser = |(a, b): (usize, usize)| {
            [a, b].into_iter().filter(is_free).min_by_key(|&at| answers[at].letters.len())
        };
        let given_away =
            answers.iter().filter_map(|answer| answer.fixed).flat_map(|clue| told(clue, answers));
        let tired = (0..answers.len()).filter(|&at| !self.memory.allows(&answers[at].letters));
        echoes.chain(related).find_map(lesser).or(given_away.chain(tired).find(is_free))
    }

    /// A clue for each answer, or else an answer that has none. Each gets the one that has rested
    /// longest, within the puzzle's share of puns and of blanks.
    fn choose_clues(
        &self,
        answers: &[Placed],
        random: &mut ChaCha8Rng,
    ) -> Result<Vec<&'static str>, usize> {
        let mut choices = Vec::new();
        for (at, answer) in answers.iter().enumerate() {
            let mut clues = bank::clues(&answer.letters);
            clues.retain(|clue| self.allows(clue, at, answers));
            clues.shuffle(random);
            clues.sort_by_key(|clue| std::cmp::Reverse(self.memory.age(clue)));
            choices.push(answer.fixed.map_or(clues, |clue| vec![clue]));
        }
        // Those with no choice go first, and then the long ones, which are the best places for puns.
        let mut order: Vec<usize> = (0..answers.len()).collect();
        order.shuffle(random);
        order.sort_by_key(|&at| (choices[at].len() > 1, answers[at].letters.len() < 6));
        let (share, mut chosen) = ((answers.len() + SPICE / 2) / SPICE, vec![""; answers.len()]);
        for at in order {
            let has_room =
                |kind: fn(&str) -> bool| chosen.iter().filter(|clue| kind(clue)).count() < share;
            let unused = || choices[at].iter().copied().filter(|clue| !chosen.contains(clue));
            let pun = unused().find(|clue| {
                is_pun(clue) && has_room(is_pun) && self.memory.age(clue) >= LONG_REST / 2
            });
            let usual =
                || unused().find(|clue| !is_pun(clue) && (!has_blank(clue) || has_room(has_blank)));
            chosen[at] = pun.or_else(usual).or_else(|| unused().next()).ok_or(at)?;
        }
        Ok(chosen)
    }
}
