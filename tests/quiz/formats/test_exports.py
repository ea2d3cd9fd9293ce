"""What we export comes back equal, but for what the export said it could not hold."""

import csv
from collections import Counter
from dataclasses import replace
from io import BytesIO, StringIO

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from quiz.faults import one_line, tidy
from quiz.formats import WRITERS, Loss, read, write
from quiz.kinds.gaps.key import Gap, options_for
from quiz.kinds.registry import faults
from quiz.questions import AGE_BANDS, Kind, Option, Question
from tests.office_files import png

PICTURES = {"red.png": png(), "blue.png": png("blue")}
PIECES = [
    *"=~#{}:\\%*+-@'\",;|/<>&[]_?.ё1 \n",
    *("Марс", "star", "n", "->", "::", "//", "####", "<b>", "&amp;", "[html]", "]]>", "true"),
    *("_x000D_", "а) ", "1,3", "Ответ: ", "Question", "#NAME?", "{{c1::x}}", "```", "top", "😀"),
]
texts = st.lists(st.sampled_from(PIECES), max_size=5).map("".join)
words = texts.map(one_line).filter(bool)


@st.composite
def questions(draw):
    kind, fields = draw(st.sampled_from(WRITERS["xlsx"].kinds)), {}
    names = draw(st.lists(words, min_size=2, max_size=5, unique=True))
    options = [Option(name) for name in names]
    if kind in (Kind.CHOICE, Kind.MULTI):
        most = 1 if kind is Kind.CHOICE else 5
        right = draw(st.sets(st.sampled_from(names), min_size=1, max_size=most))
        options = [Option(name, name in right) for name in names]
    elif kind is Kind.TRUEFALSE:
        options = [Option(draw(st.sampled_from(["true", "false"])))]
    elif kind is Kind.TEXT:
        options = options[: draw(st.integers(1, 2))]
    elif kind is Kind.NUMBER:
        options = [Option(f"{draw(st.decimals(-9999, 9999, places=3)):f}")]
        fields = {"tolerance": draw(st.sampled_from([0.0, 0.1, 1e-7, 25.0])), "unit": draw(texts)}
    elif kind is Kind.MATCH:
        options = [Option(name, match=draw(words)) for name in [*names, *[""] * (len(names) % 2)]]
    if picture := draw(st.sampled_from(["", "", *PICTURES])):
        fields |= {"picture": picture, "picture_description": draw(texts)}
    fields |= {"explanation": draw(texts), "topic": draw(texts), "verbatim": draw(st.booleans())}
    fields["age"] = draw(st.sampled_from(["", *AGE_BANDS]))
    return tidy(Question(kind, draw(texts) + draw(words), tuple(options), **fields))


def without(question, losses):
    blank = {"explanation": "", "topic": "", "age": "", "unit": "", "verbatim": False}
    question = replace(question, **{key: blank[key] for key in blank if key in losses})
    if Loss.PICTURE in losses:
        question = replace(question, picture="", picture_description="")
    if Loss.MODEL_ANSWER in losses:
        question = replace(question, options=())
    if Loss.OTHER_ANSWERS in losses:
        question = replace(question, options=question.options[:1])
    return question


@pytest.mark.parametrize("format", WRITERS)
@settings(derandomize=True, max_examples=40, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(questions().filter(lambda each: not faults(each)), min_size=1, max_size=4), texts)
def test_an_export_comes_back_equal(format, sent, title):
    export = write(format, sent, title, PICTURES)
    losses = [export.losses.get(at, ()) for at in range(len(sent))]
    kept = [x for x in zip(sent, losses, strict=True) if not any(y.leaves_out for y in x[1])]
    if not kept:
        return
    reading = read(export.data)
    assert reading.skipped == []
    for (question, lost), back in zip(kept, reading.questions, strict=True):
        if Loss.AS_CARD in lost or Loss.AS_CHOICE in lost:
            assert back.text.startswith(question.text)
            continue
        question = without(question, lost)
        assert reading.pictures.get(back.picture) == PICTURES.get(question.picture)
        if WRITERS[format].for_pupils and question.kind in (Kind.CHOICE, Kind.MULTI):
            assert Counter(back.options) == Counter(question.options)
            back = replace(back, options=question.options)
        assert replace(back, picture="") == replace(question, picture="")


RICH = r"⟦b⟧Why⟦/b⟧ \(\frac{1}{2}\) ⟦picture:red.png|a ball⟧"
WITH_PARTS = [
    Question(Kind.CHOICE, RICH, (Option("⟦picture:blue.png⟧"), Option("a⟦u⟧b⟦/u⟧", False))),
    Question(Kind.TEXT, "⟦pre⟧if a:\n    b⟦/pre⟧", (Option("5"),), passage=f"One.\n{RICH}"),
    Question(Kind.GAPS, "⟦1⟧ and ⟦2⟧", options_for([Gap(["a", "b"]), Gap(["c"], ["d"])], ["e"])),
    Question(Kind.SORTING, "Sort", tuple(Option(a, match=b) for a, b in ["1x", "2y", ("", "z")])),
    Question(
        Kind.LABELS,
        "Label",
        (Option("a -> b", spot=(12.5, 0.0)), Option("spare", False)),
        picture="red.png",
    ),
    Question(Kind.OPEN, "Why?", (Option("So."), Option("And so."))),
    Question(Kind.OPEN, "How?", ()),
]


def test_our_sheet_holds_marks_passages_and_every_kind():
    export = write("xlsx", WITH_PARTS, "", PICTURES)
    reading = read(export.data)
    names = {picture: name for name, picture in PICTURES.items()}
    back = [x.with_pictures(lambda name: names[reading.pictures[name]]) for x in reading.questions]
    assert (export.losses, back) == ({}, WITH_PARTS)
    assert set(WRITERS["xlsx"].kinds) == set(Kind)


def test_kahoot_is_given_plain_words_and_each_loss_is_named():
    export = write("kahoot", [choice(RICH, "a", "b", passage="Look.")], "", PICTURES)
    assert set(export.losses[0]) == {Loss.PICTURE, Loss.FORMATTING, Loss.PASSAGE}
    assert read(export.data).questions[0].text == "Look.\nWhy 1/2"


def choice(text, *options, **fields):
    return Question(
        Kind.CHOICE, text, tuple(Option(x, not at) for at, x in enumerate(options)), **fields
    )


@pytest.mark.parametrize("format", WRITERS)
def test_a_kind_that_the_format_does_not_list_is_left_out_and_reported(format):
    red = choice("Which planet is red?", "Mars", "Venus")
    export = write(format, [replace(red, kind="hotspot", text="Tap on Mars"), red])
    assert export.losses[0] == (Loss.KIND,)
    assert [each.right for each in read(export.data).questions] == [["Mars"]]


@pytest.mark.parametrize("format", ["xlsx", "kahoot", "csv", "anki"])
@pytest.mark.parametrize("text", ["=1+1", "+1+1", "-1+1", "@SUM(A1)", " \t=A1"])
def test_no_cell_is_a_formula(format, text):
    data = write(format, [choice(text, text, "b", explanation=text, topic=text)], text).data
    if format in ("xlsx", "kahoot"):
        cells = [cell for row in load_workbook(BytesIO(data)).active for cell in row]
        assert {cell.data_type for cell in cells if cell.value == text.strip()} == {"s"}
    else:
        rows = csv.reader(StringIO(data.decode()), delimiter="," if format == "csv" else "\t")
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


def test_an_export_says_what_it_could_not_hold():
    sent = [
        choice("Fine", "a", "b"),
        choice("Five", *"abcde"),
        choice("x" * 121, "a", "b"),
        Question(Kind.TEXT, "Typed", (Option("a"),)),
        choice("Explained", "a", "b", explanation="Why"),
        choice("Alone", "a"),
    ]
    assert write("kahoot", sent).losses == {
        1: (Loss.OPTIONS,),
        2: (Loss.TOO_LONG,),
        3: (Loss.KIND,),
        4: (Loss.EXPLANATION,),
        5: (Loss.INVALID,),
    }


def test_gift_is_written_as_moodle_wants_it():
    three = Question(Kind.MULTI, "Three", tuple(Option(x, x != "d") for x in "abcd"))
    data = write("gift", [three, Question(Kind.NUMBER, "None", (Option("0"),))]).data
    assert data.startswith(b"$CATEGORY")
    assert data.count(b"~%33.33333%") == 3
    assert b"#=0:0" in data


@pytest.mark.parametrize("format", ["gift", "moodle-xml", "kahoot"])
def test_the_right_options_place_tells_nothing(format):
    sent = [choice(f"Question {n}?", "Mars", "Venus", "Earth", "Io") for n in range(80)]
    back = read(write(format, sent).data).questions
    assert [each.right for each in back] == [["Mars"]] * 80
    places = Counter([option.right for option in each.options].index(True) for each in back)
    assert len(places) == 4 and max(places.values()) < 32


@pytest.mark.parametrize(("last", "shuffles"), [("Io", b"true"), ("None of the above", b"false")])
def test_moodle_shuffles_unless_an_option_needs_its_place(last, shuffles):
    data = write("moodle-xml", [choice("Which?", "Mars", "Venus", last)]).data
    assert b"<shuffleanswers>%s<" % shuffles in data


@pytest.mark.parametrize("format", ["gift", "moodle-xml", "kahoot"])
def test_options_that_name_others_keep_their_order(format):
    sent = choice("Which?", "Mars", "Venus", "Io", "A and B")
    assert read(write(format, [sent]).data).questions == [sent]


@pytest.mark.parametrize("format", ["gift", "moodle-xml"])
def test_moodle_is_given_a_fraction_as_a_decimal(format):
    data = write(format, [Question(Kind.NUMBER, "A quarter?", (Option("1/4"),))]).data
    assert read(data).questions[0].right == ["0.25"]


def test_an_anki_card_does_not_show_an_ordering_solved():
    steps = Question(Kind.ORDER, "Smallest first", tuple(map(Option, "123")))
    front = read(write("anki", [steps]).data).questions[0].text
    assert [sign for sign in front if sign.isdigit()] != list("123")
