//! Drawing the home screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::list::{FIXED, Item, List};
use crate::console::{count, pad};
use crate::prose::crossword::clock;
use crate::store::library::Listing;
use crate::tui::Theme;
use crate::tui::widgets::{self, below, column, row, small};

/// The columns that a file's size and progress take, and its date.
const FIGURES: usize = 17;
const DATE: usize = 11;

enum Row {
    Gap,
    /// The heading above this item.
    Heading(Item),
    /// A place in the items.
    Item(usize),
}

fn section(item: Item) -> &'static str {
    match item {
        Item::Fixed(at) => FIXED[at].section,
        Item::Unfinished(_) => "Unfinished",
        Item::File(_) => "",
    }
}

/// A file's columns. In a narrow window the date and the author give way.
fn columns([title, author, date, size, progress]: [&str; 5], width: usize) -> String {
    let room = width.saturating_sub(3 + FIGURES);
    let date_width = if room >= 50 { DATE } else { 0 };
    let author_width = if room >= 36 { ((room - date_width) / 3).min(32) } else { 0 };
    let title_width = (room - date_width - author_width).min(70);
    let cells = [(title, title_width), (author, author_width), (date, date_width), (size, 7)];
    let cells = cells
        .into_iter()
        .filter(|cell| cell.1 > 0)
        .map(|(text, width)| column(text, width - 1) + " ");
    cells.collect::<String>() + progress
}

fn file_text(listing: &Listing, width: usize) -> String {
    let glance = &listing.glance;
    if let Some(fault) = &listing.fault {
        return column(&format!("! {}: {fault}", listing.name), width.saturating_sub(3));
    }
    let progress = match listing.state() {
        "solved" => format!("✓ {}", clock(glance.seconds)),
        "started" => format!("{}%", glance.percent),
        _ => String::new(),
    };
    let title = if glance.title.is_empty() {
        listing.name.clone()
    } else {
        format!("{}  ({})", glance.title, listing.name)
    };
    let fits = !columns([&title, "", "", "", ""], width).contains('…');
    let size = format!("{}x{}", glance.size.0, glance.size.1);
    columns(
        [
            if fits { &title } else { listing.title() },
            &glance.author,
            &glance.date,
            &size,
            &progress,
        ],
        width,
    )
}

fn text(list: &List, item: Item, width: usize) -> String {
    match item {
        Item::Fixed(at) => format!("{}  {}", pad(FIXED[at].label, 24), FIXED[at].detail),
        Item::Unfinished(at) => {
            let (_, glance) = &list.unfinished[at];
            let title = if glance.title.is_empty() { "Untitled" } else { &glance.title };
            let title = column(title, (width / 2).clamp(24, 60));
            format!("{title}  {}x{}, {}% filled", glance.size.0, glance.size.1, glance.percent)
        }
        Item::File(at) => file_text(&list.files[at], width),
    }
}

fn heading(list: &List, item: Item, width: usize) -> Line<'static> {
    let Item::File(_) = item else { return section(item).bold().into() };
    let mut names =
        [if list.alone { "Title" } else { &list.folder }, "Author", "Date", "Size", "Progress"]
            .map(String::from);
    names[list.view.sort as usize].push('▾');
    let indent = if list.alone { "   " } else { "" };
    let text = columns(names.each_ref().map(String::as_str), width);
    // The folder's name stands at the margin, as other headings do.
    format!(
        "{indent}{}",
        text.replacen(&names[0], &format!("{}{}", names[0], &"   "[indent.len()..]), 1)
    )
    .bold()
    .into()
}

/// The messages, or else what there is to say of the chosen file.
fn notes(list: &List, reading: bool) -> String {
    match list.items.get(list.at) {
        _ if !list.messages.is_empty() => {
            list.messages.iter().take(20).cloned().collect::<Vec<_>>().join("\n")
        }
        Some(&Item::File(at)) => match &list.files[at] {
            Listing { name, fault: Some(fault), .. } => format!("{name}: {fault}"),
            Listing { name, .. } => name.clone(),
        },
        None if list.view.filter.is_some() => "Nothing matches.".into(),
        None if !reading => "There are no puzzles in this folder.".into(),
        _ => String::new(),
    }
}

/// Draws the screen, and returns where each item in view is.
pub fn draw(list: &List, reading: bool, buffer: &mut Buffer, theme: &Theme) -> Vec<(Rect, usize)> {
    let (area, body, width) =
        (buffer.area, widgets::body(buffer.area), usize::from(buffer.area.width));
    let subject = match &list.view.filter {
        Some(filter) => format!("  Filter: {filter}_"),
        None if list.alone => format!("  {}", list.folder),
        None => "  word games for the terminal".into(),
    };
    let shown = list.items.iter().filter(|item| matches!(item, Item::File(_))).count();
    let tally = match (list.files.len(), reading) {
        (0, false) => String::new(),
        (all, true) => format!("reading... {all}"),
        (all, _) if shown < all => format!("{shown} of {all}"),
        (all, _) => count(all, "puzzle"),
    };
    widgets::header(buffer, area, Line::from(vec!["blanks".bold(), subject.into()]), &tally);
    let [filter, leave] = match list.view.filter {
        Some(_) => [("Backspace", "erase"), ("Esc", "show all")],
        None if list.has_letter_keys() => [("/", "filter"), ("q", "quit")],
        None => [("a-z", "filter"), ("Esc", "quit")],
    };
    widgets::footer(
        buffer,
        area,
        &[("↑↓", "choose"), ("Enter", "open"), leave, filter, ("←→", "sort")],
    );

    let mut notes = widgets::prose(&notes(list, reading), width);
    notes.resize(notes.len().max(1).min(usize::from(body.height) / 3), Line::default());
    let room = Rect { height: body.height - small(notes.len()), ..body };
    widgets::lines(buffer, below(body, room.height.into()), notes);

    let mut rows = Vec::new();
    for (at, &item) in list.items.iter().enumerate() {
        if at == 0 || section(list.items[at - 1]) != section(item) {
            // Gaps between the sections are dropped where the list would not fit with them.
            rows.extend((at > 0 && list.items.len() + 9 <= room.height.into()).then_some(Row::Gap));
            rows.push(Row::Heading(item));
        }
        rows.push(Row::Item(at));
    }
    let chosen =
        rows.iter().position(|row| matches!(row, Row::Item(at) if *at == list.at)).unwrap_or(0);
    rows.drain(..widgets::scroll_to(chosen, rows.len(), room.height.into()));
    rows.truncate(room.height.into());
    // The heading of what is at the top stays in view.
    if let Some(&Row::Item(at)) = rows.first().filter(|_| rows.len() > 3) {
        rows[0] = Row::Heading(list.items[at]);
    }

    let mut drawn = Vec::new();
    for (index, own) in rows.iter().enumerate() {
        let line = match *own {
            Row::Gap => continue,
            Row::Heading(item) => heading(list, item, width),
            Row::Item(at) => {
                drawn.push((row(room, index), at));
                let text = blanks::text::printable(&text(list, list.items[at], width)).into_owned();
                if at == list.at {
                    Line::styled(format!(" > {text}"), theme.chosen)
                } else {
                    format!("   {text}").into()
                }
            }
        };
        widgets::lines(buffer, row(room, index), [line]);
    }
    drawn
}
