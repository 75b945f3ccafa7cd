//! The `## Design` section: a style sheet, then a grid of the letters that it defines.

use std::collections::HashMap;

use super::rows;
use super::sections::NumberedLine;
use crate::error::Result;
use crate::format::html;
use crate::puzzle::Grid;

/// The most names and properties that are read of one rule, since each name takes each property.
const MAX_RULE_ITEMS: usize = 64;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct CellStyle {
    circled: bool,
    shade: Option<[u8; 3]>,
    bar_top: bool,
    bar_left: bool,
}

impl CellStyle {
    fn set(&mut self, property: &str, value: &str) {
        match (property, value) {
            ("background", "circle") => self.circled = true,
            ("background" | "background-light", colour) => self.shade = html::shade(colour),
            ("background-dark", _) => self.shade = self.shade.or(Some(html::GREY)),
            ("bar-top", "true") => self.bar_top = true,
            ("bar-left", "true") => self.bar_left = true,
            _ => {}
        }
    }

    fn to_css(self) -> String {
        let mut properties = Vec::new();
        if self.circled {
            properties.push("background: circle".to_owned());
        }
        if let Some(hex) = self.shade.map(html::hex) {
            properties.push(format!("background-light: #{hex}; background-dark: #{hex}"));
        }
        if self.bar_top {
            properties.push("bar-top: true".to_owned());
        }
        if self.bar_left {
            properties.push("bar-left: true".to_owned());
        }
        properties.join("; ")
    }
}

/// The style that a sheet gives to each name.
fn read_sheet(sheet: &str) -> HashMap<&str, CellStyle> {
    let mut styles: HashMap<&str, CellStyle> = HashMap::new();
    for (names, body) in sheet.split('}').filter_map(|rule| rule.split_once('{')) {
        let names = names.split([',', ';']).map(str::trim).filter(|name| !name.is_empty());
        for name in names.take(MAX_RULE_ITEMS) {
            let style = styles.entry(name).or_default();
            let items = body.split(';').take(MAX_RULE_ITEMS);
            for (property, value) in items.filter_map(|item| item.split_once(':')) {
                style.set(property.trim(), value.trim());
            }
        }
    }
    styles
}

pub fn apply(lines: &[NumberedLine], grid: &mut Grid) -> Result<()> {
    let end = lines.iter().rposition(|(_, line)| line.contains("</style>") || line.contains('}'));
    let (sheet, letters) = lines.split_at(end.map_or(0, |at| at + 1));
    let sheet: Vec<&str> = sheet.iter().map(|&(_, line)| line).collect();
    let sheet = sheet.join(";").replace("<style>", "");
    let styles = read_sheet(&sheet);
    for (pos, name) in rows::read(letters, grid, "the design")? {
        let Some(style) = styles.get(name) else { continue };
        grid[pos].circled |= style.circled;
        grid[pos].shade = style.shade.or(grid[pos].shade);
        if style.bar_top {
            grid.bar_above(pos);
        }
        if style.bar_left {
            grid.bar_left(pos);
        }
    }
    Ok(())
}

/// The section's content, if any cell needs it.
pub fn write(grid: &Grid) -> Option<String> {
    let mut unused_names = ('A'..='Z').chain('a'..='z').chain('\u{4E00}'..='\u{9FFF}');
    let mut names = HashMap::new();
    let mut sheet = String::new();
    let letters = rows::write(grid, |pos| {
        let style = CellStyle {
            circled: grid[pos].circled,
            shade: grid[pos].shade,
            bar_top: grid.has_bar_above(pos),
            bar_left: grid.has_bar_left(pos),
        };
        if style == CellStyle::default() {
            return '.';
        }
        *names.entry(style).or_insert_with(|| {
            let name = unused_names.next().unwrap_or('.');
            sheet += &format!("{name} {{ {} }}\n", style.to_css());
            name
        })
    });
    (!sheet.is_empty())
        .then(|| format!("<style>\n{sheet}</style>\n\n{}", letters.replace('_', "#")))
}
