//! `blanks library`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::exit::Exit;
use crate::prose::crossword::clock;
use crate::settings::SettingsFile;
use crate::store::catalogue::Catalogue;
use crate::store::library::{self, Listing, Sort};
use crate::{console, files, store};

const EXAMPLES: &str = "\
Examples:
  blanks library puzzles --sort date
  blanks library puzzles --json
  blanks puzzles                      choose from them on the full screen";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder [default: the one in the settings, else the current one]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// The order
    #[arg(long, value_name = "BY", default_value = "title")]
    sort: Sort,
    /// Print an array of objects
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let folder =
            self.folder.or_else(|| SettingsFile::load(store::config_folder()).settings.folder);
        print(&folder.unwrap_or(".".into()), self.sort, self.json)
    }
}

pub fn print(folder: &Path, sort: Sort, json: bool) -> Result<()> {
    std::fs::read_dir(folder).with_context(|| files::name(folder))?;
    let catalogue = store::home().map(|home| Catalogue::load(&home)).unwrap_or_default();
    catalogue.faults.iter().for_each(|fault| say!("warning: {fault}"));
    let mut listings: Vec<Listing> =
        library::scan(folder, usize::MAX, &catalogue).flatten().collect();
    listings.sort_by(|a, b| a.compare(b, sort));
    if json {
        console::print(&format!("{}\n", listings.iter().map(as_json).collect::<Value>()))?;
    }
    if listings.is_empty() {
        bail!(Exit::Nothing(format!("{}: there are no puzzles in it", folder.display())));
    }
    Ok(if json { Ok(()) } else { console::print(&table(&listings)) }?)
}

fn as_json(listing: &Listing) -> Value {
    let glance = &listing.glance;
    json!({
        "path": listing.path.to_string_lossy(),
        "title": glance.title,
        "author": glance.author,
        "date": glance.date,
        "width": glance.size.0,
        "height": glance.size.1,
        "state": listing.state(),
        "percent": glance.percent,
        "seconds": glance.seconds,
        "error": listing.fault,
    })
}

fn table(listings: &[Listing]) -> String {
    let row = |listing: &Listing| {
        let glance = &listing.glance;
        let [title, author, date] = [&glance.title, &glance.author, &glance.date]
            .map(|text| blanks::text::excerpt(text).into());
        let (size, file) = match &listing.fault {
            Some(fault) => (String::new(), format!("{}: {fault}", listing.name)),
            None => (format!("{}x{}", glance.size.0, glance.size.1), listing.name.clone()),
        };
        let progress = match listing.state() {
            "started" => format!("{}% {}", glance.percent, clock(glance.seconds)),
            "solved" => format!("solved {}", clock(glance.seconds)),
            state => state.into(),
        };
        [title, author, date, size, progress, file]
    };
    let heading = ["Title", "Author", "Date", "Size", "Progress", "File"].map(String::from);
    let rows: Vec<[String; 6]> = [heading].into_iter().chain(listings.iter().map(row)).collect();
    let widths: Vec<usize> =
        (0..6).map(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0)).collect();
    let line = |row: &[String; 6]| {
        let cells = row.iter().zip(&widths).map(|(text, &width)| console::pad(text, width + 2));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
