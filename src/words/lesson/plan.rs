//! Choosing among the whole readings of a list.

use super::columns::ColumnChoice;
use super::cut::TidyText;
use super::reading::Choices;
use super::table::{Cut, Row, Source, Table, check_width};
use super::title::{self, Preamble};
use super::{Expect, column_choices, cost, cut, exports, list_marks};
use crate::error::{Result, fault};
use crate::html;
use crate::notice::Code;

/// The rows, and the bytes of text, on which readings are compared.
const SAMPLE_ROWS: usize = 200;
const SAMPLE_BYTES: usize = 1 << 16;
/// Where a sample ends even if it is mostly blank lines, since every cut goes through them all.
const MAX_SAMPLE_SPAN: usize = 64 * SAMPLE_BYTES;
/// What a header is worth: few wrong cuts give one.
const HEADER_BONUS: f32 = 1.0;
/// What it is worth that semicolons part a line into rows that all have a clue.
const RECORDS_BONUS: f32 = 0.6;
/// The cost of a row that has nothing in the chosen columns.
const ROW_LEFT_OUT: f32 = 2.0;
/// Readings closer in cost than this are both believable.
const CLOSE: f32 = 1.1;
/// The most that a cut at the first space costs when capitals show where the clues start.
const MAX_SURE_FIRST_SPACE: f32 = 0.6;

/// A whole reading.
#[derive(Clone, Debug)]
pub struct ReadingPlan {
    cut: Cut,
    pub preamble: Preamble,
    pub columns: ColumnChoice,
    cost: f32,
    /// Why the owner should look at the result.
    pub doubt: Option<Code>,
}

pub fn choose(source: Source, expect: Expect, choices: &Choices) -> Result<(Table, ReadingPlan)> {
    match source {
        Source::Table(mut table) => {
            table.check_widths()?;
            table.rows.retain(|row| !row.is_blank());
            let plan = cheapest(vec![plans(&table, expect, choices)], choices)?;
            Ok((table, plan))
        }
        Source::Text(text) => {
            for (number, line) in (1..).zip(text.lines()) {
                check_width(line, number)?;
            }
            let whole = cut::tidy(&text)?;
            let sample = TidyText { text: sample(&whole.text).into(), ..whole };
            let plans_of_cut = |cut| plans(&table_of(&sample, cut)?, expect, choices);
            let readings = cut::all(&sample.text).into_iter().map(plans_of_cut).collect();
            let plan = cheapest(readings, choices)?;
            Ok((table_of(&whole, plan.cut)?, plan))
        }
    }
}

fn table_of(tidy: &TidyText, cut: Cut) -> Result<Table> {
    let mut table = cut::table(&tidy.text, cut)?;
    table.check_widths()?;
    if tidy.has_header_rule && cut == Cut::Delimited("|") {
        table.header = Some(true);
    }
    // Flashcard programs export HTML in their fields without saying so.
    if matches!(cut, Cut::Delimited(_)) || tidy.text.contains('\t') {
        for field in table.rows.iter_mut().flat_map(|row| &mut row.fields) {
            if exports::has_markup(field) {
                *field = exports::without_sounds(&html::read_cell(field));
            }
        }
    }
    table.rows.retain(|row| !row.is_blank());
    Ok(table)
}

/// The first lines, as many as the whole has or an even number fewer, so that the cut which
/// pairs lines pairs the same ones in both.
fn sample(text: &str) -> &str {
    let has_words = |line: &str| line.contains(char::is_alphanumeric);
    let wanted = SAMPLE_ROWS + text.lines().filter(|line| has_words(line)).count() % 2;
    let mut end = 0;
    let mut rows = 0;
    let mut bytes = 0;
    for line in text.split_inclusive('\n') {
        if has_words(line) {
            if rows == wanted {
                break;
            } else if bytes + line.len() > SAMPLE_BYTES {
                return &text[..text.floor_char_boundary(end + SAMPLE_BYTES - bytes)];
            }
            rows += 1;
            bytes += line.len();
        }
        end += line.len();
        if rows > 0 && end > MAX_SAMPLE_SPAN {
            break;
        }
    }
    &text[..end]
}

/// The best of every cut's plans. If no cut has one, the last failure says why.
fn cheapest(readings: Vec<Result<Vec<ReadingPlan>>>, choices: &Choices) -> Result<ReadingPlan> {
    let mut plans = Vec::new();
    let mut failure = fault!(Empty, "the list has no words");
    for reading in readings {
        match reading {
            Ok(more) => plans.extend(more),
            Err(cause) => failure = cause,
        }
    }
    let best = plans.iter().min_by(|a, b| a.cost.total_cmp(&b.cost)).ok_or(failure)?;
    let is_settled = !choices.columns.is_empty() || best.preamble.has_header;
    let doubt = if is_settled { None } else { doubt(best, &plans) };
    Ok(ReadingPlan { doubt, ..best.clone() })
}

fn doubt(best: &ReadingPlan, plans: &[ReadingPlan]) -> Option<Code> {
    let is_close =
        |cut: Cut| plans.iter().any(|plan| plan.cut == cut && plan.cost < best.cost + CLOSE);
    let has_clues_first = best.columns.pairs.first().is_some_and(|pair| pair.has_clue_first());
    match best.cut {
        Cut::Whole if is_close(Cut::FirstSpace) => Some(Code::ReadAsPhrases),
        Cut::FirstSpace if best.cost > MAX_SURE_FIRST_SPACE => Some(Code::ReadAsWordAndClue),
        // Questions and sums are expected before their answers.
        Cut::Question | Cut::Typed("=") => None,
        _ if has_clues_first => Some(Code::CluesComeFirst),
        _ => None,
    }
}

/// A plan for each choice of a table's columns.
fn plans(table: &Table, expect: Expect, choices: &Choices) -> Result<Vec<ReadingPlan>> {
    let cut = table.cut;
    let rows = &table.rows[..table.rows.len().min(SAMPLE_ROWS + 1)];
    let preamble = title::find(table, rows, choices.header);
    let header = if preamble.has_header { rows.get(preamble.titles) } else { None };
    let body = &rows[preamble.row_count()..];
    if body.is_empty() {
        return Ok(Vec::new());
    }

    let mut fixed_cost = cost::of_cut(cut);
    if matches!(cut, Cut::Records(_)) {
        if !are_records(body) {
            return Ok(Vec::new());
        }
        fixed_cost -= RECORDS_BONUS;
    }
    let has_found_header = header.is_some_and(Row::has_several_fields)
        && preamble.doubtful.is_empty()
        && choices.header.is_none();
    if has_found_header {
        fixed_cost -= HEADER_BONUS;
    }

    let plan = |columns: ColumnChoice| {
        let body_cost: f32 = body.iter().map(|row| row_cost(row, &columns, cut, expect)).sum();
        let titles_cost = cost::NO_CLUE * preamble.titles as f32;
        let mean = (body_cost + titles_cost) / (body.len() + preamble.titles) as f32;
        let cost = fixed_cost + columns.cost + mean;
        ReadingPlan { cut, preamble: preamble.clone(), columns, cost, doubt: None }
    };
    let column_choices = column_choices::all(table, header, body, &choices.columns, expect)?;
    Ok(column_choices.into_iter().map(plan).collect())
}

/// Rows that a semicolon only seems to part, as in a clue, are not all alike.
fn are_records(rows: &[Row]) -> bool {
    rows.len() > 2 && rows.iter().all(Row::has_several_fields) && rows[0].line == rows[1].line
}

/// The mean cost of the terms in a row.
fn row_cost(row: &Row, columns: &ColumnChoice, cut: Cut, expect: Expect) -> f32 {
    if title::is_section(row) {
        return cost::NO_CLUE;
    }
    let mut costs = Vec::new();
    if columns.pairs.is_empty() {
        let cells = row.filled().into_iter().take(SAMPLE_ROWS);
        costs.extend(cells.map(|cell| cost::of_cell(list_marks::unmarked(cell))));
    }
    for &pair in &columns.pairs {
        let (answer, clue) = columns.read(row, pair, cut);
        if !answer.is_empty() || !clue.trim().is_empty() {
            costs.push(cost::of_pair(list_marks::unmarked(&answer), &clue, cut, expect));
        }
    }
    if costs.is_empty() { ROW_LEFT_OUT } else { costs.iter().sum::<f32>() / costs.len() as f32 }
}
