//! Rebuilds `data/pictures/colour.txt` or `line.txt` from an npm package of Fluent Emoji.
//! `scripts/build_pictures.py` fetches the packages, and runs this on each.
//!
//! Usage: `drawings PACKAGE_FOLDER > FILE`
//!
//! Each drawing becomes filled outlines in whole numbers. One that does not then look as it did,
//! because it needs a mask or a gradient, is left out and named.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;

use resvg::tiny_skia::{self, PathSegment, Pixmap, Point, Transform};
use resvg::usvg::{self, FillRule, Node, Paint, Tree};
use serde_json::Value;

/// The side of the packages' drawings, and of ours.
const THEIR_SIDE: f32 = 32.0;
const SIDE: f32 = 640.0;
/// The two are compared at this size, and may differ by so much of their ink on average.
const COMPARED_PIXELS: u32 = 64;
const MAX_DIFFERENCE: f32 = 0.015;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("usage: drawings PACKAGE_FOLDER")?;
    let read = |name: &str| -> Result<Value, Box<dyn Error>> {
        Ok(serde_json::from_slice(&std::fs::read(Path::new(&folder).join(name))?)?)
    };
    let (icons, characters) = (read("icons.json")?, read("chars.json")?);
    let mut lines = BTreeMap::new();
    for (codes, name) in characters.as_object().ok_or("chars.json is no object")? {
        let emoji = emoji_of(codes);
        let body = name.as_str().and_then(|name| icons["icons"][name]["body"].as_str());
        let has_skin_tone = emoji.contains(|c| ('\u{1F3FB}'..='\u{1F3FF}').contains(&c));
        let Some(body) = body.filter(|_| !has_skin_tone) else { continue };
        let original = tree_of(body, THEIR_SIDE)?;
        let mut shapes = Vec::new();
        add_shapes(original.root(), 1.0, &mut shapes);
        if difference(&original, &tree_of(&as_svg(&shapes), SIDE)?) > MAX_DIFFERENCE {
            eprintln!("left out {name}");
        } else {
            lines.insert(emoji, shapes.join("\t"));
        }
    }
    println!("Fluent Emoji, by Microsoft, under the MIT licence. See COPYRIGHT.");
    for (emoji, shapes) in lines {
        println!("{emoji}\t{shapes}");
    }
    Ok(())
}

fn emoji_of(codes: &str) -> String {
    let codes = codes.split('-').filter_map(|code| u32::from_str_radix(code, 16).ok());
    codes.filter_map(char::from_u32).filter(|&c| c != '\u{FE0F}').collect()
}

fn tree_of(body: &str, side: f32) -> Result<Tree, usvg::Error> {
    let start = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">"#);
    Tree::from_str(
        &format!("{start}{body}</svg>"),
        &usvg::Options::default(),
        &usvg::Resolvers::default(),
    )
}

fn add_shapes(group: &usvg::Group, opacity: f32, shapes: &mut Vec<String>) {
    let opacity = opacity * group.opacity().get();
    for node in group.children() {
        let path = match node {
            Node::Path(path) => path,
            Node::Group(inner) => {
                add_shapes(inner, opacity, shapes);
                continue;
            }
            _ => continue,
        };
        let transform = path.abs_transform().post_scale(SIDE / THEIR_SIDE, SIDE / THEIR_SIDE);
        let mut add = |outline: tiny_skia::Path, paint: &Paint, own_opacity: f32, rule: char| {
            let usvg::Color { red, green, blue } = colour_of(paint);
            let alpha = (255.0 * opacity * own_opacity).round() as u8;
            if let Some(outline) = outline.transform(transform) {
                let path = in_whole_numbers(&outline);
                shapes.push(format!("{red:02x}{green:02x}{blue:02x}{alpha:02x}{rule}{path}"));
            }
        };
        if let Some(fill) = path.fill() {
            let rule = if fill.rule() == FillRule::EvenOdd { '*' } else { ' ' };
            add(path.data().clone(), fill.paint(), fill.opacity().get(), rule);
        }
        if let Some(stroke) = path.stroke()
            && let Some(outline) = path.data().stroke(&stroke.to_tiny_skia(), SIDE / THEIR_SIDE)
        {
            add(outline, stroke.paint(), stroke.opacity().get(), ' ');
        }
    }
}

/// A gradient is taken for its middle colour.
fn colour_of(paint: &Paint) -> usvg::Color {
    let stops = match paint {
        Paint::Color(colour) => return *colour,
        Paint::LinearGradient(gradient) => gradient.stops(),
        Paint::RadialGradient(gradient) => gradient.stops(),
        Paint::Pattern(_) => return usvg::Color::black(),
    };
    stops[stops.len() / 2].color()
}

/// A path in which each point is relative to the end of the segment before.
fn in_whole_numbers(outline: &tiny_skia::Path) -> String {
    let rounded = |point: &Point| [point.x.round() as i32, point.y.round() as i32];
    let mut text = String::new();
    let mut pen = [0, 0];
    let mut start = pen;
    for segment in outline.segments() {
        let (command, points) = match segment {
            PathSegment::MoveTo(end) => ('m', vec![end]),
            PathSegment::LineTo(end) => ('l', vec![end]),
            PathSegment::QuadTo(handle, end) => ('q', vec![handle, end]),
            PathSegment::CubicTo(first, second, end) => ('c', vec![first, second, end]),
            PathSegment::Close => ('z', Vec::new()),
        };
        let steps = points.iter().map(rounded).flat_map(|[x, y]| [x - pen[0], y - pen[1]]);
        text.push(command);
        for (at, step) in steps.enumerate() {
            let gap = if at > 0 && step >= 0 { " " } else { "" };
            let _ = write!(text, "{gap}{step}");
        }
        pen = points.last().map_or(start, rounded);
        if command == 'm' {
            start = pen;
        }
    }
    text
}

fn as_svg(shapes: &[String]) -> String {
    let element = |shape: &String| {
        let rule = if &shape[8..9] == "*" { "evenodd" } else { "nonzero" };
        format!(r##"<path fill="#{}" fill-rule="{rule}" d="{}"/>"##, &shape[..8], &shape[9..])
    };
    shapes.iter().map(element).collect()
}

/// From 0 for two drawings that look the same, to 1.
fn difference(first: &Tree, second: &Tree) -> f32 {
    let [first, second] = [first, second].map(|tree| {
        let mut pixels = Pixmap::new(COMPARED_PIXELS, COMPARED_PIXELS).expect("it has a size");
        let scale = COMPARED_PIXELS as f32 / tree.size().width();
        resvg::render(tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        pixels.take()
    });
    let total: f32 = first.iter().zip(&second).map(|(a, b)| f32::from(a.abs_diff(*b))).sum();
    total / (255.0 * first.len() as f32)
}
