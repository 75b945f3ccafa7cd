//! A solver's history, as a table.

use blanks::play::{Solve, Streak, daily_streak, times_by_size};
use jiff::civil::Date;

use crate::console::count;
use crate::prose::crossword::clock;
use crate::store::catalogue::{Catalogue, Glance};

/// A daily's save is known by its title.
pub fn daily_date(glance: &Glance) -> Option<Date> {
    if glance.author != "blanks" {
        return None;
    }
    let (_, date) = glance.title.split_once(" crossword for ")?;
    date.parse().ok()
}

fn day_number(date: Date) -> i64 {
    const SECONDS_A_DAY: i64 = 24 * 60 * 60;
    date.duration_since(Date::default()).as_secs() / SECONDS_A_DAY
}

pub fn table(catalogue: &Catalogue, today: Date) -> String {
    let solves: Vec<Solve> = catalogue.saves.iter().filter_map(|save| save.solve).collect();
    if solves.is_empty() {
        return "No crossword has been solved yet.\n".into();
    }
    let mut text = format!("{:<9}{:>7}{:>10}{:>10}\n", "Size", "Solves", "Best", "Median");
    for times in times_by_size(&solves) {
        let [best, median] =
            [times.best, times.median].map(|seconds| seconds.map_or("-".into(), clock));
        let size = format!("{}x{}", times.size.0, times.size.1);
        text += &format!("{size:<9}{:>7}{best:>10}{median:>10}\n", times.solves);
    }
    let solved = catalogue.saves.iter().filter(|save| save.solve.is_some());
    let days = solved.filter_map(|save| daily_date(&save.glance)).map(day_number);
    let Streak { current, longest } = daily_streak(days, day_number(today));
    text += &format!("\nDaily streak: {} (longest {longest})\n", count(current, "day"));
    if solves.iter().any(|solve| solve.revealed) {
        text += "Times leave out the solves with revealed letters.\n";
    }
    text
}
