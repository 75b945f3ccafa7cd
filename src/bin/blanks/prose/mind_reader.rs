//! The computer guessing a word that a person has in mind.

use anyhow::{Result, bail};
use blanks::hangman::{Board, State};
use blanks::play::Vocabulary;

use crate::console::count;

const MAX_LETTERS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Length,
    Letter(char),
    /// The computer has lost, and asks for the word.
    Word,
    Over,
}

/// A dialogue of questions and typed answers.
pub struct MindReader {
    vocabulary: Vocabulary,
    allowed: usize,
    /// The board after each answer, so that answers can be taken back.
    boards: Vec<Board>,
    stage: Stage,
}

impl MindReader {
    pub fn new(vocabulary: Vocabulary, allowed: usize) -> Self {
        Self { vocabulary, allowed, boards: Vec::new(), stage: Stage::Length }
    }

    pub fn board(&self) -> Option<&Board> {
        self.boards.last()
    }

    pub fn restart(&mut self) {
        self.boards.clear();
        self.stage = Stage::Length;
    }

    /// What to ask next, unless the game is over.
    pub fn question(&self) -> Option<String> {
        match self.stage {
            Stage::Length => Some("Think of a word. How many letters does it have?".into()),
            Stage::Letter(letter) => Some(format!(
                "Is there a letter {letter}? Give its places (such as 1 4), no, or undo:"
            )),
            Stage::Word => Some("What was your word?".into()),
            Stage::Over => None,
        }
    }

    /// Takes an answer, and returns the reply.
    pub fn answer(&mut self, text: &str) -> String {
        let text = text.trim().to_lowercase();
        if text == "undo" && self.boards.pop().is_some() {
            return format!("That answer is taken back. {}", self.advance());
        }
        self.accept(&text).unwrap_or_else(|fault| format!("That cannot be: {fault}."))
    }

    fn accept(&mut self, text: &str) -> Result<String> {
        match (self.stage, self.boards.last().cloned()) {
            (Stage::Letter(letter), Some(mut board)) => {
                board.answer(letter, &places(text, letter, &board)?)?;
                self.boards.push(board);
                Ok(self.advance())
            }
            (Stage::Word, Some(board)) => {
                self.stage = Stage::Over;
                Ok(match board.check(text) {
                    Err(fault) if !text.is_empty() => {
                        format!("That contradicts your answers: {fault}.")
                    }
                    _ => "Well played.".into(),
                })
            }
            _ => {
                let is_blanks = text.chars().all(|c| c == '_');
                let length = if is_blanks { text.len() } else { text.parse().unwrap_or(0) };
                if !(1..=MAX_LETTERS).contains(&length) {
                    bail!("give a number from 1 to {MAX_LETTERS}");
                }
                self.boards = vec![Board::parse(&"_".repeat(length), "", self.allowed)?];
                Ok(self.advance())
            }
        }
    }

    /// Moves to the next stage, and says how things stand.
    fn advance(&mut self) -> String {
        let Some(board) = self.boards.last() else {
            self.stage = Stage::Length;
            return String::new();
        };
        if board.state() == State::Won {
            self.stage = Stage::Over;
            let word: String = board.shown().iter().flatten().collect();
            return format!(
                "I win: your word is {word}. I made {}.",
                count(board.missed().len(), "miss")
            );
        }
        if board.state() != State::Playing {
            self.stage = Stage::Word;
            return "I am out of guesses. You win!".into();
        }
        let advice = self.vocabulary.advise(board);
        let Some(&(letter, _)) = advice.letters.first() else {
            self.stage = Stage::Word;
            return "Your answers contradict each other: every letter is ruled out.".into();
        };
        self.stage = Stage::Letter(letter);
        match advice.fitting {
            0 => {
                "No word that I know fits, so I go by letter statistics. If you slipped, type undo."
                    .into()
            }
            fitting => format!("I know {} that could fit.", count(fitting, "word")),
        }
    }
}

/// The places from 0 that an answer gives: numbers, a pattern such as `_e__e`, or none for "no".
fn places(text: &str, letter: char, board: &Board) -> Result<Vec<usize>> {
    if ["n", "no", "none", "0", "-"].contains(&text) {
        return Ok(Vec::new());
    }
    if let Some(places) = numbered_places(text)
        && !places.is_empty()
    {
        return Ok(places);
    }
    let length = board.shown().len();
    // A bare "yes" could pass for the pattern of a word of three letters.
    let is_yes = ["y", "yes"].contains(&text);
    match Board::parse(text, "", 1) {
        Ok(pattern) if !is_yes && pattern.shown().len() == length => {
            pattern_places(&pattern, letter, board)
        }
        _ => bail!("give the places of {letter} as numbers from 1 to {length}, or no"),
    }
}

/// The places from 0, if the text is nothing but numbers from 1.
fn numbered_places(text: &str) -> Option<Vec<usize>> {
    text.split([' ', ','])
        .filter(|number| !number.is_empty())
        .map(|number| number.parse::<usize>().ok()?.checked_sub(1))
        .collect()
}

/// The places of the letter in a pattern, which must otherwise agree with the board.
fn pattern_places(pattern: &Board, letter: char, board: &Board) -> Result<Vec<usize>> {
    for (place, (now, before)) in (1..).zip(pattern.shown().iter().zip(board.shown())) {
        match (now, before) {
            (Some(now), Some(before)) if now != before => {
                bail!("you said that letter {place} is '{before}'")
            }
            (Some(now), None) if *now != letter => bail!("I asked about '{letter}', not '{now}'"),
            _ => {}
        }
    }
    Ok((0..pattern.shown().len()).filter(|&at| pattern.shown()[at] == Some(letter)).collect())
}
