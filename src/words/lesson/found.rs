//! A picture that a list holds or names, before it is known whose it is.

use std::cell::LazyCell;
use std::rc::Rc;

use crate::error::Result;
use crate::pictures::Picture;

/// An image in a document. It is decoded only if it turns out to be a word's, and then only once.
pub type Embedded = Rc<LazyCell<Result<Picture>, Box<dyn FnOnce() -> Result<Picture>>>>;

#[derive(Clone, Debug, Default)]
pub struct Found {
    pub line: usize,
    pub column: Option<usize>,
    /// Its file's name, on the disk or in the document.
    pub name: String,
    /// What the document says that it shows.
    pub description: String,
    /// The text that tells where it is, in a document that has no line numbers.
    pub near: Option<String>,
    #[cfg(feature = "xlsx")]
    pub framing: crate::pictures::Framing,
    pub embedded: Option<Embedded>,
}

impl Found {
    pub fn named(name: &str, line: usize) -> Self {
        Self { line, name: name.into(), ..Self::default() }
    }

    /// Whether it is somewhere that a list may not reach: at an address, or on another computer.
    pub fn is_remote(&self) -> bool {
        let is_slash = |c: char| c == '/' || c == '\\';
        let has_scheme = self.name.split_once(':').is_some_and(|(scheme, _)| scheme.len() > 1);
        has_scheme || self.name.chars().take(2).filter(|&c| is_slash(c)).count() == 2
    }
}

/// Whether a cell is just the name of an image file.
pub fn is_picture_name(text: &str) -> bool {
    const ENDINGS: [&str; 11] =
        ["png", "jpg", "jpeg", "jfif", "gif", "svg", "webp", "bmp", "heic", "avif", "tiff"];
    let Some((stem, ending)) = text.rsplit_once('.') else { return false };
    // "A kind of file such as .png" is a clue.
    !stem.is_empty()
        && !stem.ends_with(' ')
        && ENDINGS.iter().any(|it| it.eq_ignore_ascii_case(ending))
}

/// The files that some text shows by Markdown's `![](name)` or HTML's `<img src="name">`.
pub fn names_in_markup(text: &str) -> Vec<String> {
    if !text.contains(['!', '<']) {
        return Vec::new();
    }
    let in_markdown = text.split("![").skip(1).filter_map(|piece| {
        let (address, _) = piece.split_once("](")?.1.split_once(')')?;
        Some(address.split(" \"").next()?.trim_matches(['<', '>', ' ']))
    });
    let in_html = text.split("<img ").skip(1).filter_map(|piece| {
        let value = piece.split('>').next()?.split_once("src=")?.1;
        // In CSV, its quotes are doubled.
        let inside = value.trim_start_matches(['"', '\'']);
        inside.split(|c| matches!(c, '"' | '\'') || c == ' ' && inside.len() == value.len()).next()
    });
    in_markdown.chain(in_html).map(|name| name.replace("%20", " ")).collect()
}
