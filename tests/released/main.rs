//! A client that names every public item of the first release, with its type and its traits.
//! It only has to compile. It was derived from that release's rustdoc, and is frozen: add the
//! items of later releases, but never change a line to make it pass.

#![allow(dead_code, clippy::type_complexity)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use blanks::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Compiles only if a type has some traits.
macro_rules! has {
    ($type:ty: $($traits:tt)+) => {{
        fn check<T: $($traits)+>() {}
        check::<$type>();
    }};
}

mod of_construct;
mod of_error;
mod of_format;
mod of_hangman;
mod of_print;
mod of_puzzle;
mod of_solve;
mod of_text;
mod of_words;
