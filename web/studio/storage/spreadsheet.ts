// Rows as an .xlsx workbook. Text stays text, where a CSV file would have "1/2" made into a date.

import { strToU8, zipSync } from "fflate";
import { escapeMarkup } from "../model/markup.ts";

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats";
/** Excel's limit. */
const MAX_TAB_NAME = 31;

type Value = string | number;

function escaped(text: string): string {
  const printable = text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
  return escapeMarkup(printable);
}

function tabName(title: string): string {
  const allowed = title.replace(/[\\/?*:[\]]/g, " ").slice(0, MAX_TAB_NAME);
  return allowed.replace(/^['\s]+|['\s]+$/g, "") || "Sheet1";
}

function relation(type: string, target: string): string {
  const one = `<Relationship Id="rId1" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${one}</Relationships>`;
}

/** A column's letters, from A to Z and then AA. */
function columnName(index: number): string {
  const last = String.fromCharCode("A".charCodeAt(0) + (index % 26));
  return index < 26 ? last : columnName(Math.floor(index / 26) - 1) + last;
}

function cell(place: string, value: Value): string {
  if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
  return `<c r="${place}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
}

function worksheet(rows: Value[][], widths: number[]): string {
  const lines = rows.map((values, at) => {
    const cells = values.map((value, column) => cell(`${columnName(column)}${at + 1}`, value));
    return `<row r="${at + 1}">${cells.join("")}</row>`;
  });
  const columns = widths.map(
    (width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  );
  return `<worksheet xmlns="${MAIN}"><cols>${columns.join("")}</cols>
<sheetData>${lines.join("\n")}</sheetData></worksheet>`;
}

/** `widths` are those of the first columns, in characters. */
export function spreadsheet(
  title: string,
  rows: Value[][],
  widths: number[],
): Uint8Array<ArrayBuffer> {
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="${TYPE}-package.relationships+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPE}-officedocument.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}-officedocument.spreadsheetml.worksheet+xml"/>
</Types>`,
    "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>
<sheet name="${escaped(tabName(title))}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/worksheets/sheet1.xml": worksheet(rows, widths),
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(declaration + xml)]);
  return new Uint8Array(zipSync(Object.fromEntries(files)));
}
