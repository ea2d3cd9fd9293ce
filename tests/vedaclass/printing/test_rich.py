import random

import pypdfium2

from vedaclass.printing.document import PAPERS, grid, pdf, text_page
from vedaclass.printing.rich import natural_width, rich
from vedaclass.printing.text import style

LOOK = style(11)


def printed(*story):
    pages = [text_page("all", PAPERS["a4"], "")]
    document = pypdfium2.PdfDocument(pdf("", "ru", PAPERS["a4"], pages, list(story)))
    return ["".join(page.get_textpage().get_text_range().split()) for page in document]


def test_words_lists_tables_and_gaps_are_printed_without_marks():
    text = "⟦i⟧Да⟦/i⟧ <b> ⟦1⟧⟦numbers⟧раз\nдва⟦/numbers⟧⟦table⟧t⟦|⟧5⟦/table⟧⟦picture:a|кот⟧"
    assert "Да<b>(1)1.раз2.дваt5[кот]" in printed(rich(text, LOOK))[0]


def test_a_line_is_as_high_as_its_fraction():
    usual, high = (rich(text, LOOK).wrap(200, 0)[1] for text in ("⟦b⟧a⟦/b⟧", r"\(\frac{a}{b}\)"))
    assert usual == LOOK.leading < high * 0.7


def test_nothing_is_wider_than_its_column():
    text = r"\(\frac{a+b+c+d+e+f}{2}\) " + "ш" * 30 + "⟦table⟧" + "long⟦|⟧" * 9
    assert natural_width(text, 11) > 200
    assert max(line.width for line in rich(text, LOOK).lines_in(60)) <= 60.01


def test_a_long_text_runs_over_pages_even_in_a_table():
    text = "строка \\(x\\)\n" * 70
    for flowable in (rich(text, LOOK), grid([[rich(text, LOOK), "a"]], [200, 50])):
        pages = printed(flowable)
        assert (len(pages), "".join(pages).count("строка")) == (2, 70)


def test_any_jumble_of_marks_prints():
    parts = ["⟦table⟧", "⟦/table⟧", "⟦|⟧", "⟦pre⟧", "⟦list⟧", "⟦sub⟧", "⟦1⟧", r"\(x\)", r"\(x^\)"]
    parts += ["\n", " ", "\t", "a-b", "\u00ad", "😀", "⟦picture:../a⟧"]
    chance = random.Random(1)
    texts = ["".join(chance.choices(parts, k=8)) + "Z" for _ in range(60)]
    assert "".join(printed(*(rich(text, LOOK, "1.") for text in texts))).count("Z") == 60
