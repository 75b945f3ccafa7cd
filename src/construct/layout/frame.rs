//! The sizes of frame that a layout may be packed into.

/// The cells for each letter in the frame to aim for, and in the frame to start in.
const GOAL_CELLS_PER_LETTER: f32 = 1.78;
const START_CELLS_PER_LETTER: f32 = 2.0;
/// Longer words cross less often for their length, and in such frames would barely fit. So both gain
/// this much for each letter by which the mean word is longer than the usual one, up to the most.
const USUAL_LENGTH: f32 = 6.5;
const CELLS_PER_EXTRA_LETTER: f32 = 0.12;
const MOST_EXTRA_CELLS: f32 = 0.3;
/// The largest frame has about so many cells, and so many more for each letter.
const SPARE_CELLS: usize = 400;
const MAX_CELLS_PER_LETTER: usize = 12;

/// Frames that are nearly square, each one row or column larger than the last.
#[derive(Clone)]
pub struct Frames {
    /// The width and height of each.
    pub sizes: Vec<(usize, usize)>,
    /// The frame to aim for. Smaller ones lose more in crossings than they gain in room.
    pub goal: usize,
    /// The frame to start in, which nearly any list fits.
    pub start: usize,
}

impl Frames {
    /// Every word must fit the limit one way or the other.
    pub fn new(words: &[Vec<u16>], (max_width, max_height): (usize, usize)) -> Self {
        let letters: usize = words.iter().map(Vec::len).sum();
        let longest = words.iter().map(Vec::len).max().unwrap_or(1);
        let short = (longest * 3 / 4).max(1);
        let (mut width, mut height) = if longest <= max_width {
            (longest, short.min(max_height))
        } else {
            (short.min(max_width), longest)
        };
        let mut sizes = vec![(width, height)];
        // No layout needs a side longer than all its letters, and sparse ones are no use.
        while (width < max_width || height < max_height)
            && width.min(height) < letters
            && width * height < SPARE_CELLS + MAX_CELLS_PER_LETTER * letters
        {
            if width < max_width && (width <= height || height == max_height) {
                width += 1;
            } else {
                height += 1;
            }
            sizes.push((width, height));
        }
        let extra_letters = letters as f32 / words.len().max(1) as f32 - USUAL_LENGTH;
        let extra_cells = (CELLS_PER_EXTRA_LETTER * extra_letters).clamp(0.0, MOST_EXTRA_CELLS);
        let largest_within = |per_letter: f32| {
            sizes
                .iter()
                .rposition(|(width, height)| (width * height) as f32 <= per_letter * letters as f32)
                .unwrap_or(0)
        };
        Self {
            goal: largest_within(GOAL_CELLS_PER_LETTER + extra_cells),
            start: largest_within(START_CELLS_PER_LETTER + extra_cells),
            sizes,
        }
    }

    /// Crossings in tenths, less two tenths for each cell beyond the goal.
    pub fn worth(&self, frame: usize, crossings: usize) -> i64 {
        let area = |frame: usize| {
            let (width, height) = self.sizes[frame];
            (width * height) as i64
        };
        10 * crossings as i64 - 2 * (area(frame) - area(self.goal))
    }
}
