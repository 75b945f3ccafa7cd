//! An English sentence for each code.

use super::code::Code;

/// Where something is in a document, which has no line numbers.
fn near(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!(" near '{text}'") }
}

impl Code {
    /// What happened, as a sentence with no capital and no full stop. It leaves the place and the
    /// hint to the front end.
    pub fn in_english(&self) -> String {
        match self {
            Self::NotAClue { text } => format!("'{text}' is not a clue, and was skipped"),
            Self::NotAHeader { text } => format!("'{text}' is not 'Key: value', and was ignored"),
            Self::NotAClueList { name } => {
                format!("the clue list '{name}' is not a list, and was ignored")
            }
            Self::StaleChecksums => {
                "the checksums do not match: the file was edited, or may be damaged".into()
            }
            Self::StaleSection { name } => {
                format!("the checksum of its {name} section does not match")
            }
            Self::MisfitSection { name } => {
                format!("its {name} section does not fit the grid, and was ignored")
            }
            Self::SurplusClues { count } => {
                format!("{count} clues beyond the grid's entries were ignored")
            }
            Self::MissingRebus { square } => {
                format!("the rebus in {square} is missing; the file may be cut short")
            }
            Self::ClueWithoutEntry { entry } => format!("the clue '{entry}' matches no entry"),
            Self::ArrowWithoutEntry { clue } => {
                format!("no entry starts beside the square of the clue '{clue}'")
            }
            Self::AnswerDiffers { entry } => {
                format!("the answer to {entry} differs from the grid, which was kept")
            }
            Self::EmptyClue { entry } => format!("the clue {entry} has no text"),
            Self::UncluedEntries { count: 1 } => {
                "1 entry has no clue; the file may be cut short".into()
            }
            Self::UncluedEntries { count } => {
                format!("{count} entries have no clue; the file may be cut short")
            }
            Self::DotsReadAsBlocks => {
                "each . in the grid was read as a block, but the clues need more squares".into()
            }
            Self::PicturesInClues => {
                "the pictures in the clues cannot be shown, and were left out".into()
            }
            Self::PicturesInGrid => {
                "the pictures in the grid cannot be shown, and were left out".into()
            }
            Self::CodedPuzzle => "this looks like a coded puzzle; \
                a letter is not copied to the other squares of its number"
                .into(),

            Self::HiddenRow { text } => format!("left out the hidden row '{text}'"),
            Self::HiddenColumn { column, text } => {
                format!("left out the hidden column {column}, which starts with '{text}'")
            }
            Self::HiddenText { text } => format!("left out the hidden text '{text}'"),
            Self::PictureLeftOut { text } => format!("left out a picture{}", near(text)),
            Self::PictureDescribed { text } => {
                format!("left out a picture{}, and used its description", near(text))
            }
            Self::EquationLeftOut { text } => format!(
                "left out an equation{}, which cannot be read as a line of text",
                near(text)
            ),
            Self::SymbolLeftOut { text } => {
                format!("left out a symbol{}, which only its own font can show", near(text))
            }
            Self::ChartLeftOut { text } => format!("left out a chart{}", near(text)),
            Self::DiagramLeftOut { text } => format!("left out a SmartArt diagram{}", near(text)),
            Self::ObjectLeftOut { text } => format!("left out an embedded object{}", near(text)),
            Self::FootnoteLeftOut { text } => format!("left out a footnote{}", near(text)),
            Self::FormulaLeftOut { text } => {
                format!("left out a formula{} that has no saved result", near(text))
            }
            Self::FarCellsLeftOut { text, limit } => {
                format!("left out the cells{} that are beyond column {limit}", near(text))
            }
            Self::PageMarginLeftOut { text } => {
                format!("left out '{text}', which is in the page's header or footer")
            }
            Self::PlaceholderLeftOut { text } => {
                format!("left out the prompt of a box that is not filled in{}", near(text))
            }
            Self::TableInCell { text } => {
                format!("a table inside a cell{} was read as that cell's text", near(text))
            }
            Self::UnusedColumns { columns } => {
                format!("left out the text in column {}", columns.join(", "))
            }
            Self::ReadAsHeader { text } => {
                format!("'{text}' was read as a header, and is not one of the words")
            }
            Self::NotATerm { text } => format!("left out '{text}', which is unlike the words"),
            Self::FurtherLinesLeftOut => "left out the further lines under each word".into(),
            Self::TableLeftOut { text } => format!("left out the table that starts '{text}'"),
            Self::PicturesLeftOut { count: 1 } => "left out a picture".into(),
            Self::PicturesLeftOut { count } => format!("left out {count} pictures"),
            Self::SectionHeading { text } => format!("left out the heading '{text}'"),
            Self::RowWithoutAnswer { text } => format!("left out '{text}', which has no answer"),
            Self::PartOfAnswerDropped { dropped, written } => {
                format!("left '{dropped}' out of '{written}'")
            }
            Self::CellError { cell, error } => format!("{cell} holds the error {error}"),
            Self::AnswerTooLong { word, limit } => {
                format!("the word '{word}' is longer than the limit of {limit} characters")
            }
            Self::ClueTooLong { word, limit } => {
                format!("the clue for '{word}' is longer than the limit of {limit} characters")
            }
            Self::CluesComeFirst => {
                "the clues seem to come before the answers, and were read so".into()
            }
            Self::MoreNotices { count } => format!("there are {count} more such warnings"),

            Self::CloseReadings => "this list can be read in more than one way".into(),
            Self::UnsureColumns => "more than one column could be the clues".into(),
            Self::UnsureAnswers => "more than one column could be the answers".into(),
            Self::SeveralParts => "its parts seem to be about different things".into(),
            Self::UnsureHeader { text } => {
                format!("'{text}' could be a header or one of the words")
            }
            Self::OddTerms { example } => {
                format!("many rows do not look like a word and its clue, such as '{example}'")
            }
            Self::EqualAnswers { example } => {
                format!("many of the answers would be the same, such as '{example}'")
            }
            Self::ManyLinesLeftOut { count } => {
                format!("the likeliest reading leaves out {count} lines that could be words")
            }

            Self::TitleOrTotal { text } => {
                format!("left out '{text}', which is a title or a total")
            }
            Self::NotAScore { score, text } => {
                format!("left out '{text}', since '{score}' is not a score")
            }
            Self::LineTooLong { limit } => {
                format!("left out a line that is longer than the limit of {limit} characters")
            }
            Self::Garbled { word } => {
                format!("left out '{word}', whose letters look garbled; save the file as UTF-8")
            }
            Self::UnusableWords { count } => {
                let words = if *count == 1 { "word" } else { "words" };
                format!("left out {count} {words} with digits, another alphabet or over 64 letters")
            }
            Self::OtherAlphabet { own, used } => {
                format!("it seems to be in {own}, but is spelt as {used}")
            }
            Self::WordsMerged { count, examples } => {
                let words = if *count == 1 { "word is" } else { "words are" };
                let others = if *count > examples.len() { ", and others" } else { "" };
                format!(
                    "{count} {words} the same as another in a grid, and taken for it ({}{others}); if they differ by an accent, --accents strict keeps them apart",
                    examples.join(", ")
                )
            }

            Self::NoAnswer { clue } => format!("the clue '{clue}' has no answer"),
            Self::NoLetters { word } => format!("'{word}' has no letters"),
            Self::NoLettersToGuess { word } => format!("'{word}' has no letters to guess"),
            Self::NoClue { word } => format!("'{word}' has no clue"),
            Self::Repeated { word, first: 0 } => format!("'{word}' is a duplicate"),
            Self::Repeated { word, first } => {
                format!("'{word}' is a duplicate of the answer on line {first}")
            }
            Self::BorrowedClue { word, clue } => {
                format!("'{word}' was given the model-written clue '{clue}'")
            }
            Self::AnswersHiddenInClues { count } => {
                format!("the clues use their own answers, so {count} of them were given a gap")
            }
            Self::TooShort { word } => format!("'{word}' has fewer than two letters or digits"),
            Self::TooLong { word, letters, width, height } => {
                format!("'{word}' has {letters} letters, too long for {width}x{height}")
            }
            Self::SharesNoLetter { word } => {
                format!("'{word}' shares no letter with the words in the grid")
            }
            Self::NoFreeCrossing { word } => format!("'{word}' found no free letter to cross"),
            Self::NoRoom { word, width, height } => {
                format!("'{word}' found no room within {width}x{height}")
            }
            Self::NotForNewspaper { word } => {
                format!(
                    "'{word}' is not three or more letters from A to Z; lengthen it, or spell out its digits"
                )
            }
            Self::CluesFromBank { count } => {
                format!("the other {count} answers are common words, with model-written clues")
            }
            Self::SymbolsDropped { word, spelling } => {
                format!("'{word}' is '{spelling}' in the grid")
            }
            Self::CannotScramble { word } => {
                format!(
                    "'{word}' has no scramble that is not itself, another listed word or a rude one"
                )
            }
            Self::NoLetterToHide { word } => {
                format!("without any one letter, '{word}' would look like another listed word")
            }
            Self::TooFewBingoWords { cards, possible } => {
                format!("these words make only {possible} different bingo cards, and not {cards}")
            }
            Self::NotOnSheet { word, kind } => format!("'{word}' is not on the {kind} sheet"),
            Self::NoPictures { count, words } => {
                let others = if *count > words.len() { " and others" } else { "" };
                format!(
                    "there is no sure picture of {}{others}; \
                    give a word your own, with an emoji or an image file as its clue",
                    words.join(", ")
                )
            }
            Self::MessageLettersGiven { letters } => {
                format!(
                    "the message is printed with its {}, which the grid lacks",
                    letters.join(", ")
                )
            }
            Self::BadPicture { word, reason } => {
                format!("the picture for '{word}' cannot be used: {reason}")
            }

            Self::MissingCharacters { characters } => {
                let name = |&c: &char| format!("{c} (U+{:04X})", u32::from(c));
                let names = characters.iter().map(name).collect::<Vec<_>>().join(", ");
                format!("the font lacks these characters, which print as \u{FFFD}: {names}")
            }
        }
    }
}
