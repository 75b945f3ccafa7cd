//! Hangman in lines: the course's dialogue, and the same with more to offer.

use std::io::Result;

use blanks::hangman::{Board, Guess, State};

use super::Dialogue;
use crate::console::count;
use crate::play::picture::Picture;
use crate::play::sitting::{Hint, Opponent, Sitting};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// Exactly the assignment, and one game.
    Course,
    /// Also hints, the clue at the end, and further games.
    Extended,
    Spoken,
}

/// The seed as the course asks for it. `None` is the end of input.
pub fn ask_seed(dialogue: &mut Dialogue) -> Result<Option<u64>> {
    while let Some(token) = dialogue.ask_token("Please input seed: ")? {
        match crate::cli::parse_seed(&token) {
            Ok(seed) => return Ok(Some(seed)),
            Err(_) => say!("The seed must be a whole number."),
        }
    }
    Ok(None)
}

pub fn play(dialogue: &mut Dialogue, sitting: &mut Sitting, manner: Manner) -> Result<()> {
    if manner != Manner::Course {
        say!("Enter ? for a hint.");
    }
    loop {
        sitting.notices.drain(..).for_each(|notice| say!("{notice}"));
        while sitting.settings.opponent == Opponent::Secret {
            match dialogue.ask_hidden("Type the secret word, which stays hidden: ")? {
                None => return dialogue.flush(),
                Some(word) if sitting.deal_secret(&word) => break,
                Some(_) => say!("The word needs at least one letter."),
            }
        }
        let finished = one_game(dialogue, sitting, manner)?;
        sitting.notices.drain(..).for_each(|notice| say!("{notice}"));
        if !finished || manner == Manner::Course {
            return dialogue.flush();
        }
        if let Some(clue) = sitting.clue() {
            dialogue.say(format_args!("Clue: {clue}"))?;
        }
        dialogue.say(format_args!("{}.", sitting.record))?;
        let again = dialogue.ask_token("Play again? (y/n): ")?.unwrap_or_default().to_lowercase();
        if !["y", "yes"].contains(&again.as_str()) {
            return dialogue.flush();
        }
        sitting.deal();
    }
}

/// Returns whether the game came to its end before the input did.
fn one_game(dialogue: &mut Dialogue, sitting: &mut Sitting, manner: Manner) -> Result<bool> {
    let other_letters = sitting.has_other_letters();
    while sitting.board().state() == State::Playing {
        let prompt = if manner == Manner::Spoken {
            dialogue.say(spoken_state(sitting.board()))?;
            "Letter: "
        } else {
            draw(dialogue, sitting.board(), sitting.settings.picture)?;
            show_state(dialogue, sitting.board())?;
            "Please enter a letter (a-z): "
        };
        let Some(token) = dialogue.ask_token(prompt)? else { return Ok(false) };
        // An accent may be typed as a character of its own.
        let token =
            if token.is_ascii() { token } else { blanks::text::capitals(&token).to_lowercase() };
        let guess = match (token.parse::<char>(), manner) {
            (Ok(c), Manner::Course) if c.is_ascii_lowercase() || other_letters && !c.is_ascii() => {
                sitting.guess(c)
            }
            (_, Manner::Course) => Guess::Ignored,
            _ if token == "?" || token == "hint" => {
                let (Hint::Clue(hint) | Hint::Letter(hint)) = sitting.hint();
                dialogue.say(hint)?;
                continue;
            }
            (Ok(c), _) if other_letters || c.is_ascii() => sitting.guess(c),
            _ => Guess::Ignored,
        };
        if manner == Manner::Spoken {
            dialogue.say(match guess {
                Guess::Hit => "Yes.",
                Guess::Miss => "No.",
                Guess::Repeat => "You have tried that already.",
                Guess::Ignored => "Type one letter, or a question mark for a hint.",
            })?;
        }
    }
    if manner != Manner::Spoken {
        draw(dialogue, sitting.board(), sitting.settings.picture)?;
    }
    dialogue.say(format_args!("The word was: {}", sitting.word()))?;
    dialogue.say(if sitting.board().state() == State::Won { "You won!" } else { "You lost!" })?;
    Ok(true)
}

pub fn draw(dialogue: &mut Dialogue, board: &Board, picture: Option<Picture>) -> Result<()> {
    match picture.filter(|_| !board.missed().is_empty()) {
        Some(picture) => {
            let rows = picture.rows(board.missed().len(), board.allowed());
            dialogue.say(format_args!("\n{}", rows.join("\n")))
        }
        None => Ok(()),
    }
}

fn show_state(dialogue: &mut Dialogue, board: &Board) -> Result<()> {
    let missed: String = board.missed().iter().flat_map(|&letter| [letter, ' ']).collect();
    dialogue.say(format_args!(
        "Score: {}\n{board} \nAlready proposed characters: \n{missed}",
        board.missed().len()
    ))
}

pub fn spoken_state(board: &Board) -> String {
    let places: Vec<String> =
        board.shown().iter().map(|c| c.map(String::from).unwrap_or_default()).collect();
    let missed: Vec<String> =
        board.missed().iter().map(|letter| letter.to_uppercase().collect()).collect();
    let letters = board.shown().iter().filter(|c| c.is_none_or(char::is_alphabetic)).count();
    let missed =
        if missed.is_empty() { String::new() } else { format!(" Missed: {}.", missed.join(", ")) };
    let left = count(board.allowed().saturating_sub(board.missed().len()), "miss");
    format!("{}: {}.{missed} {left} left.", count(letters, "letter"), super::spoken::spell(&places))
}
