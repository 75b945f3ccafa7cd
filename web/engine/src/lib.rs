//! The library as the studio's worker calls it. Requests and replies are JSON, and each may have
//! bytes beside it. `web/studio/types.d.ts` lists them.

mod games;
mod lists;
mod look;
mod making;
mod printing;

use blanks::Language;
use blanks::page::Page;
use blanks::words::bank;
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::look::{Look, Result};
use crate::making::{Making, Row};

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
enum Request {
    About,
    Licenses,
    Read(lists::Request),
    Start { terms: Vec<Row>, look: Look },
    Step { hurry: bool },
    Preview { sheets: Vec<String>, look: Look },
    Download { sheets: Vec<String>, look: Look, what: String },
    Sheet { sheets: Vec<String>, look: Look },
    Category { name: Option<String>, seed: u32 },
    Daily { size: String, date: (u16, u8, u8) },
    Open,
    Follow { link: String },
    Html { link: String },
    Qr { text: String },
    Font { face: usize },
}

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

    /// Gives the reply, or refuses with a sentence.
    pub fn ask(&mut self, request: &str, bytes: Vec<u8>) -> std::result::Result<String, String> {
        let reply = serde_json::from_str(request)
            .map_err(Into::into)
            .and_then(|request| self.answer(request, bytes));
        reply.map(|reply| reply.to_string()).map_err(|cause| cause.to_string())
    }

    /// The bytes that go with the last reply.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.bytes)
    }
}

impl Engine {
    fn answer(&mut self, request: Request, bytes: Vec<u8>) -> Result<Value> {
        let (reply, bytes) = match request {
            Request::About => (about(), Vec::new()),
            Request::Licenses => (json!({ "text": blanks::LICENSES }), Vec::new()),
            Request::Read(request) => (lists::read(request, &bytes)?, Vec::new()),
            Request::Start { terms, look } => {
                self.making = Some(Making::new(&terms, &look)?);
                (json!({}), Vec::new())
            }
            Request::Step { hurry } => {
                (self.making.as_mut().ok_or("the work was interrupted")?.step(hurry)?, Vec::new())
            }
            Request::Preview { sheets, look } => {
                (printing::preview(&sheets, &look, bytes)?, Vec::new())
            }
            Request::Download { sheets, look, what } => {
                printing::download(&sheets, &look, &what, bytes)?
            }
            Request::Sheet { sheets, look } => {
                (games::playable(&look.pages(&sheets)?[0], &[])?, Vec::new())
            }
            Request::Category { name, seed } => (games::category(name, seed)?, Vec::new()),
            Request::Daily { size, date } => (games::daily(&size, date)?, Vec::new()),
            Request::Open => (games::open(&bytes)?, Vec::new()),
            Request::Follow { link } => {
                (games::playable(&Page::from_link(&link)?, &[])?, Vec::new())
            }
            Request::Html { link } => (json!({}), Page::from_link(&link)?.to_html().into_bytes()),
            Request::Qr { text } => (games::qr_code(&text)?, Vec::new()),
            Request::Font { face } => (json!({}), printing::face(face).to_vec()),
        };
        self.bytes = bytes;
        Ok(reply)
    }
}

fn about() -> Value {
    let languages: Vec<_> = Language::all().map(|own| (own.code(), own.name())).collect();
    json!({ "languages": languages, "categories": bank::categories() })
}
