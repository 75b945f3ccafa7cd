//! Makes or mends a calendar of dailies: `cargo run --release --example calendar SIZE [LAST_DATE]`.
//!
//! Days that are still sound stay as they are, and the others keep their grids where they can.

use std::collections::BTreeMap;
use std::error::Error;

use blanks::construct::{Planner, Size, daily_seed};
use jiff::ToSpan;
use jiff::civil::{Date, date};

const FIRST: Date = date(2026, 12, 1);
const SIZES: [(&str, Size); 4] =
    [("mini", Size::Mini), ("midi", Size::Midi), ("quick", Size::Quick), ("full", Size::Full)];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let name = arguments.next().unwrap_or_default();
    let (_, size) = SIZES
        .into_iter()
        .find(|&(known, _)| known == name)
        .ok_or("name mini, midi, quick or full")?;
    let path = format!("{}/data/calendar/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let mut lines = BTreeMap::<Date, String>::new();
    for line in std::fs::read_to_string(&path)?.lines() {
        lines.insert(line.split('|').next().unwrap_or_default().parse()?, line.into());
    }
    let last = arguments.next().map(|text| text.parse()).transpose()?;
    let last = last.or(lines.keys().next_back().copied()).ok_or("give the last date")?;

    let mut planner = Planner::new(size, std::thread::available_parallelism()?.get());
    for day in FIRST.series(1.day()).take_while(|&day| day <= last) {
        let seed =
            daily_seed(day.year().try_into()?, day.month().try_into()?, day.day().try_into()?);
        let line = planner
            .day(seed, lines.get(&day).map(String::as_str))
            .ok_or(format!("nothing was made for {day}"))?;
        if lines.insert(day, line.clone()).as_ref() != Some(&line) {
            println!("{day} {}", line.rsplit('|').next().unwrap_or_default());
            std::fs::write(
                &path,
                lines.values().flat_map(|line| [line, "\n"]).collect::<String>(),
            )?;
        }
    }
    Ok(())
}
