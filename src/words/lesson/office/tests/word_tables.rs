use super::{docx, page, paragraph, worded};

fn cell_with(properties: &str, text: &str) -> String {
    format!("<tc><tcPr>{properties}</tcPr>{}</tc>", paragraph(text))
}

fn cell(text: &str) -> String {
    cell_with("", text)
}

fn table(rows: &[String]) -> String {
    format!("<tbl><tr>{}</tr></tbl>", rows.join("</tr><tr>"))
}

fn birds() -> String {
    table(&[cell("owl") + &cell("Hoots"), cell("hen") + &cell("Clucks")])
}

fn shown(rows: &[String]) -> String {
    page(&docx(&table(rows)))
}

#[test]
fn content_controls_wrap_anything() {
    let control = |content: &str| format!("<sdt><sdtPr/><sdtContent>{content}</sdtContent></sdt>");
    let clue = format!("<tc>{}{}</tc>", control(&paragraph("Hoots")), paragraph("at night"));
    let row = control(&format!("<tr>{}{clue}</tr>", control(&cell("owl"))));
    assert_eq!(page(&docx(&control(&format!("<tbl>{row}</tbl>")))), "[owl|Hoots\nat night]");
}

#[test]
fn deleted_and_hidden_rows_and_cells_are_left_out() {
    let document = docx(&table(&[
        format!("<trPr><del/></trPr>{}", cell("dodo")),
        format!("<trPr><hidden/></trPr>{}", cell("moa")),
        cell("owl") + &cell_with("<cellDel/>", "old") + &cell("Hoots"),
    ]));
    assert_eq!(page(&document), "[owl|Hoots]");
    assert_eq!(worded(&document.warnings), ["left out the hidden text 'moa'"]);
}

#[test]
fn cells_stay_in_the_columns_where_they_are_seen() {
    let wide = |text| cell_with("<gridSpan val='2'/>", text);
    let shifted = "<trPr><gridBefore val='1'/></trPr>".to_owned();
    let rows = [
        cell("1") + &cell("a") + &cell("A"),
        shifted.clone() + &cell("b") + &cell("B"),
        wide("c") + &cell("C"),
        cell_with("<hMerge val='restart'/>", "d") + &cell_with("<hMerge/>", "x") + &cell("D"),
    ];
    assert_eq!(shown(&rows), "[1|a|A / |b|B / c||C / d||D]");
    let uneven =
        [wide("a") + &cell("A"), cell("b") + &wide("B"), shifted + &cell("c") + &cell("C")];
    assert_eq!(shown(&uneven), "[a|A / b|B / c|C]");
}

#[test]
fn a_table_with_no_text_is_no_block() {
    assert_eq!(shown(&[cell("") + &cell(""), cell("") + &cell("")]), "");
}

#[test]
fn a_tall_cell_belongs_to_each_row_beside_it() {
    let lower = cell_with("<vMerge/>", "stale");
    let rows = [
        cell("big") + &cell_with("<vMerge val='restart'/>", "Not small"),
        cell("large") + &lower,
        cell("") + &lower,
    ];
    assert_eq!(shown(&rows), "[big|Not small / large|Not small / |]");
}

#[test]
fn a_table_that_arranges_the_page_is_looked_through() {
    let holding = |content: &str| format!("<tc>{content}<p/></tc>");
    let list = "[owl|Hoots / hen|Clucks]";
    assert_eq!(shown(&[holding(&(paragraph("owl") + &paragraph("hen")))]), "owl¶hen");
    assert_eq!(shown(&[cell("Farm") + &holding(&birds())]), format!("Farm¶{list}"));
    assert_eq!(shown(&[holding(&birds()) + &holding(&birds())]), format!("{list}¶{list}"));
    let entry = |word, clue| holding(&table(&[cell(word) + &cell(clue)]));
    assert_eq!(shown(&[entry("owl", "Hoots"), entry("hen", "Clucks")]), list);
}

#[test]
fn a_table_beside_a_word_is_its_clue() {
    let rows = [cell("birds") + &format!("<tc>{}<p/></tc>", birds()), cell("cat") + &cell("Purrs")];
    let document = docx(&table(&rows));
    assert_eq!(page(&document), "[birds|owl Hoots\nhen Clucks / cat|Purrs]");
    assert!(worded(&document.warnings)[0].starts_with("a table inside a cell near 'birds"));
}

#[test]
fn only_a_persons_description_stands_in_for_a_picture() {
    let read = |description: &str, text: &str| {
        let picture =
            format!("<r><drawing><docPr descr='{description}'/><pic/></drawing><t>{text}</t></r>");
        docx(&table(&[cell("1. Cat") + &format!("<tc><p>{picture}</p></tc>")]))
    };
    let described = read("A pet that purrs", "");
    assert_eq!(page(&described), "[1. Cat|A pet that purrs]");
    assert!(worded(&described.warnings)[0].ends_with("and used its description"));
    assert_eq!(page(&read("A pet", "Purrs")), "[1. Cat|Purrs]");
    for description in [
        "",
        "Two cats asleep",
        "A pet Description automatically generated",
        "A pet. AI-generated content may be incorrect.",
        "Eläin&#10;&#10;Kuvaus luotu automaattisesti",
        "my pet.JPG",
        "IMG_0042",
        "Picture 3",
        "https://example.org/pet",
    ] {
        let document = read(description, "");
        assert_eq!(page(&document), "[1. Cat|]", "{description}");
        assert_eq!(worded(&document.warnings), ["left out a picture near '1. Cat'"]);
    }
}
