//! The crossword for a screen reader: sentences, and no drawing.

mod describe;

use std::io::Result;

use blanks::puzzle::Pos;
use blanks::solve::{Action, Outcome, Scope, Status};
pub use describe::spell;

use super::Dialogue;
use super::crossword::{choose, split_choice, tell_notices};
use crate::console::count;
use crate::play::fits;
use crate::play::session::Session;

const HELP: &str = "\
Type a clue's number, such as 17a or 17 down, to hear it and answer it. Or add the answer: 17a honey.
Enter alone goes to the next unsolved clue. Put a rebus in square brackets.
list: the unsolved clues. all: every clue. crossing: the clues that cross this one. repeat: this clue.
words: dictionary words that fit. more: the next of them.
check, reveal or erase: this entry. Add all for the whole puzzle, or a clue's number. reveal letter: one letter.
undo, redo, status, notes, pause, help. x saves and exits.";
/// The words read out at a time.
const PAGE: usize = 20;

struct Speaker<'a> {
    dialogue: &'a mut Dialogue,
    session: &'a mut Session,
    /// The entry being talked about, once there is one.
    current: Option<usize>,
    /// Words that fit and have not been read out yet.
    unread: Vec<String>,
}

pub fn play(dialogue: &mut Dialogue, session: &mut Session) -> Result<()> {
    let mut speaker = Speaker { dialogue, session, current: None, unread: Vec::new() };
    let (meta, grid) = (speaker.session.puzzle().meta(), speaker.session.puzzle().grid());
    let size = format!("A crossword of {} by {} squares", grid.width(), grid.height());
    let parts =
        [&meta.title, &meta.author, &size, &meta.notes].into_iter().filter(|part| !part.is_empty());
    let opening: Vec<&str> = parts.map(|part| part.trim_end_matches('.')).collect();
    speaker.dialogue.say(format_args!(
        "{}.\n{} Type help for the commands.",
        opening.join(". "),
        speaker.status()
    ))?;
    loop {
        speaker.session.save();
        tell_notices(speaker.dialogue, speaker.session)?;
        if speaker.session.game().status() == Status::Solved {
            let explanation = &speaker.session.puzzle().meta().explanation;
            speaker.dialogue.say(
                format!("{} {explanation}", speaker.session.verdict().unwrap_or_default())
                    .trim_end(),
            )?;
            break;
        }
        let Some(line) = speaker.dialogue.ask("Command: ")? else { break };
        let Some(reply) = speaker.obey(&line.to_lowercase())? else { break };
        if !reply.is_empty() {
            speaker.dialogue.say(reply)?;
        }
    }
    dialogue.flush()
}

impl Speaker<'_> {
    /// Carries out a command and returns the reply. `None` ends the game.
    fn obey(&mut self, line: &str) -> Result<Option<String>> {
        let (verb, object) =
            line.split_once(' ').map_or((line, ""), |(verb, rest)| (verb, rest.trim()));
        Ok(Some(match verb {
            "x" | "q" | "quit" | "exit" => return Ok(None),
            "help" | "?" | "h" => HELP.into(),
            "status" | "time" => self.status(),
            "notes" => Some(self.session.puzzle().meta().notes.clone())
                .filter(|n| !n.is_empty())
                .unwrap_or("There are no notes.".into()),
            "list" | "unsolved" | "l" => {
                self.describe_all(self.unsolved(), "Every entry is filled.")
            }
            "all" => self.describe_all(self.listed(), "There are no clues."),
            "more" => self.more(),
            "undo" | "redo" => {
                match self.session.apply(if verb == "undo" { Action::Undo } else { Action::Redo }) {
                    Outcome::Changed(cells) if !cells.is_empty() => {
                        format!("Done. {}", self.describe_at(cells[0]))
                    }
                    _ => format!("There is nothing to {verb}."),
                }
            }
            "pause" => {
                self.session.set_paused(true);
                let line = self.dialogue.ask("Paused. Press Enter to go on: ")?;
                self.session.set_paused(false);
                return Ok(line.map(|_| String::new()));
            }
            "" | "next" | "n" => {
                let (listed, unsolved) = (self.listed(), self.unsolved());
                let after =
                    listed.iter().position(|&id| Some(id) == self.current).map_or(0, |at| at + 1);
                match listed[after..].iter().chain(&listed).find(|id| unsolved.contains(id)) {
                    Some(&entry) => return self.visit(entry, ""),
                    None => "Every entry is filled.".into(),
                }
            }
            "check" | "reveal" | "erase" | "clear" if ["all", "puzzle"].contains(&object) => {
                if verb != "check" {
                    let Some(sure) = self
                        .dialogue
                        .ask(format_args!("Really {verb} the whole puzzle? yes or no: "))?
                    else {
                        return Ok(None);
                    };
                    if !["y", "yes"].contains(&sure.to_lowercase().as_str()) {
                        return Ok(Some("Nothing was changed.".into()));
                    }
                }
                self.assist(verb, Scope::Puzzle)
            }
            "check" | "reveal" | "erase" | "clear" | "words" | "c" | "crossing" | "repeat" => {
                self.about_entry(verb, object).unwrap_or_else(|fault| fault)
            }
            _ => {
                let (name, answer) = split_choice(self.session.puzzle(), line);
                match choose(self.session.puzzle(), name) {
                    Ok(entry) => return self.visit(entry, answer),
                    Err(fault) => format!("{fault} Type help for the commands."),
                }
            }
        }))
    }

    /// Reads a clue and takes its answer, unless that came with the command.
    fn visit(&mut self, entry: usize, answer: &str) -> Result<Option<String>> {
        self.current = Some(entry);
        let mut text = answer.to_owned();
        if text.is_empty() {
            self.dialogue.say(self.describe(entry))?;
            let Some(line) = self.dialogue.ask("Answer, or Enter to skip: ")? else {
                return Ok(None);
            };
            text = line;
        }
        if text.is_empty() {
            return Ok(Some(text));
        }
        Ok(Some(match self.session.apply(Action::Enter { entry, text: text.clone() }) {
            Outcome::DoesNotFit => {
                format!(
                    "{text} does not fit: the entry has {}.",
                    count(self.session.puzzle().entries()[entry].cells.len(), "letter")
                )
            }
            _ if self.session.game().status() == Status::Solved => String::new(),
            _ => format!(
                "Entered: {}. {}",
                self.letters(entry),
                self.session.verdict().unwrap_or_default()
            )
            .trim_end()
            .into(),
        }))
    }

    fn about_entry(&mut self, verb: &str, object: &str) -> std::result::Result<String, String> {
        let one_letter = ["letter", "square"].contains(&object);
        if !object.is_empty() && !one_letter {
            self.current = Some(choose(self.session.puzzle(), object)?);
        }
        let entry = self.current.ok_or(format!("Choose a clue first, or say which: {verb} 1a."))?;
        let (puzzle, game) = (self.session.puzzle(), self.session.game());
        let cells = &puzzle.entries()[entry].cells;
        Ok(match verb {
            "repeat" => self.describe(entry),
            "crossing" => {
                let crossings = (1..)
                    .zip(cells)
                    .flat_map(|(at, &pos)| puzzle.entries_at(pos).iter().map(move |&id| (at, id)));
                let lines: Vec<String> = crossings
                    .filter(|&(_, id)| id != entry)
                    .map(|(at, id)| format!("At letter {at}, {}", self.describe(id)))
                    .collect();
                if lines.is_empty() {
                    "Nothing crosses this entry.".into()
                } else {
                    lines.join("\n")
                }
            }
            "words" | "c" => {
                self.unread = fits::ranked(game, entry, &self.session.dictionary)
                    .into_iter()
                    .map(|fit| fit.word)
                    .collect();
                self.session.apply(Action::LookUp);
                format!("{} in the dictionary. {}", count(self.unread.len(), "word"), self.more())
            }
            _ if one_letter => {
                let open = cells
                    .iter()
                    .find(|&&pos| game.shown(pos).is_empty() || game.progress().get(pos).wrong);
                self.assist(verb, Scope::Square(*open.ok_or("This entry has no empty square.")?))
            }
            _ => self.assist(verb, Scope::Entry(entry)),
        })
    }

    /// Checks, reveals or erases.
    fn assist(&mut self, verb: &str, scope: Scope) -> String {
        let action = match verb {
            "check" => Action::Check(scope),
            "reveal" => Action::Reveal(scope),
            _ => Action::Clear(scope),
        };
        match (self.session.apply(action), self.current.filter(|_| scope != Scope::Puzzle)) {
            (Outcome::NoSolution, _) => Session::why_unchecked(self.session.puzzle()).into(),
            (Outcome::Checked(wrong), _) if wrong.is_empty() => "No letter is wrong.".into(),
            (Outcome::Checked(wrong), entry) => {
                let fault = |&pos: &Pos| {
                    let entry = &self.session.puzzle().entries()[entry.or(self.entry_at(pos))?];
                    let at = entry.cells.iter().position(|&cell| cell == pos)? + 1;
                    Some(format!(
                        "{}, letter {at}, {}, is wrong.",
                        entry.name(),
                        self.session.game().shown(pos)
                    ))
                };
                wrong.iter().filter_map(fault).collect::<Vec<_>>().join("\n")
            }
            (_, Some(entry)) => self.describe(entry),
            (_, None) => self.status(),
        }
    }

    fn more(&mut self) -> String {
        let page: Vec<String> = self.unread.drain(..PAGE.min(self.unread.len())).collect();
        match self.unread.len() {
            _ if page.is_empty() => "There are no more.".into(),
            0 => format!("{}.", page.join(", ")),
            left => format!("{}. Type more for the other {left}.", page.join(", ")),
        }
    }
}
