//! Everything that a notice can be about.

use serde::Serialize;

/// What a notice says. Its text arguments are printable, and those from the input are cut short.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "code", content = "arguments", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each argument is named in its code's sentence")]
pub enum Code {
    // Of a puzzle file.
    /// A line of a clue file, `text`, was skipped.
    NotAClue { text: String },
    /// A header of an xd file, `text`, has no colon.
    NotAHeader { text: String },
    /// The clue list `name` is of the wrong type.
    NotAClueList { name: String },
    /// A .puz does not match its checksums.
    StaleChecksums,
    /// The section `name` of a .puz does not match its checksum.
    StaleSection { name: String },
    /// The section `name` of a .puz is not of the grid's size.
    MisfitSection { name: String },
    /// A .puz has `count` more clues than entries.
    SurplusClues { count: usize },
    /// The file lacks the rebus of a `square`.
    MissingRebus { square: String },
    /// The grid has no place for the clue of an `entry`.
    ClueWithoutEntry { entry: String },
    /// No entry starts beside an arrowword's `clue`.
    ArrowWithoutEntry { clue: String },
    /// The answer beside the clue of an `entry` is not the grid's.
    AnswerDiffers { entry: String },
    /// The clue of an `entry` has no text.
    EmptyClue { entry: String },
    /// The file ends with `count` entries unclued.
    UncluedEntries { count: usize },
    /// An xd grid seems to use `.` for unknown letters.
    DotsReadAsBlocks,
    /// The pictures in clues were left out.
    PicturesInClues,
    /// The pictures in the grid were left out.
    PicturesInGrid,
    /// It has a number in each square, and no clues.
    CodedPuzzle,

    // Of a teacher's list.
    /// A hidden row, `text`, was left out.
    HiddenRow { text: String },
    /// A hidden `column`, which starts with `text`, was left out.
    HiddenColumn { column: String, text: String },
    /// Some hidden `text` was left out.
    HiddenText { text: String },
    /// A picture was left out. Here and below, `text` is that of its row or paragraph, or else the
    /// last before it. It is empty if there is none.
    PictureLeftOut { text: String },
    /// The picture of a `word` cannot be used, for a `reason` that is an English sentence.
    BadPicture { word: String, reason: String },
    /// A picture near `text` was left out, and its description was taken in its place.
    PictureDescribed { text: String },
    /// An equation near `text` was left out, because it cannot be read as one line of text.
    EquationLeftOut { text: String },
    /// A character of a picture font, near `text`, was left out.
    SymbolLeftOut { text: String },
    /// A chart near `text` was left out.
    ChartLeftOut { text: String },
    /// A SmartArt diagram near `text` was left out.
    DiagramLeftOut { text: String },
    /// An embedded file or control near `text` was left out.
    ObjectLeftOut { text: String },
    /// A footnote or an endnote near `text` was left out.
    FootnoteLeftOut { text: String },
    /// A formula near `text` was left out, because the file does not have its result.
    FormulaLeftOut { text: String },
    /// The cells near `text` that are beyond column number `limit` were left out.
    FarCellsLeftOut { text: String, limit: usize },
    /// The `text` at the top or the foot of each page was left out.
    PageMarginLeftOut { text: String },
    /// The prompt of a box that is not filled in, near `text`, was left out.
    PlaceholderLeftOut { text: String },
    /// A table inside a cell, near `text`, was read as that cell's text.
    TableInCell { text: String },
    /// The text in some `columns` was left out.
    UnusedColumns { columns: Vec<String> },
    /// A first row, `text`, was taken for the header.
    ReadAsHeader { text: String },
    /// A line, `text`, is set out unlike the words, and was left out.
    NotATerm { text: String },
    /// Where a word has several lines under it, only one is its clue.
    FurtherLinesLeftOut,
    /// A table whose first row is `text` is about something else than the words.
    TableLeftOut { text: String },
    /// The pictures of a sheet or of flashcards, `count` of them, were left out.
    PicturesLeftOut { count: usize },
    /// A row among the words, `text`, was taken for the heading of some of them.
    SectionHeading { text: String },
    /// A row, `text`, has nothing in the column of the answers.
    RowWithoutAnswer { text: String },
    /// Some of an answer as it was `written` was `dropped`.
    PartOfAnswerDropped { dropped: String, written: String },
    /// A `cell` holds a spreadsheet's `error`, such as `#N/A`.
    CellError { cell: String, error: String },
    /// A `word` has more than `limit` characters.
    AnswerTooLong { word: String, limit: usize },
    /// The clue of a `word` has more than `limit` characters.
    ClueTooLong { word: String, limit: usize },
    /// The clues were taken to be before the answers.
    CluesComeFirst,
    /// There are `count` more notices than were kept.
    MoreNotices { count: usize },

    // Of a teacher's list whose owner must choose how it is read.
    /// Two readings fit it as well as each other.
    CloseReadings,
    /// Several columns could be the clues.
    UnsureColumns,
    /// More than one column could be the answers.
    UnsureAnswers,
    /// A document has tables or sections about different things.
    SeveralParts,
    /// The first row, `text`, could be a header or a term.
    UnsureHeader { text: String },
    /// In the best reading, many terms do not look like a word and its clue, such as `example`.
    OddTerms { example: String },
    /// In the best reading, many answers are the same, such as `example`.
    EqualAnswers { example: String },
    /// The best reading leaves out `count` lines that could be terms.
    ManyLinesLeftOut { count: usize },

    // Of a word list.
    /// A line, `text`, is a spreadsheet's title or total.
    TitleOrTotal { text: String },
    /// A line, `text`, has something else in the place of its `score`.
    NotAScore { score: String, text: String },
    /// A line has more than `limit` characters.
    LineTooLong { limit: usize },
    /// A `word` has a sign inside it, as words do that were saved in an encoding which is not read.
    Garbled { word: String },
    /// There are `count` words that cannot be spelt in the list's alphabet.
    UnusableWords { count: usize },
    /// A list seems to be in its `own` language, and is spelt in the one `used` by its puzzle or its first list.
    OtherAlphabet { own: String, used: String },
    /// There are `count` pairs of different words that a grid spells alike, such as the `examples`.
    WordsMerged { count: usize, examples: Vec<String> },

    // Of a term on its way to a sheet.
    /// A `clue` has no answer.
    NoAnswer { clue: String },
    /// A `word` has no letter or digit.
    NoLetters { word: String },
    /// A `word` is a number, and the game needs letters.
    NoLettersToGuess { word: String },
    /// A `word` needs a clue, and the bank has none.
    NoClue { word: String },
    /// A `word` is spelt as the one on the line `first` is.
    Repeated { word: String, first: usize },
    /// A `word` was given a model-written `clue`.
    BorrowedClue { word: String, clue: String },
    /// The clues use their own answers, which became gaps in `count` of them.
    AnswersHiddenInClues { count: usize },
    /// A `word` has one letter, and so cannot cross another.
    TooShort { word: String },
    /// A `word` has more `letters` than a grid of this `width` and `height` has room for.
    TooLong { word: String, letters: usize, width: usize, height: usize },
    /// A `word` has no letter that the others have.
    SharesNoLetter { word: String },
    /// Every letter that a `word` could cross is taken.
    NoFreeCrossing { word: String },
    /// A `word` found no place within this `width` and `height`.
    NoRoom { word: String, width: usize, height: usize },
    /// A `word` is not three or more letters from A to Z, as a dense English grid needs.
    NotForNewspaper { word: String },
    /// The grid was filled out with `count` other answers, whose clues are model-written.
    CluesFromBank { count: usize },
    /// A `word` has symbols that its `spelling` in the grid lacks.
    SymbolsDropped { word: String, spelling: String },
    /// Every order of a `word`'s letters is itself, another of the list's, or a rude one.
    CannotScramble { word: String },
    /// Whichever letter of a `word` is left out, another of the list's would fit.
    NoLetterToHide { word: String },
    /// The words make only some `possible` different bingo cards, of the `cards` that are wanted.
    TooFewBingoWords { cards: usize, possible: usize },
    /// A `word` is not on a pack's sheet of this `kind`.
    NotOnSheet { word: String, kind: String },
    /// There are `count` words with no built-in picture, of which these `words` are the first.
    NoPictures { count: usize, words: Vec<String> },
    /// The grid lacks these `letters` of its message, so they are given.
    MessageLettersGiven { letters: Vec<String> },

    // Of printing.
    /// No font has these `characters`, of which only the first few are given.
    MissingCharacters { characters: Vec<char> },
}

/// What could be done about a notice. Each front end has its own way to do it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Hint {
    /// Write `?` for an unknown letter.
    MarkUnknownLetters,
    /// Write a clue, or choose a kind of sheet that needs none.
    WriteClue,
    /// Let words stand apart.
    AllowIslands,
    /// Allow a larger grid.
    AllowLargerGrid,
    /// Choose the part of a document that is to be read.
    ChooseSection,
    /// Supply a font.
    ChooseFont,
}

impl Code {
    pub(super) fn hint(&self) -> Option<Hint> {
        Some(match self {
            Self::DotsReadAsBlocks => Hint::MarkUnknownLetters,
            Self::NoClue { .. } => Hint::WriteClue,
            Self::TooShort { .. } | Self::SharesNoLetter { .. } | Self::NoFreeCrossing { .. } => {
                Hint::AllowIslands
            }
            Self::TooLong { .. } | Self::NoRoom { .. } => Hint::AllowLargerGrid,
            Self::TableLeftOut { .. } => Hint::ChooseSection,
            Self::MissingCharacters { .. } => Hint::ChooseFont,
            _ => return None,
        })
    }
}
