//! Writing a page as an SVG drawing. Its text stays text, centred where our font would have it.

use html_escape::encode_text;
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{Flow, Fonts};
use super::page::{Area, BLACK, Colour, DASH, Mark, Outline, Page, Pen};
use crate::pictures::drawings;

const FAMILY: &str = "'DejaVu Sans Condensed', Arial, Helvetica, sans-serif";
/// What selects each built-in face, in their order.
const FACE_ATTRIBUTES: [&str; 6] = [
    "",
    r#" font-weight="bold""#,
    r#" font-style="italic""#,
    r#" font-weight="bold" font-style="italic""#,
    r#" font-family="'Blanks Early', Andika, sans-serif""#,
    r#" font-family="'Blanks Early', Andika, sans-serif" font-weight="bold""#,
];

pub fn write(page: &Page, [width, height]: [f32; 2], title: &str, fonts: &Fonts) -> String {
    let title = encode_text(if title.is_empty() { "Puzzle" } else { title });
    // The lines of a large grid would be 100,000 elements, which a browser is slow to draw.
    let runs =
        page.chunk_by(|a, b| matches!((a, b), (Mark::Line(_, a), Mark::Line(_, b)) if a == b));
    let runs = runs.filter(|run| !matches!(run[0], Mark::Open(_) | Mark::Close));
    let marks: String = runs.map(|run| element(run, fonts) + "\n").collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.2} {height:.2}" font-family="{FAMILY}" text-anchor="middle" stroke-linecap="square" role="img" xml:space="preserve">
<title>{title}</title>
<rect width="100%" height="100%" fill="white"/>
{marks}</svg>
"#
    )
}

/// The element for one mark, or for some lines of one thickness.
fn element(marks: &[Mark], fonts: &Fonts) -> String {
    match &marks[0] {
        Mark::Text { x, y, size, colour, run } => {
            // The width of letters that no font has is a guess, so their lines keep their starts.
            let is_guess = run.has_stand_ins() && run.written.graphemes(true).nth(1).is_some();
            let (anchor, share) = match run.flow {
                _ if !is_guess => ("", 0.5),
                Flow::Rightward => (r#" text-anchor="start""#, 0.0),
                Flow::Leftward => (r#" text-anchor="start""#, 1.0),
            };
            let x = x + share * fonts.run_width(run, *size);
            let text = encode_text(&run.written).replace(is_not_xml, "\u{FFFD}");
            let style = FACE_ATTRIBUTES.get(run.face).unwrap_or(&"");
            // Otherwise a mark that ends a Hebrew or Arabic clue would stand at its start.
            let flow = if run.flow == Flow::Leftward { r#" direction="rtl""# } else { "" };
            let fill = if *colour == BLACK {
                String::new()
            } else {
                format!(r#" fill="{}""#, hex(*colour))
            };
            format!(
                r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}"{fill}{style}{flow}{anchor}>{text}</text>"#
            )
        }
        Mark::Box(area, colour) => {
            format!(
                r#"<rect {} fill="{}" shape-rendering="crispEdges"/>"#,
                place(*area),
                hex(*colour)
            )
        }
        Mark::Line(_, pen) => stroke(&marks.iter().map(segment).collect::<String>(), *pen),
        Mark::Loop(curves, pen) => stroke(&closed(curves), *pen),
        Mark::Fill(curves, colour, opacity) => {
            format!(
                r#"<path d="{}" fill="{}" fill-opacity="{opacity}"/>"#,
                closed(curves),
                hex(*colour)
            )
        }
        Mark::Drawing(Area { x, y, width, .. }, emoji, art) => {
            let (scale, paths) = (width / drawings::SIDE, drawings::svg_paths(emoji, *art));
            format!(r#"<g transform="translate({x:.2} {y:.2}) scale({scale:.5})">{paths}</g>"#)
        }
        Mark::Image(area, jpeg) => {
            format!(r#"<image {} href="data:image/jpeg;base64,{jpeg}"/>"#, place(*area))
        }
        Mark::Open(_) | Mark::Close => String::new(),
    }
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn place(Area { x, y, width, height }: Area) -> String {
    format!(r#"x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}""#)
}

fn closed(curves: &Outline) -> String {
    let mut path = curves.last().map(|[.., x, y]| format!("M{x:.2} {y:.2}")).unwrap_or_default();
    for curve in curves {
        path.push('C');
        path += &curve.map(|number| format!("{number:.2}")).join(" ");
    }
    path + "Z"
}

fn is_not_xml(c: char) -> bool {
    c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}')
}

fn segment(mark: &Mark) -> String {
    match mark {
        Mark::Line([x1, y1, x2, y2], _) => format!("M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}"),
        _ => String::new(),
    }
}

fn stroke(path: &str, Pen { width, colour, is_dashed }: Pen) -> String {
    let dashes = if is_dashed { format!(r#" stroke-dasharray="{DASH}""#) } else { String::new() };
    format!(
        r#"<path d="{path}" fill="none" stroke="{}" stroke-width="{width:.2}"{dashes}/>"#,
        hex(colour)
    )
}
