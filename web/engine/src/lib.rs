//! The library as the studio's worker calls it. Requests and replies are JSON, and each may have
//! bytes beside it. `protocol` lists them.

mod about;
mod games;
mod homework;
mod lists;
mod making;
mod notices;
mod parts;
mod pictures;
mod printing;
mod protocol;
mod refusal;
mod request;
mod settings;
#[cfg(all(test, feature = "typescript"))]
mod typescript;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::making::Making;
use crate::request::Exchange;

/// What lasts from one request to the next.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    making: Option<Making>,
    bytes: Vec<u8>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the reply, or a `Refusal`. Both are JSON.
    pub fn ask(&mut self, request: &str, bytes: Vec<u8>) -> Result<String, String> {
        let mut exchange = Exchange { received: bytes, to_send: Vec::new() };
        let reply = protocol::answer(request, &mut self.making, &mut exchange);
        self.bytes = exchange.to_send;
        reply.map_err(|refusal| refusal.to_json())
    }

    /// The bytes that go with the last reply.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.bytes)
    }
}
