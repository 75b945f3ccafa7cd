//! The grid, with its rebuses, given letters and design.

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use super::sections::Sections;
use super::{design, rows};
use crate::error::{Result, fail, quote};
use crate::format::{MAX_REBUS_BYTES, html};
use crate::puzzle::{Grid, Kind, MAX_ALTERNATIVES};

/// What the characters of the grid mean.
pub struct Legend<'a> {
    /// The answers that a character stands for.
    rebuses: HashMap<&'a str, Vec<&'a str>>,
    /// What lower case marks.
    special: String,
    pub answers_have_question_marks: bool,
    pub dot_is_block: bool,
}

impl<'a> Legend<'a> {
    pub fn new(rebus: &'a str, special: &str) -> Result<Self> {
        let mut rebuses: HashMap<&str, Vec<&str>> = HashMap::new();
        // Old files have commas between the items.
        let items = rebus
            .split_whitespace()
            .flat_map(|item| item.split_terminator(move |c| c == ',' && item.len() > 3));
        for item in items {
            let key = item.graphemes(true).next().unwrap_or_default();
            let Some(text) = item[key.len()..].strip_prefix('=') else { continue };
            let pieces: Vec<&str> = text.split(['/', '|']).collect();
            let answers = rebuses.entry(key).or_default();
            for answer in if pieces.contains(&"") { vec![text] } else { pieces } {
                if !answers.contains(&answer) {
                    answers.push(answer);
                }
                if answers.len() > MAX_ALTERNATIVES || answers.concat().len() > MAX_REBUS_BYTES {
                    fail!(
                        Limit,
                        "the rebus for {} is past the limit of {MAX_ALTERNATIVES} answers and {MAX_REBUS_BYTES} bytes",
                        quote(key)
                    );
                }
            }
        }
        Ok(Self {
            rebuses,
            special: special.to_lowercase(),
            answers_have_question_marks: false,
            dot_is_block: false,
        })
    }
}

pub fn read(sections: &Sections, legend: &Legend) -> Result<Grid> {
    let lines = sections.filled("grid");
    let Some((_, first)) = lines.first() else { fail!(Malformed, "there is no grid") };
    let mut grid = Grid::new(first.graphemes(true).count(), lines.len())?;
    let cells = rows::read(&lines, &grid, "the grid")?;
    // `?` is an unknown letter, unless there are few and the answers have it too.
    let question_marks = cells.iter().filter(|&&(_, c)| c == "?").count();
    let is_question_mark_an_answer =
        legend.answers_have_question_marks && 3 * question_marks <= cells.len();
    for (pos, c) in cells {
        let cell = &mut grid[pos];
        match (legend.rebuses.get(c), c) {
            (Some(answers), _) => {
                cell.answer = Some(answers[0].into());
                cell.alternatives = answers[1..].iter().map(|&text| text.into()).collect();
            }
            (_, "#" | "■" | "█") => cell.kind = Kind::Block,
            (_, "_") => cell.kind = Kind::Void,
            (_, ".") if legend.dot_is_block => cell.kind = Kind::Block,
            (_, ".") => {}
            (_, "?") if !is_question_mark_an_answer => {}
            _ => cell.answer = Some(c.into()),
        }
        if c.starts_with(char::is_lowercase) {
            cell.circled = legend.special.starts_with("circle");
            cell.shade = legend.special.starts_with("shade").then_some(html::GREY);
        }
    }
    for (pos, c) in rows::read(&sections.filled("start"), &grid, "the start grid")? {
        let text = legend.rebuses.get(c).map_or(c, |answers| answers[0]);
        grid[pos].given = (!matches!(c, "." | "#" | "_")).then(|| text.to_owned());
    }
    design::apply(&sections.filled("design"), &mut grid)?;
    Ok(grid)
}
