//! Telling the constructor what has happened in the editor.

use std::time::Instant;

use blanks::construct::edit::{Event, Phase};

use super::state::EditorScreen;
use crate::console::count;

impl EditorScreen {
    /// Steps the editor, and takes in all that has happened there.
    pub(super) fn catch_up(&mut self) {
        self.is_idle = self.session.step();
        let is_searching = self.editor().phase() == Phase::Searching;
        self.search_start = is_searching.then(|| self.search_start.unwrap_or_else(Instant::now));
        for event in self.session.take_events() {
            self.tell(event);
        }
    }

    fn tell(&mut self, event: Event) {
        // What was typed ahead was meant for a search that succeeds.
        if matches!(event, Event::Erased { .. } | Event::SearchFailed { .. }) {
            self.deferred.clear();
        }
        let clause = match event {
            Event::Scored { word, score } => format!("{word} scores {score} in your own list"),
            Event::Banned { word } => format!("{word} is banned"),
            Event::Replaced { word, changed } => {
                format!("{word} is banned, and {} changed", count(changed, "word"))
            }
            Event::Erased { word } => {
                format!("{word} is banned and erased, and no refill was found")
            }
            Event::SearchFailed { cause } => cause,
            Event::CluesBorrowed { listed, banked, lacking } => {
                self.reread_clue_row();
                let banked = count(banked, "model-written clue");
                format!("took {banked} and {listed} from your list; {lacking} still to write")
            }
            Event::AtFinding { message, clue } => {
                if clue.is_some() {
                    self.open_clues(clue);
                }
                message
            }
            _ => return,
        };
        self.say(&clause);
    }
}
