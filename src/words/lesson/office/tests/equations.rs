use super::{docx, odt, page, run, worded};

fn fraction(above: &str, below: &str) -> String {
    format!("<f><num>{}</num><den>{}</den></f>", run(above), run(below))
}

fn power(base: &str, exponent: &str) -> String {
    format!("<sSup><e>{base}</e><sup>{}</sup></sSup>", run(exponent))
}

fn root(degree: &str, inner: &str) -> String {
    format!("<rad><deg>{}</deg><e>{}</e></rad>", run(degree), run(inner))
}

#[test]
fn words_equations_keep_their_meaning() {
    let x = run("x");
    for (equation, text) in [
        (fraction("1", "2"), "1/2"),
        (fraction("a+b", "2c"), "(a+b)/(2c)"),
        (fraction("distance", "time"), "distance/time"),
        (fraction("", "8"), "□/8"),
        (run("2") + &fraction("1", "4"), "2 1/4"),
        (fraction("1", "2") + &x, "(1/2)x"),
        (fraction("3", "4") + &run("÷") + &fraction("1", "2"), "3/4÷(1/2)"),
        (power(&run("3"), "2"), "3²"),
        (power(&fraction("1", "2"), "n+1"), "(1/2)ⁿ⁺¹"),
        (power(&run("90"), "∘"), "90°"),
        (run("sin") + &x, "sin x"),
        (root("", "49"), "√49"),
        (root("3", "x+1"), "∛(x+1)"),
        (root("5", "2") + &x, "(⁵√2)x"),
        (format!("<d><dPr><begChr val='|'/><endChr val='|'/></dPr><e>{x}</e></d>"), "|x|"),
        (format!("<func><fName>{}</fName><e>{x}</e></func>", power(&run("sin"), "2")), "sin² x"),
        (format!("<nary><sub>{}</sub><sup>{}</sup><e>{x}</e></nary>", run("0"), run("1")), "∫₀¹ x"),
        (format!("<sPre><sub/><sup>{}</sup><e>{}</e></sPre>", run("14"), run("C")), "¹⁴C"),
        (format!("<acc><accPr><chr val='\u{305}'/></accPr><e>{x}</e></acc>"), "x\u{305}"),
        (format!("<eqArr><e>{}</e><e>{}</e></eqArr>", run("x&amp;=1"), run("y=2")), "x=1; y=2"),
        (format!("<del>{x}</del><r><rPr><vanish/></rPr><t>=4</t></r>{}", run("𝑦")), "y"),
    ] {
        assert_eq!(page(&docx(&format!("<p><oMath>{equation}</oMath></p>"))), text);
    }
    let typed_whole = format!("<p>{}<oMath>{}</oMath></p>", run("1"), fraction("1", "2"));
    assert_eq!(page(&docx(&typed_whole)), "1 1/2");
}

#[test]
fn an_equation_with_no_form_on_one_line_is_named() {
    let two = format!("<e>{0}</e><e>{0}</e>", run("1"));
    for equation in [
        format!("<m><mr>{two}</mr></m>"),
        format!("<d><e><eqArr>{two}</eqArr></e></d>"),
        fraction("5", "2").replace("<f>", "<f><fPr><type val='noBar'/></fPr>"),
    ] {
        let document =
            docx(&format!("<p>{}<oMath>{}{equation}</oMath></p>", run("Find"), run("2")));
        assert_eq!(page(&document), "Find");
        assert!(worded(&document.warnings)[0].starts_with("left out an equation near 'Find'"));
    }
}

#[test]
fn writers_equations_are_read_from_their_own_files() {
    for (equation, text) in [
        ("<mrow><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></mrow>", "1 1/2"),
        (
            "<mrow><mn>2</mn><mrow><mfrac><mn>1</mn><mn>2</mn></mfrac><mo>+</mo></mrow></mrow>",
            "2 1/2+",
        ),
        ("<msup><mn>3</mn><mn>2</mn></msup>", "3²"),
        ("<msqrt><mi>x</mi><mo>+</mo><mn>1</mn></msqrt>", "√(x+1)"),
        ("<mroot><mn>8</mn><mn>3</mn></mroot>", "∛8"),
        ("<mrow><mi>cos</mi><mi>x</mi></mrow>", "cos x"),
        ("<mfenced><mi>a</mi><mi>b</mi></mfenced>", "(a,b)"),
        ("<mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr></mtable>", ""),
    ] {
        let file = format!(
            "<math><semantics>{equation}<annotation>source</annotation></semantics></math>"
        );
        let body = "<p><frame><object href='./Object 1'/><image/><desc>formula</desc></frame></p>";
        let document = odt(&[("Object 1/content.xml", &file)], body);
        assert_eq!(page(&document), text);
        assert_eq!(document.warnings.len(), usize::from(text.is_empty()));
    }
}
