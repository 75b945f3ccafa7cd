//! The inner loops over rows. A listed row holds each letter as one bit of a lane, so testing a
//! row against all its columns' letters is one vector instruction, and so is collecting them.

use super::network::{CHUNK, LANES, Rows};
use crate::words::letters::{LetterSet, members};

/// The most rows that are listed. From 600 to 2,400 the time varies by under a tenth: more prunes
/// sooner, but each step is slower. As a power of two, it makes a check of each index needless.
pub const LIST_LIMIT: usize = 1024;

pub type Lanes<L> = [L; LANES];

/// Eight columns of a listed row. It is aligned so that writing it never touches two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Group<L>(pub Lanes<L>);

/// Copies the rows whose letters are all `allowed` to `kept`, and returns how many there are.
#[inline(always)]
pub fn keep<L: LetterSet, const GROUPS: usize>(
    rows: &[Group<L>],
    allowed: &[Lanes<L>],
    kept: &mut [Group<L>],
) -> usize {
    let banned: [Lanes<L>; GROUPS] = std::array::from_fn(|group| allowed[group].map(|set| !set));
    let kept = &mut kept.as_chunks_mut::<GROUPS>().0[..LIST_LIMIT];
    let mut count = 0;
    for &row in rows.as_chunks::<GROUPS>().0 {
        let mut clash = L::NONE;
        for group in 0..GROUPS {
            for (&letter, &banned) in row[group].0.iter().zip(&banned[group]) {
                clash |= letter & banned;
            }
        }
        // Writing every row, and stepping over only the good ones, leaves no branch to mispredict.
        kept[count % LIST_LIMIT] = row;
        count += usize::from(clash == L::NONE);
    }
    count
}

/// The letters that some rows have in each column.
#[inline(always)]
pub fn letters<L: LetterSet, const GROUPS: usize>(rows: &[Group<L>]) -> [Lanes<L>; GROUPS] {
    let mut seen = [Group([L::NONE; LANES]); GROUPS];
    for row in rows.as_chunks::<GROUPS>().0 {
        // Left to itself, the compiler works across eight rows and not along one, which is far slower.
        let row = *std::hint::black_box(row);
        for group in 0..GROUPS {
            seen[group].0 = std::array::from_fn(|lane| seen[group].0[lane] | row[group].0[lane]);
        }
    }
    seen.map(|group| group.0)
}

/// Writes out some rows, which are given by their numbers.
#[inline(always)]
pub fn list<L: LetterSet, const GROUPS: usize>(
    rows: &Rows,
    numbers: &[u32],
    listed: &mut [Group<L>],
) {
    let (codes, _) = rows.codes.as_chunks::<GROUPS>();
    for (&number, listed) in numbers.iter().zip(listed.as_chunks_mut::<GROUPS>().0) {
        let codes = codes[number as usize];
        for group in 0..GROUPS {
            listed[group] = Group(std::array::from_fn(|lane| L::of(codes[group][lane])));
        }
    }
}

/// Takes from a set the rows with a `dropped` letter in a column, which leaves those with a `kept`
/// one. It goes by whichever are fewer, and returns their number.
#[inline(always)]
pub fn narrow<L: LetterSet>(
    rows: &Rows,
    set: &mut [u64],
    column: usize,
    kept: L,
    dropped: L,
) -> u32 {
    if kept.is_single() {
        let having = rows.having(column, kept.first());
        for (block, row) in set.iter_mut().zip(having) {
            *block &= row;
        }
    } else if dropped.count() <= kept.count() {
        for letter in members(dropped) {
            for (block, row) in set.iter_mut().zip(rows.having(column, letter)) {
                *block &= !row;
            }
        }
    } else {
        for (chunk, blocks) in set.as_chunks_mut::<CHUNK>().0.iter_mut().enumerate() {
            let mut any = [0; CHUNK];
            for letter in members(kept) {
                let having = &rows.having(column, letter)[chunk * CHUNK..][..CHUNK];
                for (any, row) in any.iter_mut().zip(having) {
                    *any |= row;
                }
            }
            for (block, any) in blocks.iter_mut().zip(any) {
                *block &= any;
            }
        }
    }
    kept.count().min(dropped.count())
}
