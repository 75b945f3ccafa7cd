//! The words that must not appear by chance: the list's own, and the marked ones.

use rustc_hash::FxHashMap;

use crate::text::plain_letter;
use crate::words::Mark;

/// A trie of them. A marked word is noticed whatever accents its letters have.
pub struct Watch {
    /// For each letter of the grid, the letter that it counts as in a marked word.
    plain: Vec<Option<usize>>,
    next: FxHashMap<(Node, usize), Node>,
    is_word: Vec<bool>,
}

pub type Node = usize;
/// The roots of the list's words and of the marked ones.
pub const ROOTS: [Node; 2] = [0, 1];

impl Watch {
    pub fn new<'a>(letters: &[String], listed: impl Iterator<Item = &'a [usize]>) -> Self {
        let plain = |letter: &String| {
            letter.chars().next().map(plain_letter).filter(char::is_ascii).map(|c| c as usize)
        };
        let mut watch = Self {
            plain: letters.iter().map(plain).collect(),
            next: FxHashMap::default(),
            is_word: vec![false; 2],
        };
        listed.for_each(|word| watch.add(ROOTS[0], word.iter().copied()));
        for word in Mark::words() {
            watch.add(ROOTS[1], word.bytes().filter(u8::is_ascii_lowercase).map(usize::from));
        }
        watch
    }

    fn add(&mut self, mut node: Node, word: impl Iterator<Item = usize>) {
        for letter in word {
            node = *self.next.entry((node, letter)).or_insert_with(|| {
                self.is_word.push(false);
                self.is_word.len() - 1
            });
        }
        self.is_word[node] = true;
    }

    /// The lengths of the words under a root that these letters start with.
    pub fn starts(
        &self,
        root: Node,
        letters: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = usize> {
        let nodes = letters.scan(root, move |node, letter| {
            let letter = if root == ROOTS[0] { letter } else { self.plain[letter]? };
            *node = *self.next.get(&(*node, letter))?;
            Some(*node)
        });
        (1..).zip(nodes).filter(|&(_, node)| self.is_word[node]).map(|(length, _)| length)
    }
}
