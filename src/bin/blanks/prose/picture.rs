//! The drawing that grows with each miss.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Picture {
    #[default]
    Gallows,
    Snowman,
}

const STAGES: usize = 10;

/// Rows of the drawing, each beside the stage at which each of its characters appears.
const GALLOWS: [(&str, &str); 8] = [
    (r"  +-------+  ", "  122222222  "),
    (r"  |/      |  ", "  12      3  "),
    (r"  |       O  ", "  1       4  "),
    (r"  |      /|\ ", "  1      657 "),
    (r"  |       |  ", "  1       5  "),
    (r"  |      / \ ", "  1      8 9 "),
    (r"  |          ", "  1          "),
    (r"=============", "0000000000000"),
];
const SNOWMAN: [(&str, &str); 8] = [
    (r"     ___     ", "     999     "),
    (r"   _|___|_   ", "   9999999   "),
    (r"    (o.o)    ", "    37873    "),
    (r" \_/  :  \_/ ", " 552  4  266 "),
    (r"   \  :  /   ", "   2  4  2   "),
    (r"  /   :   \  ", "  1   4   1  "),
    (r"  \_______/  ", "  111111111  "),
    (r"~~~~~~~~~~~~~", "0000000000000"),
];

/// One character of a drawing. Strokes sort in the order in which they appear.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Stroke {
    stage: usize,
    row: usize,
    col: usize,
    ink: char,
}

fn strokes_in_order(rows: &[(&str, &str)]) -> Vec<Stroke> {
    let mut strokes = Vec::new();
    for (row, (art, stages)) in rows.iter().enumerate() {
        for (col, (ink, stage)) in art.chars().zip(stages.chars()).enumerate() {
            if let Some(stage) = stage.to_digit(10) {
                strokes.push(Stroke { stage: stage as usize, row, col, ink });
            }
        }
    }
    strokes.sort_unstable();
    strokes
}

impl Picture {
    /// The rows after some of the misses allowed. Each miss adds to it, and the last completes it.
    pub fn rows(self, misses: usize, allowed: usize) -> Vec<String> {
        let rows = if self == Self::Gallows { GALLOWS } else { SNOWMAN };
        let strokes = strokes_in_order(&rows);
        let misses = misses.min(allowed);
        let allowed = allowed.max(1);
        let drawn = if allowed <= STAGES {
            strokes.partition_point(|stroke| stroke.stage < misses * STAGES / allowed)
        } else {
            // There are too few stages to go round, so each miss adds a share of the strokes.
            misses * strokes.len() / allowed
        };
        let mut canvas = rows.map(|(art, _)| vec![' '; art.len()]);
        for stroke in &strokes[..drawn] {
            canvas[stroke.row][stroke.col] = stroke.ink;
        }
        canvas.iter().map(String::from_iter).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_miss_adds_to_the_picture_and_the_last_completes_it() {
        for (picture, whole) in [(Picture::Gallows, GALLOWS), (Picture::Snowman, SNOWMAN)] {
            for allowed in 1..=26 {
                let ink = |misses| picture.rows(misses, allowed).concat().replace(' ', "").len();
                assert_eq!(ink(0), 0);
                assert!((0..allowed).all(|misses| ink(misses) < ink(misses + 1)));
                assert_eq!(picture.rows(allowed, allowed), whole.map(|(art, _)| art));
            }
        }
    }
}
