//! `blanks licenses`.

use crate::common::*;

#[test]
fn the_notices_cover_the_data_the_font_and_every_direct_dependency() {
    let notices = Sandbox::new().run("licenses").ok();
    assert_has(&notices, &["Kevin Atkinson", "Bitstream Vera", "Shutterstock", "Rust Project"]);
    assert_has(&notices, &["Fluent Emoji", "SIL OPEN FONT LICENSE"]);
    let manifest = include_str!("../../Cargo.toml");
    let dependencies = manifest.split("\n[dependencies]\n").nth(1).unwrap().lines();
    // This one only writes the studio's types, and is built into nothing.
    let is_shipped = |line: &&str| !line.starts_with("ts-rs ");
    for line in dependencies.take_while(|line| !line.is_empty()).filter(is_shipped) {
        assert_has(&notices, &[&format!("\n{} ", line.split(' ').next().unwrap())]);
    }
}
