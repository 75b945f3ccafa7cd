//! A link's JSON as few characters: zlib, in base 64 for URLs.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use flate2::{Compress, Compression, Decompress, FlushDecompress};

use crate::built_in::BuiltIn;
use crate::format::MAX_FILE_BYTES;

/// zlib's preset dictionary for links of version 2. It must never change.
pub static PHRASES: BuiltIn<[u8]> =
    BuiltIn::new("link-phrases", include_bytes!("../../data/link-phrases.txt"));
const WITH_ZLIB_HEADER: bool = true;
const DICTIONARY_FLAG: u8 = 0x20;

pub fn compress(json: &[u8]) -> String {
    let mut compressor = Compress::new(Compression::best(), WITH_ZLIB_HEADER);
    compressor.set_dictionary(PHRASES.get()).expect("nothing has been compressed yet");
    let mut bytes = Vec::new();
    ZlibEncoder::new_with_compress(json, compressor)
        .read_to_end(&mut bytes)
        .expect("it is all in memory");
    BASE64.encode(bytes)
}

/// The JSON, if it is whole and within the limit on a puzzle file.
pub fn decompress(text: &str) -> Option<Vec<u8>> {
    let bytes = BASE64.decode(text).ok()?;
    // The header's second byte says whether four more name a dictionary, as version 1 did not.
    let names_dictionary = bytes.get(1)? & DICTIONARY_FLAG != 0;
    let header = bytes.get(..if names_dictionary { 6 } else { 2 })?;
    let mut decompressor = Decompress::new(WITH_ZLIB_HEADER);
    if let Err(cause) = decompressor.decompress(header, &mut [0], FlushDecompress::None) {
        cause.needs_dictionary()?;
        decompressor.set_dictionary(PHRASES.get()).ok()?;
    }
    let before = decompressor.total_in();
    let body = &bytes[header.len()..];
    let mut decoder = ZlibDecoder::new_with_decompress(body, decompressor);
    let mut json = Vec::new();
    decoder.by_ref().take(MAX_FILE_BYTES as u64).read_to_end(&mut json).ok()?;
    (decoder.total_in() - before == body.len() as u64).then_some(json)
}
