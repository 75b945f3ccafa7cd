//! Choosing among the whole readings of a list.

use super::columns::{self, Columns};
use super::reading::Choices;
use super::table::{Cut, Row, Source, Table, check_width};
use super::title::{self, Top};
use super::{Expect, cost, cut, exports, list_marks};
use crate::error::{Result, fault};
use crate::html;
use crate::notice::Code;

/// The rows, and the bytes of text, on which readings are compared.
const SAMPLE_ROWS: usize = 200;
const SAMPLE_BYTES: usize = 1 << 16;
/// What a header is worth: few wrong cuts give one.
const HEADER: f32 = 1.0;
/// Readings closer in cost than this are both believable.
const CLOSE: f32 = 1.1;

/// A whole reading.
#[derive(Clone, Debug)]
pub struct Plan {
    cut: Cut,
    pub top: Top,
    pub columns: Columns,
    cost: f32,
    /// Why the owner should look at the result.
    pub doubt: Option<Code>,
}

pub fn choose(source: Source, expect: Expect, choices: &Choices) -> Result<(Table, Plan)> {
    let text = match source {
        Source::Text(text) => text,
        Source::Table(mut table) => {
            table.check_widths()?;
            table.rows.retain(|row| !row.is_blank());
            let plan = cheapest(vec![plans(&table, expect, choices)], choices)?;
            return Ok((table, plan));
        }
    };
    (1..).zip(text.lines()).try_for_each(|(number, line)| check_width(line, number))?;
    let (text, ruled) = cut::tidy(&text)?;
    let make = |text: &str, cut: Cut| -> Result<Table> {
        let mut table = cut::table(text, cut)?;
        table.check_widths()?;
        table.header = (ruled && cut == Cut::Delimited("|")).then_some(true);
        let fields = table.rows.iter_mut().flat_map(|row| &mut row.fields);
        for field in
            fields.filter(|field| matches!(cut, Cut::Delimited(_)) && exports::has_markup(field))
        {
            *field = exports::without_sounds(&html::read_cell(field));
        }
        table.rows.retain(|row| !row.is_blank());
        Ok(table)
    };
    let sample = sample(&text);
    let readings =
        cut::all(sample).into_iter().map(|cut| plans(&make(sample, cut)?, expect, choices));
    let plan = cheapest(readings.collect(), choices)?;
    Ok((make(&text, plan.cut)?, plan))
}

/// The first lines, as many as the whole has or an even number fewer.
fn sample(text: &str) -> &str {
    let has_words = |line: &str| line.contains(char::is_alphanumeric);
    let wanted = SAMPLE_ROWS + text.lines().filter(|line| has_words(line)).count() % 2;
    let (mut end, mut rows, mut bytes) = (0, 0, 0);
    for line in text.split_inclusive('\n') {
        if has_words(line) {
            if rows == wanted {
                break;
            } else if bytes + line.len() > SAMPLE_BYTES {
                return &text[..text.floor_char_boundary(end + SAMPLE_BYTES - bytes)];
            }
            (rows, bytes) = (rows + 1, bytes + line.len());
        }
        end += line.len();
        if rows > 0 && end > 64 * SAMPLE_BYTES {
            break;
        }
    }
    &text[..end]
}

fn cheapest(readings: Vec<Result<Vec<Plan>>>, choices: &Choices) -> Result<Plan> {
    let mut plans: Vec<Plan> = readings.iter().flatten().flatten().cloned().collect();
    plans.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let Some(mut best) = plans.first().cloned() else {
        let failure = readings.into_iter().rev().find_map(Result::err);
        return Err(failure.unwrap_or(fault!(Empty, "the list has no words")));
    };
    let rivals =
        |cut: Cut| plans.iter().any(|plan| plan.cut == cut && plan.cost < best.cost + CLOSE);
    let is_swapped = best
        .columns
        .pairs
        .first()
        .is_some_and(|&(answer, clue)| clue.is_some_and(|clue| clue < answer));
    best.doubt = match best.cut {
        _ if !choices.columns.is_empty() || best.top.header => None,
        Cut::Whole if rivals(Cut::FirstSpace) => Some(Code::ReadAsPhrases),
        Cut::FirstSpace if best.cost > 0.6 => Some(Code::ReadAsWordAndClue),
        _ if is_swapped && !matches!(best.cut, Cut::Question | Cut::Typed("=")) => {
            Some(Code::CluesComeFirst)
        }
        _ => None,
    };
    Ok(best)
}

fn plans(table: &Table, expect: Expect, choices: &Choices) -> Result<Vec<Plan>> {
    let rows = &table.rows[..table.rows.len().min(SAMPLE_ROWS + 1)];
    let top = title::find(table, rows, choices.header);
    let (header, body) = (rows.get(top.titles).filter(|_| top.header), &rows[top.rows()..]);
    // Rows that a semicolon only seems to part, as in a clue, are not all alike.
    let is_record = |row: &Row| row.filled().len() > 1;
    let records = match table.cut {
        Cut::Records(_)
            if body.len() > 2 && body.iter().all(is_record) && body[0].line == body[1].line =>
        {
            -0.6
        }
        Cut::Records(_) => return Ok(Vec::new()),
        _ => 0.0,
    };
    let named_header = header.is_some_and(|row| row.filled().len() > 1)
        && top.doubtful.is_empty()
        && choices.header.is_none();
    let fixed = cost::of_cut(table.cut) + records - if named_header { HEADER } else { 0.0 };
    let plan = |columns: Columns| {
        let costs = body.iter().map(|row| row_cost(row, &columns, table.cut, expect));
        let mean = (costs.sum::<f32>() + cost::NO_CLUE * top.titles as f32)
            / (body.len() + top.titles) as f32;
        Plan {
            cut: table.cut,
            top: top.clone(),
            cost: fixed + columns.cost + mean,
            columns,
            doubt: None,
        }
    };
    if body.is_empty() {
        return Ok(Vec::new());
    }
    Ok(columns::ways(table, header, body, &choices.columns, expect)?
        .into_iter()
        .map(plan)
        .collect())
}

fn row_cost(row: &Row, columns: &Columns, cut: Cut, expect: Expect) -> f32 {
    if title::is_section(row) {
        return cost::NO_CLUE;
    }
    let unmarked = |cell: &str| list_marks::marked(cell).map_or(cell, |(_, rest)| rest).to_owned();
    let costs: Vec<f32> = if columns.pairs.is_empty() {
        row.filled()
            .into_iter()
            .take(SAMPLE_ROWS)
            .map(|cell| cost::of_cell(&unmarked(cell)))
            .collect()
    } else {
        let pairs = columns.pairs.iter().map(|&pair| columns.read(row, pair, cut));
        let pairs = pairs.filter(|(answer, clue)| !answer.is_empty() || !clue.trim().is_empty());
        pairs.map(|(answer, clue)| cost::of_pair(&unmarked(&answer), &clue, cut, expect)).collect()
    };
    if costs.is_empty() { 2.0 } else { costs.iter().sum::<f32>() / costs.len() as f32 }
}
