//! A set of words that can be followed a letter at a time.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// The start of some of the words. The default is the empty start.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Prefix(u32);

pub struct Trie<Letter> {
    longer: FxHashMap<(Prefix, Letter), Prefix>,
    /// For each prefix, whether it is a whole word.
    is_word: Vec<bool>,
}

impl<Letter> Default for Trie<Letter> {
    fn default() -> Self {
        Self { longer: FxHashMap::default(), is_word: vec![false] }
    }
}

impl<Letter: Hash + Eq> Trie<Letter> {
    pub fn add(&mut self, word: impl IntoIterator<Item = Letter>) {
        let mut prefix = Prefix::default();
        for letter in word {
            prefix = *self.longer.entry((prefix, letter)).or_insert_with(|| {
                self.is_word.push(false);
                Prefix(self.is_word.len() as u32 - 1)
            });
        }
        self.is_word[prefix.0 as usize] = true;
    }

    /// A prefix with some more letters, if any word starts so.
    pub fn follow(
        &self,
        prefix: Prefix,
        letters: impl IntoIterator<Item = Letter>,
    ) -> Option<Prefix> {
        let next = |prefix, letter| self.longer.get(&(prefix, letter)).copied();
        letters.into_iter().try_fold(prefix, next)
    }

    pub fn is_word(&self, prefix: Prefix) -> bool {
        self.is_word[prefix.0 as usize]
    }

    pub fn contains(&self, word: impl IntoIterator<Item = Letter>) -> bool {
        self.follow(Prefix::default(), word).is_some_and(|prefix| self.is_word(prefix))
    }
}
