//! The article that a vocabulary list puts before a noun.

use super::Language;

const APOSTROPHES: [char; 2] = ['\'', '’'];
/// What parts the articles of a noun that takes either, as in "le/la collègue".
const OR: char = '/';

/// Whether some text is an article that the data writes as `known`.
fn is_same(text: &str, known: &str) -> bool {
    text.to_lowercase().replace('’', "'").replace(' ', "_") == known
}

impl Language {
    fn articles(self) -> impl Iterator<Item = &'static str> {
        ["articles", "short_articles"]
            .into_iter()
            .flat_map(move |key| self.get(key).split_whitespace())
    }

    fn has_article(self, text: &str) -> bool {
        self.articles().any(|known| is_same(text.trim(), known))
    }

    /// A term's article and the rest of it, if it starts with one of this language's. A choice of
    /// them, such as "le/la", counts as one.
    fn split_article(self, term: &str) -> Option<(&str, &str)> {
        let mut from_last = term;
        while let Some((other, after)) = from_last.split_once(OR)
            && self.has_article(other)
        {
            from_last = after.trim_start();
        }
        let split = |known: &str| {
            let (end, _) = from_last.char_indices().nth(known.chars().count())?;
            let (article, rest) = from_last.split_at(end);
            let is_whole = rest.starts_with(' ') || article.ends_with(APOSTROPHES);
            let is_article =
                is_same(article, known) && is_whole && rest.contains(char::is_alphanumeric);
            is_article.then(|| (&term[..term.len() - rest.len()], rest.trim_start()))
        };
        self.articles().filter_map(split).max_by_key(|(article, _)| article.len())
    }
}

/// Whether some text is just an article, or a choice of them, in whichever language.
#[cfg(feature = "print")]
pub fn is_article(text: &str) -> bool {
    Language::all().any(|language| text.split(OR).all(|part| language.has_article(part)))
}

/// The articles and the noun of a term such as "le/la collègue", in whichever language.
pub fn split_choice_of_articles(term: &str) -> Option<(&str, &str)> {
    if !term.contains(OR) {
        return None;
    }
    let splits = Language::all().filter_map(|language| language.split_article(term));
    splits.filter(|(articles, _)| articles.contains(OR)).max_by_key(|(articles, _)| articles.len())
}

/// For each term, its article and the rest, if it has one. The articles are those of the language
/// that explains the most terms, since a list need not be in the language of its headings.
pub fn split_articles<'a>(terms: &[&'a str], chosen: Language) -> Vec<Option<(&'a str, &'a str)>> {
    let split_all = |language: Language| -> Vec<_> {
        terms.iter().map(|term| language.split_article(term)).collect()
    };
    let found = |splits: &Vec<Option<_>>| splits.iter().flatten().count();
    let all = [chosen].into_iter().chain(Language::all()).map(split_all);
    all.reduce(|best, next| if found(&next) > found(&best) { next } else { best })
        .unwrap_or_default()
}

/// The characters of the article that starts a term such as "l'élève", if it is run into its noun.
pub fn elided_length(term: &str) -> Option<usize> {
    if !term.contains(APOSTROPHES) {
        return None;
    }
    let (article, _) = Language::all().find_map(|language| language.split_article(term))?;
    Some(article.strip_suffix(APOSTROPHES)?.chars().count())
}
