//! A page as a SCORM 1.2 package: a zip of the page and a manifest that names it.

use std::io::{Cursor, Write};

use html_escape::encode_text;
use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const PAGE: &str = "index.html";
/// The specification's limit.
const MAX_TITLE_CHARACTERS: usize = 200;

/// It names no schema's location, since a package must hold any file that it names.
pub fn manifest(game: &Value) -> String {
    let id = game["id"].as_str().unwrap_or_default();
    let title = game["title"].as_str().unwrap_or_default();
    let title: String = title.chars().take(MAX_TITLE_CHARACTERS).collect();
    let title = encode_text(&title);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="blanks-{id}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="homework">
    <organization identifier="homework">
      <title>{title}</title>
      <item identifier="game" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{PAGE}">
      <file href="{PAGE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}

pub fn package(manifest: &str, page: &str) -> Vec<u8> {
    let write = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in [("imsmanifest.xml", manifest), (PAGE, page)] {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(text.as_bytes())?;
        }
        zip.finish()
    };
    write().expect("it is all in memory").into_inner()
}
