//! Large data that is built into the library, and that says when it is about to be read.

use std::sync::OnceLock;

/// The part that has the tables of the East Asian encodings, and those for guessing an encoding.
/// They are private to other crates, so only the linker can say where they lie.
pub const CODE_PAGES: &str = "code-pages";

static WATCHER: OnceLock<fn(&'static str)> = OnceLock::new();

/// Has a function told each [`Part`](crate::parts::Part)'s name just before that part is read.
/// Only the first function that is given counts.
pub fn watch(watcher: fn(&'static str)) {
    WATCHER.get_or_init(|| watcher);
}

/// Says that a part is about to be read.
pub(crate) fn announce(name: &'static str) {
    if let Some(watcher) = WATCHER.get() {
        watcher(name);
    }
}

/// Text or bytes that cannot be read without being announced.
pub(crate) struct BuiltIn<T: ?Sized + 'static> {
    name: &'static str,
    content: &'static T,
}

impl<T: ?Sized + AsRef<[u8]>> BuiltIn<T> {
    pub const fn new(name: &'static str, content: &'static T) -> Self {
        Self { name, content }
    }

    pub fn get(&self) -> &'static T {
        announce(self.name);
        self.content
    }

    pub fn part(&self) -> Part {
        Part { name: self.name, spans: vec![self.get().as_ref()] }
    }
}

/// Some of the built-in data, which a host may leave out until it is needed.
#[derive(Debug)]
#[non_exhaustive]
pub struct Part {
    /// What it is announced as.
    pub name: &'static str,
    /// Its bytes, where they lie in the program.
    pub spans: Vec<&'static [u8]>,
}
