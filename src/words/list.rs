//! A ranked list of words in one alphabet.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Arc, LazyLock, OnceLock};

use rustc_hash::FxHashSet;

use super::coding::{Coding, MAX_LETTERS};
use super::embedded::{DICTIONARY, MARKED_PLACES, MILD_PLACES, WordPlace};
use super::index::Index;
use super::letters::members;
use super::pack::{Bucket, BucketBuilder, MAX_LENGTH, Tier};
use super::parse::{self, AlphabetChoice, Clues, Parsed};
use super::pattern::Pattern;
use super::rude;
use crate::error::Result;
use crate::notice::Notice;
use crate::{Accents, Alphabet, Language};

/// A word of a [`WordList`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    letters: &'a [u8],
    /// Its text, unless its letters are that.
    spelt: Option<&'a str>,
    score: u32,
}

impl<'a> Word<'a> {
    /// The word in lower case.
    pub fn text(&self) -> &'a str {
        self.spelt.unwrap_or_else(|| str::from_utf8(self.letters).unwrap_or_default())
    }

    /// The number of squares that it fills.
    pub fn length(&self) -> usize {
        self.letters.len()
    }

    /// Higher is commoner or better. Built-in words score from 30 to 100.
    pub fn score(&self) -> u32 {
        self.score
    }
}

/// A word on its way to another bucket.
struct PlacedWord<'a> {
    letters: &'a [u8],
    score: u32,
    /// Its place in its source.
    place: u32,
}

fn placed(bucket: &Bucket) -> impl Iterator<Item = PlacedWord<'_>> {
    (0..bucket.count()).map(|index| PlacedWord {
        letters: bucket.word(index),
        score: bucket.score(index),
        place: bucket.places.get(index).copied().unwrap_or(0),
    })
}

/// The words of one length and one score.
struct TierWords<'a> {
    score: u32,
    words: &'a IndexedBucket,
    range: Range<usize>,
}

/// The words of one length, with what is worked out from them once it has been needed.
#[derive(Debug)]
struct IndexedBucket {
    bucket: Arc<Bucket>,
    index: OnceLock<Index>,
    /// Each word's text, in a list that is not English.
    texts: OnceLock<Vec<String>>,
}

impl IndexedBucket {
    fn of(bucket: Bucket) -> Arc<Self> {
        Arc::new(Self { bucket: Arc::new(bucket), index: OnceLock::new(), texts: OnceLock::new() })
    }

    #[inline]
    fn word(&self, index: usize, score: u32, coding: &Coding) -> Word<'_> {
        let spelt = (!coding.is_english()).then(|| &*self.texts(coding)[index]);
        Word { letters: self.bucket.word(index), spelt, score }
    }

    fn texts(&self, coding: &Coding) -> &[String] {
        let spell = |word: PlacedWord| coding.in_small_letters(word.letters);
        self.texts.get_or_init(|| placed(&self.bucket).map(spell).collect())
    }
}

/// Distinct words with scores, packed for searching. Clones share the words and their index.
#[derive(Clone, Debug)]
pub struct WordList {
    /// Indexed by length.
    lengths: Arc<[Arc<IndexedBucket>]>,
    coding: Coding,
    /// Those of each file that it was made from, the latest last.
    clues: Vec<Arc<Clues>>,
    warnings: Vec<Notice>,
}

impl WordList {
    pub(super) fn new(buckets: Vec<Bucket>) -> Self {
        let lengths = buckets.into_iter().map(IndexedBucket::of).collect();
        Self { lengths, coding: Coding::default(), clues: Vec::new(), warnings: Vec::new() }
    }

    /// The whole built-in dictionary, slurs and obscenities included. Getting it costs nothing.
    pub fn builtin() -> Self {
        static LIST: LazyLock<WordList> = LazyLock::new(|| WordList::builtin_without(&[]));
        LIST.clone()
    }

    /// The built-in dictionary without slurs and obscenities: the one to show words from.
    pub fn builtin_clean() -> Self {
        static LIST: LazyLock<WordList> =
            LazyLock::new(|| WordList::builtin_without(MARKED_PLACES));
        LIST.clone()
    }

    /// The built-in dictionary without any word that has a [`Mark`](super::Mark): the one to
    /// pick words from.
    pub fn builtin_classroom() -> Self {
        static LIST: LazyLock<WordList> = LazyLock::new(|| {
            let mut places = [MARKED_PLACES, MILD_PLACES].concat();
            places.sort();
            WordList::builtin_without(&places)
        });
        LIST.clone()
    }

    /// `places` are those of the words to leave out, in order.
    fn builtin_without(places: &[WordPlace]) -> Self {
        let mut buckets = DICTIONARY.buckets();
        for dropped in places.chunk_by(|a, b| a.length == b.length) {
            let bucket = &mut buckets[usize::from(dropped[0].length)];
            let mut letters = Vec::with_capacity(bucket.letters.len());
            let mut start = 0;
            for index in dropped.iter().map(|place| place.index as usize).chain([bucket.count()]) {
                letters.extend(&bucket.letters[start * bucket.length..index * bucket.length]);
                start = index + 1;
            }
            bucket.letters = letters.into();
            for Tier { end, .. } in &mut bucket.tiers {
                *end -= dropped.partition_point(|place| (place.index as usize) < *end);
            }
        }
        Self::new(buckets)
    }

    /// Whether it has no words, as when there is no list for a puzzle's language.
    pub(crate) fn has_no_words(&self) -> bool {
        self.buckets().all(|bucket| bucket.count() == 0)
    }

    /// The list with a new score for each word, less those that are given none.
    pub(crate) fn rescored(&self, mut score: impl FnMut(Word) -> Option<u32>) -> Self {
        let mut builder = BucketBuilder::default();
        for word in self.iter() {
            if let Some(score) = score(word) {
                builder.push(word.letters, score);
            }
        }
        Self {
            coding: self.coding.clone(),
            clues: self.clues.clone(),
            ..Self::new(builder.finish())
        }
    }

    /// The same words in another coding, less any that it cannot spell.
    fn recoded(&self, coding: &Coding) -> Self {
        if self.coding == *coding {
            return self.clone();
        }
        let spell = |code: usize| coding.encode(self.coding.capital(code));
        let spellings: Vec<Option<Vec<u8>>> = (0..self.coding.codes()).map(spell).collect();
        let mut builder = BucketBuilder::default();
        for word in self.buckets().flat_map(placed) {
            let parts = word.letters.iter().map(|&it| spellings[self.coding.code(it)].as_deref());
            if let Some(letters) = parts.collect::<Option<Vec<_>>>().map(|parts| parts.concat())
                && (1..=MAX_LENGTH).contains(&letters.len())
            {
                builder.push_at(&letters, word.score, word.place);
            }
        }
        Self { coding: coding.clone(), clues: self.clues.clone(), ..Self::new(builder.finish()) }
    }

    /// The list with another's words as well, whose scores and clues replace its own.
    ///
    /// ```
    /// use blanks::words::WordList;
    ///
    /// let list = WordList::read(b"cat;40\ndog;40")?.overlaid(&WordList::read(b"cat;60")?).without(["DOG"]);
    /// assert_eq!(Vec::from_iter(list.iter().map(|word| (word.text(), word.score()))), [("cat", 60)]);
    /// # Ok::<(), blanks::Error>(())
    /// ```
    pub fn overlaid(&self, later: &Self) -> Self {
        let after =
            self.buckets().flat_map(|bucket| &bucket.places).max().map_or(0, |last| last + 1);
        let coding = self.coding.including(&later.coding);
        let later = later.recoded(&coding);
        let mut list = self.recoded(&coding);
        list.clues.extend(later.clues.iter().cloned());
        for bucket in later.buckets().filter(|bucket| bucket.count() > 0) {
            let added = placed(bucket)
                .map(|word| PlacedWord { place: after.saturating_add(word.place), ..word });
            list.repack(bucket.length, |_| true, added);
        }
        list
    }

    /// The list less some words, in which case, optional accents, spaces and punctuation do not count.
    pub fn without(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let dropped: FxHashSet<Vec<u8>> =
            words.into_iter().filter_map(|word| self.coding.encode(word.as_ref())).collect();
        let mut list = self.clone();
        for length in BTreeSet::from_iter(dropped.iter().map(Vec::len)) {
            if self.bucket(length).is_some() {
                list.repack(length, |word| !dropped.contains(word.letters), std::iter::empty());
            }
        }
        list
    }

    /// The list less the rude words of its language, unless that is English, whose words have
    /// [marks](super::Mark) instead.
    pub fn without_rude_words(&self) -> Self {
        let language = self.alphabet().language;
        let mut list = self.without(rude::of_language(language));
        let stems = rude::Stems::of(language, |stem| self.coding.encode(stem));
        if !stems.is_empty() {
            let is_clean = |word: &PlacedWord| !stems.mark(word.letters);
            for bucket in self.buckets().filter(|bucket| bucket.count() > 0) {
                list.repack(bucket.length, is_clean, std::iter::empty());
            }
        }
        list
    }

    /// Changes the words of one length. The other lengths, with their indexes, stay shared.
    fn repack<'a>(
        &mut self,
        length: usize,
        keep: impl Fn(&PlacedWord) -> bool,
        added: impl Iterator<Item = PlacedWord<'a>>,
    ) {
        let mut builder = BucketBuilder::default();
        let old = self.bucket(length);
        if let Some(old) = old {
            for word in placed(old).filter(keep) {
                builder.push_at(word.letters, word.score, word.place);
            }
        }
        for word in added {
            builder.push_at(word.letters, word.score, word.place);
        }
        let mut bucket = builder.finish().pop().unwrap_or(Bucket { length, ..Bucket::default() });
        if old.is_some_and(|old| old.places.is_empty()) {
            bucket.places.clear();
        }
        let mut lengths = self.lengths.to_vec();
        for length in lengths.len()..=length {
            lengths.push(IndexedBucket::of(Bucket { length, ..Bucket::default() }));
        }
        lengths[length] = IndexedBucket::of(bucket);
        self.lengths = lengths.into();
    }

    /// Reads a file with a word, `WORD;SCORE` or `WORD;SCORE;Clue` on each line. A comma or a tab may
    /// part the fields instead. Words with no score get 50.
    ///
    /// The list's letters decide its [alphabet](Self::alphabet). Case, spaces, punctuation and the
    /// accents that its crosswords leave out are folded away. Lines that start with `#`, and the
    /// possessives of listed words, are left out. So, with a [warning](Self::warnings), is a line
    /// that is not understood. A word's later score replaces its earlier one.
    ///
    /// ```
    /// let list = blanks::words::WordList::read("Café;40\nice cream;60\n".as_bytes())?;
    /// let words: Vec<&str> = list.find(&"*".parse()?).iter().map(|word| word.text()).collect();
    /// assert_eq!(words, ["icecream", "cafe"]);
    /// # Ok::<(), blanks::Error>(())
    /// ```
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Self::read_in(bytes, None, Accents::Plain)
    }

    /// Reads a list in a language, if that is known and the list is in its script. With
    /// [`Accents::Strict`], every accent makes a letter of its own.
    ///
    /// ```
    /// use blanks::{Accents, words::WordList};
    ///
    /// let list = WordList::read_in("Käse".as_bytes(), Some("de".parse()?), Accents::Plain)?;
    /// assert_eq!(list.iter().next().map(|word| word.text()), Some("kaese"));
    /// # Ok::<(), blanks::Error>(())
    /// ```
    pub fn read_in(bytes: &[u8], language: Option<Language>, accents: Accents) -> Result<Self> {
        Self::parsed(bytes, AlphabetChoice::Suggested(language, accents))
    }

    /// Reads another list, in this one's alphabet.
    pub fn read_another(&self, bytes: &[u8]) -> Result<Self> {
        Self::parsed(bytes, AlphabetChoice::Fixed(self.alphabet()))
    }

    fn parsed(bytes: &[u8], choice: AlphabetChoice) -> Result<Self> {
        let Parsed { buckets, coding, clues, warnings } = parse::read(bytes, choice)?;
        Ok(Self { coding, clues: vec![Arc::new(clues)], warnings, ..Self::new(buckets) })
    }

    /// A list with no words, in a language that has none built in.
    pub fn empty(language: Language) -> Self {
        let alphabet = Alphabet::new(language, Accents::Plain);
        let mut capitals: Vec<String> =
            alphabet.letters().iter().map(|it| alphabet.written(it)).collect();
        capitals.dedup();
        capitals.truncate(MAX_LETTERS);
        Self { coding: Coding::new(alphabet, capitals), ..Self::new(Vec::new()) }
    }

    /// What its words are spelt in. A list in no known language keeps every letter apart, and is
    /// given as English with strict accents.
    pub fn alphabet(&self) -> Alphabet {
        self.coding.alphabet()
    }

    /// Whether it is English, so that English roots, marked words and clues apply to it.
    pub fn is_english(&self) -> bool {
        self.coding.is_english()
    }

    /// Its letters, in capitals and in their order.
    pub fn letters(&self) -> Vec<&str> {
        members(self.coding.all()).map(|code| self.coding.capital(code)).collect()
    }

    /// The first letter of some text that none of its words has, such as a Latin o among Russian ones.
    pub fn letter_lacking(&self, text: &str) -> Option<String> {
        let is_lacking = |capital: &String| self.coding.encode(capital).is_none();
        self.alphabet().spell(text).into_iter().find(is_lacking)
    }

    pub(crate) fn coding(&self) -> &Coding {
        &self.coding
    }

    /// The clue that the list's file gave a word, which may be in either case.
    pub fn clue(&self, word: &str) -> Option<&str> {
        let word = self.coding.in_capitals(&self.coding.encode(word)?);
        self.clues.iter().rev().find_map(|clues| clues.get(&*word)).map(|clue| &**clue)
    }

    /// What its file had that is not among its words.
    pub fn warnings(&self) -> &[Notice] {
        &self.warnings
    }

    /// The score under which a word is weak, so that a fill uses it only if it must: half of the
    /// list's best. That best is taken from the short words, since lists often give their
    /// favourite long entries a bonus, and counts as 100 at most.
    ///
    /// ```
    /// assert_eq!(blanks::words::WordList::builtin().weak_below(), 50);
    /// ```
    pub fn weak_below(&self) -> u32 {
        let best = (3..=5).filter_map(|length| self.bucket(length)).map(|bucket| bucket.score(0));
        best.max().unwrap_or(0).min(100) / 2
    }

    /// Whether any word that scores at least this much is weak.
    pub(crate) fn has_weak_words(&self, min_score: u32) -> bool {
        let weak_scores = min_score..self.weak_below();
        self.buckets()
            .flat_map(|bucket| &bucket.tiers)
            .any(|tier| weak_scores.contains(&tier.score))
    }

    /// Every word, the shortest first.
    pub fn iter(&self) -> impl Iterator<Item = Word<'_>> + Clone {
        self.lengths.iter().flat_map(|words| {
            (0..words.bucket.count())
                .map(|index| words.word(index, words.bucket.score(index), &self.coding))
        })
    }

    /// The word, in either case, if it is in the list.
    pub fn get(&self, word: &str) -> Option<Word<'_>> {
        let word = self.coding.encode(word)?;
        let bucket = self.bucket(word.len())?;
        let index = bucket.letters.chunks_exact(word.len()).position(|listed| listed == word)?;
        Some(self.lengths[word.len()].word(index, bucket.score(index), &self.coding))
    }

    /// Reads a pattern in the list's own letters.
    pub fn pattern(&self, text: &str) -> Result<Pattern> {
        Pattern::new(text, &self.coding)
    }

    /// The words that match: best first, then in the file's order.
    pub fn find(&self, pattern: &Pattern) -> Vec<Word<'_>> {
        let mut found = Vec::new();
        self.for_each_match(pattern, |word| found.push(word));
        found
    }

    /// Visits the words that [`WordList::find`] would give, without collecting them.
    pub fn for_each_match<'a>(&'a self, pattern: &Pattern, mut visit: impl FnMut(Word<'a>)) {
        let Some(pattern) = pattern.in_coding(&self.coding) else { return };
        let mut tiers = Vec::new();
        for words in self.lengths.iter() {
            let mut start = 0;
            for tier in &words.bucket.tiers {
                tiers.push(TierWords { score: tier.score, words, range: start..tier.end });
                start = tier.end;
            }
        }
        tiers.sort_by_key(|tier| Reverse(tier.score));
        // A file's words of one score are held back, to be put in its order whatever their lengths.
        let mut held = Vec::new();
        for equals in tiers.chunk_by(|a, b| a.score == b.score) {
            for &TierWords { score, words, ref range } in equals {
                let bucket = &words.bucket;
                pattern.scan(bucket, range.clone(), |index| {
                    let word = words.word(index, score, &self.coding);
                    match bucket.places.get(index) {
                        Some(&place) => held.push((place, word)),
                        None => visit(word),
                    }
                });
            }
            held.sort_by_key(|&(place, _)| place);
            for (_, word) in held.drain(..) {
                visit(word);
            }
        }
    }

    /// The words of one length, if there are any.
    pub(crate) fn bucket(&self, length: usize) -> Option<&Arc<Bucket>> {
        self.lengths.get(length).map(|indexed| &indexed.bucket).filter(|bucket| bucket.count() > 0)
    }

    /// The index of a length that has words.
    pub(crate) fn index(&self, length: usize) -> &Index {
        let indexed = &self.lengths[length];
        indexed.index.get_or_init(|| Index::new(&indexed.bucket, &self.coding))
    }

    fn buckets(&self) -> impl Iterator<Item = &Bucket> + Clone {
        self.lengths.iter().map(|indexed| &*indexed.bucket)
    }
}
