//! Two copies of one game, each changed in its own window.

use std::collections::BTreeSet;

use crate::puzzle::Pos;
use crate::solve::{Help, Progress};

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
        let before = seen.get(pos);
        let our_square = ours.get(pos);
        let their_square = theirs.get(pos);
        let they_wrote = their_square.text != before.text && !their_square.text.is_empty();
        let ours_wins = if our_square.text == before.text {
            // Only marking a letter, by a check say, does not stand against a change to the letter.
            our_square != before && their_square.text == before.text
        } else {
            !(our_square.text.is_empty() && they_wrote)
        };
        let texts_differ = their_square.text != our_square.text;
        if ours_wins {
            merged.progress.set(pos, our_square.clone());
            if they_wrote && texts_differ {
                merged.replaced.push((pos, their_square.text.clone()));
            }
        } else if texts_differ && their_square.text.is_empty() {
            merged.erased += 1;
        } else if texts_differ {
            merged.added += 1;
        }
    }
    merged.progress.help = merge_help(seen.help, ours.help, theirs.help);
    merged.progress.seconds = merge_seconds(seen.seconds, ours.seconds, theirs.seconds);
    merged
}

/// Help taken in either copy counts, and what both started with counts once.
fn merge_help(seen: Help, ours: Help, theirs: Help) -> Help {
    let sum = |seen: u32, ours: u32, theirs: u32| theirs.saturating_add(ours).saturating_sub(seen);
    Help {
        lookups: sum(seen.lookups, ours.lookups, theirs.lookups),
        checks: sum(seen.checks, ours.checks, theirs.checks),
        reveals: sum(seen.reveals, ours.reveals, theirs.reveals),
    }
}

/// The longer time wins, unless a clock went back, which means that its game was started again.
fn merge_seconds(seen: u64, ours: u64, theirs: u64) -> u64 {
    if ours < seen {
        ours
    } else if theirs < seen {
        theirs
    } else {
        ours.max(theirs)
    }
}
