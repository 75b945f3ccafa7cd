//! Reading the saves and the folder on another thread, so that the screen never waits for them.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use crate::store::catalogue::{Catalogue, Glance};
use crate::store::library::{self, Listing};

/// How long the first screen waits, so that a small folder comes all at once.
const GRACE: Duration = Duration::from_millis(20);
/// The levels of the current folder that are listed. It may be a whole home folder.
const DEPTH_HERE: usize = 4;

/// Which folder is listed.
pub enum Scope {
    /// The current one, below the games.
    Here,
    /// That of the settings, below the games.
    Library(PathBuf),
    /// This one, and nothing else.
    Only(PathBuf),
}

pub enum Found {
    Fault(String),
    /// A save's name, and how its game stands.
    Unfinished(String, Glance),
    File(Listing),
    /// A file that is no puzzle. Sending this tells the thread when nobody is listening.
    Nothing,
}

pub struct Feed {
    receiver: Option<Receiver<Found>>,
    patient_until: Instant,
}

/// Gives up, with `None`, once nobody is listening.
fn read(scope: &Scope, home: Option<&Path>, sender: &Sender<Found>) -> Option<()> {
    let send = |found: Found| sender.send(found).ok();
    let catalogue = home.map(Catalogue::load).unwrap_or_default();
    catalogue.faults.iter().try_for_each(|fault| send(Found::Fault(fault.clone())))?;
    if !matches!(scope, Scope::Only(_)) {
        for save in catalogue.saves.iter().filter(|save| !save.glance.solved) {
            send(Found::Unfinished(save.name.clone(), save.glance.clone()))?;
        }
    }
    let (folder, depth) = match scope {
        Scope::Here => (Path::new("."), DEPTH_HERE),
        Scope::Library(folder) | Scope::Only(folder) => (folder.as_path(), usize::MAX),
    };
    if let Err(cause) = std::fs::read_dir(folder) {
        return send(Found::Fault(format!("{}: {cause}", folder.display())));
    }
    library::scan(folder, depth, &catalogue)
        .try_for_each(|listing| send(listing.map_or(Found::Nothing, Found::File)))
}

impl Feed {
    pub fn start(scope: Scope, home: Option<PathBuf>) -> Self {
        let (sender, receiver) = mpsc::channel();
        let excuse = sender.clone();
        if let Err(cause) =
            std::thread::Builder::new().spawn(move || read(&scope, home.as_deref(), &sender))
        {
            let _ = excuse.send(Found::Fault(format!("The puzzles cannot be listed: {cause}")));
        }
        Self { receiver: Some(receiver), patient_until: Instant::now() + GRACE }
    }

    pub fn is_running(&self) -> bool {
        self.receiver.is_some()
    }

    /// What has come since the last call.
    pub fn found(&mut self) -> Vec<Found> {
        let mut found = Vec::new();
        while let Some(receiver) = &self.receiver {
            match receiver
                .recv_timeout(self.patient_until.saturating_duration_since(Instant::now()))
            {
                Ok(Found::Nothing) => {}
                Ok(item) => found.push(item),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => self.receiver = None,
            }
        }
        found
    }
}
