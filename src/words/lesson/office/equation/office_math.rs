//! Word's equations, which are in Office Math Markup.

use super::linear::{EMPTY_BOX, Math, OVERLINE, UNDERLINE, combining};
use crate::words::lesson::office::symbols::Font;
use crate::xml::{self, Node, attribute};

pub fn read(equation: Node) -> Option<String> {
    Some(row(equation)?.text)
}

fn row(node: Node) -> Option<Math> {
    node.children().filter(Node::is_element).map(element).collect::<Option<_>>().map(Math::row)
}

/// The element with a structure's settings, as `fPr` has those of `f`.
fn properties<'a, 'i>(node: Node<'a, 'i>) -> Option<Node<'a, 'i>> {
    let own_name = node.tag_name().name();
    node.children().find(|child| child.tag_name().name().strip_suffix("Pr") == Some(own_name))
}

/// A setting's value, which is empty if the setting is there without one.
fn setting<'a>(node: Node<'a, '_>, name: &'a str) -> Option<&'a str> {
    Some(attribute(xml::child(properties(node)?, name)?, "val").unwrap_or_default())
}

fn is_on(value: &str) -> bool {
    !matches!(value, "0" | "false" | "off")
}

/// Whether some properties mark their owner as deleted or hidden.
fn is_removed(properties: Node) -> bool {
    properties.descendants().any(|mark| match mark.tag_name().name() {
        "del" | "moveFrom" => true,
        "vanish" => attribute(mark, "val").is_none_or(is_on),
        _ => false,
    })
}

fn element(node: Node) -> Option<Math> {
    let argument = |name| xml::child(node, name).map_or(Some(Math::default()), row);
    let unless_hidden = |name, switch| match setting(node, switch) {
        Some(value) if is_on(value) => Some(Math::default()),
        _ => argument(name),
    };
    Some(match node.tag_name().name() {
        "del" | "moveFrom" => Math::default(),
        name if name.ends_with("Pr") => Math::default(),
        "r" if xml::children(node, "rPr").any(is_removed) => Math::default(),
        // What was inside a deleted structure is still there, unless it was deleted too.
        _ if properties(node).is_some_and(is_removed) => row(node)?,
        "t" => Math::plain(node.text().unwrap_or_default()),
        "br" | "tab" => Math::plain(" "),
        "sym" => {
            let code = u32::from_str_radix(attribute(node, "char")?, 16).ok()?;
            let shown = Font::named(attribute(node, "font")?).shown(char::from_u32(code)?)?;
            Math::plain(&shown.to_string())
        }
        "f" if setting(node, "type") == Some("noBar") => return None,
        "f" => Math::fraction(argument("num")?, argument("den")?),
        "rad" => Math::root(unless_hidden("deg", "degHide")?, argument("e")?),
        "sSup" | "sSub" | "sSubSup" => {
            argument("e")?.with_scripts(argument("sub")?, argument("sup")?)
        }
        "sPre" => argument("e")?.with_scripts_before(argument("sub")?, argument("sup")?),
        "limLow" => argument("e")?.with_scripts(argument("lim")?, Math::default()),
        "limUpp" => argument("e")?.with_scripts(Math::default(), argument("lim")?),
        "func" => Math::row(vec![argument("fName")?.into_operator(), argument("e")?]),
        "nary" => {
            let sign = Math::plain(setting(node, "chr").unwrap_or("∫")).into_operator();
            let below = unless_hidden("sub", "subHide")?;
            let above = unless_hidden("sup", "supHide")?;
            Math::row(vec![sign.with_scripts(below, above), argument("e")?])
        }
        "d" => brackets(node)?,
        "acc" => argument("e")?.with_accent(combining(setting(node, "chr").unwrap_or("^"))?)?,
        "bar" if setting(node, "pos") == Some("top") => argument("e")?.with_accent(OVERLINE)?,
        "bar" => argument("e")?.with_accent(UNDERLINE)?,
        "borderBox" => framed(node, argument("e")?)?,
        "phant" if setting(node, "show").is_some_and(|value| !is_on(value)) => Math::default(),
        "eqArr" => array(node)?,
        "m" if xml::children(node, "mr").flat_map(|row| xml::children(row, "e")).count() > 1 => {
            return None;
        }
        "groupChr" | "drawing" | "pict" | "object" => return None,
        _ => row(node)?,
    })
}

fn brackets(node: Node) -> Option<Math> {
    // Lines between two brackets are a vector. After one brace they are simultaneous equations.
    let mut arrays = xml::children(node, "e").flat_map(|part| xml::children(part, "eqArr"));
    let has_lines = arrays.any(|array| xml::children(array, "e").count() > 1);
    if has_lines && setting(node, "endChr") != Some("") {
        return None;
    }
    let parts = xml::children(node, "e").map(|part| Some(row(part)?.text));
    // Each of the three signs is one character, or none.
    let sign =
        |name, usual| String::from_iter(setting(node, name).unwrap_or(usual).chars().take(1));
    let inner = parts.collect::<Option<Vec<_>>>()?.join(&sign("sepChr", "|"));
    Some(Math::plain(&(sign("begChr", "(") + &inner + &sign("endChr", ")"))))
}

/// A frame says nothing unless it is empty, or strikes out what it holds.
fn framed(node: Node, inner: Math) -> Option<Math> {
    let strikes = ["strikeH", "strikeV", "strikeBLTR", "strikeTLBR"];
    if strikes.into_iter().any(|strike| setting(node, strike).is_some_and(is_on)) {
        return None;
    }
    Some(if inner.text.trim().is_empty() { Math::plain(EMPTY_BOX) } else { inner })
}

/// Lines one above another.
fn array(node: Node) -> Option<Math> {
    // An ampersand there only marks where the lines are aligned.
    let line = |line| Some(Math::plain(&row(line)?.text.replace('&', "")));
    xml::children(node, "e").map(line).collect::<Option<_>>().map(Math::lines)
}
