"""GIFT and Moodle XML."""

from base64 import b64encode

import pytest

from quiz.formats import read
from quiz.formats.parsing.html_text import from_html
from quiz.formats.results import AsideRole
from tests.office_files import png
from tests.quiz.formats.summary import summary
from vedaclass.files.lost import Lost


@pytest.mark.parametrize(
    ("item", "result"),
    [
        ("::t::Red?{=Mars#yes ~Io####why}", "Red? = Mars | Io"),
        ("The {~Io =Sun} is a star.", "The _____ is a star. = Sun | Io"),
        ("Two?{~%50%a ~%50%b ~%-100%c}", "Two? = a; b | c"),
        (r"a\=b \{c\} \\n?{=\~x}", r"a=b {c} \n? = ~x"),
        ("[html]10<sup>2</sup>?{#100:1}", "10²? = 100"),
        ("Range?{#1..5}", "Range? = 3"),
        ("Пи?{#3,14}", "Пи? = 3.14"),
        ("Many?{#1,000}", "Many? ! ambiguous_number"),
        ("Word?{true}", "Word? = true"),
        ("Pair{=a -> 1 =b -> 2 = -> 3}", "Pair = a -> 1; b -> 2 | 3"),
        ("None?{~a ~b}", "None? ! no_key"),
        ("Sum?{~2+2=5 =4}", "Sum? ! ambiguous_key"),
        ("Open?{=a ~b", "Open? ! braces"),
        ("Tell.{}", "Tell. = "),
        ("Who?{~a ~=b ~c}", "Who? = b | a; c"),
        ("Sum?{\n==SUM()\n~=AVG()\n}", "Sum? = =SUM() | =AVG()"),
        ("She {1:MC:~go~=goes#Yes} to {:SA:=Rome~%50%Roma}.", "She ⟦1⟧ to ⟦2⟧. = goes; Rome | go"),
        (
            "Pi is {1:NM:=3.14:0.01}\nand e is {1:NM:=2,7}",
            "Pi is ⟦1⟧ and e is ⟦2⟧ = 3.14 ± 0.01; 2.7",
        ),
        ("A {=cat} and a {~cow =dog}.", "A ⟦1⟧ and a ⟦2⟧. = cat; dog | cow"),
        ("Tick {1:MR:=a~=b~c}", "Tick ___ ! unsupported_kind"),
        (r"Is \(x \neq \frac{1}{2}\)?{T}", r"Is \(x \neq \frac{1}{2}\)? = true"),
        (r"Which?{=\(x=\frac\{1\}\{2\}\) ~$$x^{2}$$}", r"Which? = \(x=\frac{1}{2}\) | \(x^{2}\)"),
        ("Cost?{=$5 ~$6}", "Cost? = $5 | $6"),
        ("[markdown]Is **this** `a*b`?{T}", "Is ⟦b⟧this⟦/b⟧ ⟦code⟧a*b⟦/code⟧? = true"),
        ("[html]<pre>if a:\n    b</pre>{T}", "⟦pre⟧if a:\n    b⟦/pre⟧ = true"),
    ],
)
def test_a_gift_item_among_others(item, result):
    assert summary(f"One{{T}}\n\n{item}\n\nTwo{{F}}") == ["One = true", result, "Two = false"]


def question(text, kind="shortanswer"):
    return (
        f'<question type="{kind}"><questiontext format="html"><text>{text}</text></questiontext>'
        '<answer fraction="100"><text>a</text></answer></question>\n'
    )


@pytest.mark.parametrize(
    ("item", "results"),
    [
        (question("<![CDATA[<p>H<sub>2</sub>O</p>]]>"), ["H₂O = a"]),
        (question("Q&nbsp;& A: 1 < 2"), ["Q & A: 1 < 2 = a"]),
        (f"<!-- {question('Old')} -->", []),
        (question("Gaps", "cloze"), ["Gaps ! no_gaps"]),
        (question("Sum", "calculated"), ["Sum ! unsupported_kind"]),
        (question("<b>Open"), [" ! broken_off"]),
        (question("<![CDATA[Open"), [" ! broken_off"]),
        (question("Cut")[:70], [" ! broken_off"]),
    ],
)
def test_an_xml_item_among_others(item, results):
    text = f"<quiz>{question('One')}{item}{question('<![CDATA[Two]]>')}</quiz>"
    assert summary(text) == ["One = a", *results, "Two = a"]


def test_a_category_is_the_topic():
    (found,) = read("$CATEGORY: $course$/top/Sky/Sun//Moon\n\nQ{T}").questions
    assert found.topic == "Sun/Moon"


def test_a_title_above_gift_names_the_set_and_a_description_is_reported():
    titled = read("Космос, 5 класс\n\nЛёд плавает.{T}")
    assert (titled.title, len(titled.questions), len(titled.skipped)) == ("Космос, 5 класс", 1, 0)
    (aside,) = read("Сначала прочтите это.\n\nЛёд плавает.{T}").asides
    assert (aside.role, aside.source) == (AsideRole.LEFT_OUT, ("Сначала прочтите это.",))


def test_a_description_is_the_passage_of_its_category():
    story = "Петя пошёл в парк. Там он встретил Машу."
    reading = read(f"А{{T}}\n\n{story}\n\nБ{{T}}\n\nВ{{F}}\n\n$CATEGORY: x\n\nГ{{T}}")
    assert [each.passage for each in reading.questions] == ["", story, story, ""]
    assert reading.found[1].source == (story, "Б{T}")
    assert read("This test is short. Good luck!\n\nA{T}").questions[0].passage == ""


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<b>a <i>b</i></b> <u>c</u><del>d</del>", "⟦b⟧a ⟦i⟧b⟦/i⟧⟦/b⟧ ⟦u⟧c⟦/u⟧⟦s⟧d⟦/s⟧"),
        ('ду<span style="text-decoration: underline">б</span>ы', "ду⟦u⟧б⟦/u⟧ы"),
        ("x<sup>2</sup> F<sub>тр</sub>", "x² F⟦sub⟧тр⟦/sub⟧"),
        ('<font face="Symbol">a</font>a', "αa"),
        ("<ol><li><p>a</p></li><li>b</ol>c", "⟦numbers⟧a\nb⟦/numbers⟧\nc"),
        ('<ol type="a"><li>x<li>y</ol>', "a. x\nb. y"),
        ("<ul><li>a<ol><li>b</ol></ul>", "⟦list⟧a 1. b⟦/list⟧"),
        (
            '<table><caption>T</caption><tr><td colspan="2">a<td>b<tr><td><td>c<td>d</table>',
            "T\n⟦table⟧a⟦|⟧⟦|⟧b\n⟦|⟧c⟦|⟧d⟦/table⟧",
        ),
        ("<pre><code>a &lt; b<br>  c</code></pre>", "⟦pre⟧a < b\n  c⟦/pre⟧"),
        (r"<p>\(a<b \) and \(c>d\)</p>", r"\(a<b \) and \(c>d\)"),
        (r"\[x^2\] [$]y_1[/$] <anki-mathjax>z</anki-mathjax>", r"\(x^2\) \(y_1\) \(z\)"),
        ("<math><mroot><mi>&alpha;</mi><mn>3</mn></mroot></math>", r"\(\sqrt[3]{α}\)"),
        ("«math»«mover»«mi»F«/mi»«mo»§#8594;«/mo»«/mover»«/math»", r"\(\vec{F}\)"),
        (
            "<math><mo>{</mo><mtable><mtr><mtd><mi>x</mi></mtd></mtr>"
            "<mtr><mtd><mi>y</mi></mtd></mtr></mtable></math>",
            r"\(\begin{cases}x\\y\end{cases}\)",
        ),
        ("<math><mlongdiv/></math>", Lost.FORMULA.mark),
        ("<svg><text>A</text></svg>", Lost.DRAWING.mark),
    ],
)
def test_html_keeps_its_meaning(html, text):
    assert from_html(html, lambda address: "") == text


def test_a_question_whose_picture_is_absent_is_asked_about():
    (skipped,) = read(question('<![CDATA[Find x. <img src="@@PLUGINFILE@@/a.png">]]>')).skipped
    assert (skipped.details, skipped.draft.right) == ({"part": "picture"}, ["a"])


def test_an_option_may_be_a_picture():
    file = f'<file name="к.png" encoding="base64">{b64encode(png()).decode()}</file>'
    picture = f'<text>&lt;img src="@@PLUGINFILE@@/%D0%BA.png"></text>{file}</answer><answer>b'
    reading = read(question("Red?", "multichoice").replace("<text>a</text>", picture))
    (name,) = reading.pictures
    assert reading.questions[0].right == [f"⟦picture:{name}⟧"]


@pytest.mark.parametrize(
    ("kind", "tag", "options"),
    [
        ("ddwtos", "dragbox", [("b", 1), ("a", 2), ("c", 0)]),
        ("gapselect", "selectoption", [("b", 1), ("a", 1), ("c", 1), ("a", 2), ("b", 2), ("c", 2)]),
    ],
)
def test_numbered_gaps_take_their_choices(kind, tag, options):
    choices = "".join(f"<{tag}><text>{word}</text><group>1</group></{tag}>" for word in "abc")
    (found,) = read(question("[[2]] [[1]]", kind).replace("<answer", f"{choices}<answer")).questions
    assert (found.text, found.right) == ("⟦1⟧ ⟦2⟧", ["b", "a"])
    assert [(each.text, each.part) for each in found.options] == options


def test_an_anki_card_does_not_repeat_its_front():
    assert summary('#html:true\nПеру\t"Перу\n\n<hr id=""answer"">\n\n<b>Лима</b>"') == [
        "Перу = Лима"
    ]


def test_a_definition_may_run_on_but_a_lone_term_is_asked_about():
    assert summary("lion\ta cat\nthat lives in Africa\nzebra\ta horse\nsea lion\nowl\ta bird") == [
        "lion = a cat that lives in Africa",
        "zebra = a horse",
        "sea lion ! no_separator",
        "owl = a bird",
    ]
