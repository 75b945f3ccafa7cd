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
    let arms = [above.or(diagonal), here.or(before), before.or(diagonal), here.or(above)]
        .map(|cell| cell.is_some());
    let (line, bar) = (theme.paper.patch(theme.faint), theme.paper.patch(theme.bar));
    let corner = match arms {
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
    let look = |cells, barred: Option<&'static str>, thin| match (blocks(cells), barred) {
        (Some(solid), _) => (solid, theme.block),
        (_, Some(thick)) => (thick, bar),
        _ => (thin, line),
    };
    let (text, style) = look([diagonal, above, before, here], None, corner);
    put(0, 0, text, style);
    if arms[1] {
        let (text, style) = look(
            [before, here, before, here],
            before.filter(|cell| cell.bar_right).map(|_| "┃"),
            "│",
        );
        (1..scale.tall).for_each(|row| put(0, row, text, style));
    }
    if arms[3] {
        let (text, style) =
            look([above, above, here, here], above.filter(|cell| cell.bar_below).map(|_| "━"), "─");
        put(1, 0, &text.repeat(scale.wide - 1), style);
    }
}
