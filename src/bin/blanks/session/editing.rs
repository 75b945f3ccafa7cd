//! A puzzle being made: its document, its file, its draft and the constructor's own words.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use blanks::construct::edit::{Change, Document, Rescore};
use blanks::construct::lint::Style;
use blanks::format::Format;
use blanks::play::Move;
use blanks::puzzle::Puzzle;
use blanks::words::WordList;

use super::assistant::{Assistant, Brief};
use super::opening::{self, Opening, Recovery, Request};
use super::puzzle_file::{self, PuzzleFile};
use crate::files;
use crate::lists::{Lists, Loaded};
use crate::store::draft::{self, DraftStore, Setup, StoredDraft};
use crate::store::personal::Personal;

/// Changes are gathered for this long, so that fast typing writes few drafts.
const KEEP_DELAY: Duration = Duration::from_millis(200);
const RETRY_DELAY: Duration = Duration::from_secs(5);
/// How often to look whether a draft has been written.
const POLL: Duration = Duration::from_millis(15);

pub struct EditSession {
    document: Document,
    pub file: PuzzleFile,
    pub assistant: Assistant,
    /// The lists, without the personal one.
    pub words: WordList,
    /// The lists that those came from.
    pub lists: Lists,
    /// What is remembered for next time.
    setup: Setup,
    personal: Personal,
    /// The puzzle as it was last opened or saved, and whether the file holds all of that.
    saved: (Arc<Puzzle>, bool),
    /// The latest whole copy that was written to another file, and what it is of.
    copy: Option<(PathBuf, Arc<Puzzle>)>,
    /// What the constructor is to be asked first.
    pub recovery: Option<Recovery>,
    draft_store: Option<DraftStore>,
    /// Whether there is anything for a draft to keep: there was one, or something has changed.
    is_begun: bool,
    due: Option<Instant>,
    writing: Option<JoinHandle<Result<()>>>,
    /// Why the last draft was not written.
    pub trouble: Option<String>,
    /// What the constructor has not been told yet.
    pub notices: Vec<String>,
}

impl EditSession {
    /// The work on a file, with the word lists and the style that it had last time.
    pub fn open(request: Request, home: Option<PathBuf>) -> Result<Self> {
        let (draft_store, kept, mut notices) = match &home {
            Some(home) => {
                let (draft_store, kept, faults) = DraftStore::open(home, &request.path)?;
                (Some(draft_store), kept, faults)
            }
            None => (None, None, Vec::new()),
        };
        let earlier = kept.as_ref().map(|kept| kept.setup.clone()).unwrap_or_default();
        let mut file = PuzzleFile::new(&request.path);
        let Opening { document, saved, is_resumed, recovery } =
            opening::open(&mut file, kept, &request, &mut notices)?;

        // A list that has just been named must be there. One from before may have been moved.
        let named = request.setup;
        let lists = named.lists.clone().or(earlier.lists.clone()).or(Lists::of(request.usual_list));
        let is_from_before = |path: &Path| named.lists.paths().all(|named| named != path);
        let Loaded { words, read: lists, warnings, .. } =
            lists.read(WordList::builtin_classroom, is_from_before)?;
        let setup = Setup { lists: named.lists.for_later(), ..named }.or(earlier.clone());
        let (personal, faults) = Personal::load(home);
        notices.extend(warnings.iter().chain(&faults).map(|fault| format!("Warning: {fault}.")));

        let brief = Brief::new(words.clone(), &lists, setup.style.unwrap_or_default());
        let assistant = Assistant::start(brief)?;
        assistant.set_scores(personal.scores());
        let has_new_setup = setup != earlier;
        Ok(Self {
            document,
            file,
            assistant,
            words,
            lists,
            setup,
            personal,
            saved: (saved, true),
            copy: None,
            recovery,
            trouble: draft_store
                .is_none()
                .then(|| "there is no home folder; set BLANKS_HOME".into()),
            draft_store,
            is_begun: is_resumed || has_new_setup,
            due: has_new_setup.then(Instant::now),
            writing: None,
            notices,
        })
    }

    pub fn style(&self) -> Style {
        self.setup.style.unwrap_or_default()
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Whether it has changed since it was opened or saved.
    pub fn is_modified(&self) -> bool {
        *self.document.puzzle() != self.saved.0
    }

    /// Whether all of the work would outlast the program: in the draft, in the file or in a copy.
    pub fn is_safe(&self) -> bool {
        let is_in_file = !self.is_modified() && self.saved.1 && !self.file.is_gone();
        self.trouble.is_none() || is_in_file || self.current_copy().is_some()
    }

    /// Notes that all of the work has been written to another file.
    pub fn note_copy(&mut self, path: PathBuf) {
        self.copy = Some((path, self.document.puzzle().clone()));
    }

    /// The other file that holds the work as it is now, if one does.
    pub fn current_copy(&self) -> Option<&Path> {
        let (path, puzzle) = self.copy.as_ref()?;
        (puzzle == self.document.puzzle()).then_some(path)
    }

    pub fn copy_to_temporary_folder(&mut self) -> Result<()> {
        let (bytes, _) = puzzle_file::encoded(self.document.puzzle(), Some(Format::Ipuz))?;
        let mut copy = tempfile::Builder::new().prefix("blanks-").suffix(".ipuz").tempfile()?;
        std::io::Write::write_all(&mut copy, &bytes)?;
        self.note_copy(copy.keep()?.1);
        Ok(())
    }

    pub fn play(&mut self, action: Move) -> Result<()> {
        self.changing(|document| document.play(action)).map_err(Into::into)
    }

    pub fn apply(&mut self, change: Change) -> Result<()> {
        self.changing(|document| document.apply(change)).map_err(Into::into)
    }

    fn changing<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        let before = self.document.puzzle().clone();
        let result = change(&mut self.document);
        if !Arc::ptr_eq(&before, self.document.puzzle()) {
            self.is_begun = true;
            self.due.get_or_insert(Instant::now() + KEEP_DELAY);
        }
        result
    }

    /// Undoes a change or makes it again, with its change of score.
    pub fn travel(&mut self, back: bool) -> Result<()> {
        match self.changing(if back { Document::undo } else { Document::redo }) {
            None => bail!("there is nothing more to {}", if back { "undo" } else { "redo" }),
            Some(rescore) => rescore
                .into_iter()
                .for_each(|Rescore { word, to, .. }| drop(self.set_score(&word, to))),
        }
        Ok(())
    }

    /// A word's score, with the personal list laid over the others.
    pub fn score(&self, word: &str) -> Option<u32> {
        self.personal.get(word).or_else(|| self.words.get(word).map(|word| word.score()))
    }

    /// Changes the personal list at once. The result is for the document, so that it can be undone.
    pub fn set_score(&mut self, word: &str, to: Option<u32>) -> Rescore {
        let from = self.personal.get(word);
        if let Err(fault) = self.personal.set(word, to) {
            self.notices.push(format!("Warning: your own list was not saved: {fault:#}."));
        }
        self.assistant.set_scores(self.personal.scores());
        Rescore { word: word.into(), from, to }
    }

    /// Writes the file, which may hold less than the whole work.
    pub fn save(&mut self, bytes: &[u8], is_whole: bool) -> Result<()> {
        self.file.write(bytes)?;
        (self.saved, self.is_begun, self.due) =
            ((self.document.puzzle().clone(), is_whole), true, Some(Instant::now()));
        Ok(())
    }

    /// Takes what the file holds now, as a change that can be undone.
    pub fn reload(&mut self) -> Result<()> {
        let Some((document, _)) = self.file.read(&Ok)? else {
            bail!("{} is empty", self.file.name())
        };
        (self.saved, self.due) = ((document.puzzle().clone(), true), Some(Instant::now()));
        self.apply(Change::Puzzle(Box::new(Puzzle::clone(document.puzzle()))))
    }

    /// Goes back to what the file holds, or with no file to an empty grid. That can be undone.
    pub fn revert(&mut self) -> Result<()> {
        self.file.look_closely();
        if self.file.has_changed() {
            return self.reload();
        } else if !self.is_modified() {
            bail!("nothing differs from {}", self.file.name());
        }
        self.apply(Change::Puzzle(Box::new(Puzzle::clone(&self.saved.0))))
    }

    /// Gives up the last copy of a file that is gone for an empty grid. That can be undone.
    pub fn start_afresh(&mut self) -> Result<()> {
        if self.file.is_gone() {
            self.file.base = None;
        }
        self.due = Some(Instant::now());
        self.apply(Change::Puzzle(Box::new(Puzzle::clone(&self.saved.0))))
    }

    /// Writes the draft if that is due. Returns how soon to call it again.
    pub fn tick(&mut self) -> Option<Duration> {
        self.collect(false);
        if self.writing.is_none() && self.due.take_if(|due| *due <= Instant::now()).is_some() {
            match self.writer().map(|write| std::thread::Builder::new().spawn(write)) {
                Some(Ok(thread)) => self.writing = Some(thread),
                Some(Err(_)) => self.keep(),
                None => {}
            }
        }
        let wait = self.due.map(|due| due.saturating_duration_since(Instant::now()));
        if self.writing.is_some() { Some(POLL) } else { wait }
    }

    /// Writes the draft now, and waits until that is done.
    pub fn keep(&mut self) {
        self.collect(true);
        self.due = None;
        self.writer().into_iter().for_each(|write| self.take(write()));
    }

    fn writer(&self) -> Option<impl FnOnce() -> Result<()> + Send + use<>> {
        let draft_store = self.draft_store.as_ref().filter(|_| self.is_begun)?;
        let file = files::name(&draft::whole_path(&self.file.path));
        let unsaved = self.is_modified() || !self.saved.1;
        Some(draft_store.writer(StoredDraft {
            file,
            base: self.file.base.clone(),
            unsaved,
            work: self.document.work(),
            setup: self.setup.clone(),
        }))
    }

    fn collect(&mut self, wait: bool) {
        if let Some(thread) = self.writing.take_if(|thread| wait || thread.is_finished()) {
            self.take(thread.join().unwrap_or_else(|_| Err(anyhow!("writing broke off"))));
        }
    }

    fn take(&mut self, result: Result<()>) {
        self.trouble = result.err().map(|fault| format!("{fault:#}"));
        if self.trouble.is_some() {
            self.due = Some(Instant::now() + RETRY_DELAY);
        }
    }
}

/// Whatever ends the editor, a panic included, the last change is kept.
impl Drop for EditSession {
    fn drop(&mut self) {
        if self.due.is_some() || self.writing.is_some() {
            self.keep();
        }
    }
}
