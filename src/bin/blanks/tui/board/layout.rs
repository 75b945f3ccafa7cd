//! Sharing the screen between the grid and the clues.

use ratatui::layout::Rect;

use crate::tui::widgets::{below, to_u16};

/// The narrowest useful panel of clues beside the grid, and the narrowest beside large cells.
const MIN_PANEL: usize = 24;
const WIDE_PANEL: usize = 44;
const GAP: usize = 2;
/// The least room in which cells are drawn larger than they need to be.
const SPACIOUS_WIDTH: usize = 100;
const SPACIOUS_HEIGHT: usize = 27;
/// The longest rebus that cells are widened for.
const MAX_REBUS: usize = 9;
/// The columns that a clue's name, such as "17 Across", adds to it.
pub const CLUE_NAME_WIDTH: usize = 12;
/// Wrapping wastes about a word on each line.
const WRAPPING_WASTE: usize = 7;
/// The fewest rows of a panel below the grid: one for each of the cursor's clues.
const MIN_PANEL_ROWS: usize = 2;
/// The most rows that a panel takes from a grid that scrolls.
const MAX_ROWS_TAKEN: usize = 4;
/// On a screen this wide, a grid that scrolls still has its panel beside it.
const SIDE_BY_SIDE_WIDTH: usize = 60;
/// The least panel that a small window is put over, and the rows of the clues that it leaves in view.
const ASIDE_PANEL_WIDTH: u16 = 33;
const ASIDE_PANEL_HEIGHT: u16 = 14;
const ASIDE_CLUE_ROWS: usize = 4;
/// The narrowest screen whose half holds a small window, and the fewest rows given to that.
const HALVED_SCREEN_WIDTH: u16 = 70;
const MIN_ASIDE_HEIGHT: u16 = 10;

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

/// The scales to try, the best first.
fn scales(body: Rect, needs: Needs) -> Vec<Scale> {
    let ruled = |wide, tall| Scale { cell_style: CellStyle::Ruled, wide, tall };
    let is_spacious =
        usize::from(body.width) >= SPACIOUS_WIDTH && usize::from(body.height) >= SPACIOUS_HEIGHT;
    let usual =
        if is_spacious { vec![ruled(8, 4), ruled(6, 3), ruled(4, 2)] } else { vec![ruled(4, 2)] };
    // An even width has a middle column for the letter.
    let rebus_width = (needs.longest_rebus.min(MAX_REBUS) + 1).next_multiple_of(2);
    let mut scales: Vec<Scale> =
        usual.iter().map(|scale| ruled(scale.wide.max(rebus_width), scale.tall)).collect();
    scales.extend(usual);
    scales.extend([
        Scale {
            cell_style: CellStyle::Numbered,
            wide: needs.longest_number.clamp(2, 3) + 2,
            tall: 1,
        },
        Scale { cell_style: CellStyle::Bare, wide: 3, tall: 1 },
        Scale::TIGHT,
    ]);
    scales
}

/// Every way to show the whole grid, the best first.
fn candidates(body: Rect, needs: Needs) -> Vec<Layout> {
    let (width, height) = (usize::from(body.width), usize::from(body.height));
    let mut layouts = Vec::new();
    for scale in scales(body, needs) {
        let (wide, tall) = size(scale, needs);
        let is_large = scale.tall > 2;
        let panel_width = if is_large { WIDE_PANEL } else { MIN_PANEL };
        if wide + GAP + panel_width <= width && tall <= height {
            layouts.push(beside(body, scale, (wide, tall)));
        }
        if wide <= width && tall + MIN_PANEL_ROWS <= height && !is_large {
            layouts.push(above(body, scale, (wide, tall)));
        }
    }
    layouts
}

/// The columns and rows of the whole grid.
fn size(scale: Scale, needs: Needs) -> (usize, usize) {
    (needs.columns * scale.wide + scale.border(), needs.rows * scale.tall + scale.border())
}

fn beside(body: Rect, scale: Scale, (wide, tall): (usize, usize)) -> Layout {
    let taken = to_u16(wide + GAP).min(body.width);
    let grid = Rect { width: to_u16(wide), height: to_u16(tall), ..body }.intersection(body);
    Layout { scale, grid, panel: Rect { x: body.x + taken, width: body.width - taken, ..body } }
}

fn above(body: Rect, scale: Scale, (wide, tall): (usize, usize)) -> Layout {
    Layout { panel: below(body, tall), ..beside(body, scale, (wide, tall)) }
}

/// The layout of a grid that is too large to be shown whole.
fn scrolling(body: Rect, needs: Needs) -> Layout {
    let (width, height) = (usize::from(body.width), usize::from(body.height));
    let scale = Scale::TIGHT;
    let (wide, tall) = size(scale, needs);
    if width >= SIDE_BY_SIDE_WIDTH || wide + GAP + MIN_PANEL <= width {
        let whole_cells = (width - GAP - MIN_PANEL) / scale.wide;
        beside(body, scale, (wide.min(whole_cells * scale.wide), tall.min(height)))
    } else {
        let panel_rows = (height / 3).min(MAX_ROWS_TAKEN);
        above(body, scale, (wide.min(width), tall.min(height - panel_rows)))
    }
}

impl Panel {
    fn fits(self, area: Rect) -> bool {
        let rows = match self {
            Self::Clues(longest) => {
                let line_width = usize::from(area.width).saturating_sub(WRAPPING_WASTE).max(1);
                2 * (longest + CLUE_NAME_WIDTH).div_ceil(line_width)
            }
            Self::Rows(rows) => rows,
        };
        rows <= area.height.into()
    }
}

/// The largest scale at which the whole grid and the panel fit, or failing that
/// the one that leaves the panel most room, or failing that a grid that scrolls.
pub fn choose(body: Rect, needs: Needs) -> Layout {
    let layouts = candidates(body, needs);
    let fitting = layouts.iter().find(|layout| needs.panel.fits(layout.panel));
    let roomiest = layouts.iter().max_by_key(|layout| layout.panel.area());
    fitting.or(roomiest).copied().unwrap_or_else(|| scrolling(body, needs))
}

impl Layout {
    /// Where a small window hides least: over the clues, or else on the far side of the cursor.
    pub fn aside(&self, screen: Rect, cursor: Option<Rect>) -> Rect {
        if self.panel.width >= ASIDE_PANEL_WIDTH && self.panel.height >= ASIDE_PANEL_HEIGHT {
            return below(self.panel, ASIDE_CLUE_ROWS);
        }
        if screen.width < HALVED_SCREEN_WIDTH {
            return screen;
        }
        let left_half = Rect {
            width: screen.width / 2,
            height: screen.height.min(self.grid.bottom().max(MIN_ASIDE_HEIGHT)),
            ..screen
        };
        if cursor.is_some_and(|cursor| cursor.x >= left_half.width) {
            left_half
        } else {
            Rect { x: screen.right() - left_half.width, ..left_half }
        }
    }
}
