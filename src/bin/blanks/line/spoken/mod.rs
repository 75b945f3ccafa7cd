//! The crossword for a screen reader: sentences, and no drawing.

mod command;
mod describe;

use std::io::Result;

use blanks::play::Move;
use blanks::puzzle::Pos;
use blanks::solve::{Action, Outcome, Scope, Status};
use command::{Command, Object};
use describe::Speaker;
pub use describe::spell;

use super::Dialogue;
use super::crossword::{choose, split_choice, tell_notices};
use crate::console::count;
use crate::prose::crossword::{verdict, why_unchecked};
use crate::session::crossword::{Aid, Session};

const HELP: &str = "\
Type a clue's number, such as 17a or 17 down, to hear it and answer it. Or add the answer: 17a honey.
Enter alone goes to the next unsolved clue. Put a rebus in square brackets.
list: the unsolved clues. all: every clue. crossing: the clues that cross this one. repeat: this clue.
words: dictionary words that fit. anagram and some letters: those that have them. more: the next of them.
check, reveal or erase: this entry. Add all for the whole puzzle, or a clue's number. reveal letter: one letter.
undo, redo, status, notes, pause, help. x saves and exits.
A command is never taken as an answer. To enter one, put the number first: 1d words.";
/// The words read out at a time.
const PAGE: usize = 20;

pub fn play(dialogue: &mut Dialogue, session: &mut Session) -> Result<()> {
    let mut speaker =
        Speaker { dialogue, session, current: None, unread: Vec::new(), pending_command: None };
    speaker.introduce()?;
    loop {
        speaker.session.save();
        tell_notices(speaker.dialogue, speaker.session)?;
        if speaker.session.game().status() == Status::Solved {
            let verdict = verdict(speaker.session.game()).unwrap_or_default();
            let explanation = &speaker.session.puzzle().meta().explanation;
            speaker.dialogue.say(format!("{verdict} {explanation}").trim_end())?;
            break;
        }
        let line = match speaker.pending_command.take() {
            Some(command) => Some(command),
            None => speaker.dialogue.ask("Command: ")?,
        };
        let Some(line) = line else { break };
        let Some(reply) = speaker.obey(&line.to_lowercase())? else { break };
        if !reply.is_empty() {
            speaker.dialogue.say(reply)?;
        }
    }
    dialogue.flush()
}

impl Speaker<'_> {
    fn introduce(&mut self) -> Result<()> {
        let meta = self.session.puzzle().meta();
        let grid = self.session.puzzle().grid();
        let size = format!("A crossword of {} by {} squares", grid.width(), grid.height());
        let sentences: Vec<&str> = [&meta.title, &meta.author, &size, &meta.notes]
            .into_iter()
            .filter(|part| !part.is_empty())
            .map(|part| part.trim_end_matches('.'))
            .collect();
        let status = self.status();
        self.dialogue
            .say(format_args!("{}.\n{status} Type help for the commands.", sentences.join(". ")))
    }

    /// Carries out a line and returns the reply. `None` ends the game.
    fn obey(&mut self, line: &str) -> Result<Option<String>> {
        if let Some(command) = Command::parse(self.session.puzzle(), line) {
            return self.run(command);
        }
        let (name, answer) = split_choice(self.session.puzzle(), line);
        match choose(self.session.puzzle(), name) {
            Ok(entry) => self.visit(entry, answer),
            Err(fault) => Ok(Some(format!("{fault} Type help for the commands."))),
        }
    }

    fn run(&mut self, command: Command) -> Result<Option<String>> {
        Ok(Some(match command {
            Command::Exit => return Ok(None),
            Command::Help => HELP.into(),
            Command::Status => self.status(),
            Command::Notes => match &self.session.puzzle().meta().notes {
                notes if notes.is_empty() => "There are no notes.".into(),
                notes => notes.clone(),
            },
            Command::Unsolved => self.describe_all(self.unsolved(), "Every entry is filled."),
            Command::All => self.describe_all(self.listed(), "There are no clues."),
            Command::More => self.more(),
            Command::Undo => self.undo_or_redo(Action::Undo, "undo"),
            Command::Redo => self.undo_or_redo(Action::Redo, "redo"),
            Command::Pause => {
                self.session.set_paused(true);
                let line = self.dialogue.ask("Paused. Press Enter to go on: ")?;
                self.session.set_paused(false);
                return Ok(line.map(|_| String::new()));
            }
            Command::Next => match self.next_unsolved() {
                Some(entry) => return self.visit(entry, ""),
                None => "Every entry is filled.".into(),
            },
            Command::Assist(Aid::Check, _, Object::Puzzle) => {
                self.assist(Aid::Check, Scope::Puzzle)
            }
            Command::Assist(aid, verb, Object::Puzzle) => {
                let question = format!("Really {verb} the whole puzzle? yes or no: ");
                let Some(answer) = self.dialogue.ask(question)? else { return Ok(None) };
                match answer.to_lowercase().as_str() {
                    "y" | "yes" => self.assist(aid, Scope::Puzzle),
                    _ => "Nothing was changed.".into(),
                }
            }
            Command::Assist(aid, verb, object) => {
                self.about(verb, &object, |speaker, entry| match object {
                    Object::Letter => speaker.assist_letter(aid, entry),
                    _ => speaker.assist(aid, Scope::Answer(entry)),
                })
            }
            Command::Repeat(object) => {
                self.about("repeat", &object, |speaker, entry| speaker.describe(entry))
            }
            Command::Crossing(object) => {
                self.about("crossing", &object, |speaker, entry| speaker.crossings(entry))
            }
            Command::Words(object, letters) => {
                self.about("words", &object, |speaker, entry| speaker.words(entry, &letters))
            }
        }))
    }

    /// The first unsolved entry after the current one, going round to the start.
    fn next_unsolved(&self) -> Option<usize> {
        let listed = self.listed();
        let unsolved = self.unsolved();
        let after = listed.iter().position(|&id| Some(id) == self.current).map_or(0, |at| at + 1);
        listed[after..].iter().chain(&listed).copied().find(|id| unsolved.contains(id))
    }

    fn undo_or_redo(&mut self, action: Action, verb: &str) -> String {
        match self.session.apply(action) {
            Outcome::Changed(cells) if !cells.is_empty() => {
                format!("Done. {}", self.describe_at(cells[0]))
            }
            _ => format!("There is nothing to {verb}."),
        }
    }

    /// Reads a clue and takes its answer, unless that came with the command.
    fn visit(&mut self, entry: usize, answer: &str) -> Result<Option<String>> {
        self.current = Some(entry);
        self.session.play(Move::Entry(entry));
        if !answer.is_empty() {
            return Ok(Some(self.enter(entry, answer)));
        }
        self.dialogue.say(self.describe(entry))?;
        let Some(line) = self.dialogue.ask("Answer, or Enter to skip: ")? else { return Ok(None) };
        if line.is_empty() {
            return Ok(Some(String::new()));
        }
        let lower = line.to_lowercase();
        if !command::is_command(self.session.puzzle(), &lower) {
            return Ok(Some(self.enter(entry, &line)));
        }
        let entry = &self.session.puzzle().entries()[entry];
        if lower.chars().all(char::is_alphabetic) && lower.chars().count() == entry.cells.len() {
            self.dialogue.say(format_args!(
                "That is a command. As the answer, type {} {lower}.",
                entry.name()
            ))?;
        }
        self.pending_command = Some(lower);
        Ok(Some(String::new()))
    }

    fn enter(&mut self, entry: usize, text: &str) -> String {
        let outcome = self.session.apply(Action::Enter { entry, text: text.into() });
        let game = self.session.game();
        let cells = &game.puzzle().entries()[entry].cells;
        if outcome == Outcome::DoesNotFit {
            let length = count(cells.len(), "letter");
            return format!(
                "{} does not fit: the entry has {length}.",
                blanks::text::excerpt(text)
            );
        }
        if game.status() == Status::Solved {
            return String::new();
        }
        let mut reply = format!("Entered: {}.", self.letters(entry));
        if cells.iter().any(|&pos| game.progress().get(pos).wrong) {
            reply += " It is marked wrong.";
        }
        if let Some(verdict) = verdict(game) {
            reply += &format!(" {verdict}");
        }
        reply
    }

    /// Does something to the entry that is named, or else to the current one.
    fn about(
        &mut self,
        verb: &str,
        object: &Object,
        act: impl FnOnce(&mut Self, usize) -> String,
    ) -> String {
        if let Object::Named(name) = object {
            match choose(self.session.puzzle(), name) {
                Ok(entry) => self.current = Some(entry),
                Err(fault) => return fault,
            }
        }
        match self.current {
            Some(entry) => act(self, entry),
            None => format!("Choose a clue first, or say which: {verb} 1a."),
        }
    }

    fn crossings(&self, entry: usize) -> String {
        let puzzle = self.session.puzzle();
        let mut lines = Vec::new();
        for (at, &pos) in (1..).zip(&puzzle.entries()[entry].cells) {
            for &crossing in puzzle.entries_at(pos).iter().filter(|&&id| id != entry) {
                lines.push(format!("At letter {at}, {}", self.describe(crossing)));
            }
        }
        if lines.is_empty() { "Nothing crosses this entry.".into() } else { lines.join("\n") }
    }

    fn words(&mut self, entry: usize, letters: &str) -> String {
        let mut fits = self.session.look_up(entry);
        fits.retain(|fit| fit.has_letters(letters));
        fits.sort_by_key(|fit| !fit.leaves_words);
        self.unread = fits.into_iter().map(|fit| fit.word).collect();
        format!("{} in the dictionary. {}", count(self.unread.len(), "word"), self.more())
    }

    fn assist_letter(&mut self, aid: Aid, entry: usize) -> String {
        let game = self.session.game();
        let puzzle = game.puzzle();
        let mut cells =
            puzzle.linked(entry).into_iter().flat_map(|part| &puzzle.entries()[part].cells);
        match cells.find(|&&pos| game.shown(pos).is_empty() || game.progress().get(pos).wrong) {
            Some(&pos) => self.assist(aid, Scope::Square(pos)),
            None => "This entry has no empty square.".into(),
        }
    }

    fn assist(&mut self, aid: Aid, scope: Scope) -> String {
        let entry = if scope == Scope::Puzzle { None } else { self.current };
        match self.session.apply(aid.on(scope)) {
            Outcome::NoSolution => why_unchecked(self.session.puzzle()).into(),
            Outcome::Checked(wrong) if wrong.is_empty() => "No letter is wrong.".into(),
            Outcome::Checked(wrong) => {
                let lines: Vec<String> =
                    wrong.iter().filter_map(|&pos| self.describe_wrong(pos, entry)).collect();
                lines.join("\n")
            }
            _ => match entry {
                Some(entry) => self.describe(entry),
                None => self.status(),
            },
        }
    }

    /// Names a wrong letter by its place in the answer that was checked, or else in any entry.
    fn describe_wrong(&self, pos: Pos, checked: Option<usize>) -> Option<String> {
        let puzzle = self.session.puzzle();
        let parts = checked.map(|entry| puzzle.linked(entry)).unwrap_or_default();
        let part = parts.into_iter().find(|part| puzzle.entries_at(pos).contains(part));
        let entry = &puzzle.entries()[part.or(self.entry_at(pos))?];
        let at = entry.cells.iter().position(|&cell| cell == pos)? + 1;
        let letter = self.session.game().shown(pos);
        Some(format!("{}, letter {at}, {letter}, is wrong.", entry.name()))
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
