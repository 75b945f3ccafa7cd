//! The library as the studio's worker calls it. Requests and replies are JSON, and each may have
//! bytes beside it. `web/studio/types.d.ts` lists them.

mod games;
mod lists;
mod making;
mod notices;
mod printing;
mod settings;

use blanks::Language;
use blanks::construct::sheet::Kind;
use blanks::page::Page;
use blanks::words::bank;
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::making::{Making, Row};
use crate::printing::Download;
use crate::settings::{Result, Settings};

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
enum Request {
    About,
    Licenses,
    Read(lists::Request),
    Tabs,
    Start { terms: Vec<Row>, settings: Settings },
    Step { hurry: bool },
    Preview { sheets: Vec<String>, settings: Settings },
    Download { sheets: Vec<String>, settings: Settings, what: Download },
    Sheet { sheets: Vec<String>, settings: Settings },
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
    /// Gives the reply, and keeps any bytes that go with it.
    fn answer(&mut self, request: Request, bytes: Vec<u8>) -> Result<Value> {
        self.bytes.clear();
        match request {
            Request::About => Ok(about()),
            Request::Licenses => Ok(json!({ "text": blanks::LICENSES })),
            Request::Read(request) => lists::read(request, &bytes),
            Request::Tabs => Ok(json!({ "sheets": blanks::words::Lesson::sheets(&bytes) })),
            Request::Start { terms, settings } => {
                self.making = Some(Making::new(&terms, &settings)?);
                Ok(json!({}))
            }
            Request::Step { hurry } => {
                let making = self.making.as_mut().ok_or("the work was interrupted")?;
                if hurry {
                    making.hurry();
                }
                making.step()
            }
            Request::Preview { sheets, settings } => printing::preview(&sheets, &settings, bytes),
            Request::Download { sheets, settings, what } => {
                let (reply, file) = printing::download(&sheets, &settings, what, bytes)?;
                self.bytes = file;
                Ok(reply)
            }
            Request::Sheet { sheets, settings } => games::playable(&settings.page(&sheets)?),
            Request::Category { name, seed } => games::category(name, seed),
            Request::Daily { size, date } => games::daily(&size, date),
            Request::Open => games::open(&bytes),
            Request::Follow { link } => games::playable(&Page::from_link(&link)?),
            Request::Html { link } => {
                self.bytes = Page::from_link(&link)?.to_html().into_bytes();
                Ok(json!({}))
            }
            Request::Qr { text } => games::qr_code(&text),
            Request::Font { face } => {
                self.bytes = printing::face(face).to_vec();
                Ok(json!({}))
            }
        }
    }
}

/// What there is to choose from.
fn about() -> Value {
    let describe = |kind: &Kind| {
        let activity = kind.activity();
        json!({
            "name": activity.name,
            "label": activity.label,
            "outputs": activity.outputs,
            "settings": activity.settings,
        })
    };
    let kinds: Value = Kind::ALL.iter().map(describe).collect();
    let languages: Vec<_> =
        Language::all().map(|language| (language.code(), language.name())).collect();
    json!({ "kinds": kinds, "languages": languages, "categories": bank::categories() })
}
