//! PNGs, read back pixel by pixel.

use crate::common::*;
use crate::puz::Puz;

/// The dark pixels of a PNG.
pub struct Ink {
    width: usize,
    height: usize,
    is_dark: Vec<bool>,
}

impl Ink {
    pub fn of(png: &[u8]) -> Self {
        let image = tiny_skia::Pixmap::decode_png(png).unwrap();
        let is_dark = image.pixels().iter().map(|pixel| pixel.is_opaque() && pixel.red() < 128);
        Self {
            width: image.width() as usize,
            height: image.height() as usize,
            is_dark: is_dark.collect(),
        }
    }

    /// The share of the picture that is dark.
    pub fn share(&self) -> f64 {
        self.is_dark.iter().filter(|&&is_dark| is_dark).count() as f64 / self.is_dark.len() as f64
    }

    fn at(&self, x: usize, y: usize) -> bool {
        self.is_dark[y * self.width + x]
    }

    /// Where the upright and the level lines begin that cross nearly the whole picture.
    fn grid_lines(&self) -> [Vec<usize>; 2] {
        let starts = |count: usize, length: usize, is_dark: &dyn Fn(usize, usize) -> bool| {
            let is_line =
                |at| (0..length).filter(|&along| is_dark(at, along)).count() > length * 4 / 5;
            (0..count).filter(|&at| is_line(at) && (at == 0 || !is_line(at - 1))).collect()
        };
        [
            starts(self.width, self.height, &|x, y| self.at(x, y)),
            starts(self.height, self.width, &|y, x| self.at(x, y)),
        ]
    }

    /// Each row of the grid, with `.` for a cell with a bare middle, `#` for a block, and `x` for a letter.
    fn cells(&self) -> Vec<String> {
        let [xs, ys] = self.grid_lines();
        // A cell's number is in its top left corner, so this starts well away from there.
        let middle = |edges: &[usize]| {
            let side = edges[1] - edges[0];
            edges[0] + side * 2 / 5..edges[0] + side * 4 / 5
        };
        let cell = |columns: &[usize], rows: &[usize]| {
            let mut pixels = middle(rows).flat_map(|y| middle(columns).map(move |x| self.at(x, y)));
            if pixels.clone().all(|is_dark| is_dark) {
                '#'
            } else if pixels.any(|is_dark| is_dark) {
                'x'
            } else {
                '.'
            }
        };
        ys.windows(2)
            .map(|rows| xs.windows(2).map(|columns| cell(columns, rows)).collect())
            .collect()
    }
}

#[test]
fn a_png_has_every_line_and_block_and_only_its_key_has_letters() {
    let sandbox = Sandbox::with("p", Puz::new(&["CATS", "ORE.", "WEDS"], 6).bytes());
    sandbox.run("print p -o o.png --answers-to k.png").ok();
    assert_eq!(Ink::of(&sandbox.read("o.png")).cells(), ["....", "...#", "...."]);
    assert_eq!(Ink::of(&sandbox.read("k.png")).cells(), ["xxxx", "xxx#", "xxxx"]);
}
