from tests.office_files import bare_docx, docx
from vedaclass.files import load
from vedaclass.files.content import BOLD, UNDERLINED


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
