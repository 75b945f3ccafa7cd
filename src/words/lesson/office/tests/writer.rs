use super::{odt, page, worded, zipped};
use crate::ErrorKind;
use crate::words::lesson::office::open;

const STYLES: &str = "<styles><font-face name='Symbol1' font-family='Symbol'/>
    <style name='Title' family='paragraph'/><style name='P1' family='paragraph' parent-style-name='Title'/>
    <style name='Key' family='text'><text-properties display='none'/></style>
    <style name='T1' family='text' parent-style-name='Key'/>
    <style name='Greek' family='text'><text-properties font-name='Symbol1'/></style>
    <style name='Low' family='text'><text-properties text-position='-33% 58%'/></style></styles>";

fn shown(body: &str) -> String {
    page(&odt(&[("styles.xml", STYLES)], body))
}

fn cell(text: &str) -> String {
    format!("<table-cell><p>{text}</p></table-cell>")
}

#[test]
fn paragraphs_are_read_with_their_styles() {
    assert_eq!(
        shown("<p style-name='P1'>Farm</p><h><number>1.</number>Birds</h><p/>"),
        "#Farm¶#Birds¶"
    );
    assert_eq!(
        shown("<p>2<span style-name='Greek'>p</span> H<span style-name='Low'>2</span>O</p>"),
        "2π H₂O"
    );
    assert_eq!(
        shown("<p><ruby><ruby-base>山</ruby-base><ruby-text>やま</ruby-text></ruby></p>"),
        "山"
    );
    assert_eq!(
        shown("<p>barn\n   owl<note><p>1</p></note><annotation><p>Easy</p></annotation></p>"),
        "barn owl"
    );
}

#[test]
fn what_is_hidden_or_deleted_is_left_out() {
    let body = "<tracked-changes><changed-region id='c'><deletion><p>x</p></deletion></changed-region></tracked-changes>
        <p>a<span style-name='T1'>x</span><change-start change-id='c'/>x<change-end change-id='c'/>b</p>
        <section display='none'><p>x</p></section>
        <section display='condition' is-hidden='false'><p>c<hidden-text is-hidden='true'>x</hidden-text></p></section>
        <p><hidden-paragraph is-hidden='true'/>x</p>";
    let document = odt(&[("styles.xml", STYLES)], body);
    assert_eq!(page(&document), "ab¶c");
    assert_eq!(worded(&document.warnings), ["left out the hidden text 'x'"; 4]);
}

#[test]
fn cells_hold_lists_and_may_be_merged() {
    let body = format!(
        "<table><table-header-rows><table-row>
            <table-cell number-columns-spanned='2'><p>Sizes</p></table-cell><covered-table-cell><p>x</p></covered-table-cell>
        </table-row></table-header-rows>
        <table-row><table-cell><list><list-item><p>big</p></list-item></list></table-cell>
            <table-cell number-rows-spanned='2'><p>Not small</p></table-cell></table-row>
        <table-row>{}<covered-table-cell/></table-row></table>",
        cell("large")
    );
    assert_eq!(shown(&body), "[Sizes| / big|Not small / large|Not small]");
}

#[test]
fn frames_give_their_text_or_are_named() {
    assert_eq!(
        shown("<p><frame><text-box><p>owl</p><p>hen</p></text-box><title>Box</title></frame></p>"),
        "owl¶hen"
    );
    assert_eq!(shown("<custom-shape><p>owl</p></custom-shape>"), "owl");
    let picture = cell("<frame><image><p/></image><desc>It hoots</desc></frame>");
    assert_eq!(
        shown(&format!("<table><table-row>{}{picture}</table-row></table>", cell("owl"))),
        "[owl|It hoots]"
    );
    let chart = odt(
        &[("C/content.xml", "<content><chart/></content>")],
        "<p>a<frame><object href='C'/></frame></p>",
    );
    assert_eq!(worded(&chart.warnings), ["left out a chart near 'a'"]);
}

#[test]
fn repeats_within_repeats_meet_the_limit() {
    let repeat = |inner: String, _| {
        format!(
            "<table><table-row number-rows-repeated='99'><table-cell>{inner}</table-cell></table-row></table>"
        )
    };
    let content =
        format!("<content><body>{}</body></content>", (0..9).fold("<p>a</p>".into(), repeat));
    assert_eq!(
        open(&zipped(&[("content.xml", &content)]), None).err().unwrap().kind(),
        ErrorKind::Limit
    );
}
