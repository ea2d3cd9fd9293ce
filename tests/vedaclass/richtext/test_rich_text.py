import random
import re
from xml.etree.ElementTree import fromstring

import pytest
from django.utils import translation

from quiz.kinds.display import show_text
from vedaclass.richtext.checking import problems
from vedaclass.richtext.markup import plain
from vedaclass.richtext.parsing import unpaired
from vedaclass.richtext.text import readable, seen_length, shortened, with_pasted_tex
from vedaclass.rooms.snapshots import on_one_line
from vedaclass.ui.templatetags.ui import rich_lines

PARTS = [
    *(f"⟦{end}{name}⟧" for end in ("", "/") for name in ("b", "i", "sup", "pre", "list", "table")),
    *("⟦|⟧", "⟦1⟧", "⟦picture:a|<x>⟧", '⟦picture:"><a⟧', "⟦what⟧", "⟦", r"\(", r"\)", r"\(x^2\)"),
    *("\n", " ", "word", "<script>", '"', "&", ","),
]


def test_plain_text_has_small_indices_and_keeps_tex():
    assert plain("H⟦sub⟧2⟦/sub⟧O, 10⟦sup⟧−3⟦/sup⟧ ⟦b⟧м⟦/b⟧") == "H₂O, 10⁻³ м"
    assert plain(r"F⟦sub⟧тр⟦/sub⟧ = \(\mu N\) ⟦1⟧⟦picture:a⟧") == r"F\(_{тр}\) = \(\mu N\) ___"


def test_the_readable_form_is_one_line_without_marks():
    text = "⟦picture:a|A cat⟧⟦table⟧t⟦|⟧1\nv⟦|⟧\\(\\frac{1}{2}\\)⟦/table⟧"
    assert readable(text) == "A cat t | 1 v | 1/2"
    assert seen_length(r"⟦b⟧ab⟦/b⟧\(\alpha\)") == 3


def test_shortening_cuts_no_mark_or_formula():
    assert shortened("⟦b⟧abcdefgh⟦/b⟧", 5) == "⟦b⟧abcd…⟦/b⟧"
    assert shortened(r"ab \(a+b+c\) d", 6) == "ab …"
    assert shortened(r"\(a+b+c\)", 3) == r"\(a+b+c\)"


@pytest.mark.parametrize(
    ("pasted", "stored"),
    [
        ("$x^2$ и $a$", r"\(x^2\) и \(a\)"),
        ("$$\\frac{1}\n{2}$$", r"\(\frac{1} {2}\)"),
        ("$5$, $2+3$", r"\(5\), \(2+3\)"),
        (r"\[ y = 2x + 1 \]", r"\(y = 2x + 1\)"),
        (r"$5 or $6, if $v_0$", r"$5 or $6, if \(v_0\)"),
    ],
)
def test_pasted_tex_becomes_a_formula(pasted, stored):
    assert with_pasted_tex(pasted) == stored


@pytest.mark.parametrize(
    "text",
    [
        *("$5 or $6", "5$ or 6$", "$5-$6", "=$A$1+$B$2", "=СУММ($A1:$B2)", "$a+$b", r"\[1\]"),
        *("⟦code⟧$x^2$⟦/code⟧", "$my_var$", "US$5, A$7", "$5, or 6$", "$5/kg, $x", r"\[a\]"),
    ],
)
def test_money_cells_and_code_are_not_tex(text):
    assert with_pasted_tex(text) == text


def test_what_is_no_mark_looks_as_before():
    assert show_text("2*3*4, $5 or $6, <b> ⟦x⟧") == "2*3*4, $5 or $6, &lt;b&gt; ⟦x⟧"


def test_code_keeps_its_spaces_in_a_snapshot():
    code = "\n".join(["if a:", *["    print(r'\\(x\\)')"] * 8])
    assert on_one_line(show_text(f"⟦pre⟧{code}⟦/pre⟧")).count("&#10;    print") == 8


def test_a_gap_is_a_numbered_blank_or_what_the_caller_draws():
    assert 'aria-label="Gap 2">(2)<' in show_text("a ⟦2⟧")
    assert show_text("a ⟦2⟧", gap=lambda number: f"<{number}>") == "a &lt;2&gt;"


def test_a_version_from_another_tab_is_shown_without_marks():
    assert "<i>a</i>&#10;&lt;" in rich_lines("⟦i⟧a⟦/i⟧\n<")
    assert rich_lines("a\n<") == "a<br>&lt;"


def test_only_a_picture_without_words_is_large():
    assert "alone" in show_text("⟦picture:a|Cat⟧")
    assert "alone" not in show_text("⟦picture:a⟧ Cat")


def test_any_jumble_of_marks_is_well_formed_and_lets_nothing_out():
    chance = random.Random(1)
    for _ in range(300):
        text = "".join(chance.choices(PARTS, k=12))
        html = re.sub("(<img [^>]*|<wbr)>", r"\1/>", show_text(text, chance.choice([0, 8])))
        tags = {each.tag for each in fromstring(f"<span>{html}</span>").iter()}
        assert tags <= {"span", "b", "i", "sup", "code", "img", "svg", "path"}, text
        assert "\n" not in readable(text)


def test_the_check_names_what_is_wrong():
    assert problems(r"⟦b⟧a⟦/b⟧ \(x\) ⟦code⟧\(⟦/code⟧") == []
    assert unpaired("⟦b⟧a⟦/i⟧") == ["⟦b⟧", "⟦/i⟧"]
    assert problems(r"⟦b⟧\(\fraq 1\) ⟦x⟧ \(y") == [
        "The mark ⟦b⟧ has no pair.",
        r"The formula “\fraq 1” cannot be shown: the command \fraq is not supported.",
        "The mark ⟦x⟧ is unknown.",
        r"The formula “\(y” is empty or is not closed.",
    ]
    with translation.override("ru"):
        assert "у фигурной скобки нет пары" in problems(r"\(x^{2\)", drawing=False)[0]


@pytest.mark.parametrize("drawing", [False, True])
def test_a_sign_that_the_font_lacks_is_named(drawing):
    assert "the sign 中 cannot" in problems(r"\(x_{中}\)", drawing=drawing)[0]
