"""Marks, pictures, passages and the kinds with parts, written out and read back."""

from dataclasses import replace

import pytest

from quiz.formats import Loss, read, write
from quiz.kinds.gaps.key import Gap, options_for
from quiz.questions import Kind, Option, Question
from tests.office_files import png

PICTURES = {"red.png": png(), "blue.png": png("blue")}
RICH = (
    "⟦b⟧Find ⟦i⟧x⟦/i⟧⟦/b⟧ if \\(x \\neq \\frac{a<b}{2}\\), for $a$ <b> [[1]] F⟦sub⟧тр⟦/sub⟧:\n"
    "⟦pre⟧if a:\n    b = {1}⟦/pre⟧\n⟦table⟧⟦|⟧a\n1⟦|⟧⟦u⟧2⟦/u⟧⟦/table⟧\n⟦numbers⟧one\ntwo⟦/numbers⟧"
)
CHOICE = Question(Kind.CHOICE, RICH, (Option("ду⟦u⟧б⟦/u⟧"), Option(r"\(x^{2}\) <br>", False)))
TRUE = Question(Kind.TRUEFALSE, "Is it?", (Option("true"),))
PICTURED = replace(
    CHOICE,
    text="Which?",
    options=(Option("⟦picture:red.png|A⟧"), Option("⟦picture:blue.png⟧", False)),
)
MIXED = Question(Kind.GAPS, "⟦1⟧ ⟦2⟧", options_for([Gap(["a"]), Gap(["b"], ["c"])], ["d"]))
IN_BOTH = [
    replace(CHOICE, explanation=RICH),
    replace(TRUE, passage=RICH),
    replace(TRUE, passage=RICH, topic="Other"),
    TRUE,
    replace(TRUE, passage="Short?"),
    Question(Kind.TEXT, "Seven?", (Option("7"),)),
    Question(Kind.OPEN, "Why?", (), explanation="So"),
    Question(Kind.ORDER, "Order", (Option(r"\(z\)"), Option("⟦b⟧a⟦/b⟧"), Option("m"))),
    Question(Kind.SORTING, "Sort", (Option("⟦i⟧a⟦/i⟧", match="A"), Option("b", match="B"))),
    Question(Kind.GAPS, "She ⟦1⟧ home.", options_for([Gap(["goes"], ["go"])])),
    Question(Kind.GAPS, "It is ⟦1⟧", options_for([Gap(["7", "seven"])])),
]
IN_XML = [
    PICTURED,
    replace(TRUE, text="Is it ⟦picture:red.png⟧", passage="⟦picture:blue.png⟧"),
    replace(TRUE, text="⟦picture:red.png⟧ is?", picture="blue.png", picture_description="$5"),
    Question(Kind.OPEN, "Why?", (Option("As ⟦b⟧so⟦/b⟧."), Option("And so."))),
    Question(
        Kind.GAPS,
        "{1:SA:=x} ⟦1⟧, ⟦2⟧, ⟦3⟧",
        options_for([Gap(["=a}#~*&<"]), Gap(["3.14 ± 0.01"]), Gap([r"\(\frac{1}{2}\)"], ["%5%"])]),
    ),
    Question(Kind.GAPS, "⟦1⟧ [[2]] ⟦2⟧", options_for([Gap(["z"]), Gap(["z"])], ["a"])),
    Question(Kind.GAPS, "⟦1⟧ ⟦2⟧", options_for([Gap(["b"]), Gap(["a"])], [])),
    Question(
        Kind.LABELS,
        "Label",
        (Option("b", spot=(25.0, 50.0)), Option("a", spot=(75.0, 0.0)), Option("c", False)),
        picture="red.png",
    ),
]


def unshuffled(question):
    if question.kind is not Kind.CHOICE:
        return question
    return replace(question, options=tuple(sorted(question.options, key=lambda x: not x.right)))


@pytest.mark.parametrize(("format", "sent"), [("gift", IN_BOTH), ("moodle-xml", IN_BOTH + IN_XML)])
def test_moodle_formats_come_back_equal(format, sent):
    export = write(format, sent, "", PICTURES)
    reading = read(export.data)
    assert (export.losses, reading.skipped) == ({}, [])
    names = {picture: name for name, picture in PICTURES.items()}
    for question, back in zip(sent, reading.questions, strict=True):
        assert unshuffled(back.with_pictures(lambda x: names[reading.pictures[x]])) == question


@pytest.mark.parametrize(
    ("format", "question", "losses"),
    [
        ("gift", PICTURED, [Loss.PICTURE_ANSWER]),
        ("gift", replace(TRUE, passage="A ⟦picture:red.png⟧"), [Loss.PICTURE]),
        ("gift", MIXED, [Loss.KIND]),
        ("gift", IN_XML[3], [Loss.MODEL_ANSWER]),
        ("moodle-xml", MIXED, [Loss.BANK]),
        ("moodle-xml", replace(IN_XML[-1], picture_description="A leaf"), [Loss.DESCRIPTION]),
        (
            "moodle-xml",
            replace(TRUE, kind=Kind.TEXT, options=CHOICE.options[:1]),
            [Loss.FORMATTING],
        ),
        ("anki", replace(CHOICE, options=(Option("⟦u⟧a⟦/u⟧b"), Option("ab", False))), [Loss.SIGNS]),
    ],
)
def test_each_loss_is_named(format, question, losses):
    assert write(format, [question], "", PICTURES).losses == {0: tuple(losses)}


def test_a_card_is_plain_words_with_its_passage():
    card = Question(Kind.TEXT, r"⟦b⟧Name⟦/b⟧ \(\frac{1}{2}\)", (Option("half"),), passage="Read.")
    export = write("anki", [card])
    assert export.losses == {0: (Loss.PASSAGE, Loss.FORMATTING)}
    assert export.data.decode().endswith("Read.<br>Name 1/2\thalf\n")
