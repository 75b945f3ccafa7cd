//! Sharing the screen between the grid and the clues.

use ratatui::layout::Rect;

use crate::tui::widgets::{below, small};

/// The narrowest useful panel of clues beside the grid, and the narrowest beside large cells.
const MIN_PANEL: usize = 24;
const WIDE_PANEL: usize = 44;
const GAP: usize = 2;
/// The least room in which cells are drawn larger than they need to be.
const SPACIOUS: (usize, usize) = (100, 27);
/// The longest rebus that cells are widened for.
const MAX_REBUS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellStyle {
    /// With borders and numbers.
    Ruled,
    /// A small number, a letter and a mark.
    Numbered,
    /// A letter, with a mark on one side or on both.
    Bare,
}

/// How cells are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub cell_style: CellStyle,
    /// The columns and rows of a cell, with one of its borders.
    pub wide: usize,
    pub tall: usize,
}

impl Scale {
    const TIGHT: Self = Self { cell_style: CellStyle::Bare, wide: 2, tall: 1 };

    /// The extra column and row that close a ruled grid.
    pub fn border(self) -> usize {
        usize::from(self.cell_style == CellStyle::Ruled)
    }
}

/// What the panel beside or below the grid has to hold.
#[derive(Clone, Copy)]
pub enum Panel {
    /// Two clues of this many columns.
    Clues(usize),
    /// A list of this many rows.
    Rows(usize),
}

/// What there is to show.
#[derive(Clone, Copy)]
pub struct Needs {
    pub columns: usize,
    pub rows: usize,
    pub panel: Panel,
    pub longest_number: usize,
    /// Only what the solver has entered counts, since a rebus is the puzzle's secret.
    pub longest_rebus: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub scale: Scale,
    pub grid: Rect,
    pub panel: Rect,
}

/// Every way to show the whole grid, the best first.
fn candidates(body: Rect, needs: Needs) -> Vec<Layout> {
    let (width, height) = (usize::from(body.width), usize::from(body.height));
    let ruled = |wide, tall| Scale { cell_style: CellStyle::Ruled, wide, tall };
    let large = [ruled(8, 4), ruled(6, 3)]
        .into_iter()
        .filter(|_| width >= SPACIOUS.0 && height >= SPACIOUS.1);
    let mut scales: Vec<Scale> = large.chain([ruled(4, 2)]).collect();
    // An even width has a middle column for the letter.
    let for_rebus = (needs.longest_rebus.min(MAX_REBUS) + 1).next_multiple_of(2);
    scales.splice(
        ..0,
        scales.iter().map(|scale| ruled(scale.wide.max(for_rebus), scale.tall)).collect::<Vec<_>>(),
    );
    scales.push(Scale {
        cell_style: CellStyle::Numbered,
        wide: needs.longest_number.clamp(2, 3) + 2,
        tall: 1,
    });
    scales.extend([Scale { cell_style: CellStyle::Bare, wide: 3, tall: 1 }, Scale::TIGHT]);

    let mut layouts = Vec::new();
    for scale in scales {
        let (wide, tall) = size(scale, needs);
        let is_large = scale.tall > 2;
        if wide + GAP + (if is_large { WIDE_PANEL } else { MIN_PANEL }) <= width && tall <= height {
            layouts.push(beside(body, scale, (wide, tall)));
        }
        if wide <= width && tall + 2 <= height && !is_large {
            layouts.push(above(body, scale, (wide, tall)));
        }
    }
    layouts
}

fn size(scale: Scale, needs: Needs) -> (usize, usize) {
    (needs.columns * scale.wide + scale.border(), needs.rows * scale.tall + scale.border())
}

fn beside(body: Rect, scale: Scale, (wide, tall): (usize, usize)) -> Layout {
    let taken = small(wide + GAP).min(body.width);
    let grid = Rect { width: small(wide), height: small(tall), ..body }.intersection(body);
    Layout { scale, grid, panel: Rect { x: body.x + taken, width: body.width - taken, ..body } }
}

fn above(body: Rect, scale: Scale, size: (usize, usize)) -> Layout {
    Layout { panel: below(body, size.1), ..beside(body, scale, size) }
}

/// The largest scale at which the whole grid and the panel fit, or failing that
/// the one that leaves the panel most room, or failing that a grid that scrolls.
pub fn choose(body: Rect, needs: Needs) -> Layout {
    let (width, height) = (usize::from(body.width), usize::from(body.height));
    let whole = candidates(body, needs);
    let is_enough = |layout: &&Layout| {
        let rows = match needs.panel {
            // Wrapping wastes about a word on each line.
            Panel::Clues(longest) => {
                2 * (longest + 12)
                    .div_ceil(usize::from(layout.panel.width).saturating_sub(7).max(1))
            }
            Panel::Rows(rows) => rows,
        };
        rows <= layout.panel.height.into()
    };
    let best =
        whole.iter().find(is_enough).or(whole.iter().max_by_key(|layout| layout.panel.area()));
    best.copied().unwrap_or_else(|| {
        let (wide, tall) = size(Scale::TIGHT, needs);
        if width >= 60 || wide + GAP + MIN_PANEL <= width {
            beside(
                body,
                Scale::TIGHT,
                (wide.min((width - GAP - MIN_PANEL) / 2 * 2), tall.min(height)),
            )
        } else {
            above(body, Scale::TIGHT, (wide.min(width), tall.min(height - (height / 3).min(4))))
        }
    })
}

impl Layout {
    /// Where a small window hides least: over the clues, or else on the far side of the cursor.
    pub fn aside(&self, screen: Rect, cursor: Option<Rect>) -> Rect {
        if self.panel.width >= 33 && self.panel.height >= 14 {
            return below(self.panel, 4);
        }
        let half = Rect {
            width: screen.width / 2,
            height: screen.height.min(self.grid.bottom().max(10)),
            ..screen
        };
        match cursor {
            _ if screen.width < 70 => screen,
            Some(cursor) if cursor.x >= half.width => half,
            _ => Rect { x: screen.right() - half.width, ..half },
        }
    }
}
