//! Drawing the borders of a ruled grid. A block takes in its half of each, and so fills its cell.

use blanks::puzzle::{Cell, Grid, Kind, Pos};
use ratatui::style::Style;

use super::layout::Scale;
use crate::tui::Theme;

/// By their quarters: top left, top right, bottom left and bottom right, from the lowest bit.
const QUARTERS: [&str; 16] =
    [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];

fn blocks(cells: [Option<&Cell>; 4]) -> Option<&'static str> {
    let is_block =
        |cell: Option<&Cell>| usize::from(cell.is_some_and(|cell| cell.kind == Kind::Block));
    let quarters: usize =
        cells.into_iter().enumerate().map(|(bit, cell)| is_block(cell) << bit).sum();
    (quarters > 0).then_some(QUARTERS[quarters])
}

/// The corner at the top left of a cell, and the borders right of it and below it, each put at
/// its offset from the corner. A ruled grid never scrolls, and `pos` may be just past its edge.
pub fn draw(
    grid: &Grid,
    pos: Pos,
    scale: Scale,
    theme: &Theme,
    put: &mut dyn FnMut(usize, usize, &str, Style),
) {
    let at = |up: usize, left: usize| {
        grid.get(Pos::new(pos.row.checked_sub(up)?, pos.col.checked_sub(left)?))
            .filter(|cell| cell.kind != Kind::Void)
    };
    let [here, above, before, diagonal] = [at(0, 0), at(1, 0), at(0, 1), at(1, 1)];
    // A border is drawn wherever there is a cell on either side of it.
    let arm_up = above.or(diagonal).is_some();
    let arm_down = here.or(before).is_some();
    let arm_left = before.or(diagonal).is_some();
    let arm_right = here.or(above).is_some();
    let corner = match [arm_up, arm_down, arm_left, arm_right] {
        [false, false, ..] => return,
        [true, true, true, true] => "┼",
        [true, true, true, false] => "┤",
        [true, true, false, _] => "├",
        [true, false, true, true] => "┴",
        [true, false, true, false] => "┘",
        [true, false, false, _] => "└",
        [false, true, true, true] => "┬",
        [false, true, true, false] => "┐",
        [false, true, false, _] => "┌",
    };
    let thin = |text| (text, theme.paper.patch(theme.faint));
    let thick = |text| (text, theme.paper.patch(theme.bar));
    let solid = |quarters| blocks(quarters).map(|text| (text, theme.block));

    let (text, style) = solid([diagonal, above, before, here]).unwrap_or(thin(corner));
    put(0, 0, text, style);
    if arm_down {
        let line =
            if before.is_some_and(|cell| cell.bar_right) { thick("┃") } else { thin("│") };
        let (text, style) = solid([before, here, before, here]).unwrap_or(line);
        for row in 1..scale.tall {
            put(0, row, text, style);
        }
    }
    if arm_right {
        let line =
            if above.is_some_and(|cell| cell.bar_below) { thick("━") } else { thin("─") };
        let (text, style) = solid([above, above, here, here]).unwrap_or(line);
        put(1, 0, &text.repeat(scale.wide - 1), style);
    }
}
