//! The crossword assignment's dialogue.

use std::io::Result;

use blanks::puzzle::Puzzle;
use blanks::solve::{Action, Outcome, Status};

use super::Dialogue;
use super::board::{self, ClueStyle};
use crate::console;
use crate::prose::crossword::verdict;
use crate::session::crossword::Session;

const PAUSE: &str = "Press enter to continue...";
/// The most words of a line that are tried as an entry's name.
const MAX_NAME_WORDS: usize = 3;

/// Whether the game goes on after a turn.
#[derive(PartialEq, Eq)]
enum AfterTurn {
    Continue,
    /// The player has asked to stop, or the input has ended.
    Exit,
}

/// The entry that a person's words name, or why they name none.
pub fn choose(puzzle: &Puzzle, name: &str) -> std::result::Result<usize, String> {
    let ids = puzzle.find_entries(name);
    match ids[..] {
        [] => Err(format!("There is no word number '{}'.", blanks::text::excerpt(name))),
        [id] if puzzle.entries()[id].cells.is_empty() => {
            Err(format!("The puzzle does not say where '{name}' goes."))
        }
        [id] => Ok(id),
        [first, ..] => {
            let mut names: Vec<String> =
                ids.iter().map(|&id| puzzle.entries()[id].name()).collect();
            names.dedup();
            if names.len() == 1 {
                Ok(first)
            } else {
                Err(format!("Which do you mean: {}?", names.join(" or ")))
            }
        }
    }
}

/// An entry's name and whatever follows it on the line, as in `17 down honey`.
pub fn split_choice<'a>(puzzle: &Puzzle, line: &'a str) -> (&'a str, &'a str) {
    let mut ends: Vec<usize> =
        line.match_indices(' ').take(MAX_NAME_WORDS).map(|(at, _)| at).collect();
    ends.push(line.len());
    // The longest name wins, so that "17 down" is not read as 17 with the answer "down".
    let is_name = |&end: &usize| !puzzle.find_entries(&line[..end]).is_empty();
    let end = ends.into_iter().rfind(is_name).unwrap_or(line.len());
    (line[..end].trim(), line[end..].trim())
}

pub fn tell_notices(dialogue: &mut Dialogue, session: &mut Session) -> Result<()> {
    dialogue.flush()?;
    for notice in session.take_notices() {
        say!("{notice}");
    }
    Ok(())
}

pub fn play(dialogue: &mut Dialogue, session: &mut Session, style: ClueStyle) -> Result<()> {
    say!("Enter c at the prompt to list the dictionary words that fit.");
    if style != ClueStyle::Course {
        let meta = session.puzzle().meta();
        for text in
            [&meta.title, &meta.author, &meta.notes].into_iter().filter(|text| !text.is_empty())
        {
            dialogue.say(text)?;
        }
    }
    loop {
        session.save();
        let game = session.game();
        dialogue.say(board::display(game.puzzle(), |pos| game.shown(pos), style))?;
        tell_notices(dialogue, session)?;
        if session.game().status() == Status::Solved {
            dialogue.ask(format_args!("\nGood Job, you guessed them all! {PAUSE}"))?;
            dialogue.say("")?;
            return dialogue.flush();
        }
        dialogue.say(
            verdict(session.game()).map(|verdict| format!("\n{verdict}")).unwrap_or_default(),
        )?;
        if turn(dialogue, session)? == AfterTurn::Exit {
            return dialogue.flush();
        }
        dialogue.clear_screen()?;
    }
}

/// One guess or one look at the dictionary.
fn turn(dialogue: &mut Dialogue, session: &mut Session) -> Result<AfterTurn> {
    const PROMPT: &str = "Please choose the number of a word to guess or x to exit -> ";
    while let Some(line) = dialogue.ask(PROMPT)? {
        let line = line.to_lowercase();
        let wants_help = line == "c" || line.starts_with("c ");
        let choice = match line.as_str() {
            "x" => break,
            "" => continue,
            "c" => match dialogue.ask("Enter the word position -> ")? {
                Some(position) => position,
                None => break,
            },
            _ => line.strip_prefix("c ").map_or(line.as_str(), str::trim).to_owned(),
        };
        let (name, rest) = split_choice(session.puzzle(), &choice);
        match choose(session.puzzle(), name) {
            Err(fault) => dialogue.say(fault)?,
            Ok(entry) if wants_help => return help(dialogue, session, entry, rest),
            Ok(entry) => return guess(dialogue, session, entry, rest.to_owned()),
        }
    }
    Ok(AfterTurn::Exit)
}

fn guess(
    dialogue: &mut Dialogue,
    session: &mut Session,
    entry: usize,
    mut text: String,
) -> Result<AfterTurn> {
    if text.is_empty() {
        let Some(line) = dialogue.ask("Please enter your guess: ")? else {
            return Ok(AfterTurn::Exit);
        };
        text = line.to_lowercase();
    }
    let complaint = match session.apply(Action::Guess { entry, text: text.clone() }) {
        Outcome::Wrong => "is not correct",
        Outcome::DoesNotFit => "does not fit",
        _ => return Ok(AfterTurn::Continue),
    };
    wait_for_enter(dialogue, &format!("Sorry, '{text}' {complaint}. {PAUSE}"))
}

fn help(
    dialogue: &mut Dialogue,
    session: &mut Session,
    entry: usize,
    anagram: &str,
) -> Result<AfterTurn> {
    let fits = session.look_up(entry).into_iter().filter(|fit| fit.has_letters(anagram));
    let words: Vec<String> = fits.map(|fit| fit.word).collect();
    session.save();
    tell_notices(dialogue, session)?;
    dialogue.say("Possible words are:")?;
    let lines =
        if dialogue.interactive { console::columns(&words, console::width()) } else { words };
    for line in lines {
        dialogue.say(line)?;
    }
    wait_for_enter(dialogue, PAUSE)
}

fn wait_for_enter(dialogue: &mut Dialogue, prompt: &str) -> Result<AfterTurn> {
    Ok(if dialogue.ask(prompt)?.is_some() { AfterTurn::Continue } else { AfterTurn::Exit })
}
