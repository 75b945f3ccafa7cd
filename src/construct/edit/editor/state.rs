//! All that an editor remembers, and what can be read off that.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use super::command::Event;
use super::scores::PersonalScores;
use super::worker::{Job, News, Request, Ticket, Worker};
use crate::construct::edit::advisor::{Advice, Candidate};
use crate::construct::edit::document::Document;
use crate::construct::edit::history::Rescore;
use crate::construct::fill;
use crate::construct::lint::{self, Report, Style};
use crate::puzzle::{Pos, Puzzle};
use crate::words::WordList;

/// The rules that an editor works by.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The tradition. British blocks are a lattice.
    pub style: Style,
    /// Words that score less are not used.
    pub min_score: u32,
    /// A word in the grid that scores less is a problem.
    pub passing_score: u32,
    /// The most threads that a search may use. The default, 0, means 1.
    pub threads: usize,
}

/// What a search is for.
#[derive(Clone)]
pub enum Purpose {
    /// A fill of these squares.
    Fill(Vec<Pos>),
    /// Another word for these squares, after a ban.
    Replace(Rescore, Vec<Pos>),
    /// Blocks for a theme, or with none, round what is there.
    Blocks(Vec<String>),
}

/// What searches for one purpose have found, to step through.
pub struct Offers {
    pub purpose: Purpose,
    pub found: Vec<Puzzle>,
    /// The place among them of the one on show.
    pub shown: usize,
}

/// What the constructor is in the middle of.
pub enum Activity {
    Editing,
    /// The selection runs from this corner to the cursor.
    Selecting(Pos),
    Searching(Offers),
    Choosing(Offers),
}

/// What advice was last asked about.
pub struct Subject {
    pub puzzle: Arc<Puzzle>,
    pub entry: Option<usize>,
    /// How many of the entry's words are to be confirmed.
    pub wanted: usize,
    pub is_answered: bool,
}

/// A crossword being made, with all the help that goes with it. It takes [`Command`](super::Command)s,
/// is [stepped](Self::step) for its background work, and gives a [view](Self::view) to draw.
pub struct Editor {
    pub(super) document: Document,
    /// The lists, without the personal scores.
    pub(super) words: WordList,
    pub(super) scores: PersonalScores,
    pub(super) options: Options,
    pub(super) activity: Activity,
    pub(super) subject: Option<Subject>,
    /// It may be a moment old, until the subject is answered.
    pub(super) advice: Advice,
    /// The latest check, and the puzzle that it is of.
    pub(super) report: Report,
    pub(super) checked: Arc<Puzzle>,
    /// The word that has been stepped to in the list.
    pub(super) chosen: Option<String>,
    /// The enumeration of each theme entry that has been asked for, by its answer.
    pub(super) theme_lengths: HashMap<String, String>,
    pub(super) events: Vec<Event>,

    /// The worker, unless it has been detached, and the ways to and from it.
    pub(super) worker: Option<Worker>,
    requests: Sender<Request>,
    pub(super) news: Receiver<(Ticket, News)>,
    /// The number of the latest job, and whether that is still being done.
    pub(super) ticket: Ticket,
    pub(super) is_busy: bool,
}

impl Editor {
    pub(super) fn at_rest(
        mut document: Document,
        words: WordList,
        scores: PersonalScores,
        options: Options,
    ) -> Self {
        // The mirror image of a puzzle is a puzzle, so this cannot fail.
        let _ = document.suit_to(words.alphabet());
        let (requests, inbox) = mpsc::channel();
        let (outbox, news) = mpsc::channel();
        let threads = options.threads.max(1);
        let fill = fill::Options { min_score: options.min_score, threads, ..Default::default() };
        let lint = lint::Options { style: options.style, min_score: options.passing_score };
        let editor = Self {
            worker: Some(Worker::new(inbox, outbox, &words, fill, lint)),
            checked: document.puzzle().clone(),
            document,
            words,
            scores,
            options,
            activity: Activity::Editing,
            subject: None,
            advice: Advice::default(),
            report: Report::default(),
            chosen: None,
            theme_lengths: HashMap::new(),
            events: Vec::new(),
            requests,
            news,
            ticket: 0,
            is_busy: false,
        };
        editor.send_scores();
        editor
    }

    /// The puzzle with its cursor and its undo.
    pub fn document(&self) -> &Document {
        &self.document
    }

    pub(super) fn puzzle(&self) -> &Arc<Puzzle> {
        self.document.puzzle()
    }

    /// Gives the worker a job in place of any that it has.
    pub(super) fn ask(&mut self, job: Job) {
        self.ticket += 1;
        self.is_busy = true;
        // A worker that has gone is noticed when its news is looked for.
        let _ = self.requests.send(Request::Job(self.ticket, job));
    }

    fn send_scores(&self) {
        let _ = self.requests.send(Request::Scores(self.scores.clone()));
    }

    /// A word's score, with the personal ones laid over the lists'. The word is in capitals.
    pub fn score(&self, word: &str) -> Option<u32> {
        self.scores.get(word).copied().or_else(|| self.words.get(word).map(|word| word.score()))
    }

    /// The score under which a word is marked as weak.
    pub(super) fn weak_below(&self) -> u32 {
        self.words.weak_below().max(self.options.passing_score)
    }

    pub(super) fn is_weak(&self, score: u32) -> bool {
        score < self.weak_below()
    }

    /// Sets a personal score or takes it out. The result is for the document, to be undone there.
    pub(super) fn set_score(&mut self, word: &str, score: Option<u32>) -> Rescore {
        let from = match score {
            Some(score) => self.scores.insert(word.into(), score),
            None => self.scores.remove(word),
        };
        self.send_scores();
        self.subject = None;
        self.events.push(Event::ScoreChanged { word: word.into(), score });
        Rescore { word: word.into(), from, to: score }
    }

    /// The cursor's answer, if it is whole.
    pub(super) fn current_answer(&self) -> Option<String> {
        self.puzzle().answer(self.document.entry()?)
    }

    /// Whether the words for the cursor's entry have come.
    pub(super) fn has_words(&self) -> bool {
        self.subject.as_ref().is_some_and(|subject| subject.is_answered)
    }

    pub(super) fn candidates(&self) -> &[Candidate] {
        if self.has_words() { &self.advice.words } else { &[] }
    }

    /// The place of the highlighted word. A whole entry has none until one is stepped to.
    pub(super) fn highlighted(&self) -> Option<usize> {
        let words = self.candidates();
        let chosen =
            words.iter().position(|candidate| Some(&candidate.word) == self.chosen.as_ref());
        chosen.or((self.current_answer().is_none() && !words.is_empty()).then_some(0))
    }

    pub(super) fn choose_word(&mut self, place: usize) {
        let words = self.candidates();
        self.chosen = words.get(place).or(words.last()).map(|candidate| candidate.word.clone());
    }

    /// The word that a ban or a score would be for: the highlighted one, or else the cursor's answer.
    pub fn word_in_hand(&self) -> Option<String> {
        let highlighted = self.highlighted().map(|place| self.candidates()[place].word.clone());
        highlighted.or_else(|| self.current_answer())
    }

    pub(super) fn is_locked(&self, cells: &[Pos]) -> bool {
        cells.iter().all(|&pos| self.puzzle().grid()[pos].is_locked())
    }

    /// The selected squares, if there is a selection.
    pub(super) fn selection(&self) -> Option<Vec<Pos>> {
        let Activity::Selecting(corner) = self.activity else { return None };
        let cursor = self.document.pos();
        let rows = corner.row.min(cursor.row)..=corner.row.max(cursor.row);
        let columns = corner.col.min(cursor.col)..=corner.col.max(cursor.col);
        let is_selected = |pos: &Pos| rows.contains(&pos.row) && columns.contains(&pos.col);
        Some(self.puzzle().grid().open().filter(is_selected).collect())
    }
}
