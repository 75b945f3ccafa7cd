//! What a teacher asks to be made of a list.

use super::activity::{Clues, Setting, SheetActivity};
use super::kinds::Kind;
use super::levels::{Aids, Level, Starters};
use super::looks::Theme;
use crate::construct::layout;
use crate::construct::word_search::Directions;
use crate::notice::{Code, Notice};
use crate::pictures::Art;

/// One version for each letter from A to Z.
pub const MAX_VERSIONS: usize = 26;
/// The most bingo cards in a set.
pub const MAX_BINGO_CARDS: usize = 200;
/// The number of bingo cards that are made unless another is asked for.
pub const USUAL_BINGO_CARDS: usize = 30;

/// Several activities from one list, none of which gives away another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pack {
    /// Five that suit the list.
    Suited,
    /// These, in this order.
    Of(Vec<Kind>),
}

/// What to make of a list. A setting that the kind does not [take](super::SheetActivity::takes) is
/// ignored, and help that is left as `None` is as the level has it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Order {
    /// The kind of sheet, unless there is a pack.
    pub kind: Kind,
    /// Several kinds instead of one.
    pub pack: Option<Pack>,
    /// Its title.
    pub title: String,
    /// The seed, the size and the spelling. Only words that cross have a use for the rest.
    pub layout: layout::Options,
    /// There is a sheet for each of these. With none, a sheet has its kind's usual help.
    pub levels: Vec<Level>,
    /// Which ways a word search's words run.
    pub directions: Option<Directions>,
    /// The letters to give away.
    pub starters: Option<usize>,
    /// Whether the answers are listed.
    pub word_bank: Option<bool>,
    /// Whether each clue says how long its answer is.
    pub lengths: Option<bool>,
    /// Whether a kind that can do without its clues shows them.
    pub clues: Option<bool>,
    /// How to draw a built-in picture for each word that has none of its own.
    pub pictures: Option<Art>,
    /// The lines of the terms that are to get none.
    pub lines_with_no_picture: Vec<usize>,
    /// A phrase to hide in the grid, or nothing.
    pub message: String,
    /// How many bingo cards.
    pub cards: Option<usize>,
    /// Whether a dense grid is a British lattice.
    pub lattice: bool,
    /// Whether the list's own words are shaded in a dense grid.
    pub shade: bool,
    /// How many different sheets. The default, 0, means 1.
    pub versions: usize,
    /// Whether to go on when a row is rejected, and to further versions when a word is left out.
    pub partial: bool,
}

/// One kind of sheet at one level.
#[derive(Clone, Copy, Debug)]
pub struct Job {
    pub kind: Kind,
    pub level: Option<Level>,
    pub aids: Aids,
}

impl Job {
    /// What its sheet does with clues.
    pub fn clues(&self) -> Clues {
        let activity = self.kind.activity();
        match activity.clues {
            usual if !activity.takes(Setting::Clues) => usual,
            _ if !self.aids.clues => Clues::Unused,
            // A word search's clues stand in place of its words.
            Clues::Unused => Clues::Required,
            usual => usual,
        }
    }
}

impl Order {
    /// Suits what is left open to the readers of a style. Call it once the levels and the directions
    /// are set: with neither, an early word search runs only across and down.
    pub fn suit_to(&mut self, theme: Theme) {
        if theme == Theme::Early && self.levels.is_empty() {
            self.directions.get_or_insert(Directions::Easy);
        }
    }

    /// The sheets of one kind that are to be made: one for each level.
    pub(super) fn jobs(&self, kind: Kind) -> Vec<Job> {
        let job = |level| Job { kind, level, aids: self.aids(kind.activity(), level) };
        if self.levels.is_empty() {
            return vec![job(None)];
        }
        self.levels.iter().map(|&level| job(Some(level))).collect()
    }

    /// A level's help, with whatever is asked for itself.
    fn aids(&self, activity: &SheetActivity, level: Option<Level>) -> Aids {
        let usual = level.map_or(activity.usual, |level| level.pick(activity.levels));
        let asked = |setting, flag: Option<bool>| flag.filter(|_| activity.takes(setting));
        let starters = self.starters.filter(|_| activity.takes(Setting::Starters));
        Aids {
            word_bank: asked(Setting::WordBank, self.word_bank).unwrap_or(usual.word_bank),
            lengths: asked(Setting::Lengths, self.lengths).unwrap_or(usual.lengths),
            clues: asked(Setting::Clues, self.clues).unwrap_or(usual.clues),
            starters: starters.map_or(usual.starters, Starters::Exactly),
            directions: self.directions.unwrap_or(usual.directions),
        }
    }

    /// How many different sheets of a kind there are to be at each level.
    pub(super) fn versions_of(&self, kind: Kind) -> usize {
        let most = if kind.activity().takes(Setting::Versions) { MAX_VERSIONS } else { 1 };
        self.versions.clamp(1, most)
    }

    /// Whether its sheets will do although some words were left out. One that its activity makes no
    /// sense for, such as "a" in a scramble, is no reason to stop, as nobody could mend that.
    pub fn can_do_without(&self, left_out: &[Notice]) -> bool {
        let is_unavoidable = |notice: &Notice| {
            matches!(notice.code, Code::CannotScramble { .. } | Code::NoLetterToHide { .. })
        };
        self.partial || left_out.iter().all(is_unavoidable)
    }

    /// Whether it is for no more than one sheet.
    pub fn is_for_one_sheet(&self) -> bool {
        self.pack.is_none() && self.levels.len() < 2 && self.versions_of(self.kind) == 1
    }
}
