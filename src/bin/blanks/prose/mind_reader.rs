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
            return format!("That answer is taken back. {}", self.think());
        }
        self.take(&text).unwrap_or_else(|fault| format!("That cannot be: {fault}."))
    }

    fn take(&mut self, text: &str) -> Result<String> {
        match (self.stage, self.boards.last().cloned()) {
            (Stage::Letter(letter), Some(mut board)) => {
                board.answer(letter, &places(text, letter, &board)?)?;
                self.boards.push(board);
                Ok(self.think())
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
                let length = text.parse().unwrap_or(if text.chars().all(|c| c == '_') {
                    text.len()
                } else {
                    0
                });
                if !(1..=MAX_LETTERS).contains(&length) {
                    bail!("give a number from 1 to {MAX_LETTERS}");
                }
                self.boards = vec![Board::parse(&"_".repeat(length), "", self.allowed)?];
                Ok(self.think())
            }
        }
    }

    /// Moves to the next stage, and says how things stand.
    fn think(&mut self) -> String {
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
        let advice = (board.state() == State::Playing).then(|| self.vocabulary.advise(board));
        let best = advice.as_ref().and_then(|advice| advice.letters.first());
        self.stage = best.map_or(Stage::Word, |&(letter, _)| Stage::Letter(letter));
        match advice.as_ref().map(|advice| advice.fitting) {
            None => "I am out of guesses. You win!".into(),
            _ if best.is_none() => {
                "Your answers contradict each other: every letter is ruled out.".into()
            }
            Some(0) => {
                "No word that I know fits, so I go by letter statistics. If you slipped, type undo."
                    .into()
            }
            Some(fitting) => format!("I know {} that could fit.", count(fitting, "word")),
        }
    }
}

/// The places from 0 that an answer gives: numbers, a pattern such as `_e__e`, or none for "no".
fn places(text: &str, letter: char, board: &Board) -> Result<Vec<usize>> {
    let numbers: Option<Vec<usize>> = text
        .split([' ', ','])
        .filter(|n| !n.is_empty())
        .map(|n| n.parse::<usize>().ok()?.checked_sub(1))
        .collect();
    if ["n", "no", "none", "0", "-"].contains(&text) {
        return Ok(Vec::new());
    } else if let Some(numbers) = numbers.filter(|numbers| !numbers.is_empty()) {
        return Ok(numbers);
    }
    let typed =
        Board::parse(text, "", 1).ok().filter(|typed| typed.shown().len() == board.shown().len());
    let Some(typed) = typed.filter(|_| !["y", "yes"].contains(&text)) else {
        bail!("give the places of {letter} as numbers from 1 to {}, or no", board.shown().len());
    };
    for (place, (now, before)) in (1..).zip(typed.shown().iter().zip(board.shown())) {
        match (now, before) {
            (Some(now), Some(before)) if now != before => {
                bail!("you said that letter {place} is '{before}'")
            }
            (Some(now), None) if *now != letter => bail!("I asked about '{letter}', not '{now}'"),
            _ => {}
        }
    }
    Ok((0..typed.shown().len()).filter(|&at| typed.shown()[at] == Some(letter)).collect())
}
