//! Sharing the screen between the grid and the clues.

use ratatui::layout::Rect;

use crate::tui::widgets::{below, small};

/// The narrowest useful panel of clues beside the grid.
const MIN_PANEL: usize = 24;
const GAP: usize = 2;

/// How large cells are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// With borders and numbers.
    Ruled,
    /// A letter with a mark on each side.
    Roomy,
    /// A letter and one mark.
    Tight,
}

impl Scale {
    /// The columns and rows of a cell.
    pub fn cell(self) -> (usize, usize) {
        match self {
            Self::Ruled => (4, 2),
            Self::Roomy => (3, 1),
            Self::Tight => (2, 1),
        }
    }

    /// The extra column and row that close a ruled grid.
    pub fn border(self) -> usize {
        usize::from(self == Self::Ruled)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub scale: Scale,
    pub grid: Rect,
    pub panel: Rect,
}

/// The largest scale at which the whole grid and two of the longest clues fit, or failing that
/// the one that leaves the clues most room, or failing that a grid that scrolls.
pub fn choose(body: Rect, (columns, rows): (usize, usize), longest_clue: usize) -> Layout {
    let (width, height) = (usize::from(body.width), usize::from(body.height));
    let size = |scale: Scale| {
        (columns * scale.cell().0 + scale.border(), rows * scale.cell().1 + scale.border())
    };
    let beside = |scale: Scale, (wide, tall): (usize, usize)| {
        let taken = small(wide + GAP).min(body.width);
        let grid = Rect { width: small(wide), height: small(tall), ..body }.intersection(body);
        Layout { scale, grid, panel: Rect { x: body.x + taken, width: body.width - taken, ..body } }
    };
    let above = |scale: Scale, size: (usize, usize)| Layout {
        panel: below(body, size.1),
        ..beside(scale, size)
    };

    let mut whole = Vec::new();
    for scale in [Scale::Ruled, Scale::Roomy, Scale::Tight] {
        let (wide, tall) = size(scale);
        whole.extend(
            (wide + GAP + MIN_PANEL <= width && tall <= height).then(|| beside(scale, size(scale))),
        );
        whole.extend((wide <= width && tall + 2 <= height).then(|| above(scale, size(scale))));
    }
    let is_enough = |layout: &&Layout| {
        // Wrapping wastes about a word on each line.
        let lines =
            (longest_clue + 12).div_ceil(usize::from(layout.panel.width).saturating_sub(7).max(1));
        2 * lines <= layout.panel.height.into()
    };
    let best =
        whole.iter().find(is_enough).or(whole.iter().max_by_key(|layout| layout.panel.area()));
    best.copied().unwrap_or_else(|| {
        let (wide, tall) = size(Scale::Tight);
        if width >= 60 || wide + GAP + MIN_PANEL <= width {
            beside(Scale::Tight, (wide.min((width - GAP - MIN_PANEL) / 2 * 2), tall.min(height)))
        } else {
            above(Scale::Tight, (wide.min(width), tall.min(height - (height / 3).min(4))))
        }
    })
}
