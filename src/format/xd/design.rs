//! The `## Design` section: a style sheet, then a grid of the letters that it defines.

use std::collections::HashMap;

use super::rows;
use super::sections::Line;
use crate::error::Result;
use crate::format::html;
use crate::puzzle::Grid;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Look {
    circled: bool,
    shade: Option<[u8; 3]>,
    bar_top: bool,
    bar_left: bool,
}

pub fn apply(lines: &[Line], grid: &mut Grid) -> Result<()> {
    let end = lines.iter().rposition(|(_, line)| line.contains("</style>") || line.contains('}'));
    let (sheet, letters) = lines.split_at(end.map_or(0, |at| at + 1));
    let sheet: Vec<&str> = sheet.iter().map(|&(_, line)| line).collect();
    let sheet = sheet.join(";").replace("<style>", "");
    let mut looks: HashMap<&str, Look> = HashMap::new();
    for (names, body) in sheet.split('}').filter_map(|rule| rule.split_once('{')) {
        for name in names.split([',', ';']).map(str::trim).filter(|name| !name.is_empty()).take(64)
        {
            let look = looks.entry(name).or_default();
            for (key, value) in body.split(';').take(64).filter_map(|item| item.split_once(':')) {
                match (key.trim(), value.trim()) {
                    ("background", "circle") => look.circled = true,
                    ("background" | "background-light", colour) => look.shade = html::shade(colour),
                    ("background-dark", _) => look.shade = look.shade.or(Some(html::GREY)),
                    ("bar-top", "true") => look.bar_top = true,
                    ("bar-left", "true") => look.bar_left = true,
                    _ => {}
                }
            }
        }
    }
    for (pos, name) in rows::read(letters, grid, "the design")? {
        let Some(look) = looks.get(name) else { continue };
        grid[pos].circled |= look.circled;
        grid[pos].shade = look.shade.or(grid[pos].shade);
        if look.bar_top {
            grid.bar_above(pos);
        }
        if look.bar_left {
            grid.bar_left(pos);
        }
    }
    Ok(())
}

/// The section's content, if any cell needs it.
pub fn write(grid: &Grid) -> Option<String> {
    let mut free = ('A'..='Z').chain('a'..='z').chain('\u{4E00}'..='\u{9FFF}');
    let (mut names, mut sheet) = (HashMap::new(), String::new());
    let letters = rows::write(grid, |pos| {
        let look = Look {
            circled: grid[pos].circled,
            shade: grid[pos].shade,
            bar_top: grid.has_bar_above(pos),
            bar_left: grid.has_bar_left(pos),
        };
        if look == Look::default() {
            return '.';
        }
        *names.entry(look).or_insert_with(|| {
            let name = free.next().unwrap_or('.');
            let shade = look.shade.map(html::hex);
            let items = [
                look.circled.then(|| "background: circle".into()),
                shade.map(|hex| format!("background-light: #{hex}; background-dark: #{hex}")),
                look.bar_top.then(|| "bar-top: true".into()),
                look.bar_left.then(|| "bar-left: true".into()),
            ];
            sheet += &format!(
                "{name} {{ {} }}\n",
                items.into_iter().flatten().collect::<Vec<_>>().join("; ")
            );
            name
        })
    });
    (!sheet.is_empty())
        .then(|| format!("<style>\n{sheet}</style>\n\n{}", letters.replace('_', "#")))
}
