use super::{docx, odt, page, paragraph, run, styled_docx, worded, zipped};
use crate::archive::Archive;
use crate::words::lesson::office::word;
use crate::words::{Expect, Lesson};

fn line(content: &str) -> String {
    page(&docx(&format!("<p>{content}</p>")))
}

fn field_mark(kind: &str) -> String {
    format!("<r><fldChar fldCharType='{kind}'/></r>")
}

fn field(instruction: &str, rest: &str) -> String {
    format!(
        "{}<r><instrText>{instruction}</instrText></r>{rest}{}",
        field_mark("begin"),
        field_mark("end")
    )
}

#[test]
fn wrappers_marks_and_readings_add_nothing() {
    let content = "<smartTag><r><t>un</t><softHyphen/><t>der\u{AD}</t></r></smartTag>
        <hyperlink><customXml><r><t>sea</t><noBreakHyphen/><commentReference/><ptab/></r></customXml></hyperlink>
        <r><ruby><rt><r><t>やま</t></r></rt><rubyBase><r><t>山</t></r></rubyBase></ruby><br/></r>
        <AlternateContent><Choice Requires='new'><r><t>x</t></r></Choice><Fallback><r><t>y</t></r></Fallback></AlternateContent>";
    assert_eq!(line(content), "undersea-\t山\ny");
}

#[test]
fn raised_text_is_shifted_as_a_whole() {
    let raised = |text| format!("<r><rPr><vertAlign val='superscript'/></rPr><t>{text}</t></r>");
    assert_eq!(
        line(&[run("2"), raised("Q"), raised("+1"), run(" m"), raised("2")].concat()),
        "2^(Q+1) m²"
    );
}

#[test]
fn symbol_fonts_give_what_they_draw() {
    let content = "<r><rPr><rFonts ascii='Symbol'/></rPr><t>p \u{F0B4}</t></r>
        <r><sym font='Symbol' char='F0B8'/><sym font='Wingdings' char='F0E0'/><sym font='Wingdings' char='4A'/></r>";
    assert_eq!(line(content), "π ×÷→☺");
    let unknown = docx("<p><r><t>bus</t><sym font='Webdings' char='F076'/></r></p>");
    assert_eq!(page(&unknown), "bus");
    assert_eq!(
        worded(&unknown.warnings),
        ["left out a symbol near 'bus', which only its own font can show"]
    );
}

#[test]
fn text_is_hidden_directly_or_by_its_styles() {
    let styles = "<style styleId='Key'><rPr><vanish/></rPr></style>
        <style styleId='Child'><basedOn val='Key'/></style><style styleId='Loop'><basedOn val='Loop'/></style>";
    let body = "<p><r><t>a</t></r><r><rPr><rStyle val='Child'/></rPr><t>secret</t></r>
            <r><rPr><rStyle val='Key'/><vanish val='0'/></rPr><t>b</t></r>
            <r><rPr><rStyle val='Loop'/><webHidden/></rPr><t>c</t></r></p>
        <p><pPr><pStyle val='Child'/></pPr><r><t>answers</t></r></p><p><r><t>d</t></r></p>";
    let document = styled_docx(styles, body);
    assert_eq!(page(&document), "abc¶d");
    assert_eq!(
        worded(&document.warnings),
        ["left out the hidden text 'secret'", "left out the hidden text 'answers'"]
    );
}

#[test]
fn tracked_changes_are_accepted() {
    let body = "<p><pPr><rPr><del/></rPr></pPr><r><t>king</t></r><del><r><tab/><delText>pin</delText></r></del></p>
        <p><moveFrom><r><t>old</t></r></moveFrom><ins><r><t>fish</t></r></ins>
        <moveTo><r><rPr><rPrChange><rPr><vanish/></rPr></rPrChange></rPr><t>er</t></r></moveTo></p>";
    assert_eq!(page(&docx(body)), "kingfisher");
}

#[test]
fn a_field_gives_its_result() {
    let result = |text| field_mark("separate") + &run(text);
    assert_eq!(line(&field("IF ", &(field("PAGE", &result("1")) + &result("yes")))), "yes");
    assert_eq!(line(&format!("<fldSimple instr='DATE'>{}</fldSimple>", run("May"))), "May");
    assert_eq!(line(&field(r"EQ \f(3,4)", "")), "3/4");
    assert_eq!(line(&field(r"EQ \* jc2 \* hps10 \o\ad(\s\up 9(かわ),川)", "")), "川");
    assert_eq!(line(&field(r#"SYMBOL 112 \f "Symbol""#, "")), "π");
    let list = "<r><fldChar fldCharType='begin'><ffData><ddList><result val='1'/>
        <listEntry val='noun'/><listEntry val='verb'/></ddList></ffData></fldChar></r>";
    assert_eq!(line(&(list.to_owned() + &field_mark("end"))), "verb");
    assert_eq!(page(&docx(&format!("<p>{}</p>{}", field_mark("begin"), paragraph("owl")))), "¶owl");
}

#[test]
fn headings_are_known_by_style_or_level_and_gaps_are_kept() {
    let styles = "<style styleId='Titre'><name val='Title'/></style><style styleId='Mine'><basedOn val='Titre'/></style>";
    let with = |properties| format!("<p><pPr>{properties}</pPr>{}</p>", run("a"));
    let properties =
        ["<pStyle val='Mine'/>", "<outlineLvl val='1'/>", "<outlineLvl val='9'/>", "<numPr/>"];
    assert_eq!(page(&styled_docx(styles, &(properties.map(with).concat() + "<p/>"))), "#a¶#a¶a¶a¶");
}

#[test]
fn a_text_box_is_read_once_and_keeps_its_paragraphs() {
    let content = format!("<txbxContent>{}{}</txbxContent>", paragraph("owl"), paragraph("hen"));
    let versions = format!(
        "<r><AlternateContent><Choice Requires='wps'><drawing><wsp>{content}</wsp></drawing></Choice>
        <Fallback><pict><shape>{content}</shape></pict></Fallback></AlternateContent></r>"
    );
    assert_eq!(line(&versions), "owl¶hen");
    assert_eq!(line(&(run("Birds") + &versions)), "Birds¶owl¶hen");
    assert_eq!(line("<r><pict><shape><textpath string='Farm'/></shape></pict></r>"), "Farm");
}

#[test]
fn what_is_not_text_is_named() {
    for (content, what) in [
        ("<r><drawing><graphicData><chart/></graphicData></drawing></r>", "a chart"),
        ("<r><drawing><graphicData><relIds/></graphicData></drawing></r>", "a SmartArt diagram"),
        (
            "<r><object><shape><imagedata/></shape><OLEObject ProgID='Excel'/></object></r>",
            "an embedded object",
        ),
        ("<r><object><OLEObject ProgID='Equation.3'/></object></r>", "an equation"),
        ("<r><footnoteReference customMarkFollows='1'/><t>*</t></r>", "a footnote"),
        ("<r><drawing><docPr descr='A bird'/><pic/></drawing></r>", "a picture"),
        (
            "<sdt><sdtPr><showingPlcHdr/></sdtPr><sdtContent><r><t>Click here</t></r></sdtContent></sdt>",
            "the prompt of a box that is not filled in",
        ),
    ] {
        let document = docx(&format!("<p>{}{content}</p>", run("owl")));
        let warnings = worded(&document.warnings);
        assert_eq!((&*page(&document), warnings.len()), ("owl", 1));
        assert!(warnings[0].starts_with(&format!("left out {what} near 'owl'")), "{warnings:?}");
    }
    assert_eq!(worded(&docx("<altChunk/>").warnings), ["left out an embedded object"]);
}

#[test]
fn the_text_in_a_pages_margins_is_named() {
    let links = "<Relationships><Relationship Type='x/header' Target='top.xml'/>\
        <Relationship Type='x/footer' Target='foot.xml'/></Relationships>";
    let bytes = zipped(&[
        ("word/_rels/document.xml.rels", links),
        ("word/top.xml", &format!("<hdr>{}</hdr>", paragraph("Class 4"))),
        ("word/foot.xml", &format!("<ftr>{}</ftr>", paragraph("1"))),
    ]);
    let text = format!("<document><body>{}</body></document>", paragraph("owl"));
    let word = word::read(&mut Archive::open(&bytes).unwrap(), "word/document.xml", &text).unwrap();
    let pages = "<styles><header><p>Class 4</p></header><footer><p>1</p></footer></styles>";
    for document in [word, odt(&[("styles.xml", pages)], "<p>owl</p>")] {
        assert_eq!(page(&document), "owl");
        assert_eq!(
            worded(&document.warnings),
            ["left out 'Class 4', which is in the page's header or footer"]
        );
    }
}

#[test]
fn an_automatic_list_is_told_from_the_letter_round_it() {
    let item = |word| format!("<p><pPr><numPr><numId val='1'/></numPr></pPr>{}</p>", run(word));
    let words = ["vicious", "precious", "cautious", "anxious"];
    let items = words.map(item).concat();
    let word = format!("<document><body>{items}{}</body></document>", paragraph("Thanks"));
    let items = words.map(|word| format!("<list-item><p>{word}</p></list-item>")).concat();
    let writer = format!("<content><body><list>{items}</list><p>Thanks</p></body></content>");
    for file in [("word/document.xml", &*word), ("content.xml", &writer)] {
        let lesson = Lesson::read(&zipped(&[file]), Expect::Words).unwrap();
        assert_eq!(Vec::from_iter(lesson.terms.iter().map(|term| &term.answer)), words);
    }
}
