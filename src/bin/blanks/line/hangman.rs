//! Hangman in lines: the course's dialogue, and the same with more to offer.

use std::io::Result;

use blanks::hangman::{Board, Guess, State};
use blanks::play::{Hint, Opponent};

use super::Dialogue;
use crate::console::count;
use crate::prose::hangman as prose;
use crate::prose::picture::Picture;
use crate::session::hangman::HangmanSession;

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

pub fn play(dialogue: &mut Dialogue, session: &mut HangmanSession, dialect: Dialect) -> Result<()> {
    if dialect != Dialect::Course {
        say!("Enter ? for a hint, or the whole word to guess it.");
    }
    loop {
        tell_notices(session);
        if session.rounds.rules().opponent == Opponent::Secret && !ask_secret(dialogue, session)? {
            return dialogue.flush();
        }
        let finished = one_game(dialogue, session, dialect)?;
        session.wait_for_save();
        tell_notices(session);
        if !finished || dialect == Dialect::Course {
            return dialogue.flush();
        }
        if let Some(clue) = session.rounds.clue() {
            dialogue.say(format_args!("Clue: {clue}"))?;
        }
        dialogue.say(format_args!("{}.", prose::record(session.record)))?;
        let again = dialogue.ask_token("Play again? (y/n): ")?.unwrap_or_default().to_lowercase();
        if !["y", "yes"].contains(&again.as_str()) {
            return dialogue.flush();
        }
        session.rounds.deal();
    }
}

fn tell_notices(session: &mut HangmanSession) {
    for notice in session.notices.drain(..) {
        say!("{notice}");
    }
}

/// Returns whether a secret word was given before the input ended.
fn ask_secret(dialogue: &mut Dialogue, session: &mut HangmanSession) -> Result<bool> {
    while let Some(word) = dialogue.ask_hidden("Type the secret word, which stays hidden: ")? {
        if session.rounds.deal_secret(&word) {
            return Ok(true);
        }
        say!("The word needs at least one letter.");
    }
    Ok(false)
}

/// Returns whether the game came to its end before the input did.
fn one_game(
    dialogue: &mut Dialogue,
    session: &mut HangmanSession,
    dialect: Dialect,
) -> Result<bool> {
    let is_ascii_only = session.rounds.other_letters().is_empty();
    let is_allowed = |c: char| match dialect {
        _ if !c.is_ascii() => !is_ascii_only,
        Dialect::Course => c.is_ascii_lowercase(),
        Dialect::Extended | Dialect::Spoken => true,
    };
    while session.rounds.board().state() == State::Playing {
        let Some(token) = ask_guess(dialogue, session, dialect)? else { return Ok(false) };
        if dialect != Dialect::Course && (token == "?" || token == "hint") {
            give_hint(dialogue, session)?;
            continue;
        }
        let guess = match token.parse::<char>() {
            Ok(letter) if is_allowed(letter) => session.guess(&token),
            Err(_) if dialect != Dialect::Course => guess_word(dialogue, session, token),
            _ => Guess::Ignored,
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
        draw(dialogue, session.rounds.board(), session.picture)?;
    }
    dialogue.say(format_args!("The word was: {}", session.rounds.answer()))?;
    let has_won = session.rounds.board().state() == State::Won;
    dialogue.say(if has_won { "You won!" } else { "You lost!" })?;
    Ok(true)
}

/// Shows how the game stands, and reads a token. `None` is the end of input.
fn ask_guess(
    dialogue: &mut Dialogue,
    session: &HangmanSession,
    dialect: Dialect,
) -> Result<Option<String>> {
    let board = session.rounds.board();
    let prompt = if dialect == Dialect::Spoken {
        dialogue.say(spoken_state(board))?;
        "Letter: "
    } else {
        draw(dialogue, board, session.picture)?;
        show_state(dialogue, board)?;
        if dialect == Dialect::Course || session.rounds.other_letters().is_empty() {
            "Please enter a letter (a-z): "
        } else {
            "Please enter a letter: "
        }
    };
    let Some(token) = dialogue.ask_token(prompt)? else { return Ok(None) };
    // An accent may be typed as a character of its own.
    Ok(Some(if token.is_ascii() { token } else { board.alphabet().capitals(&token) }))
}

fn give_hint(dialogue: &mut Dialogue, session: &mut HangmanSession) -> Result<()> {
    match session.rounds.hint() {
        Hint::Clue(clue) => dialogue.say(format_args!("Clue: {clue}")),
        Hint::Letters(advice) => dialogue.say(prose::advice(&advice)),
        _ => Ok(()),
    }
}

/// Tries a token as the whole word. A phrase goes on in the rest of its line.
fn guess_word(dialogue: &mut Dialogue, session: &mut HangmanSession, mut text: String) -> Guess {
    let spaces = session.rounds.board().shown().iter().filter(|&&c| c == Some(' ')).count();
    for _ in 0..spaces {
        match session.guess(&text) {
            Guess::Ignored => text.extend(dialogue.more_of_line()),
            guess => return guess,
        }
    }
    session.guess(&text)
}

pub fn draw(dialogue: &mut Dialogue, board: &Board, picture: Option<Picture>) -> Result<()> {
    if let Some(picture) = picture
        && board.misses() > 0
    {
        let rows = picture.rows(board.misses(), board.allowed());
        dialogue.say(format_args!("\n{}", rows.join("\n")))?;
    }
    Ok(())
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
    let missed: Vec<String> = board
        .missed()
        .iter()
        .map(|letter| board.alphabet().capitals(&letter.to_string()))
        .collect();
    let letters = board.shown().iter().filter(|c| c.is_none_or(char::is_alphabetic)).count();
    let missed =
        if missed.is_empty() { String::new() } else { format!(" Missed: {}.", missed.join(", ")) };
    let left = count(board.allowed().saturating_sub(board.misses()), "miss");
    format!("{}: {}.{missed} {left} left.", count(letters, "letter"), super::spoken::spell(&places))
}
