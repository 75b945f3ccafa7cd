//! What goes into an editor, and what it reports back.

use serde::Serialize;

use crate::construct::edit::change::Change;
use crate::play::Move;

/// Something that a constructor asks for. One that has no meaning during a selection, a search or
/// a choice among offers cancels that first.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command {
    /// Moves, types or erases as a solver's key would. In a selection, a move stretches it.
    Play(Move),
    /// Changes the document.
    Change(Change),
    /// Takes back the last change, with any change of score that went with it.
    Undo,
    /// Makes an undone change again.
    Redo,
    /// Goes on from a half turn to a mirror, and from that to no symmetry.
    NextSymmetry,

    /// Highlights the word at this place in the list for the cursor's entry.
    ChooseWord(usize),
    /// Highlights the next word.
    NextWord,
    /// Highlights the word before.
    PreviousWord,
    /// Writes in the highlighted word, or with none, goes to the next unfilled entry.
    TakeWord,
    /// Bans the highlighted word, or else bans the cursor's answer and replaces it.
    Ban,
    /// Sets a personal score, from a line such as `OREO;50`.
    Score(String),

    /// Starts to select the squares between here and wherever the cursor goes.
    Select,
    /// Erases the selection, or with none, all that is not locked.
    Erase,
    /// Searches for a fill of the selection. With none, it is of the empty squares, or in a full
    /// grid of all that is not locked.
    Fill,
    /// Searches for blocks for these theme entries, in place of the grid.
    PlaceTheme(Vec<String>),
    /// Searches for blocks round what the grid has.
    FindBlocks,

    /// Shows the next of a search's offers, and searches for more after the last.
    NextOffer,
    /// Shows the offer before.
    PreviousOffer,
    /// Takes the offered fill, or the offered blocks without their fill.
    Accept,
    /// Takes the offer with all of its letters.
    AcceptFilled,
    /// Ends a selection, a search or a choice.
    Cancel,

    /// Sets an entry's clue. A model-written one stays marked so until its text changes.
    WriteClue {
        /// The entry's id.
        entry: usize,
        /// The clue, as [`Change::Clue`] takes it.
        text: String,
    },
    /// Gives an entry the next of the clues on offer for it.
    NextClueOffer(usize),
    /// Gives it the one before.
    PreviousClueOffer(usize),
    /// Takes a clue on offer for every answer that has none.
    BorrowClues,
    /// Goes to the problem or note at this place in the report, or to its next entry.
    GoToFinding(usize),
}

/// Something that has happened, for the front end to tell or to store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each field is named in its event's sentence")]
pub enum Event {
    /// The personal `score` of a `word` has changed, or has been taken out. This is to be stored.
    ScoreChanged { word: String, score: Option<u32> },
    /// A `word` has been given a `score` on purpose.
    Scored { word: String, score: u32 },
    /// A `word` that is not in the grid has been banned.
    Banned { word: String },
    /// A `word` has been banned and replaced, and so many answers have `changed`.
    Replaced { word: String, changed: usize },
    /// A `word` has been banned, and was erased as nothing was found to replace it.
    Erased { word: String },
    /// A search has ended with nothing, for this `cause`.
    SearchFailed { cause: String },
    /// Clues were taken: so many `listed` in the word list and so many `banked`. Some are `lacking`.
    CluesBorrowed { listed: usize, banked: usize, lacking: usize },
    /// The cursor has gone to a finding with this `message`. If it is mended in the clues, `clue`
    /// is the entry to show there.
    AtFinding { message: String, clue: Option<usize> },
}
