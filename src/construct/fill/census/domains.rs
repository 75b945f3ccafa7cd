//! The rows that each table has left, and the letters that each cell has left.
//!
//! A table with many rows holds them as a bitset, and tells its crossings nothing. Once it is down
//! to [`LIST_LIMIT`] it holds the rows themselves, side by side. Tables are revised smallest first.
//! Nothing is changed in place: new rows go on top of a stack, and backtracking copies a [`SearchLevel`].

use super::network::{LANES, Network, Spot};
use super::sift::{self, Group, LIST_LIMIT, Lanes};
use crate::words::coding::MAX_LETTERS;
use crate::words::index::{self, first_words};
use crate::words::letters::{LetterSet, members};

/// The work charged for revising a table, besides that for its rows.
const VISIT_WORK: u64 = 50;

#[derive(Clone, Copy)]
pub struct TableDomain {
    /// The offset in the stack of lists, or in that of bitsets.
    start: u32,
    pub size: u32,
    listed: bool,
    /// Whether its one word has been put to the rules.
    pub taken: bool,
}

/// All that a level of the search must keep to come back to.
#[derive(Clone, Default)]
pub struct SearchLevel<L> {
    /// For each spot, its cell's letters.
    allowed: Vec<Lanes<L>>,
    /// For each spot of a table that is not listed, the letters that its bitset has been cut to.
    applied: Vec<Lanes<L>>,
    pub tables: Vec<TableDomain>,
    list_top: usize,
    set_top: usize,
}

impl<L: LetterSet> SearchLevel<L> {
    /// Takes on another's state, and keeps its own memory.
    #[inline(always)]
    pub fn copy_from(&mut self, source: &Self) {
        self.allowed.clone_from(&source.allowed);
        self.applied.clone_from(&source.applied);
        self.tables.clone_from(&source.tables);
        self.list_top = source.list_top;
        self.set_top = source.set_top;
    }

    /// The letters left at each spot.
    #[inline(always)]
    pub fn letters(&self) -> &[L] {
        self.allowed.as_flattened()
    }
}

#[derive(Clone)]
pub struct Domains<L> {
    pub frame: SearchLevel<L>,
    lists: Vec<Group<L>>,
    scratch: Vec<u32>,
    sets: Vec<u64>,
    /// The tables to revise, as bits.
    queue: Vec<u64>,
    /// In the units of `State::work`.
    pub work: u64,
}

impl<L: LetterSet> Domains<L> {
    /// Every row of every table, each queued to be revised.
    pub fn new(network: &Network) -> Self {
        let mut frame = SearchLevel::default();
        let mut sets = Vec::new();
        for table in &network.tables {
            let size = table.rows.count as u32;
            frame.tables.push(TableDomain {
                start: sets.len() as u32,
                size,
                listed: false,
                taken: false,
            });
            sets.extend(
                first_words(table.rows.count).chain(std::iter::repeat(0)).take(table.rows.blocks),
            );
            // The columns past the last have code 0 in every row, so that is all that they allow.
            let any = |column| {
                if column < table.columns.len() { L::narrowed(network.letters) } else { L::only(0) }
            };
            frame.allowed.extend(
                (0..table.groups)
                    .map(|group| std::array::from_fn(|lane| any(group * LANES + lane))),
            );
        }
        frame.applied = frame.allowed.clone();
        frame.set_top = sets.len();
        Self {
            frame,
            lists: Vec::new(),
            scratch: Vec::new(),
            sets,
            queue: first_words(network.tables.len()).collect(),
            work: 0,
        }
    }

    /// Leaves a spot only these letters, and queues its table.
    #[inline(always)]
    pub fn limit(&mut self, spot: Spot, letters: L) {
        self.frame.allowed.as_flattened_mut()[spot.index as usize] = letters;
        self.queue[spot.table as usize / 64] |= 1 << (spot.table % 64);
    }

    /// Revises tables until none changes. The error is one that has no row left.
    #[inline(always)]
    pub fn propagate(&mut self, network: &Network) -> Result<(), usize> {
        while let Some(table) = self.dequeue() {
            let has_rows = match network.tables[table].groups {
                1 => self.revise::<1>(network, table),
                2 => self.revise::<2>(network, table),
                4 => self.revise::<4>(network, table),
                _ => self.revise::<8>(network, table),
            };
            if !has_rows {
                self.queue.fill(0);
                return Err(table);
            }
        }
        Ok(())
    }

    /// The smallest table in the queue.
    #[inline(always)]
    fn dequeue(&mut self) -> Option<usize> {
        // The size above the index, so that one comparison orders both.
        let mut least = u64::MAX;
        for (index, &block) in self.queue.iter().enumerate() {
            let mut block = block;
            while block != 0 {
                let table = index * 64 + block.trailing_zeros() as usize;
                least = least.min(u64::from(self.frame.tables[table].size) << 32 | table as u64);
                block &= block - 1;
            }
        }
        if least == u64::MAX {
            return None;
        }
        let table = least as u32 as usize;
        self.queue[table / 64] &= !(1 << (table % 64));
        Some(table)
    }

    /// Drops a table's rows that have a letter which is not allowed. Returns whether any are left.
    #[inline(always)]
    fn revise<const GROUPS: usize>(&mut self, network: &Network, index: usize) -> bool {
        let table = &network.tables[index];
        let domain = self.frame.tables[index];
        let top = self.frame.list_top;
        if self.lists.len() < top + LIST_LIMIT * GROUPS {
            self.lists.resize(top + 4 * LIST_LIMIT * GROUPS, Group([L::NONE; LANES]));
        }
        let size = if domain.listed {
            let (below, above) = self.lists.split_at_mut(top);
            let rows = &below[domain.start as usize..][..domain.size as usize * GROUPS];
            self.work += VISIT_WORK + rows.len() as u64;
            sift::keep::<L, GROUPS>(rows, &self.frame.allowed[table.first..], above)
        } else {
            let size = self.narrow_set(network, index);
            let start = self.frame.set_top;
            if size > LIST_LIMIT {
                self.frame.tables[index] =
                    TableDomain { start: start as u32, size: size as u32, ..domain };
                self.frame.set_top += table.rows.blocks;
                return true;
            }
            self.work += 3 * size as u64;
            self.scratch.clear();
            index::list(&self.sets[start..][..table.rows.blocks], &mut self.scratch);
            sift::list::<L, GROUPS>(&table.rows, &self.scratch, &mut self.lists[top..]);
            size
        };
        if size > 0 {
            self.frame.tables[index] =
                TableDomain { start: top as u32, size: size as u32, listed: true, ..domain };
            self.frame.list_top += size * GROUPS;
            let seen = sift::letters::<L, GROUPS>(&self.lists[top..][..size * GROUPS]);
            for (group, letters) in seen.into_iter().enumerate() {
                self.publish(network, table.first + group, letters);
            }
        }
        size > 0
    }

    /// Puts a table's bitset, cut to what is allowed, above the top of the stack. Returns its size.
    #[inline(always)]
    fn narrow_set(&mut self, network: &Network, index: usize) -> usize {
        let table = &network.tables[index];
        let SearchLevel { allowed, applied, tables, set_top, .. } = &mut self.frame;
        let start = tables[index].start as usize;
        let blocks = table.rows.blocks;
        if self.sets.len() < *set_top + blocks {
            self.sets.resize(*set_top + 8 * blocks, 0);
        }
        self.sets.copy_within(start..start + blocks, *set_top);
        let set = &mut self.sets[*set_top..][..blocks];
        let allowed = allowed[table.first..].as_flattened();
        let applied = applied[table.first..].as_flattened_mut();
        // Copying and counting cost about as much as reading four sets.
        let mut read = 4;
        for column in 0..table.columns.len() {
            let dropped = applied[column] & !allowed[column];
            applied[column] = allowed[column];
            if dropped != L::NONE {
                read += sift::narrow(&table.rows, set, column, allowed[column], dropped);
            }
        }
        self.work += VISIT_WORK + u64::from(read) * blocks as u64 / 6;
        set.iter().map(|block| block.count_ones() as usize).sum()
    }

    /// Records the letters left in a group of spots, and queues the crossings that lose any.
    #[inline(always)]
    fn publish(&mut self, network: &Network, group: usize, letters: Lanes<L>) {
        let old = std::mem::replace(&mut self.frame.allowed[group], letters);
        let mut changed = 0;
        for lane in 0..LANES {
            changed |= u32::from(old[lane] != letters[lane]) << lane;
        }
        for lane in members(changed) {
            if let Some(mate) = network.mates[group * LANES + lane] {
                self.limit(mate, letters[lane]);
            }
        }
    }

    /// How many of a table's rows have each letter at a spot.
    pub fn tally(&self, network: &Network, spot: Spot) -> [u64; MAX_LETTERS] {
        let table = &network.tables[spot.table as usize];
        let domain = self.frame.tables[spot.table as usize];
        let column = spot.index as usize - table.first * LANES;
        let start = domain.start as usize;
        let mut counts = [0; MAX_LETTERS];
        if domain.listed {
            let rows = &self.lists[start..][..domain.size as usize * table.groups];
            for row in rows.chunks_exact(table.groups) {
                counts[row[column / LANES].0[column % LANES].first()] += 1;
            }
        } else {
            for letter in members(self.frame.letters()[spot.index as usize]) {
                let blocks = self.sets[start..].iter().zip(table.rows.having(column, letter));
                counts[letter] = blocks.map(|(a, b)| u64::from((a & b).count_ones())).sum();
            }
        }
        counts
    }
}
