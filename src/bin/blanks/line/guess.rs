//! The computer's guessing, in lines.

use std::io::Result;

use super::Dialogue;
use super::hangman::{self, Dialect};
use crate::prose::mind_reader::MindReader;
use crate::prose::picture::Picture;

pub fn play(
    dialogue: &mut Dialogue,
    mut reader: MindReader,
    picture: Option<Picture>,
    dialect: Dialect,
) -> Result<()> {
    while let Some(question) = reader.question() {
        match reader.board() {
            Some(board) if dialect == Dialect::Spoken => {
                dialogue.say(hangman::spoken_state(board))?
            }
            Some(board) => {
                hangman::draw(dialogue, board, picture)?;
                let missed: String =
                    board.missed().iter().flat_map(|&letter| [' ', letter]).collect();
                dialogue.say(format_args!(
                    "{board}    Missed {} of {}:{missed}",
                    board.missed().len(),
                    board.allowed()
                ))?;
            }
            None => {}
        }
        let Some(answer) = dialogue.ask(format_args!("{question} "))? else { break };
        dialogue.say(reader.answer(&answer))?;
    }
    dialogue.flush()
}
