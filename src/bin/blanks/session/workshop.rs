//! A puzzle being made: its document, its file, its draft and the constructor's own words.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use blanks::construct::edit::{Change, Document, Rescore};
use blanks::play::Move;
use blanks::puzzle::Puzzle;
use blanks::words::WordList;

use super::assistant::{Assistant, Brief};
use super::manuscript::{Manuscript, Unlock};
use crate::files;
use crate::store::draft::{Drawer, Kept};
use crate::store::personal::Personal;

const DEFAULT_SIDE: usize = 15;
/// Changes are gathered for this long, so that fast typing writes few drafts.
const KEEP_DELAY: Duration = Duration::from_millis(200);
const RETRY_DELAY: Duration = Duration::from_secs(5);
/// How often to look whether a draft has been written.
const POLL: Duration = Duration::from_millis(15);

pub struct Workshop {
    document: Document,
    pub file: Manuscript,
    pub assistant: Assistant,
    /// The lists, without the personal one.
    pub words: WordList,
    personal: Personal,
    /// The puzzle as it was last opened or saved, and whether the file holds all of that.
    saved: (Arc<Puzzle>, bool),
    drawer: Option<Drawer>,
    /// Whether there is anything for a draft to keep: there was one, or something has changed.
    is_begun: bool,
    due: Option<Instant>,
    writing: Option<JoinHandle<Result<()>>>,
    /// Why the last draft was not written.
    pub trouble: Option<String>,
    /// What the constructor has not been told yet.
    pub notices: Vec<String>,
}

impl Workshop {
    /// The work on a file: its draft if that has more than the file, or the file, or an empty grid.
    pub fn open(
        path: &Path,
        size: Option<(usize, usize)>,
        unlock: Unlock,
        brief: Brief,
        home: Option<PathBuf>,
    ) -> Result<Self> {
        let opened = home.as_ref().map(|home| Drawer::open(home, path)).transpose()?;
        let (drawer, kept, mut notices) = opened
            .map_or((None, None, Vec::new()), |(drawer, kept, faults)| {
                (Some(drawer), kept, faults)
            });
        let mut file = Manuscript::new(path);
        let now = file.look();
        let kept = kept.filter(|kept| kept.unsaved || kept.base == now && now.is_some());
        let read = match file.read(unlock) {
            Err(fault) if kept.is_some() => {
                notices.push(format!("Warning: {fault:#}."));
                None
            }
            read => read?,
        };
        let (width, height) = size.unwrap_or((DEFAULT_SIDE, DEFAULT_SIDE));
        let (mut document, warnings) = read
            .map_or_else(|| Document::blank(width, height).map(|blank| (blank, Vec::new())), Ok)?;
        notices.extend(warnings.iter().map(|warning| format!("Warning: {warning}.")));
        let (mut saved, is_begun) = ((document.puzzle().clone(), true), kept.is_some());
        if let Some(Kept { base, unsaved, work, .. }) = kept {
            (document, file.base) = (Document::resume(work)?, base);
            if unsaved {
                notices.push("Your unsaved work is back.".into());
            } else {
                saved.0 = document.puzzle().clone();
            }
        }
        let grid = document.puzzle().grid();
        if size.is_some_and(|size| size != (grid.width(), grid.height())) {
            bail!(
                "{} has been begun as a {}x{}; --size is for a new name",
                path.display(),
                grid.width(),
                grid.height()
            );
        }
        let trouble = drawer.is_none().then(|| "there is no home folder; set BLANKS_HOME".into());
        let (personal, words, assistant) =
            (Personal::load(home)?, brief.words.clone(), Assistant::start(brief)?);
        assistant.set_scores(personal.scores());
        Ok(Self {
            document,
            file,
            assistant,
            words,
            personal,
            saved,
            drawer,
            is_begun,
            due: None,
            writing: None,
            trouble,
            notices,
        })
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Whether it has changed since it was opened or saved.
    pub fn is_modified(&self) -> bool {
        *self.document.puzzle() != self.saved.0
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
        let drawer = self.drawer.as_ref().filter(|_| self.is_begun)?;
        let file = files::name(&files::real(&self.file.path).unwrap_or(self.file.path.clone()));
        let unsaved = self.is_modified() || !self.saved.1;
        Some(drawer.writer(Kept {
            file,
            base: self.file.base.clone(),
            unsaved,
            work: self.document.work(),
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
impl Drop for Workshop {
    fn drop(&mut self) {
        if self.due.is_some() || self.writing.is_some() {
            self.keep();
        }
    }
}
