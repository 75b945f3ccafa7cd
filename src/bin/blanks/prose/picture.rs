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

impl Picture {
    /// The rows after some of the misses allowed. Each miss adds to it, and the last completes it.
    pub fn rows(self, misses: usize, allowed: usize) -> Vec<String> {
        let rows = if self == Self::Gallows { GALLOWS } else { SNOWMAN };
        let mut strokes: Vec<(u8, usize, usize)> = (rows.iter().enumerate())
            .flat_map(|(row, (_, stages))| {
                stages.bytes().enumerate().map(move |(col, stage)| (stage, row, col))
            })
            .filter(|&(stage, ..)| stage != b' ')
            .collect();
        strokes.sort_unstable();
        let (misses, allowed) = (misses.min(allowed), allowed.max(1));
        let drawn = if allowed <= STAGES {
            strokes.partition_point(|&(stage, ..)| {
                usize::from(stage - b'0') < misses * STAGES / allowed
            })
        } else {
            misses * strokes.len() / allowed
        };
        let mut canvas = rows.map(|(art, _)| vec![b' '; art.len()]);
        strokes[..drawn]
            .iter()
            .for_each(|&(_, row, col)| canvas[row][col] = rows[row].0.as_bytes()[col]);
        canvas.iter().map(|row| String::from_utf8_lossy(row).into_owned()).collect()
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
