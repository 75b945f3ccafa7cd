//! Hangman in lines: the course's dialogue, and the same with more to offer.

use std::io::Result;

use blanks::hangman::{Board, Guess, State};
use blanks::play::{Hint, Opponent};

use super::Dialogue;
use crate::console::count;
use crate::prose::hangman as prose;
use crate::prose::picture::Picture;
use crate::session::hangman::Table;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// Exactly the assignment, and one game.
    Course,
    /// Also hints, the clue at the end, and further games.
    Extended,
    Spoken,
}

/// The seed as the course asks for it. `None` is the end of input.
pub fn ask_seed(dialogue: &mut Dialogue) -> Result<Option<u64>> {
    while let Some(token) = dialogue.ask_token("Please input seed: ")? {
        match blanks::play::parse_seed(&token) {
            Some(seed) => return Ok(Some(seed)),
            None => say!("The seed must be a whole number."),
        }
    }
    Ok(None)
}

pub fn play(dialogue: &mut Dialogue, table: &mut Table, dialect: Dialect) -> Result<()> {
    if dialect != Dialect::Course {
        say!("Enter ? for a hint, or the whole word to guess it.");
    }
    loop {
        table.notices.drain(..).for_each(|notice| say!("{notice}"));
        while table.rounds.terms().opponent == Opponent::Secret {
            match dialogue.ask_hidden("Type the secret word, which stays hidden: ")? {
                None => return dialogue.flush(),
                Some(word) if table.rounds.deal_secret(&word) => break,
                Some(_) => say!("The word needs at least one letter."),
            }
        }
        let finished = one_game(dialogue, table, dialect)?;
        table.settle(true);
        table.notices.drain(..).for_each(|notice| say!("{notice}"));
        if !finished || dialect == Dialect::Course {
            return dialogue.flush();
        }
        if let Some(clue) = table.rounds.clue() {
            dialogue.say(format_args!("Clue: {clue}"))?;
        }
        dialogue.say(format_args!("{}.", prose::record(table.record)))?;
        let again = dialogue.ask_token("Play again? (y/n): ")?.unwrap_or_default().to_lowercase();
        if !["y", "yes"].contains(&again.as_str()) {
            return dialogue.flush();
        }
        table.rounds.deal();
    }
}

/// Returns whether the game came to its end before the input did.
fn one_game(dialogue: &mut Dialogue, table: &mut Table, dialect: Dialect) -> Result<bool> {
    let other_letters = !table.rounds.other_letters().is_empty();
    while table.rounds.board().state() == State::Playing {
        let prompt = if dialect == Dialect::Spoken {
            dialogue.say(spoken_state(table.rounds.board()))?;
            "Letter: "
        } else {
            draw(dialogue, table.rounds.board(), table.picture)?;
            show_state(dialogue, table.rounds.board())?;
            "Please enter a letter (a-z): "
        };
        let Some(token) = dialogue.ask_token(prompt)? else { return Ok(false) };
        // An accent may be typed as a character of its own.
        let token =
            if token.is_ascii() { token } else { blanks::text::capitals(&token).to_lowercase() };
        let guess = match (token.parse::<char>(), dialect) {
            (Ok(c), Dialect::Course)
                if c.is_ascii_lowercase() || other_letters && !c.is_ascii() =>
            {
                table.guess(&token)
            }
            (_, Dialect::Course) => Guess::Ignored,
            _ if token == "?" || token == "hint" => {
                match table.rounds.hint() {
                    Hint::Clue(clue) => dialogue.say(format_args!("Clue: {clue}"))?,
                    Hint::Letters(advice) => dialogue.say(prose::advice(&advice))?,
                    _ => {}
                }
                continue;
            }
            (Ok(c), _) if other_letters || c.is_ascii() => table.guess(&token),
            (Ok(_), _) => Guess::Ignored,
            (Err(_), _) => guess_word(dialogue, table, token),
        };
        if dialect == Dialect::Spoken {
            dialogue.say(match guess {
                Guess::Hit => "Yes.",
                Guess::Miss => "No.",
                Guess::Repeat => "You have tried that already.",
                Guess::Ignored => "Type a letter, the whole word, or a question mark for a hint.",
            })?;
        }
    }
    if dialect != Dialect::Spoken {
        draw(dialogue, table.rounds.board(), table.picture)?;
    }
    dialogue.say(format_args!("The word was: {}", table.rounds.answer()))?;
    dialogue.say(if table.rounds.board().state() == State::Won {
        "You won!"
    } else {
        "You lost!"
    })?;
    Ok(true)
}

/// Tries a token as the whole word. A phrase goes on in the rest of its line.
fn guess_word(dialogue: &mut Dialogue, table: &mut Table, mut text: String) -> Guess {
    let spaces = table.rounds.board().shown().iter().filter(|&&c| c == Some(' ')).count();
    for _ in 0..spaces {
        match table.guess(&text) {
            Guess::Ignored => text.extend(dialogue.more_of_line()),
            guess => return guess,
        }
    }
    table.guess(&text)
}

pub fn draw(dialogue: &mut Dialogue, board: &Board, picture: Option<Picture>) -> Result<()> {
    match picture.filter(|_| board.misses() > 0) {
        Some(picture) => {
            let rows = picture.rows(board.misses(), board.allowed());
            dialogue.say(format_args!("\n{}", rows.join("\n")))
        }
        None => Ok(()),
    }
}

fn show_state(dialogue: &mut Dialogue, board: &Board) -> Result<()> {
    let missed: String = board.missed().iter().flat_map(|&letter| [letter, ' ']).collect();
    dialogue.say(format_args!(
        "Score: {}\n{board} \nAlready proposed characters: \n{missed}",
        board.misses()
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
    let left = count(board.allowed().saturating_sub(board.misses()), "miss");
    format!("{}: {}.{missed} {left} left.", count(letters, "letter"), super::spoken::spell(&places))
}
