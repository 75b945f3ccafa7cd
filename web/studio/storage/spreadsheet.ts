// Rows as an .xlsx workbook. Every cell is text, where a CSV file would have "1/2" made into a date.

import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats";
/** Excel's limit. */
const MAX_TAB_NAME = 31;

function escaped(text: string): string {
  const printable = text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
  return printable.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function tabName(title: string): string {
  const allowed = title.replace(/[\\/?*:[\]]/g, " ").slice(0, MAX_TAB_NAME);
  return allowed.replace(/^['\s]+|['\s]+$/g, "") || "Sheet1";
}

function relation(type: string, target: string): string {
  const one = `<Relationship Id="rId1" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${one}</Relationships>`;
}

function worksheet(rows: [string, string][]): string {
  const cell = (place: string, text: string) =>
    `<c r="${place}" t="inlineStr"><is><t>${escaped(text)}</t></is></c>`;
  const lines = rows.map(([word, clue], at) => {
    const number = at + 1;
    return `<row r="${number}">${cell(`A${number}`, word)}${cell(`B${number}`, clue)}</row>`;
  });
  return `<worksheet xmlns="${MAIN}"><cols>
<col min="1" max="1" width="24" customWidth="1"/><col min="2" max="2" width="80" customWidth="1"/>
</cols><sheetData>${lines.join("\n")}</sheetData></worksheet>`;
}

export function spreadsheet(title: string, rows: [string, string][]): Uint8Array<ArrayBuffer> {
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
    "xl/worksheets/sheet1.xml": worksheet(rows),
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(declaration + xml)]);
  return new Uint8Array(zipSync(Object.fromEntries(files)));
}
