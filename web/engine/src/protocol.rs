//! The table of requests. To add one, write its function and give it a row, and then renew
//! `web/studio/protocol.ts` as the top of that file says.

use blanks::ErrorKind;
use blanks::homework::Homework;
use blanks::pictures::Picture;
use serde::Deserialize;

use crate::making::Making;
use crate::refusal::{Refusal, Result};
use crate::request::{Exchange, Nothing};
use crate::{about, games, homework, lists, making, pictures, printing};

/// The part that every request has.
#[derive(Deserialize)]
struct Named {
    op: String,
}

/// Makes the dispatch and the studio's types from one table, so that they cannot fall out of step.
macro_rules! requests {
    (
        |$request:ident, $making:ident, $bytes:ident|
        $($op:ident: $asked:ty => $reply:ty = $answer:expr;)*
    ) => {
        pub fn answer(
            json: &str,
            $making: &mut Option<Making>,
            $bytes: &mut Exchange,
        ) -> Result<String> {
            let Named { op } = serde_json::from_str(json)?;
            match op.as_str() {
                $(stringify!($op) => {
                    #[allow(unused_variables, reason = "some requests have no details")]
                    let $request: $asked = serde_json::from_str(json)?;
                    let reply: $reply = $answer;
                    Ok(serde_json::to_string(&reply)?)
                })*
                _ => Err(Refusal::new(ErrorKind::Unsupported, format!("there is no request {op}"))),
            }
        }

        /// Each request with its reply.
        #[cfg(all(test, feature = "typescript"))]
        #[derive(ts_rs::TS)]
        #[expect(dead_code, reason = "only its declaration is wanted")]
        pub struct Requests {
            $($op: ($asked, $reply),)*
        }
    };
}

requests! {
    |request, making, bytes|
    about: Nothing => about::Catalogue = about::catalogue();
    categories: Nothing => about::Categories = about::categories();
    licenses: Nothing => about::Licenses = about::licenses();

    read: lists::ReadRequest => lists::ReadList = lists::read(request, &bytes.received)?;
    tabs: Nothing => lists::Tabs = lists::tabs(&bytes.received);
    pictures: pictures::PictureSearch => pictures::PictureOffers = pictures::search(request);
    read_picture: Nothing => Picture = pictures::read(&bytes.received)?;

    start: making::StartRequest => Nothing = making::start(request, making)?;
    step: making::StepRequest => making::Stepped = making::step(request, making)?;
    best: Nothing => making::Made = making::best(making.as_ref())?;

    preview: printing::PreviewRequest => printing::Preview = printing::preview(request, bytes)?;
    download: printing::DownloadRequest => printing::Written = printing::download(request, bytes)?;
    pages: printing::DownloadRequest => printing::Pages = printing::pages(request, bytes)?;
    font: printing::FontRequest => Nothing = printing::font(request, bytes);
    check_font: Nothing => Nothing = printing::check_font(bytes)?;

    play: games::GameSource => games::Playable = games::play(request)?;
    follow: games::Link => games::Playable = games::follow(request)?;
    category: games::CategoryRequest => games::Playable = games::category(request)?;
    daily: games::DailyRequest => games::Playable = games::daily(request)?;
    open: games::OpenRequest => games::Playable = games::open(request, &bytes.received)?;
    link: games::GameSource => games::Link = games::link(request)?;
    html: games::GameSource => Nothing = games::html(request, bytes)?;
    qr: games::Link => games::QrPicture = games::qr_code(request)?;

    homework: games::GameSource => Homework = homework::of_game(request)?;
    scorm: games::GameSource => Nothing = homework::scorm(request, bytes)?;
    results: Nothing => homework::Received = homework::read(&bytes.received)?;
    marks: homework::MarksRequest => homework::Marks = homework::marks(request);
}
