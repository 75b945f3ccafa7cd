use crate::*;

fn items() {
    let _: fn(&[u8]) -> std::borrow::Cow<'_, str> = text::decode;
    let _: fn(&str) -> std::borrow::Cow<'_, str> = text::printable;
    let _: fn(&str) -> String = text::capitals;
}
