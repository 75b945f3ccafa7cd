//! LibreOffice's equations, which are in MathML.

use super::linear::{Math, combining};
use crate::xml::{Node, attribute};

/// The signs that take limits.
const LARGE_OPERATORS: [&str; 8] = ["∑", "∏", "∫", "∬", "∭", "∮", "⋃", "⋂"];

pub fn read(equation: Node) -> Option<String> {
    let mut whole = equation;
    while matches!(whole.tag_name().name(), "math" | "semantics" | "mrow" | "mstyle")
        && let [only] = parts(whole)[..]
    {
        whole = only;
    }
    // An equation of several lines is written as a table of one column.
    let math = if whole.tag_name().name() == "mtable" { lines(whole) } else { element(whole) };
    Some(math?.text)
}

/// The children that are shown. An annotation repeats the equation in another notation.
fn parts<'a, 'i>(node: Node<'a, 'i>) -> Vec<Node<'a, 'i>> {
    let is_shown =
        |child: &Node| child.is_element() && !child.tag_name().name().starts_with("annotation");
    node.children().filter(is_shown).collect()
}

fn row(node: Node) -> Option<Math> {
    let mut row = Vec::new();
    let mut previous = "";
    for part in parts(node) {
        let name = part.tag_name().name();
        if name == "mn" && previous == "mn" {
            row.push(Math::plain(" "));
        }
        row.push(element(part)?);
        previous = name;
    }
    Some(Math::row(row))
}

fn lines(table: Node) -> Option<Math> {
    let line = |line: Node| if parts(line).len() > 1 { None } else { row(line) };
    parts(table).into_iter().map(line).collect::<Option<_>>().map(Math::lines)
}

fn element(node: Node) -> Option<Math> {
    let text = node.text().unwrap_or_default();
    let nothing = Math::default;
    Some(match (node.tag_name().name(), &parts(node)[..]) {
        ("mi" | "mo", _) if is_operator(text.trim()) => Math::plain(text.trim()).into_operator(),
        ("mi" | "mn" | "mo", _) => Math::plain(text.trim()),
        ("mtext" | "ms", _) => Math::plain(text),
        ("mspace", _) => Math::plain(" "),
        ("mphantom" | "none", _) => nothing(),
        ("math" | "semantics" | "mrow" | "mstyle" | "mpadded" | "mtd", _) => row(node)?,
        ("mfrac", &[above, below]) if has_bar(node) => {
            Math::fraction(element(above)?, element(below)?)
        }
        ("msqrt", _) => Math::root(nothing(), row(node)?),
        ("mroot", &[inner, degree]) => Math::root(element(degree)?, element(inner)?),
        ("mover" | "munder", &[base, mark]) if accent(mark).is_some() => {
            element(base)?.with_accent(accent(mark)?)?
        }
        ("msup" | "mover", &[base, above]) => {
            element(base)?.with_scripts(nothing(), element(above)?)
        }
        ("msub" | "munder", &[base, below]) => {
            element(base)?.with_scripts(element(below)?, nothing())
        }
        ("msubsup" | "munderover" | "mmultiscripts", &[base, below, above]) => {
            element(base)?.with_scripts(element(below)?, element(above)?)
        }
        ("mmultiscripts", &[base, divider, below, above])
            if divider.tag_name().name() == "mprescripts" =>
        {
            element(base)?.with_scripts_before(element(below)?, element(above)?)
        }
        ("mfenced", inner) => brackets(node, inner)?,
        ("mtable", [_]) => lines(node)?,
        _ => return None,
    })
}

fn accent(mark: Node) -> Option<char> {
    combining(mark.text()?)
}

fn is_operator(text: &str) -> bool {
    LARGE_OPERATORS.contains(&text)
        || text.len() > 1 && text.chars().all(|c| c.is_ascii_alphabetic())
}

/// A fraction with no bar is a binomial coefficient.
fn has_bar(fraction: Node) -> bool {
    let thickness = attribute(fraction, "linethickness").unwrap_or("1");
    thickness.trim_end_matches(char::is_alphabetic).parse() != Ok(0.0)
}

fn brackets(node: Node, inner: &[Node]) -> Option<Math> {
    let sign =
        |name, usual| String::from_iter(attribute(node, name).unwrap_or(usual).chars().take(1));
    let inner: Vec<String> =
        inner.iter().map(|&part| Some(element(part)?.text)).collect::<Option<_>>()?;
    Some(Math::plain(
        &(sign("open", "(") + &inner.join(&sign("separators", ",")) + &sign("close", ")")),
    ))
}
