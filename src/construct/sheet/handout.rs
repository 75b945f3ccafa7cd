//! One sheet: its title, its terms and its body.

use serde::{Deserialize, Serialize};

use super::activity::{Arrangement, Form, List, Listable, Rules, Setting, Squares};
use super::exercise::{Exercise, WordToSpell};
use super::kinds::Kind;
use super::levels::Level;
use super::message::{MAX_MESSAGE_CHARACTERS, MessageSquare};
use super::word_grid::{self, Word, WordGrid, without_accents};
use crate::error::{Result, fail};
use crate::limits::Field;
use crate::pictures::Art;
use crate::puzzle::{self, Puzzle, is_default};
use crate::text::one_line;
use crate::words::{Lender, Term};
use crate::{Alphabet, Language};

/// The share of blocks, in hundredths, from which a puzzle file's grid is taken for loose words. A
/// symmetric grid needs more, since a British lattice has nearly four blocks in ten.
const LOOSE_FROM: usize = 30;
const LOOSE_FROM_IF_SYMMETRIC: usize = 44;

/// How a sheet's grid is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Style {
    /// The words lie loose on the page, and the squares between them are not drawn.
    Worksheet,
    /// The grid is a rectangle with black squares.
    Newspaper,
}

impl Style {
    /// The style that suits a puzzle from a file, which does not say.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let cells = puzzle.grid().cells();
        let blocks = cells.iter().filter(|cell| cell.kind == puzzle::Kind::Block).count();
        let is_symmetric =
            cells.iter().zip(cells.iter().rev()).all(|(a, b)| a.is_open() == b.is_open());
        let loose_from = if is_symmetric { LOOSE_FROM_IF_SYMMETRIC } else { LOOSE_FROM };
        if 100 * blocks >= loose_from * cells.len() { Self::Worksheet } else { Self::Newspaper }
    }
}

/// What pupils work on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "an order makes only a few sheets")]
pub(crate) enum Body {
    Grid(WordGrid),
    Exercise(Exercise),
}

/// What a sheet has besides its words and its body. Its serde form is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Extras {
    /// The level that it was made at.
    #[serde(skip_serializing_if = "is_default")]
    pub level: Option<Level>,
    /// What marks it, if there are sheets at other levels too.
    #[serde(skip_serializing_if = "is_default")]
    pub sign: Option<char>,
    /// Whether its answers are listed.
    #[serde(skip_serializing_if = "is_default")]
    pub word_bank: bool,
    /// Whether a word search lists its terms' clues in place of their words.
    #[serde(skip_serializing_if = "is_default")]
    pub lists_clues: bool,
    /// The phrase that is hidden in its grid, if any.
    #[serde(skip_serializing_if = "is_default")]
    pub message: Vec<MessageSquare>,
    /// How its built-in pictures are printed.
    #[serde(skip_serializing_if = "is_default")]
    pub art: Art,
    /// The words of its list that are not on it.
    #[serde(skip_serializing_if = "is_default")]
    pub absent: Vec<String>,
}

/// Something to hand out or to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    kind: Kind,
    title: String,
    terms: Vec<Term>,
    body: Body,
    /// That of its puzzle, if it has one.
    alphabet: Alphabet,
    pub(crate) extras: Extras,
    /// How its grid is drawn.
    pub style: Style,
    /// Its letter, if it is one of several versions.
    pub version: Option<char>,
}

impl Sheet {
    /// A sheet of a puzzle that is already made. Its terms are the puzzle's answers. A kind that has
    /// no grid takes only those.
    pub fn new(puzzle: Puzzle, kind: Kind) -> Self {
        let title = puzzle.meta().title.clone();
        let style = Style::of(&puzzle);
        let alphabet = puzzle.alphabet();
        let (grid, terms) = WordGrid::of_puzzle(puzzle);
        let has_grid = kind.activity().grid().is_some();
        let body = if has_grid { Body::Grid(grid) } else { Body::Exercise(Exercise::Words) };
        Self { kind, title, terms, body, alphabet, extras: Extras::default(), style, version: None }
    }

    /// A worksheet of some terms. Its puzzle has an entry for each, and `order` has the index of
    /// each entry's.
    pub(crate) fn of_grid(
        kind: Kind,
        terms: Vec<Term>,
        puzzle: Puzzle,
        order: impl IntoIterator<Item = usize>,
    ) -> Result<Self> {
        let ties = order.into_iter().map(Some).collect();
        Self::of_body(kind, terms, Body::Grid(WordGrid { puzzle, ties }))
    }

    /// A worksheet, unless its parts do not fit each other.
    pub(crate) fn of_body(kind: Kind, terms: Vec<Term>, body: Body) -> Result<Self> {
        let mut title = String::new();
        let mut alphabet = Alphabet::default();
        match (&body, &kind.activity().rules) {
            (Body::Grid(WordGrid { puzzle, ties }), Rules::Grid(_)) => {
                let has_stray_tie = ties.iter().flatten().any(|&at| at >= terms.len());
                if ties.len() != puzzle.entries().len() || has_stray_tie {
                    fail!(Malformed, "the sheet's words do not match its grid");
                }
                title.clone_from(&puzzle.meta().title);
                alphabet = puzzle.alphabet();
            }
            (Body::Exercise(exercise), Rules::List(rules)) => {
                exercise.check(terms.len())?;
                let is_of_form = matches!(
                    (exercise, rules.form),
                    (Exercise::Words, None | Some(Form::FlashCards))
                        | (Exercise::Spellings(_), Some(Form::Boxes | Form::Lines))
                        | (Exercise::Pairs(_), Some(Form::Columns))
                        | (Exercise::Bingo { .. }, Some(Form::BingoCards))
                );
                if !is_of_form || terms.is_empty() {
                    fail!(Malformed, "the sheet's exercise is not of its kind");
                }
            }
            _ => fail!(Empty, "the sheet has no grid, or one that its kind cannot use"),
        }
        let extras = Extras::default();
        let is_dense =
            kind.activity().grid().is_some_and(|it| it.arrangement == Arrangement::Dense);
        let style = if is_dense { Style::Newspaper } else { Style::Worksheet };
        Ok(Self { kind, title, terms, body, alphabet, extras, style, version: None })
    }

    /// Gives its terms the spellings among some typed words. This is for the first links, which
    /// listed their words but did not say which entry had which.
    pub(crate) fn respell(&mut self, typed: Vec<String>) {
        let letters = |word: &str| {
            let is_number = !word.contains(char::is_alphabetic);
            let capitals = Language::default().capitals(word);
            capitals.chars().filter(|c| is_number || c.is_alphanumeric()).collect::<String>()
        };
        let keys = |word: &str| [letters(word), without_accents(word)];
        let mut unused: Vec<_> = typed.into_iter().map(|word| (keys(&word), word)).collect();
        for term in &mut self.terms {
            // Côté and cote differ only in their accents, so the closer match comes first.
            let wanted = keys(&term.answer);
            let matching =
                |level: usize| unused.iter().position(|(keys, _)| keys[level] == wanted[level]);
            if let Some(at) = matching(0).or_else(|| matching(1)) {
                term.answer = unused.swap_remove(at).1;
            }
        }
    }

    /// Its terms, for a link to give them the clues and pictures that it keeps apart.
    pub(crate) fn terms_mut(&mut self) -> &mut [Term] {
        &mut self.terms
    }

    /// The same sheet under another title.
    pub fn titled(mut self, title: &str) -> Result<Self> {
        Field::Short.check(title, "the title")?;
        self.title = one_line(title);
        // A puzzle file that is written from the sheet has the title too.
        if let Body::Grid(WordGrid { puzzle, .. }) = &mut self.body {
            let mut draft = puzzle.draft().clone();
            draft.meta.title.clone_from(&self.title);
            *puzzle = Puzzle::new(draft)?;
        }
        Ok(self)
    }

    /// The same sheet with its listed words in small letters, but for those that need capitals.
    pub(crate) fn in_small_letters(&self) -> Self {
        let lender = Lender::new(&self.terms, None);
        let mut sheet = self.clone();
        for term in &mut sheet.terms {
            term.answer = lender.in_small_letters(&term.answer, self.alphabet);
        }
        let is_hidden =
            self.kind.activity().grid().map(|it| it.arrangement) == Some(Arrangement::Hidden);
        match &mut sheet.body {
            // Hidden words are their own clues.
            Body::Grid(grid) if is_hidden => {
                *grid =
                    grid.with_clues(|at| sheet.terms[at].answer.clone()).unwrap_or(grid.clone());
            }
            Body::Exercise(Exercise::Spellings(words)) => {
                for (word, term) in words.iter_mut().zip(&sheet.terms) {
                    let small = WordToSpell::new(&term.answer, self.alphabet).letters;
                    if small.len() == word.letters.len() {
                        word.letters = small;
                    }
                }
            }
            _ => {}
        }
        sheet
    }

    /// What counts as a letter of its words.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    pub(crate) fn set_alphabet(&mut self, alphabet: Alphabet) {
        self.alphabet = alphabet;
        if let Body::Grid(WordGrid { puzzle, .. }) = &mut self.body {
            *puzzle = puzzle.clone().with_alphabet(alphabet);
        }
    }

    /// Its title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The terms that are on it.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// Each entry's term, or where there is no grid, each term.
    pub(crate) fn terms_in_order(&self) -> Vec<Option<&Term>> {
        let Some(grid) = self.grid() else { return self.terms.iter().map(Some).collect() };
        let term = |entry| grid.term_of(entry).map(|at| &self.terms[at]);
        (0..grid.puzzle().entries().len()).map(term).collect()
    }

    /// Its level, its message and the like.
    pub fn extras(&self) -> &Extras {
        &self.extras
    }

    /// Its grid with the terms that are tied to it, if its kind has a grid.
    pub(crate) fn grid(&self) -> Option<&WordGrid> {
        match &self.body {
            Body::Grid(grid) => Some(grid),
            Body::Exercise(_) => None,
        }
    }

    /// How its terms are set out, if its kind has no grid.
    pub fn exercise(&self) -> Option<&Exercise> {
        match &self.body {
            Body::Grid(_) => None,
            Body::Exercise(exercise) => Some(exercise),
        }
    }

    /// What pupils do.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Its grid and its clues, if its kind has a grid.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.grid().map(WordGrid::puzzle)
    }

    /// Whether it lists its answers, by its own help or because that is `wanted` of every sheet
    /// that can. A word search that lists its words has no need to.
    pub fn has_word_bank(&self, wanted: bool) -> bool {
        let lists_words = self.squares() == Some(Squares::Lettered) && !self.extras.lists_clues;
        (wanted || self.extras.word_bank)
            && self.kind.activity().takes(Setting::WordBank)
            && !lists_words
    }

    /// What its squares show, if its kind has a grid.
    pub fn squares(&self) -> Option<Squares> {
        self.kind().activity().squares()
    }

    /// How many separate pieces its grid is in, where the words are meant to cross. Any other
    /// sheet is one piece.
    pub fn pieces(&self) -> usize {
        match self.grid() {
            Some(grid) if self.kind().activity().has_crossings() => grid.pieces(),
            _ => 1,
        }
    }

    /// Its answers, in alphabetical order.
    pub fn words(&self) -> Vec<Word> {
        if let Some(grid) = self.grid() {
            return grid.words(&self.terms);
        }
        let word = |term: &Term| {
            let Term { answer: text, clue, picture, .. } = term.clone();
            let letters = self.alphabet.spell(&text);
            Word {
                text,
                squares: letters.len(),
                letters: letters.concat(),
                entry: 0,
                clue,
                picture,
            }
        };
        let mut words: Vec<Word> = self.terms.iter().map(word).collect();
        word_grid::sort(&mut words, self.alphabet);
        words
    }

    fn listable(&self, language: Language) -> Option<Listable<'_>> {
        let has_clues = self.extras.lists_clues;
        Some(Listable { puzzle: self.puzzle()?, words: self.words(), has_clues, language })
    }

    /// The clues or the words that stand beside its grid.
    pub fn lists(&self, language: Language) -> Vec<List> {
        let lists = self.kind.activity().grid().zip(self.listable(language));
        lists.map(|(rules, listable)| (rules.lists)(listable)).unwrap_or_default()
    }

    /// What is printed above it, unless the teacher has written something else.
    pub fn instruction(&self, language: Language) -> String {
        match &self.kind.activity().rules {
            Rules::Grid(rules) => {
                self.listable(language).map(rules.instruction).unwrap_or_default()
            }
            Rules::List(rules) => language.get(rules.instruction_key).into(),
        }
    }

    /// What tells pupils how to find its message.
    pub fn message_instruction(&self, language: Language) -> &'static str {
        let is_search = self.squares() == Some(Squares::Lettered);
        language.get(if is_search { "leftover_message" } else { "marked_message" })
    }

    /// The puzzle to write in a file for other programs. Those show only clues, so the teacher's
    /// instructions and any lists of words go in its notes.
    pub fn to_puzzle(&self, instructions: Option<&str>, language: Language) -> Result<Puzzle> {
        let Some(puzzle) = self.puzzle() else {
            fail!(Unwritable, "this kind of sheet has no grid")
        };
        let mut draft = puzzle.draft().clone();
        for Word { entry, picture, .. } in self.words() {
            if let (Some(picture), Some(clue)) = (picture, &mut draft.entries[entry].clue) {
                *clue = format!("{} {}", picture.as_text(), clue.plain()).trim_end().into();
            }
        }
        let mut notes: Vec<String> = instructions.into_iter().map(String::from).collect();
        notes.extend(self.lists(language).iter().filter_map(|list| list.words_in_a_line(language)));
        if !self.extras.message.is_empty() {
            notes.push(self.message_instruction(language).into());
        }
        notes.push(draft.meta.notes);
        draft.meta.notes = notes.join("\n");
        Puzzle::new(draft)
    }

    /// Refuses any text that is longer than its limit, and a message that is not in its grid.
    pub(crate) fn check_lengths(&self) -> Result<()> {
        let cells = self.puzzle().map_or(0, |puzzle| puzzle.grid().len());
        let is_sound = |square: &MessageSquare| {
            square.text.len() <= MAX_MESSAGE_CHARACTERS && square.cell.is_none_or(|at| at < cells)
        };
        let message = &self.extras.message;
        // Writing a message in capitals may make two letters of each.
        if message.len() > 2 * MAX_MESSAGE_CHARACTERS || !message.iter().all(is_sound) {
            fail!(Malformed, "the sheet's message does not match its grid");
        }
        Field::Short.check(&self.title, "the title")?;
        self.puzzle().map_or(Ok(()), |puzzle| puzzle.draft().check_lengths())?;
        self.terms.iter().try_for_each(Term::check_lengths)
    }
}
