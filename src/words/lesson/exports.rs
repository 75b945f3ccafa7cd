//! Lists that programs export: Anki's text, JSON and KDE's KVTML.

use serde_json::Value;

use super::delimited;
use super::table::{Cut, MAX_COLUMNS, Row, Table};
use crate::error::{Place, Result, fail};
use crate::{html, xml};

const MAX_JSON_VALUES: usize = 1_000_000;

/// The table, or `None` if the text is no export.
pub fn read(text: &str) -> Result<Option<Table>> {
    let start = text.trim_start();
    let head: String = start.chars().take(200).filter(|c| !c.is_whitespace()).collect();
    let starts = |any: &[&str]| any.iter().any(|lead| head.to_lowercase().starts_with(lead));
    Ok(Some(if starts(&["[{", "[\"", "[[", "{\""]) {
        json(text)?
    } else if starts(&["<!doctypehtml", "<html", "<table"]) {
        fail!(Unsupported, "this is a web page; copy its list into a text file or a spreadsheet");
    } else if starts(&["<?xml", "<!doctype", "<kvtml"]) {
        kvtml(start)?
    } else if starts(&["#separator:", "#html:"]) {
        anki(text)?
    } else {
        return Ok(None);
    }))
}

fn anki(text: &str) -> Result<Table> {
    let directives: Vec<(&str, &str)> = text
        .trim_start()
        .lines()
        .map_while(|line| line.strip_prefix('#')?.split_once(':'))
        .collect();
    let (mut delimiter, mut ignored, mut html) = ("\t", Vec::new(), true);
    let names = [("comma", ","), ("semicolon", ";"), ("pipe", "|"), ("colon", ":"), ("space", " ")];
    for &(key, value) in &directives {
        match key {
            "separator" => {
                let named =
                    |(name, own): &(&str, &str)| value.eq_ignore_ascii_case(name) || value == *own;
                delimiter = names.into_iter().find(named).map_or("\t", |(_, own)| own);
            }
            "html" => html = value.trim() != "false",
            _ if key.ends_with(" column") => {
                ignored.extend(value.trim().parse::<usize>().ok().and_then(|n| n.checked_sub(1)));
            }
            _ => {}
        }
    }
    let last_directive =
        text.lines().take_while(|line| line.trim().is_empty()).count() + directives.len();
    let mut rows = delimited::rows(text, delimiter)?;
    rows.retain(|row| row.line > last_directive);
    for field in rows.iter_mut().flat_map(|row| &mut row.fields) {
        *field = without_sounds(&if html { html::read_cell(field) } else { field.clone() });
    }
    for row in &mut rows {
        let cloze = row.fields.iter().enumerate().find_map(|(at, field)| Some((at, cloze(field)?)));
        if let Some((at, parts)) = cloze {
            row.fields.splice(at..(at + 2).min(row.fields.len()), parts);
        }
    }
    Ok(Table { header: Some(false), ignored, cut: Cut::Cells, ..Table::of(rows) })
}

/// The hidden word of `A {{c1::cat}} purrs`, and the sentence with a blank for it.
fn cloze(field: &str) -> Option<[String; 2]> {
    let (before, rest) = field.split_once("{{c")?;
    let (inside, after) = rest.split_once("}}")?;
    let answer = inside.split("::").nth(1)?;
    (!after.contains("{{c")).then(|| [answer.into(), format!("{before}___{after}")])
}

pub fn has_markup(field: &str) -> bool {
    ["</", "<br", "<img ", "&nbsp;", "&amp;", "[sound:"].iter().any(|sign| field.contains(sign))
}

pub fn without_sounds(field: &str) -> String {
    let mut pieces = field.split("[sound:");
    let first = pieces.next().unwrap_or_default();
    let after_name = pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after));
    [first].into_iter().chain(after_name).collect()
}

fn json(text: &str) -> Result<Table> {
    if text.matches([',', '[']).count() > MAX_JSON_VALUES {
        fail!(Limit, "the JSON has more than the limit of {MAX_JSON_VALUES} values");
    }
    let value: Value = match serde_json::from_str(text) {
        Ok(value) => value,
        Err(cause) => fail!(Malformed at Place::Line(cause.line()), "the JSON is broken: {cause}"),
    };
    let cell = |value: &Value| match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    };
    let mut table = Table { title: cell(&value["title"]), header: Some(false), ..Table::default() };
    let mut lists =
        value.as_object().into_iter().flat_map(|map| map.values()).filter_map(Value::as_array);
    let items = value.as_array().or_else(|| lists.next());
    let is_map = |map: &serde_json::Map<String, Value>| map.values().all(Value::is_string);
    let fields: Vec<Vec<String>> = match (items, value.as_object()) {
        (None, Some(map)) if is_map(map) => {
            table.title.clear();
            map.iter().map(|(word, clue)| vec![word.clone(), cell(clue)]).collect()
        }
        (Some(items), _) if lists.next().is_none() => {
            let first = items.first().and_then(Value::as_object);
            let keys: Vec<String> =
                first.into_iter().flat_map(|map| map.keys().cloned()).take(MAX_COLUMNS).collect();
            table.header = first.map(|_| true);
            let fields = |item: &Value| match item {
                Value::Object(_) => keys.iter().map(|key| cell(&item[key])).collect(),
                Value::Array(cells) => cells.iter().take(MAX_COLUMNS).map(cell).collect(),
                _ => vec![cell(item)],
            };
            first.map(|_| keys.clone()).into_iter().chain(items.iter().map(fields)).collect()
        }
        _ => fail!(Unsupported, "this is JSON, but not one list of words, pairs or objects"),
    };
    let first_line = usize::from(table.header != Some(true));
    table.rows = (first_line..).zip(fields).map(|(line, fields)| Row::new(line, fields)).collect();
    if let Some(row) = table.rows.iter().find(|row| row.is_blank()) {
        fail!(Malformed, "item {} of the JSON list is not like the first", row.line);
    }
    Ok(table)
}

fn kvtml(text: &str) -> Result<Table> {
    let text = xml::repair(text)?;
    let document = xml::parse(&text)?;
    let root = document.root_element();
    let Some(entries) = xml::child(root, "entries").filter(|_| root.has_tag_name("kvtml")) else {
        fail!(Unsupported, "this is XML of a kind that holds no list; save the words as CSV");
    };
    let text_of = |node, name| xml::child(node, name)?.text().map(str::to_owned);
    let fields = |entry| -> Vec<String> {
        let own = |node| [text_of(node, "text"), text_of(node, "comment")];
        let [texts, comments] = [0, 1].map(|at| {
            xml::children(entry, "translation").filter_map(move |node| own(node)[at].clone())
        });
        texts.chain(comments).take(MAX_COLUMNS).collect()
    };
    let rows = (1..)
        .zip(xml::children(entries, "entry"))
        .map(|(line, entry)| Row::new(line, fields(entry)));
    let title = xml::child(root, "information").and_then(|node| text_of(node, "title"));
    Ok(Table { title: title.unwrap_or_default(), header: Some(false), ..Table::of(rows.collect()) })
}
