//! What all requests have in common.

use serde::{Deserialize, Serialize};

/// The bytes that travel beside a request and its reply, such as a file or a font.
pub struct Exchange {
    pub received: Vec<u8>,
    pub to_send: Vec<u8>,
}

/// A request that needs no details, or a reply that has none.
#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Nothing {}
