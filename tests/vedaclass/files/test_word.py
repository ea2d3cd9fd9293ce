import pytest

from tests.office_files import bare_docx, docx, parts_of, png, zipped
from vedaclass.files import load
from vedaclass.files.content import BOLD, HIGHLIGHTED, UNDERLINED
from vedaclass.files.emphasis import marked, without_struck
from vedaclass.files.lost import Lost
from vedaclass.richtext.typesetting import FormulaError, typeset


def level(depth, kind, text, start=1):
    settings = f'<start val="{start}"/><numFmt val="{kind}"/><lvlText val="{text}"/>'
    return f'<lvl ilvl="{depth}">{settings}</lvl>'


NUMBERING = (
    f'<abstractNum abstractNumId="0">{level(0, "decimal", "%1.")}{level(1, "russianLower", "%2)")}'
    f'</abstractNum><abstractNum abstractNumId="1">{level(0, "upperLetter", "%1", 3)}'
    f"{level(1, 'bullet', 'o')}</abstractNum>"
    '<num numId="1"><abstractNumId val="0"/></num><num numId="2"><abstractNumId val="1"/></num>'
    '<num numId="3"><abstractNumId val="0"/>'
    '<lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num>'
)


def item(text, depth, name=1):
    numbered = f'<pPr><numPr><ilvl val="{depth}"/><numId val="{name}"/></numPr></pPr>'
    return f"<p>{numbered}<r><t>{text}</t></r></p>"


def texts(data):
    return [line.text for line in load(data).lines]


def test_list_labels_are_counted_out():
    places = [
        (0, 1),
        (1, 1),
        (1, 1),
        (1, 1),
        (0, 1),
        (1, 1),
        (0, 3),
        (0, 3),
        (0, 2),
        (1, 2),
        (0, 9),
    ]
    data = bare_docx("".join(item("x", *place) for place in places), NUMBERING)
    assert " ".join(texts(data)) == "1. x а) x б) x в) x 2. x а) x 1. x 2. x C. x • x x"


def test_emphasis_is_kept_for_each_character():
    (line,) = load(docx(("a", ("b", {"bold": True}), ("c", {"underline": True})))).lines
    assert list(line.emphasis) == [0, BOLD, UNDERLINED]


def test_powers_indexes_and_fractions_keep_their_meaning():
    data = docx(("10", ("2", {"superscript": True}), " H", ("2", {"subscript": True}), "O"))
    assert texts(data) == ["10² H₂O"]
    half = "<p><oMath><f><num><t>1</t></num><den><t>2</t></den></f></oMath></p>"
    assert texts(bare_docx(half)) == [r"\(\frac{1}{2}\)"]


def test_deleted_and_hidden_text_is_not_read():
    body = "<p><del><r><t>a</t></r></del><ins><r><t>b</t></r></ins><r><rPr><vanish/></rPr><t>c</t>"
    assert texts(bare_docx(f"{body}</r></p>")) == ["b"]


def test_a_table_is_both_lines_and_rows():
    content = load(docx("Title", [["a", "b"], ["c", "d"]]))
    assert [line.text for line in content.lines] == ["Title", "a\tb", "c\td"]
    assert [row.cells for row in content.table().rows] == [("a", "b"), ("c", "d")]


def run(text, look=""):
    return f"<r><rPr>{look}</rPr><t>{text}</t></r>"


def rich(body):
    """A document that links to a picture, a metafile and a footnote."""
    parts = parts_of(bare_docx(body))
    links = {"png": "a.png", "emf": "b.emf", "footnotes": "notes.xml"}
    linked = (f'<Relationship Id="{x}" Type="a/{x}" Target="{to}"/>' for x, to in links.items())
    parts["word/_rels/document.xml.rels"] = f"<Relationships>{''.join(linked)}</Relationships>"
    parts["word/notes.xml"] = f'<notes><footnote id="2"><p>{run(" Note")}</p></footnote></notes>'
    return load(zipped(parts | {"word/a.png": png()}), rich=True)


X, UPRIGHT = f"<e>{run('x')}</e>", '<sty val="p"/>'
EQUATIONS = {
    f"<f><num>{run('12')}</num><den>{run('2')}{run('a')}</den></f>": r"\frac{12}{2a}",
    f"<rad><deg>{run('3')}</deg>{X}</rad>": r"\sqrt[3]{x}",
    f"<sSubSup>{X}<sub>{run('тр')}</sub><sup>{run('2')}</sup></sSubSup>": r"x_{\text{тр}}^{2}",
    f"<sPre><sub>{run('6')}</sub><sup>{run('14')}</sup>{X}</sPre>": "{}_{6}^{14}x",
    f'<nary><naryPr><chr val="∑"/></naryPr><sub>{run("i")}</sub>{X}</nary>': r"\sum_{i}x",
    f"<nary><sub>{run('0')}</sub><sup>{run('1')}</sup>{X}</nary>": r"\int_{0}^{1}x",
    f'<d><dPr><begChr val="["/><sepChr val=";"/></dPr>{X}{X}</d>': "[x;x)",
    f'<d><dPr><begChr val="{{"/><endChr val=""/></dPr><e><eqArr>{X}{X}</eqArr></e></d>': (
        r"\begin{cases}x\\x\end{cases}"
    ),
    f"<d><e><m><mr>{X}{X}</mr></m></e></d>": r"\left(\begin{matrix}x&x\end{matrix}\right)",
    f'<acc><accPr><chr val="\u20d7"/></accPr><e>{run("AB")}</e></acc>': r"\overrightarrow{AB}",
    f'<bar><barPr><pos val="top"/></barPr>{X}</bar>': r"\overline{x}",
    f"<func><fName>{run('tg', UPRIGHT)}</fName>{X}</func>": r"\operatorname{tg}x",
    f"<limLow><e>{run('lim', UPRIGHT)}</e><lim>{run('x→0')}</lim></limLow>": r"\lim_{x\to0}",
    run("a") + run("sin") + run("x"): r"a\sin x",
    run("9") + run(",8 ") + run("kg", UPRIGHT) + run("∙5%"): r"9{,}8\ \mathrm{kg}\cdot5\%",
}


@pytest.mark.parametrize(("equation", "tex"), EQUATIONS.items(), ids=EQUATIONS.values())
def test_an_equation_is_tex(equation, tex):
    assert texts(bare_docx(f"<p><oMath>{equation}</oMath></p>")) == [rf"\({tex}\)"]


@pytest.mark.slow
def test_every_equation_can_be_drawn():
    assert [tex for tex in EQUATIONS.values() if isinstance(typeset(tex), FormulaError)] == []


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (f"<oMath>{run('−2,5')}</oMath>", "a-2,5"),
        (
            run("aW£", '<rFonts ascii="Symbol"/>') + '<r><sym font="Symbol" char="F0CE"/></r>',
            "aαΩ≤∈",
        ),
        (
            '<r><sym font="Wingdings" char="F0FC"/><sym font="X" char="F041"/></r>',
            f"a✓{Lost.SIGN.mark}",
        ),
        (run("2", '<position val="8"/>'), "a²"),
        (run("тр", '<vertAlign val="subscript"/>'), "a⟦sub⟧тр⟦/sub⟧"),
        (run("b ", "<i/>") + run("c", '<strike/><u val="single"/>'), "a⟦i⟧b⟦/i⟧ ⟦s⟧⟦u⟧c⟦/u⟧⟦/s⟧"),
        (run("x=1", '<rFonts ascii="Consolas"/>'), "a⟦code⟧x=1⟦/code⟧"),
        ('<r><footnoteReference id="2"/></r>', "a [Note]"),
        (
            '<r><drawing><docPr descr="Leaf"/><blip embed="png"/></drawing></r>',
            "a⟦picture:word/a.png|Leaf⟧",
        ),
        ('<r><drawing><blip embed="emf"/></drawing></r>', f"a{Lost.VECTOR_PICTURE.mark}"),
        ('<r><drawing><blip link="web"/></drawing></r>', f"a{Lost.PICTURE.mark}"),
        ("<r><drawing><chart/></drawing></r>", f"a{Lost.CHART.mark}"),
        ("<r><pict><group><oval/></group></pict></r>", f"a{Lost.DRAWING.mark}"),
        ('<r><object><OLEObject ProgID="Equation.3"/></object></r>', f"a{Lost.OLD_EQUATION.mark}"),
        (r"<r><instrText> EQ \f(1;2)</instrText></r>", f"a{Lost.OLD_EQUATION.mark}"),
    ],
)
def test_a_paragraph_keeps_its_meaning_or_names_what_is_lost(content, text):
    assert [marked(line) for line in rich(f"<p>{run('a')}{content}</p>").lines] == [text]


def test_struck_text_can_be_taken_out():
    (line,) = rich(f"<p>{run('9', '<strike/>')}{run('8')}</p>").lines
    assert without_struck(line).text == "8"


def test_lines_of_code_are_one_block_unless_all_is_in_that_font():
    code = [
        f"""<p>{run(x, '<rFonts ascii="Courier New"/>')}</p>""" for x in ("if a:", "\tb", "а) c")
    ]
    lines = rich(f"<p>{run('What is printed?')}</p>{''.join(code)}").lines
    assert [line.text for line in lines[1:]] == ["⟦pre⟧if a:\n    b⟦/pre⟧", "а) ⟦code⟧c⟦/code⟧"]
    assert [line.text for line in rich("".join(code)).lines] == ["if a:", "\tb", "а) c"]


def test_a_text_box_is_read_once():
    box = f"<txbxContent><p>{run('b')}</p></txbxContent>"
    both = f"<Choice><wsp>{box}</wsp></Choice><Fallback>{box}</Fallback>"
    content = rich(f"<p>{run('a')}<r><AlternateContent>{both}</AlternateContent></r></p>")
    assert [line.text for line in content.lines] == ["a", "b"]


def test_cells_keep_their_columns_and_shading():
    shaded = f'<tc><tcPr><shd fill="FFFF00"/></tcPr><p>{run("a")}</p></tc>'
    inner = f"<tc><tbl><tr><tc><p>{run('b')}</p></tc></tr></tbl><p/></tc>"
    content = rich(f"<tbl><tr><tc><p/></tc>{shaded}</tr><tr>{inner}</tr></tbl>")
    assert [(line.text, line.table) for line in content.lines] == [("a", 1), ("b", 2)]
    empty, (cell,) = content.tables[1].rows[0]
    assert (empty, list(cell.emphasis), content.tables[1].last) == ([], [HIGHLIGHTED], 2)


def test_names_and_words_gain_no_marks():
    drawn = '<r><drawing><blip embed="png"/></drawing><footnoteReference id="2"/></r>'
    name = run("Аня", '<rFonts ascii="Consolas"/><i/>')
    assert texts(bare_docx(f"<p>{run('1. ')}{name}{drawn}</p>")) == ["1. Аня"]
