"""Sorting and labels: marking part by part, the log, and what is shown and printed."""

import random
from dataclasses import replace
from itertools import combinations, product
from math import dist

import pytest

from quiz.editor.forms import QuestionForm
from quiz.faults import Fault
from quiz.kinds.components import UI
from quiz.kinds.labels.layout import RADIUS, lay_out
from quiz.kinds.paper import WorksheetTask
from quiz.kinds.registry import faults, kind_of
from quiz.kinds.rules import AnswerProblem, MarkingContext
from quiz.marking import UnreadableAnswer, mark, present, solution
from quiz.questions import Kind, Option, Question
from tests.quiz.bank.questions import BODIES, COMET
from vedaclass.ui.jinja import render_macro

HOW = MarkingContext("en", (), (), False)


def sorting(*pairs):
    return Question(Kind.SORTING, "Sort", tuple(Option(a, match=b) for a, b in pairs))


def labels(*texts, spare=()):
    placed = (Option(text, spot=(10 * at, 50)) for at, text in enumerate(texts))
    return replace(COMET, options=(*placed, *(Option(text, False) for text in spare)))


def every_answer(question, seed):
    count, parts = len(present(question, seed).options), len(kind_of(question).parts(question))
    for given in product(map(str, range(count)), repeat=parts):
        if question.kind is Kind.SORTING or len(set(given)) == parts:
            yield given, mark(question, seed, given, language="en")


HOMONYMS = sorting(("run", "Nouns"), ("cat", "Nouns"), ("run", "Verbs"), ("", "Adverbs"))
LUNGS = labels("lung", "heart", "lung", spare=["liver"])
SIGNS = sorting(("a; b → c", "x"), ("b", "x; b → x"), ("→", "x;"))


@pytest.mark.parametrize(("question", "ways"), [(BODIES, 1), (HOMONYMS, 2), (LUNGS, 2), (SIGNS, 1)])
def test_equal_pieces_are_marked_alike_and_no_shuffle_shows_in_the_log(question, ways):
    assert faults(question) == []
    logs = [sorted((x.answer, x.right) for _, x in every_answer(question, n)) for n in range(4)]
    assert all(each == logs[0] for each in logs)
    assert [answer for answer, right in logs[0] if right] == [solution(question, 0).answer] * ways


@pytest.mark.parametrize("question", [BODIES, COMET, SIGNS])
def test_the_log_tells_which_parts_were_right_whatever_signs_they_have(question):
    kind, key = kind_of(question), solution(question, 3).given
    shown = [" → ".join(pair) for pair in kind.shown_pairs(question, 3)]
    for given, marked in every_answer(question, 3):
        told = zip(
            kind.parts(question), kind.parts_right(question, marked.answer, HOW), strict=True
        )
        assert dict(told) == {part: given[at] == key[at] for at, part in enumerate(shown)}
    assert not any(kind.parts_right(question, "", HOW))


def test_of_equal_items_the_one_in_the_wrong_group_is_the_mistake():
    marked = mark(HOMONYMS, 1, ["1"] * 3, language="en")
    assert kind_of(HOMONYMS).parts_right(HOMONYMS, marked.answer, HOW) == [False, False, True]
    assert kind_of(HOMONYMS).mistakes_in(HOMONYMS, marked.answer) == "run → Verbs; cat → Verbs"


@pytest.mark.parametrize(
    ("given", "code"),
    [
        (["0", ""], AnswerProblem.INCOMPLETE),
        (["1", "1"], AnswerProblem.REPEATED),
        (["0", "3"], AnswerProblem.NOT_AN_OPTION),
    ],
)
def test_half_an_answer_costs_nothing(given, code):
    with pytest.raises(UnreadableAnswer) as error:
        mark(COMET, 1, given, language="en")
    assert error.value.code is code


def test_what_is_sent_before_the_reveal_is_the_same_for_another_key():
    def sent(question, seed):
        shown, macros = present(question, seed), ("prompt", "answer_inputs", "shown_options")
        return [render_macro("kinds/question.html", each, shown) for each in macros]

    other_groups = sorting(("Mars", "Stars"), ("Sirius", "Planets"), ("Vega", "Planets"))
    for seed in range(5):
        assert sent(BODIES, seed) == sent(replace(other_groups, text=BODIES.text), seed)
        assert sent(labels(*"ab", spare="c"), seed) == sent(labels(*"ca", spare="b"), seed)


@pytest.mark.parametrize(
    ("question", "fault"),
    [
        (sorting("aX", "bX"), Fault.BAD_GROUPS),
        (sorting(*zip("abcdefg", "1234567", strict=True)), Fault.BAD_GROUPS),
        (sorting("aX", ("b", "")), Fault.BAD_GROUPS),
        (sorting("aX", ("", "Y")), Fault.TOO_FEW_OPTIONS),
        (replace(COMET, picture=""), Fault.NO_PICTURE),
        (replace(COMET, options=(*COMET.options, Option("dust"))), Fault.BAD_SPOT),
        (replace(COMET, options=(*COMET.options, Option("dust", spot=(5, 101)))), Fault.BAD_SPOT),
        (labels("a", ""), Fault.EMPTY_OPTION),
        (labels("a", "a"), Fault.TOO_FEW_OPTIONS),
        (labels(spare="ab"), Fault.NO_KEY),
    ],
)
def test_an_unusable_question_says_why_and_can_still_be_previewed(question, fault):
    assert faults(question) == [fault]
    assert render_macro("kinds/question.html", "answer_inputs", present(question, 1))


def test_the_editor_keeps_an_empty_group_and_asks_about_two_of_one_name():
    typed = {"kind": "sorting", "text": "Sort", "group0": "X", "items0": "a\nb", "group2": "Y"}
    form = QuestionForm(typed, language="en", shown=BODIES)
    assert form.is_valid() and form.question == sorting("aX", "bX", ("", "Y"))
    twice = QuestionForm(typed | {"group1": "X ", "items1": "c"}, language="en", shown=BODIES)
    assert twice.non_field_errors() == ["Two groups have the same name."]


def test_the_key_on_paper_allows_either_of_equal_pieces():
    def key(question):
        task = WorksheetTask(question, present(question, 1), solution(question, 1))
        return UI[question.kind].paper_key(task)[0].replace("\xa0", " ")

    def names(wanted, texts, signs):
        return "/".join(sign for sign, text in zip(signs, texts, strict=False) if text == wanted)

    lung, heart = (names(x, present(LUNGS, 1).options, "ABCD") for x in ("lung", "heart"))
    assert key(LUNGS) == f"1 – {lung}, 2 – {heart}, 3 – {lung}" and len(lung) == 3
    run = names("run", present(HOMONYMS, 1).left, "123")
    assert key(HOMONYMS).endswith(f"; Verbs: {run}; Adverbs: –") and len(run) == 3


@pytest.mark.parametrize("size", [(600, 500), (1200, 60), (1, 1200)])
def test_numbers_cover_neither_each_other_nor_a_spot(size):
    chance = random.Random(1)
    scattered = tuple((chance.uniform(0, 100), chance.uniform(0, 100)) for _ in range(26))
    for spots in (scattered, ((0, 100),) * 26):
        diagram = lay_out(size, spots)
        left, top, across, down = diagram.frame
        discs = [pin.disc for pin in diagram.pins]
        assert all(dist(a, b) > 2 * RADIUS for a, b in combinations(discs, 2))
        assert all(dist(disc, pin.spot) > RADIUS for disc in discs for pin in diagram.pins)
        assert all(RADIUS < x - left < across - RADIUS for x, _ in discs)
        assert all(RADIUS < y - top < down - RADIUS for _, y in discs)
