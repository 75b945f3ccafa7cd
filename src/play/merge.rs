//! Two copies of one game, each changed in its own window.

use std::collections::BTreeSet;

use crate::puzzle::Pos;
use crate::solve::Progress;

/// Both copies' work.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merged {
    /// What to store.
    pub progress: Progress,
    /// How many letters came from the other copy.
    pub added: usize,
    /// How many of ours it erased.
    pub erased: usize,
    /// Its letters that ours replaced.
    pub replaced: Vec<(Pos, String)>,
}

/// Lays what we have changed since we last `seen` the stored game over what is stored now, so
/// that nothing stale is ever written back. Where both changed a square ours wins, unless that
/// would lose a letter for an empty square.
pub fn merge(seen: &Progress, ours: &Progress, theirs: &Progress) -> Merged {
    let mut merged = Merged { progress: theirs.clone(), added: 0, erased: 0, replaced: Vec::new() };
    let all = [seen, ours, theirs].into_iter().flat_map(|progress| progress.squares());
    for pos in all.map(|(pos, _)| pos).collect::<BTreeSet<Pos>>() {
        let (before, mine, other) = (seen.get(pos), ours.get(pos), theirs.get(pos));
        let they_wrote = other.text != before.text && !other.text.is_empty();
        // Only marking a letter, by a check say, does not stand against a change to the letter.
        let ours_wins = match mine.text == before.text {
            true => mine != before && other.text == before.text,
            false => !(mine.text.is_empty() && they_wrote),
        };
        if ours_wins {
            merged.progress.set(pos, mine.clone());
            merged
                .replaced
                .extend((they_wrote && other.text != mine.text).then(|| (pos, other.text.clone())));
        } else if other.text != mine.text {
            *(if other.text.is_empty() { &mut merged.erased } else { &mut merged.added }) += 1;
        }
    }

    let sum =
        |before: u32, mine: u32, other: u32| other.saturating_add(mine).saturating_sub(before);
    let help = &mut merged.progress.help;
    help.lookups = sum(seen.help.lookups, ours.help.lookups, help.lookups);
    help.checks = sum(seen.help.checks, ours.help.checks, help.checks);
    help.reveals = sum(seen.help.reveals, ours.help.reveals, help.reveals);
    // A clock goes back only when its game is started again.
    merged.progress.seconds = match (ours.seconds < seen.seconds, theirs.seconds < seen.seconds) {
        (true, _) => ours.seconds,
        (_, true) => theirs.seconds,
        _ => ours.seconds.max(theirs.seconds),
    };
    merged
}
