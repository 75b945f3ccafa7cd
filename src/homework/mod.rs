//! Homework that reports back with no server: a pupil's page gives one line of text, and a teacher
//! gathers those lines into a table.
//!
//! ```
//! use blanks::construct::sheet::{Maker, Order};
//! use blanks::homework::{Markbook, find_results};
//! use blanks::page::{Options, Page};
//! use blanks::words::Term;
//!
//! let made = Maker::make(&[Term::new("otter", Some("River swimmer"))], Order::default())?;
//! let page = Page::of_sheet(made.sheets[0].clone(), Options::default()).set_as_homework()?;
//! let mut book = Markbook::new(blanks::page::homework_in(page.to_html().as_bytes())?);
//! for found in find_results(b"Sorry, I lost my homework")? {
//!     if let Ok(submission) = found.result {
//!         book.add(submission);
//!     }
//! }
//! assert!(book.rows().is_empty());
//! # Ok::<(), blanks::Error>(())
//! ```

mod assignment;
mod line;
mod markbook;
mod scan;

pub use assignment::Homework;
pub(crate) use assignment::Marking;
pub use line::{Damage, Outcome, Submission};
pub use markbook::{Added, Markbook, Row, WordMisses};
pub(crate) use scan::find_results_showing;
pub use scan::{Found, find_results};
