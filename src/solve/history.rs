//! Undo and redo.

use std::collections::HashSet;

use super::{Progress, Square};
use crate::puzzle::Pos;

/// Cells with the contents to put in them.
pub type Edit = Vec<(Pos, Square)>;

/// The edits that lead back and forward from now. Each step returns the cells that it changed.
#[derive(Clone, Debug, Default)]
pub struct History {
    undo: Vec<Edit>,
    redo: Vec<Edit>,
}

impl History {
    /// Makes a change as one step. One that changes nothing leaves the history alone.
    pub fn apply(&mut self, progress: &mut Progress, mut edit: Edit) -> Vec<Pos> {
        edit.retain(|(pos, square)| progress.get(*pos) != square);
        if edit.is_empty() {
            return Vec::new();
        }
        self.redo.clear();
        apply_and_record(progress, edit, &mut self.undo)
    }

    pub fn undo(&mut self, progress: &mut Progress) -> Vec<Pos> {
        let Some(edit) = self.undo.pop() else { return Vec::new() };
        apply_and_record(progress, edit, &mut self.redo)
    }

    pub fn redo(&mut self, progress: &mut Progress) -> Vec<Pos> {
        let Some(edit) = self.redo.pop() else { return Vec::new() };
        apply_and_record(progress, edit, &mut self.undo)
    }

    /// Takes some cells out of every step, so that no undo or redo touches them.
    pub fn forget(&mut self, cells: &HashSet<Pos>) {
        for edits in [&mut self.undo, &mut self.redo] {
            for edit in edits.iter_mut() {
                edit.retain(|(pos, _)| !cells.contains(pos));
            }
            edits.retain(|edit| !edit.is_empty());
        }
    }
}

/// Applies an edit, and records the way back.
fn apply_and_record(progress: &mut Progress, edit: Edit, ways_back: &mut Vec<Edit>) -> Vec<Pos> {
    let changed: Vec<Pos> = edit.iter().map(|&(pos, _)| pos).collect();
    ways_back.push(changed.iter().map(|&pos| (pos, progress.get(pos).clone())).collect());
    for (pos, square) in edit {
        progress.set(pos, square);
    }
    changed
}
