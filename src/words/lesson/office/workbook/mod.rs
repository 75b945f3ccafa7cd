//! Excel's .xlsx, with each cell as it is shown. The crates that read workbooks give neither a
//! cell's number format nor its superscripts.

mod cells;
mod formats;
mod pictures;
mod strings;
mod worksheet;

use cells::SharedData;

use super::budget::Budget;
use super::package::Links;
use super::sheets::{self, Tab};
use crate::archive::Archive;
use crate::error::Result;
use crate::words::lesson::table::Table;
use crate::xml::{self, Node, attribute};

pub struct Workbook<'a> {
    pub tabs: Vec<Tab>,
    path: &'a str,
    /// For each tab, the id of the link to its part.
    link_ids: Vec<String>,
    date_system: ssfmt::DateSystem,
}

impl<'a> Workbook<'a> {
    pub fn new(path: &'a str, text: &str) -> Result<Self> {
        let book = xml::parse(text)?;
        let named = |name| xml::descendants(book.root(), name);
        let view = named("workbookView").next();
        let active = view.and_then(|view| attribute(view, "activeTab")?.parse().ok()).unwrap_or(0);
        let tab = |(at, node): (usize, Node)| Tab {
            name: attribute(node, "name").unwrap_or_default().into(),
            hidden: attribute(node, "state").is_some_and(|state| state != "visible"),
            open: at == active,
        };
        let link_id = |node| attribute(node, "id").unwrap_or_default().into();
        let date_system = if named("workbookPr").any(|node| is_set(node, "date1904")) {
            ssfmt::DateSystem::Date1904
        } else {
            ssfmt::DateSystem::Date1900
        };
        let tabs = named("sheet").enumerate().map(tab).collect();
        Ok(Self { tabs, path, link_ids: named("sheet").map(link_id).collect(), date_system })
    }

    pub fn read(&self, archive: &mut Archive, sheet: Option<&str>) -> Result<Table> {
        let links = Links::of(archive, self.path)?;
        let styles = links.part_of_kind(archive, "styles")?;
        let strings = links.part_of_kind(archive, "sharedStrings")?;
        let shared = SharedData {
            formats: styles.map_or(Ok(Vec::new()), |text| formats::read(&text))?,
            strings: strings.map_or(Ok(Vec::new()), |text| strings::read(&text))?,
            pictures: pictures::in_cells(archive).unwrap_or_default(),
            options: ssfmt::FormatOptions { date_system: self.date_system, ..Default::default() },
        };
        let mut budget = Budget::default();
        sheets::choose(&self.tabs, sheet, |at| {
            let path = links.path_with_id(&self.link_ids[at]).unwrap_or_default();
            worksheet::read(archive, &path, &self.tabs[at].name, &shared, &mut budget)
        })
    }
}

fn is_set(node: Node, name: &str) -> bool {
    matches!(attribute(node, name), Some("1" | "true"))
}
