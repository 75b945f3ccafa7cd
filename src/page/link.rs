//! A page as text for an address. This is a stored format: its version, a dot, and then JSON,
//! compressed by zlib, in base 64 for URLs. zlib's checksum shows a cut or a change.
//!
//! Version 2 is version 1 made a third shorter. It is compressed against a text of common phrases,
//! and leaves out the entries and the words that the grid implies.
//!
//! Version 3 adds pictures, messages, small letters and the games that have no grid. Version 4 adds
//! homework, and Check or Reveal without the other. A link is written in the oldest version that
//! holds it, so that an older studio can play it.
//!
//! `web/studio/loading/link` reads links too, and must change along with this.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::compression::{compress, decompress};
use super::data;
use super::exercises;
use super::options::{Help, Options};
use super::packed::LinkPuzzle;
use crate::Alphabet;
use crate::construct::layout::MAX_WORDS;
use crate::construct::sheet::{
    Body, Case, Exercise, Kind, MessageSquare, Output, Sheet, Style, Theme, WordGrid,
};
use crate::error::{Result, fail, fault};
use crate::homework::Marking;
use crate::limits::Field;
use crate::pictures::Picture;
use crate::puzzle::{Puzzle, is_default};
use crate::text::one_line;
use crate::words::Term;

const VERSION: u32 = 4;

/// These stand for a tied word that is its entry's letters in small ones, or with one capital.
const IN_SMALL_LETTERS: &str = "";
const WITH_ONE_CAPITAL: &str = "^";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Game {
    /// The kind's name, the puzzle, and the words as they were typed if that says more than the grid.
    Sheet(String, LinkPuzzle, Vec<String>),
    /// The title, and each word with its hint.
    Hangman(String, Vec<(String, Option<String>)>),
    /// The kind's name, the title, each word with its clue, and how they are set out.
    Exercise(String, String, Vec<(String, Option<String>)>, Value),
}

/// What version 3 has added, besides a kind of game.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Additions {
    /// One for each entry, or where there is no grid, for each word.
    #[serde(skip_serializing_if = "is_default")]
    pictures: Vec<Option<Picture>>,
    /// The clue that a word search lists for each entry.
    #[serde(skip_serializing_if = "is_default")]
    prompts: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    message: Vec<MessageSquare>,
    #[serde(skip_serializing_if = "is_default")]
    lower_case: bool,
    #[serde(skip_serializing_if = "is_default")]
    early: bool,
}

impl Additions {
    fn of(sheet: &Sheet, options: &Options) -> Self {
        Self {
            pictures: data::pictures(sheet).into_iter().map(Option::<&_>::cloned).collect(),
            prompts: data::prompts(sheet).into_iter().map(String::from).collect(),
            message: sheet.extras().message.clone(),
            lower_case: options.is_lower_case(),
            early: options.theme == Theme::Early,
        }
    }

    /// Gives them to a sheet whose terms are in the order of its entries, and to its options.
    fn apply(self, sheet: &mut Sheet, options: &mut Options) -> Result<()> {
        let count = sheet.terms().len();
        if ![self.pictures.len(), self.prompts.len()]
            .iter()
            .all(|length| [0, count].contains(length))
        {
            fail!(Malformed, "the link's pictures do not match its words");
        }
        sheet.extras.lists_clues = !self.prompts.is_empty();
        sheet.extras.message = self.message;
        for (term, picture) in sheet.terms_mut().iter_mut().zip(self.pictures) {
            term.picture = picture;
        }
        for (term, prompt) in sheet.terms_mut().iter_mut().zip(self.prompts) {
            term.clue = Some(one_line(&prompt));
        }
        options.theme = if self.early { Theme::Early } else { Theme::Plain };
        options.case = Some(if self.lower_case { Case::Lower } else { Case::Upper });
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct Link {
    game: Game,
    /// Whether there is a word for each entry, in order. Otherwise they are matched by spelling.
    #[serde(default, skip_serializing_if = "is_default")]
    tied: bool,
    /// It is left out where it is [`usual_style`].
    #[serde(default, skip_serializing_if = "is_default")]
    style: Option<Style>,
    lang: String,
    /// The first links have none, so any accent may be left out in them, as it then could.
    #[serde(default, skip_serializing_if = "is_default")]
    alphabet: Alphabet,
    #[serde(default, skip_serializing_if = "is_default")]
    no_reveal: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    word_bank: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    instructions: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    misses: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    snowman: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    more: Additions,
    /// The help that is offered, if that is only one of its two kinds.
    #[serde(default, skip_serializing_if = "is_default")]
    help: Option<Help>,
    #[serde(default, skip_serializing_if = "is_default")]
    marking: Option<Marking>,
}

impl Link {
    fn oldest_version(&self) -> u32 {
        if self.help.is_some() || self.marking.is_some() {
            4
        } else if !is_default(&self.more) || matches!(self.game, Game::Exercise(..)) {
            3
        } else {
            2
        }
    }
}

/// A puzzle with typed words came from a list.
fn usual_style(puzzle: &Puzzle, words: &[String]) -> Style {
    if words.is_empty() { Style::of(puzzle) } else { Style::Worksheet }
}

/// Each entry's word as it was typed, or none if the grid spells them all just so.
fn typed_words(sheet: &Sheet, grid: &WordGrid) -> Vec<String> {
    let is_plain = data::pictures(sheet).is_empty() && !sheet.extras().lists_clues;
    if is_plain && sheet.words().iter().all(|word| word.text == word.letters) {
        return Vec::new();
    }
    let word = |entry| grid.term_of(entry).map(|at| sheet.terms()[at].answer.clone());
    (0..grid.puzzle().entries().len()).filter_map(word).collect()
}

/// The signs for an entry's word, each with the word that it stands for.
fn abbreviations(puzzle: &Puzzle, entry: usize) -> [(&'static str, String); 2] {
    let parts = puzzle.linked(entry).into_iter();
    let letters: String = parts.filter_map(|part| puzzle.answer(part)).collect();
    let (first, rest) = letters.split_at(letters.ceil_char_boundary(1));
    [
        (IN_SMALL_LETTERS, letters.to_ascii_lowercase()),
        (WITH_ONE_CAPITAL, format!("{first}{}", rest.to_ascii_lowercase())),
    ]
}

fn abbreviate(words: &mut [String], puzzle: &Puzzle) {
    for (entry, word) in words.iter_mut().enumerate() {
        let mut forms = abbreviations(puzzle, entry).into_iter();
        if let Some((sign, _)) = forms.find(|(_, form)| form == word) {
            *word = sign.into();
        }
    }
}

fn expand(words: &mut [String], puzzle: &Puzzle) {
    for (entry, word) in words.iter_mut().enumerate().take(puzzle.entries().len()) {
        let mut forms = abbreviations(puzzle, entry).into_iter();
        if let Some((_, form)) = forms.find(|(sign, _)| sign == word) {
            *word = form;
        }
    }
}

pub fn write(sheet: &Sheet, options: &Options, marking: Option<&Marking>) -> String {
    let (game, tied, style) = match sheet.grid() {
        Some(grid) => {
            let mut words = typed_words(sheet, grid);
            let tied = words.len() == grid.puzzle().entries().len();
            let is_usual = sheet.style == usual_style(grid.puzzle(), &words);
            if tied {
                abbreviate(&mut words, grid.puzzle());
            }
            let name = sheet.kind().activity().name.into();
            let game = Game::Sheet(name, LinkPuzzle::of(grid.puzzle()), words);
            (game, tied, (!is_usual).then_some(sheet.style))
        }
        None => {
            let terms = sheet.terms().iter().map(|term| (term.answer.clone(), term.clue.clone()));
            let (name, title) = (sheet.kind().activity().name.into(), sheet.title().into());
            let game = match sheet.exercise().filter(|&exercise| *exercise != Exercise::Words) {
                Some(exercise) => Game::Exercise(
                    name,
                    title,
                    terms.collect(),
                    exercises::shortened(exercise, sheet.terms()),
                ),
                None => Game::Hangman(title, terms.collect()),
            };
            (game, false, None)
        }
    };
    let Options { language, help, word_bank, instructions, misses, snowman, .. } = options.clone();
    let link = Link {
        game,
        tied,
        style,
        lang: language.code().into(),
        alphabet: sheet.alphabet(),
        no_reveal: help == Help::NONE,
        word_bank,
        instructions,
        misses,
        snowman,
        more: Additions::of(sheet, options),
        help: (help.check != help.reveal).then_some(help),
        marking: marking.cloned(),
    };
    let json = serde_json::to_vec(&link).expect("its maps have text keys");
    format!("{}.{}", link.oldest_version(), compress(&json))
}

pub fn read(text: &str) -> Result<(Sheet, Options, Option<Marking>)> {
    let damaged = || {
        fault!(
            Truncated,
            "this link has been cut short or changed; ask for it again, and copy all of it"
        )
    };
    // A link that ends a sentence often takes the full stop along.
    let text = text.trim_end_matches(['.', ',', ')', '>', '!', ' ']);
    let (version, body) = text.split_once('.').ok_or_else(damaged)?;
    match version.parse::<u32>() {
        Ok(1..=VERSION) => {}
        Ok(5..) => fail!(
            Unsupported,
            "this link was made by a newer version of blanks, or has been changed"
        ),
        _ => return Err(damaged()),
    }
    let link: Link =
        decompress(body).and_then(|json| serde_json::from_slice(&json).ok()).ok_or_else(damaged)?;
    let Link {
        game,
        tied,
        style,
        lang,
        alphabet,
        no_reveal,
        word_bank,
        instructions,
        misses,
        snowman,
        more,
        help,
        marking,
    } = link;
    let mut sheet = match game {
        Game::Sheet(name, packed, words) => {
            let puzzle = packed.unpack()?;
            let mut words: Vec<String> = words.iter().map(|word| one_line(word)).collect();
            let usual = usual_style(&puzzle, &words);
            let mut sheet = if tied {
                expand(&mut words, &puzzle);
                with_tied_words(name.parse()?, puzzle, &words)?
            } else {
                let mut sheet = Sheet::new(puzzle, name.parse()?);
                sheet.respell(words);
                sheet
            };
            sheet.style = usual;
            sheet
        }
        Game::Hangman(title, terms) => {
            without_grid(Kind::Hangman, &title, &terms, Exercise::Words)?
        }
        Game::Exercise(name, title, terms, exercise) => {
            let answers = terms.iter().map(|(answer, _)| answer.as_str());
            without_grid(name.parse()?, &title, &terms, exercises::lengthened(exercise, answers)?)?
        }
    };
    let language = lang.parse().unwrap_or_default();
    let mut options = Options {
        language,
        help: help.unwrap_or(if no_reveal { Help::NONE } else { Help::default() }),
        word_bank,
        instructions,
        misses,
        snowman,
        ..Options::default()
    };
    more.apply(&mut sheet, &mut options)?;
    sheet.style = style.unwrap_or(sheet.style);
    sheet.set_alphabet(alphabet);
    sheet.check_lengths()?;
    Field::Long.check(options.instructions.as_deref().unwrap_or_default(), "the instruction")?;
    let options = options.for_sheet(&sheet);
    if let Some(marking) = &marking {
        marking.homework(&sheet)?;
    }
    Ok((sheet, options, marking))
}

fn with_tied_words(kind: Kind, puzzle: Puzzle, words: &[String]) -> Result<Sheet> {
    let terms = words.iter().map(|word| Term::new(word, None)).collect();
    Sheet::of_grid(kind, terms, puzzle, 0..words.len())
}

/// The game just as it was sent, so that its progress is found again.
fn without_grid(
    kind: Kind,
    title: &str,
    words: &[(String, Option<String>)],
    exercise: Exercise,
) -> Result<Sheet> {
    let term = |(answer, clue): &(String, Option<String>)| Term::new(answer, clue.as_deref());
    let terms: Vec<Term> = words.iter().map(term).collect();
    let is_playable =
        |term: &Term| kind.activity().takes_numbers || term.answer.contains(char::is_alphabetic);
    if !(1..=MAX_WORDS).contains(&terms.len()) || !terms.iter().all(is_playable) {
        fail!(Malformed, "a game has from 1 to {MAX_WORDS} words, each with a letter");
    } else if !kind.activity().can_be(Output::Page) {
        fail!(Malformed, "this kind of sheet is not played in a page");
    }
    Sheet::of_body(kind, terms, Body::Exercise(exercise))?.titled(title)
}
