//! Pictures as clues: emoji, files that a list names, and the built-in ones.

use std::io::Cursor;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use blanks::construct::sheet::Kind;
use blanks::pictures::{Art, Picture, PictureContent};
use blanks::words::{Expect, Lesson, Term};
use image::{ImageFormat, Rgb, RgbImage};

use crate::activities::made;
use crate::common::{Sandbox, assert_has, fixture};

fn plain_image(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_pixel(width, height, Rgb([200, 0, 0])).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn jpeg_of(bytes: &[u8]) -> Vec<u8> {
    let PictureContent::Image { jpeg, .. } = Picture::read(bytes).unwrap().content else {
        panic!()
    };
    BASE64_STANDARD.decode(&*jpeg).unwrap()
}

/// The built-in picture of each term, or a dash.
fn built_in(list: &[Term]) -> String {
    let made = made(list, Kind::Cards, |order| order.pictures = Some(Art::Colour));
    let shown = |term: &Term| term.picture.as_ref().map_or("-".into(), Picture::as_text);
    made.sheets[0].terms().iter().map(shown).collect()
}

fn bare(words: &str) -> Vec<Term> {
    words.split(',').map(|word| Term::new(word, None)).collect()
}

#[test]
fn an_image_is_scaled_down_and_loses_its_metadata() {
    let mut photo = plain_image(1400, 700, ImageFormat::Jpeg);
    photo.splice(2..2, *b"\xFF\xFE\x00\x0DTaken at 42");
    let kept = jpeg_of(&photo);
    assert!(!String::from_utf8_lossy(&kept).contains("Taken"));
    assert_eq!(image::load_from_memory(&kept).unwrap().into_rgb8().dimensions(), (560, 280));
}

#[test]
fn an_svg_reads_no_other_file() {
    let sandbox = Sandbox::with("red.png", plain_image(8, 8, ImageFormat::Png));
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><script>alert(1)</script>
        <rect width="8" height="8" fill="blue"/><image href="{}" width="8" height="8"/></svg>"#,
        sandbox.path("red.png").display()
    );
    let Rgb([red, _, blue]) =
        image::load_from_memory(&jpeg_of(svg.as_bytes())).unwrap().into_rgb8()[(280, 280)];
    assert!(red < 20 && blue > 230);
}

#[test]
fn a_named_file_is_the_clue_or_is_refused_with_its_cause() {
    let sandbox = Sandbox::with("red.png", plain_image(40, 30, ImageFormat::Png));
    sandbox.write("cut.png", &sandbox.read("red.png")[..60]);
    sandbox.write("notes.png", "A private note");
    sandbox.write("huge.bmp", [&b"BM"[..], &[0; 33 << 20]].concat());
    let run = |name: &str| {
        sandbox.write("list.txt", format!("cherry - red.png\nheart - {name}\nrose - 🌹\n"));
        sandbox.run("make list.txt --kind match -o out.pdf --force")
    };
    run("red.png").ok();
    assert_has(&String::from_utf8_lossy(&sandbox.read("out.pdf")), &["/DCTDecode"]);
    run("cut.png").fails(2, &["line 2", "cut.png", "damaged"]);
    run("notes.png").fails(2, &["line 2", "not a PNG"]);
    run("huge.bmp").fails(2, &["line 2", "32 MiB"]);
    run("gone.png").fails(2, &["line 2", "no such file"]);
    assert_has(&run("https://example.invalid/heart.png").err, &["line 2", "nothing is fetched"]);
}

#[test]
fn a_picture_in_a_row_of_a_document_or_a_workbook_is_its_words() {
    for name in ["pictures.docx", "pictures.xlsx", "pictures.odt", "pictures.ods"] {
        let read = Sandbox::with(name, fixture(name)).run(&format!("make {name} --check")).ok();
        assert_eq!(read, "cat\t[picture]\ndog\t[picture]\nidea\t\nsun\t[picture]\n", "{name}");
    }
}

#[test]
fn a_word_gets_a_built_in_picture_only_if_that_surely_shows_it() {
    assert_eq!(built_in(&bare("cat,Dog,because,an apple")), "🐈🐶-🍎");
    assert_eq!(built_in(&bare("el gato,el perro,el pie,la vaca")), "🐈🐶🦶🐄");
    assert_eq!(built_in(&bare("猫,犬,りんご")), "🐈🐶🍎");
    assert_eq!(
        built_in(&[Term::new("bat", Some("It hits a ball")), Term::new("cat", Some("A pet"))]),
        "-🐈"
    );
    assert_eq!(built_in(&bare("hen,chicken")).matches('🐔').count(), 1);
}

#[test]
fn a_description_never_has_the_answer() {
    let mut own = Term::new("tiger", Some("🐅"));
    own.picture = Picture::of_emoji("🐅");
    own.picture.as_mut().unwrap().description = "Two Tigers".into();
    let made = made(&[Term::new("cat", Some("🐈")), own], Kind::Cards, |_| {});
    let described = |term: &Term| term.picture.clone().unwrap().description;
    let descriptions: Vec<String> = made.sheets[0].terms().iter().map(described).collect();
    assert_eq!(descriptions, ["A furry pet with whiskers, which purrs", ""]);
}

#[test]
fn a_picture_is_turned_as_its_document_shows_it() {
    let lesson = Lesson::read(&fixture("pictures.docx"), Expect::Words).unwrap();
    let aspect = |at: usize| lesson.terms[at].picture.as_ref().unwrap().aspect();
    assert_eq!([aspect(0), aspect(1)], [2.0, 0.5]);
}

#[test]
fn the_shapes_in_an_svgs_masks_and_patterns_count_towards_its_limit() {
    let square = |attribute: &str| format!(r#"<rect width="9" height="9" {attribute}/>"#);
    for (element, attribute) in [("mask", "mask"), ("pattern", "fill"), ("clipPath", "clip-path")] {
        let svg = |count: usize| {
            let inner = square(r#"fill="white""#).repeat(count);
            let uses = square(&format!(r#"{attribute}="url(#a)""#)).repeat(count);
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
                <{element} id="a" width="1" height="1">{inner}</{element}>{uses}</svg>"#
            )
        };
        assert_eq!(Picture::read(svg(1).as_bytes()).unwrap().aspect(), 1.0);
        assert_has(
            &Picture::read(svg(150).as_bytes()).unwrap_err().to_string(),
            &["too intricate"],
        );
    }
}
