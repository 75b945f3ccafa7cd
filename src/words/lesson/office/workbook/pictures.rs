//! Where a workbook keeps its pictures: floating above a sheet, or placed in its cells.

use crate::archive::Archive;
use crate::words::lesson::found::Found;
use crate::words::lesson::office::images;
use crate::words::lesson::office::package::{Links, linked_part};
use crate::xml::{self, Node, attribute};

/// The picture of a `pic` element, in the row that has most of it.
pub fn floating(picture: Node, links: &Links) -> Found {
    let drawn = images::drawn_by(picture);
    let name = links.path_with_id(&drawn.name).unwrap_or_default();
    let described = xml::descendants(picture, "cNvPr").find_map(|node| attribute(node, "descr"));
    let corner = |end: &'static str| {
        let corner = picture.ancestors().find_map(|anchor| xml::child(anchor, end));
        move |part: &'static str| {
            xml::child(corner?, part)?.text()?.trim().parse::<u32>().ok().map(|it| it as usize)
        }
    };
    let (from, to) = (corner("from"), corner("to"));
    let height = xml::descendants(picture, "ext")
        .find_map(|size| attribute(size, "cy")?.parse::<usize>().ok());
    let row = from("row").map(|first| match (to("row"), to("rowOff").zip(height)) {
        // A picture that has been dragged into a row often starts just above it.
        (Some(last), Some((in_last, height))) if last == first + 1 && 2 * in_last > height => last,
        (Some(last), _) => usize::midpoint(first, last),
        (None, _) => first,
    });
    let description = described.unwrap_or_default().into();
    Found { line: row.map_or(0, |row| row + 1), column: from("col"), name, description, ..drawn }
}

/// The file of each picture that Excel has placed in a cell, in the order in which cells number
/// them. Three parts lead from such a number to a link, and any fault in them loses only pictures.
pub fn in_cells(archive: &mut Archive) -> Option<Vec<String>> {
    const LINKS: &str = "xl/richData/richValueRel.xml";
    let mut read = |path| linked_part(archive, path).ok().flatten();
    let texts = [read(LINKS)?, read("xl/richData/rdrichvalue.xml")?, read("xl/metadata.xml")?];
    let [links, values, metadata] = texts.each_ref().map(|text| xml::parse(text).ok());
    let (links, values, metadata) = (links?, values?, metadata?);
    let files = Links::of(archive, LINKS).ok()?;
    let link_ids: Vec<_> =
        xml::descendants(links.root(), "rel").map(|link| attribute(link, "id")).collect();
    let index = |text: Option<&str>| text?.trim().parse::<usize>().ok();
    let value_links: Vec<_> = xml::descendants(values.root(), "rv")
        .map(|value| index(xml::child(value, "v")?.text()))
        .collect();
    let block_values: Vec<_> = xml::descendants(metadata.root(), "rvb")
        .map(|block| index(attribute(block, "i")))
        .collect();
    let file = |record: Node| {
        let value = (*block_values.get(index(attribute(record, "v"))?)?)?;
        files.path_with_id((*link_ids.get((*value_links.get(value)?)?)?)?)
    };
    let records = xml::descendants(metadata.root(), "valueMetadata")
        .flat_map(|all| xml::descendants(all, "rc"));
    Some(records.map(|record| file(record).unwrap_or_default()).collect())
}
