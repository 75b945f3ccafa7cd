//! Putting the readings of a list in order, and deciding whether its owner must be asked.

mod candidate;
mod contest;
mod trial;

use super::choices::{Choices, ListShape};
use super::cut::Cut;
use super::lines::Line;
use super::plan::Plan;
use super::roles::ColumnPair;
use super::source::Source;
use super::support::Support;
use super::traits;
use crate::error::{ErrorKind, Result, fail, fault, quote};
use crate::notice::Code;

/// The lines, and the bytes of text, on which readings are compared.
const SAMPLE_LINES: usize = 1_000;
const SAMPLE_BYTES: usize = 1 << 18;

pub struct Ranking {
    /// Best first. There is at least one.
    pub plans: Vec<Plan>,
    pub doubt: Option<Code>,
}

pub fn rank(source: &Source, choices: &Choices) -> Result<Ranking> {
    if source.is_literal {
        let pairs = vec![ColumnPair { answer: 0, clue: None }];
        let plan = Plan { cut: Cut::of(ListShape::Table), header: Some(false), pairs };
        return Ok(Ranking { plans: vec![plan], doubt: None });
    }
    let sample = sample(&source.lines);
    let mut candidates = Vec::new();
    let mut failure = match choices.shape {
        Some(shape) if !sample.is_empty() => {
            fault!(
                Empty,
                "the list has no words in the shape '{}' ({})",
                shape.name(),
                shape.summary()
            )
        }
        _ => fault!(Empty, "the list has no words"),
    };
    for cut in cuts(sample, choices)? {
        match trial::try_cut(sample, &cut, choices.header.or(source.header), choices) {
            Ok(more) => candidates.extend(more),
            Err(cause) if cause.kind() == ErrorKind::Empty => return Err(cause),
            Err(cause) => failure = cause,
        }
    }
    let best = contest::best(&candidates).ok_or(failure)?;
    let is_settled =
        choices.shape.is_some() || choices.separator.is_some() || !choices.columns.is_empty();
    let rival = if is_settled { None } else { contest::rival(best, &candidates) };
    let doubt = if is_settled {
        best.doubt.clone()
    } else if rival.is_some() || best.support != Support::Sure {
        Some(Code::CloseReadings)
    } else {
        best.tally.doubt(&best.plan.cut).or(best.doubt.clone())
    };
    let offered = contest::shortlist(best, rival, &candidates);
    Ok(Ranking { plans: offered.iter().map(|candidate| candidate.plan.clone()).collect(), doubt })
}

/// The first lines, as many as the whole has or an even number fewer, so that the cut which
/// pairs lines pairs the same ones in both.
fn sample(lines: &[Line]) -> &[Line] {
    let mut bytes = 0;
    let fits = |line: &&Line| {
        bytes += line.text.len()
            + line.cells.iter().map(|cell| traits::start(cell).len()).sum::<usize>();
        bytes < SAMPLE_BYTES
    };
    let fitting = lines.iter().take(SAMPLE_LINES).take_while(fits).count();
    // One more is taken, so that a list whose first line is very long still has a sample.
    let length = (fitting + 1).min(lines.len());
    let left_out = lines.len() - length;
    &lines[..length + left_out % 2]
}

/// The cuts that the owner's choices leave open.
fn cuts(lines: &[Line], choices: &Choices) -> Result<Vec<Cut>> {
    if let Some(separator) = choices.separator.as_deref() {
        let has_it = |line: &Line| {
            line.text.contains(separator) || line.cells.iter().any(|cell| cell.contains(separator))
        };
        if separator.is_empty() || !lines.iter().any(has_it) {
            fail!(Malformed, "no line has the separator {}", quote(separator));
        }
        return Ok(vec![match choices.shape {
            None if separator == " " => Cut::of(ListShape::FirstWord),
            shape => Cut::at(shape.unwrap_or(ListShape::Separated), separator),
        }]);
    }
    let mut cuts = Cut::all(lines);
    if let Some(shape) = choices.shape {
        cuts.retain(|cut| cut.shape == shape);
    } else if !choices.columns.is_empty() {
        // One column of a line of words is the whole line.
        if choices.columns.len() == 1 {
            cuts.retain(|cut| cut.shape != ListShape::FirstWord);
        }
        cuts.retain(|cut| cut.shape != ListShape::Words);
    }
    Ok(cuts)
}
