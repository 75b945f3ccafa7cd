//! Finding which of a list's pictures is each word's.
//!
//! A picture is its row's. One that has a line to itself is the next word's or the last one's, but
//! only where most of the words have one so, since otherwise it is an ornament.

use std::collections::{BTreeMap, HashSet};

use super::found::{Found, is_picture_name};
use super::plan::Written;
use super::{Lesson, PictureFile};
use crate::notice::{Code, Notice, argument};
use crate::pictures::Picture;

/// Where a term stood, and what its own row offers as its picture.
pub struct Origin {
    line: usize,
    column: usize,
    /// The name of a file, and the column that has it.
    file: Option<(String, usize)>,
    /// An emoji beside the word or in a column of its own.
    emoji: Option<Picture>,
}

impl Origin {
    /// `is_taken` says which columns hold the list's answers and clues.
    pub fn of(written: &Written, is_alone: bool, is_taken: &dyn Fn(usize) -> bool) -> Self {
        let Written { record, pair, answer, clue, .. } = *written;
        let is_near = |column: usize| is_alone || column == pair.answer + 1;
        let spare = (0..record.fields.len()).filter(|&column| !is_taken(column) && is_near(column));
        let spare = spare.map(|column| (record.field(column), column));
        let as_clue = pair.clue.map(|column| (clue.trim(), column));
        let file = as_clue.into_iter().chain(spare.clone()).find(|(text, _)| is_picture_name(text));
        let beside =
            || Picture::part_from(answer).filter(|(_, word)| !word.is_empty()).map(|(it, _)| it);
        Self {
            line: record.line.number,
            column: pair.answer,
            file: file.map(|(name, column)| (name.into(), column)),
            emoji: spare.clone().find_map(|(text, _)| Picture::of_emoji(text)).or_else(beside),
        }
    }

    /// The column that has the name of its picture's file.
    pub fn column_of_file(&self) -> Option<usize> {
        self.file.as_ref().map(|&(_, column)| column)
    }
}

/// For each term, the index of its picture among those that were found.
fn assign(origins: &[Origin], found: &[Found]) -> Vec<Option<usize>> {
    let mut terms: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let mut pictures: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    origins.iter().enumerate().for_each(|(at, it)| terms.entry(it.line).or_default().push(at));
    found.iter().enumerate().for_each(|(at, it)| pictures.entry(it.line).or_default().push(at));
    let pair_up = |terms: &[usize], pictures: &[usize], assigned: &mut [Option<usize>]| {
        let mut terms = terms.to_vec();
        let mut pictures = pictures.to_vec();
        terms.sort_by_key(|&at| origins[at].column);
        pictures.sort_by_key(|&at| found[at].column);
        for (place, &term) in terms.iter().enumerate() {
            let in_column =
                pictures.iter().find(|&&at| found[at].column == Some(origins[term].column));
            let is_plain = terms.len() == pictures.len() || terms.len() == 1;
            assigned[term] = assigned[term].or(if is_plain {
                Some(pictures[place])
            } else {
                in_column.copied()
            });
        }
    };
    let mut in_rows = vec![None; origins.len()];
    for (line, terms) in &terms {
        pictures.get(line).into_iter().for_each(|pictures| pair_up(terms, pictures, &mut in_rows));
    }
    let mut with_loose = in_rows.clone();
    let follow_words = pictures.keys().next_back() > terms.keys().next_back();
    for (&line, its_terms) in &terms {
        let nearest = if follow_words {
            let end = terms.range(line + 1..).next().map_or(usize::MAX, |(&next, _)| next);
            pictures.range(line + 1..end).next()
        } else {
            let start = terms.range(..line).next_back().map_or(0, |(&last, _)| last + 1);
            pictures.range(start..line).next_back()
        };
        nearest.into_iter().for_each(|(_, pictures)| pair_up(its_terms, pictures, &mut with_loose));
    }
    let count = |assigned: &[Option<usize>]| assigned.iter().flatten().count();
    let gained = count(&with_loose) - count(&in_rows);
    if gained > 1 && 2 * gained > origins.len() { with_loose } else { in_rows }
}

/// Gives a lesson's terms their pictures, or the names of their files. Returns what is to be said.
pub fn attach(lesson: &mut Lesson, origins: &[Origin], found: &[Found]) -> Vec<Notice> {
    // An emoji that every row has is a bullet.
    let emoji: HashSet<_> = origins.iter().filter_map(|it| it.emoji.as_ref()?.emoji()).collect();
    let are_emoji_pictures = emoji.len() > 1 && 2 * emoji.len() > origins.len();
    let assigned = assign(origins, found);
    let mut notices = Vec::new();
    let mut remote = 0;
    for (at, (origin, picture)) in origins.iter().zip(&assigned).enumerate() {
        let term = &mut lesson.terms[at];
        let bad = |reason: String| {
            Code::BadPicture { word: argument(&term.answer), reason }.on_line(term.line)
        };
        let named = origin.file.as_ref().map(|(name, _)| Found::named(name, origin.line));
        match picture.map(|at| &found[at]).or(named.as_ref()) {
            Some(Found { embedded: Some(image), description, .. }) => match &***image {
                Ok(picture) => {
                    term.picture =
                        Some(Picture { description: description.clone(), ..picture.clone() })
                }
                Err(cause) => {
                    notices.push(bad(cause.to_string()));
                    term.clue =
                        term.clue.take().or(Some(description.clone()).filter(|it| !it.is_empty()));
                }
            },
            Some(file) if file.is_remote() => {
                remote += 1;
                notices.extend((remote == 1).then(|| {
                    bad("it is at an address, and nothing is fetched; save it beside the list"
                        .into())
                }));
            }
            Some(file) => {
                let is_needed = named.is_some() && term.clue.is_none();
                lesson.picture_files.push(PictureFile {
                    term: at,
                    name: file.name.clone(),
                    is_needed,
                });
            }
            None if are_emoji_pictures => term.picture = origin.emoji.clone(),
            None => {}
        }
    }
    let used: HashSet<usize> = assigned.into_iter().flatten().collect();
    let mut count = if remote > 1 { remote } else { 0 };
    for (_, unused) in found.iter().enumerate().filter(|(at, _)| !used.contains(at)) {
        match &unused.near {
            Some(text) => notices.push(Code::PictureLeftOut { text: text.clone() }.into()),
            None => count += 1,
        }
    }
    notices.extend((count > 0).then(|| Code::PicturesLeftOut { count }.into()));
    notices
}
