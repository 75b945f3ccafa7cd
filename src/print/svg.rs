//! Writing a page as an SVG drawing. Its text stays text, centred where our font would have it.

use html_escape::encode_text;

use super::fonts::Fonts;
use super::page::{Area, Mark, Page};
use crate::puzzle::Metadata;

const FAMILY: &str = "'DejaVu Sans Condensed', Arial, Helvetica, sans-serif";
/// What selects each built-in face, in their order.
const FACE_ATTRIBUTES: [&str; 4] = [
    "",
    r#" font-weight="bold""#,
    r#" font-style="italic""#,
    r#" font-weight="bold" font-style="italic""#,
];

pub fn write(page: &Page, [width, height]: [f32; 2], meta: &Metadata, fonts: &Fonts) -> String {
    let title = encode_text(if meta.title.is_empty() { "Puzzle" } else { &meta.title });
    let marks: String = page.iter().map(|mark| element(mark, fonts) + "\n").collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.2} {height:.2}" font-family="{FAMILY}" text-anchor="middle" stroke-linecap="square" role="img" xml:space="preserve">
<title>{title}</title>
<rect width="100%" height="100%" fill="white"/>
{marks}</svg>
"#
    )
}

fn element(mark: &Mark, fonts: &Fonts) -> String {
    match mark {
        Mark::Text { x, y, size, run } => {
            let x = x + fonts.run_width(run, *size) / 2.0;
            let text = encode_text(&run.text);
            let style = FACE_ATTRIBUTES.get(run.face).unwrap_or(&"");
            format!(r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}"{style}>{text}</text>"#)
        }
        Mark::Box(Area { x, y, width, height }, [r, g, b]) => format!(
            r##"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" fill="#{r:02x}{g:02x}{b:02x}" shape-rendering="crispEdges"/>"##
        ),
        Mark::Line([x1, y1, x2, y2], thickness) => {
            stroke(&format!("M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}"), *thickness)
        }
        Mark::Loop(curves, thickness) => {
            let mut path =
                curves.last().map(|[.., x, y]| format!("M{x:.2} {y:.2}")).unwrap_or_default();
            for curve in curves {
                path.push('C');
                path += &curve.map(|number| format!("{number:.2}")).join(" ");
            }
            path.push('Z');
            stroke(&path, *thickness)
        }
    }
}

fn stroke(path: &str, thickness: f32) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="black" stroke-width="{thickness:.2}"/>"#)
}
