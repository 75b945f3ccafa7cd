use super::{worded, zipped};
use crate::words::lesson::office::OfficeFile;
use crate::words::lesson::office::{open, sheet_names, title_of_tab};
use crate::words::lesson::table::Table;
use crate::words::{Choices, Readings, Term};

fn link(kind: &str, target: &str) -> String {
    format!(
        "<Relationship Id='{kind}' Type='http://purl.oclc.org/ooxml/{kind}' Target='{target}'/>"
    )
}

/// A workbook in which no part has its usual name.
fn xlsx(sheet: &str) -> Vec<u8> {
    let links = |links: &[String]| format!("<Relationships>{}</Relationships>", links.concat());
    let styles = "<styleSheet><fonts><font/><font><name val='Symbol'/></font></fonts><cellXfs>
        <xf/><xf numFmtId='14'/><xf numFmtId='22'/><xf fontId='1'/></cellXfs></styleSheet>";
    let book = "<workbook><sheet name='Birds' id='sheet'/><sheet name='Key' state='hidden'/><sheet name='Fish'/></workbook>";
    let book_links = [
        link("sheet", "../s/One.xml"),
        link("styles", "/look.xml"),
        link("sharedStrings", "text.xml"),
    ];
    zipped(&[
        ("_rels/.rels", &links(&[link("officeDocument", "/b/book.xml")])),
        ("b/book.xml", book),
        ("b/_rels/book.xml.rels", &links(&book_links)),
        (
            "b/text.xml",
            "<sst><si><r><t>p</t></r><r><rPr/><t>r_x000A_</t></r><rPh><t>x</t></rPh></si></sst>",
        ),
        ("look.xml", styles),
        ("s/one.xml", &format!("<worksheet>{sheet}</worksheet>")),
        ("s/_rels/one.xml.rels", &links(&[link("drawing", "d.xml")])),
        ("s/d.xml", "<wsDr><anchor><pic/></anchor><anchor><pic/></anchor></wsDr>"),
    ])
}

fn ods(styles: &str, sheet: &str) -> Vec<u8> {
    let content = format!(
        "<content>{styles}<spreadsheet><table name='Birds'>{sheet}</table></spreadsheet></content>"
    );
    zipped(&[("content.xml", &content)])
}

fn xlsx_row(texts: &[&str]) -> String {
    let cells = texts.iter().map(|text| format!("<c t='str'><v>{text}</v></c>"));
    format!("<row>{}</row>", String::from_iter(cells))
}

fn ods_row(texts: &[&str]) -> String {
    let cells = texts.iter().map(|text| format!("<table-cell><p>{text}</p></table-cell>"));
    format!("<table-row>{}</table-row>", String::from_iter(cells))
}

fn read(bytes: &[u8]) -> Table {
    let Ok(OfficeFile::Sheet(table)) = open(bytes, None) else { panic!("no table was read") };
    table
}

fn shown(table: &Table) -> Vec<String> {
    table.rows.iter().map(|row| row.fields.join("|")).collect()
}

#[test]
fn a_hidden_column_is_emptied_and_named() {
    let texts = ["owl", "Hard", "Hoots"];
    for bytes in [
        xlsx(&format!("<cols><col min='2' max='2' hidden='1'/></cols>{}", xlsx_row(&texts))),
        ods(
            "",
            &format!("<table-column/><table-column visibility='collapse'/>{}", ods_row(&texts)),
        ),
    ] {
        let table = read(&bytes);
        assert_eq!(shown(&table), ["owl||Hoots"]);
        assert_eq!(
            worded(&table.warnings),
            ["left out the hidden column B, which starts with 'Hard'"]
        );
    }
}

#[test]
fn a_merged_cell_belongs_to_each_row_beside_it() {
    let rows: [&[&str]; 4] = [&["big", "Not small"], &["large", "stale"], &[""], &["wee", "Small"]];
    let tall = "<table-cell number-rows-spanned='3'><p>Not";
    for bytes in [
        xlsx(&(rows.map(xlsx_row).concat() + "<mergeCell ref='B1:B3'/>")),
        ods("", &rows.map(ods_row).concat().replace("<table-cell><p>Not", tall)),
    ] {
        assert_eq!(shown(&read(&bytes)), ["big|Not small", "large|Not small", "wee|Small"]);
    }
}

#[test]
fn a_date_whose_order_is_the_computers_is_written_year_first() {
    let cells = "<c s='1'><v>32821</v></c><c s='2'><v>32821.5</v></c><c t='d'><v>1989-11-09T00:00:00</v></c>";
    assert_eq!(
        shown(&read(&xlsx(&format!("<row>{cells}</row>")))),
        ["1989-11-09|1989-11-09 12:00|1989-11-09"]
    );
    let styles =
        "<date-style name='N1' automatic-order='true'/><style name='local' data-style-name='N1'/>
        <date-style name='N2'/><style name='fixed' data-style-name='N2'/>";
    let cell = |style| {
        format!(
            "<table-cell style-name='{style}' date-value='1989-11-09'><p>09.11.89</p></table-cell>"
        )
    };
    let row = format!("<table-row>{}{}</table-row>", cell("local"), cell("fixed"));
    assert_eq!(shown(&read(&ods(styles, &row))), ["1989-11-09|09.11.89"]);
}

#[test]
fn a_cells_font_is_that_of_its_first_run() {
    assert_eq!(shown(&read(&xlsx("<row><c t='s' s='3'><v>0</v></c></row>"))), ["πr\n"]);
}

#[test]
fn a_sheets_pictures_get_one_notice() {
    let in_cell = xlsx_row(&["owl"]).replace("</row>", "<c t='e' vm='1'><v>#VALUE!</v></c></row>");
    let picture = "<frame><image><p/></image></frame>";
    let anchored = ods_row(&["owl"]).replace("</p>", &format!("</p>{picture}{picture}"));
    for bytes in [
        xlsx(&(in_cell + "<drawing id='drawing'/>")),
        ods("", &format!("<shapes>{picture}</shapes>{anchored}")),
    ] {
        let table = read(&bytes);
        assert_eq!(shown(&table), ["owl"]);
        assert_eq!(worded(&table.warnings), ["left out 3 pictures"]);
    }
}

#[test]
fn the_tabs_are_known_even_if_the_open_one_is_broken() {
    let broken = xlsx("<row>");
    assert!(open(&broken, None).is_err());
    assert_eq!(sheet_names(&broken), ["Birds", "Fish"]);
    assert_eq!(sheet_names(&ods("", "")), ["Birds"]);
    assert!(sheet_names(b"owl").is_empty());
}

#[test]
fn only_a_name_that_a_person_gave_is_a_title() {
    let defaults = "Sheet1,Tabelle1,Feuil1,Hoja 1,Лист1,工作表1,シート1,Sheet1 (2),Export,Copy of Sheet3,Sheet 1 - Table 1,2,";
    for name in defaults.split(',') {
        assert_eq!(title_of_tab(name), None, "{name}");
    }
    for name in ["Week 1", "Sheet music", "Animaux", "Times tables"] {
        assert_eq!(title_of_tab(name), Some(name));
    }
}

#[test]
fn cells_beyond_the_last_column_are_named() {
    let texts = ["owl"; 65];
    for bytes in [xlsx(&xlsx_row(&texts)), ods("", &ods_row(&texts))] {
        let warnings = worded(&read(&bytes).warnings);
        assert!(warnings.len() == 1 && warnings[0].ends_with("beyond column 64"), "{warnings:?}");
    }
}

#[test]
fn a_formula_with_no_saved_result_is_named() {
    let table = read(&xlsx(
        "<row><c t='str'><v>owl</v></c><c><f>B9</f><v/></c></row>\
        <row><c t='str'><v>hen</v></c><c t='str'><f>B9</f><v/></c></row>",
    ));
    assert_eq!(worded(&table.warnings), ["left out a formula near 'owl' that has no saved result"]);
}

#[test]
fn sums_and_columns_of_words_are_read_as_they_look() {
    let terms = |rows: &[&[&str]]| {
        let bytes = xlsx(&String::from_iter(rows.iter().map(|row| xlsx_row(row))));
        let readings = Readings::of(&bytes, &Choices::default()).unwrap();
        assert!(readings.doubt.is_none());
        let shown = |term: &Term| format!("{}={}", term.answer, term.clue.as_ref().unwrap());
        Vec::from_iter(readings.ranked[0].terms.iter().map(shown)).join("|")
    };
    let sums: [&[&str]; 2] = [&["3", "x", "4", "=", "12"], &["9", "-", "2", "=", "7"]];
    assert_eq!(terms(&sums), "12=3 x 4|7=9 - 2");
    assert_eq!(terms(&[&["uil\neend\nzwaan", "owl\nduck\nswan"]]), "uil=owl|eend=duck|zwaan=swan");
}
