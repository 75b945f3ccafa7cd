//! The library's data as parts, which `web/pack` cuts out and the worker puts back.

use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The worker's own function, which throws if a part has not arrived.
    #[wasm_bindgen(js_name = requirePart)]
    fn require_part(name: &str);
}

/// From now on, no part is read until the worker has said that it is there.
#[wasm_bindgen]
pub fn watch_parts() {
    blanks::parts::watch(require_part);
}

/// Each part's name, with the address and the length of each of its spans, as JSON.
#[wasm_bindgen]
pub fn list_parts() -> String {
    let describe = |part: blanks::parts::Part| {
        let span = |bytes: &&[u8]| json!({ "start": bytes.as_ptr().addr(), "length": bytes.len() });
        json!({ "name": part.name, "spans": part.spans.iter().map(span).collect::<Value>() })
    };
    blanks::parts::all().into_iter().map(describe).collect::<Value>().to_string()
}
