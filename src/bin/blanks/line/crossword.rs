//! The crossword assignment's dialogue.

use std::io::Result;

use blanks::puzzle::Puzzle;
use blanks::solve::{Action, Outcome, Status};

use super::{Dialogue, board};
use crate::console;
use crate::prose::crossword::verdict;
use crate::session::crossword::Session;

const PAUSE: &str = "Press enter to continue...";

/// The entry that a person's words name, or why they name none.
pub fn choose(puzzle: &Puzzle, name: &str) -> std::result::Result<usize, String> {
    match puzzle.find_entries(name)[..] {
        [] => Err(format!("There is no word number '{}'.", blanks::text::excerpt(name))),
        [id] if puzzle.entries()[id].cells.is_empty() => {
            Err(format!("The puzzle does not say where '{name}' goes."))
        }
        [id] => Ok(id),
        [first, ref others @ ..] => {
            let mut names: Vec<String> =
                [&first].into_iter().chain(others).map(|&id| puzzle.entries()[id].name()).collect();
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
    let ends = [line.len()].into_iter().chain(
        line.match_indices(' ').take(3).map(|(at, _)| at).collect::<Vec<_>>().into_iter().rev(),
    );
    let end = ends
        .into_iter()
        .find(|&end| !puzzle.find_entries(&line[..end]).is_empty())
        .unwrap_or(line.len());
    (line[..end].trim(), line[end..].trim())
}

pub fn tell_notices(dialogue: &mut Dialogue, session: &mut Session) -> Result<()> {
    dialogue.flush()?;
    session.take_notices().iter().for_each(|notice| say!("{notice}"));
    Ok(())
}

/// `classic` is for a puzzle from a clue file, which is shown with nothing added.
pub fn play(dialogue: &mut Dialogue, session: &mut Session, classic: bool) -> Result<()> {
    say!("Enter c at the prompt to list the dictionary words that fit.");
    if !classic {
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
        dialogue.say(board::display(game.puzzle(), |pos| game.shown(pos), !classic))?;
        tell_notices(dialogue, session)?;
        if session.game().status() == Status::Solved {
            dialogue.ask(format_args!("\nGood Job, you guessed them all! {PAUSE}"))?;
            dialogue.say("")?;
            return dialogue.flush();
        }
        dialogue.say(
            verdict(session.game()).map(|verdict| format!("\n{verdict}")).unwrap_or_default(),
        )?;
        if turn(dialogue, session)?.is_none() {
            return dialogue.flush();
        }
        dialogue.clear_screen()?;
    }
}

/// One guess or one look at the dictionary. `None` ends the game.
fn turn(dialogue: &mut Dialogue, session: &mut Session) -> Result<Option<()>> {
    loop {
        let Some(line) =
            dialogue.ask("Please choose the number of a word to guess or x to exit -> ")?
        else {
            return Ok(None);
        };
        let line = line.to_lowercase();
        let helping = line == "c" || line.starts_with("c ");
        let line = match line.strip_prefix('c').filter(|_| helping) {
            _ if line == "x" => return Ok(None),
            _ if line.is_empty() => continue,
            Some("") => match dialogue.ask("Enter the word position -> ")? {
                Some(position) => position,
                None => return Ok(None),
            },
            Some(position) => position.trim().to_owned(),
            None => line,
        };
        let (name, rest) = split_choice(session.puzzle(), &line);
        match choose(session.puzzle(), name) {
            Err(fault) => dialogue.say(fault)?,
            Ok(entry) if helping => return help(dialogue, session, entry, rest),
            Ok(entry) => return guess(dialogue, session, entry, rest.to_owned()),
        }
    }
}

fn guess(
    dialogue: &mut Dialogue,
    session: &mut Session,
    entry: usize,
    mut text: String,
) -> Result<Option<()>> {
    if text.is_empty() {
        let Some(line) = dialogue.ask("Please enter your guess: ")? else { return Ok(None) };
        text = line.to_lowercase();
    }
    let complaint = match session.apply(Action::Guess { entry, text: text.clone() }) {
        Outcome::Wrong => "is not correct",
        Outcome::DoesNotFit => "does not fit",
        _ => return Ok(Some(())),
    };
    Ok(dialogue.ask(format_args!("Sorry, '{text}' {complaint}. {PAUSE}"))?.map(drop))
}

fn help(
    dialogue: &mut Dialogue,
    session: &mut Session,
    entry: usize,
    anagram: &str,
) -> Result<Option<()>> {
    let fits = session.look_up(entry).into_iter().filter(|fit| fit.has_letters(anagram));
    let words: Vec<String> = fits.map(|fit| fit.word).collect();
    session.save();
    tell_notices(dialogue, session)?;
    dialogue.say("Possible words are:")?;
    for line in
        if dialogue.interactive { console::columns(&words, console::width()) } else { words }
    {
        dialogue.say(line)?;
    }
    Ok(dialogue.ask(PAUSE)?.map(drop))
}
