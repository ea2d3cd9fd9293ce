"""Rich text, passages and parts, in questions of every kind."""

from dataclasses import replace

import pytest

from quiz.faults import Fault, tidy
from quiz.kinds.registry import RULES, faults
from quiz.kinds.rules import MarkingContext
from quiz.marking import mark, present
from quiz.questions import Kind, Option, Question
from tests.quiz.bank.questions import MOONS, RED, card
from tests.quiz.kinds.samples import choice, gapped
from tests.quiz.kinds.test_contract import drawn

HOW = MarkingContext("en", (), (), False)


def test_limits_count_what_is_seen():
    assert faults(replace(RED, text="⟦b⟧word⟦/b⟧ " * 150)) == []
    assert faults(replace(RED, text="⟦b⟧⟦/b⟧" * 1000 + "?")) == [Fault.TEXT_TOO_LONG]
    assert faults(replace(RED, passage="a" * 6001)) == [Fault.PASSAGE_TOO_LONG]


def test_a_mark_with_no_pair_is_a_fault_and_old_signs_are_not():
    assert faults(replace(RED, passage="⟦b⟧bold")) == [Fault.BROKEN_MARKS]
    assert faults(replace(RED, text=r"What do \( and ⟦x⟧ mean?")) == []


def test_tidying_keeps_the_layout_of_code_and_tables():
    code, table = "⟦pre⟧if a:\n\n    b⟦/pre⟧", "⟦table⟧a⟦|⟧b\nc⟦|⟧d⟦/table⟧"
    tidied = tidy(choice(f" Run  it: \n\n{code} ", code, table, "a \n b", passage=" a \n b"))
    assert (tidied.text, tidied.passage) == (f"Run it:\n{code}", "a\nb")
    assert [each.text for each in tidied.options] == [code, table, "a b"]


def test_all_of_the_above_stays_last_in_bold():
    question = choice("?", "⟦b⟧All of the above⟦/b⟧", "one", "two")
    assert {present(question, seed).options[-1] for seed in range(9)} == {question.right[0]}


def test_pairs_that_a_select_cannot_show_come_from_a_tray():
    rich = MOONS.map_texts(lambda text: text.replace("Mars", r"\(x^2\)"))
    assert "<select" in drawn("answer_inputs", present(MOONS, 1))
    assert "<select" not in drawn("answer_inputs", present(rich, 1))


@pytest.mark.parametrize(
    ("kind", "options", "given", "right"),
    [
        (Kind.MATCH, MOONS.options, "Phobos → Mars; Titan → Venus", [True, False]),
        (Kind.ORDER, map(Option, ("a", "a → b", "c")), "c → a → b → a", [False, True, False]),
    ],
)
def test_which_parts_were_missed(kind, options, given, right):
    assert RULES[kind].parts_right(Question(kind, "?", tuple(options)), given, HOW) == right


def test_equal_words_in_different_gaps_keep_their_own_ids():
    old = gapped("[*a|b] [*a|b]")
    new = replace(old, options=tuple(replace(each, id=0) for each in old.options[::-1]))
    assert [each.id for each in new.with_ids_of(old).options] == [4, 3, 2, 1]


def test_marks_do_not_change_what_a_typed_question_asks():
    assert present(card("⟦b⟧кошка⟦/b⟧", "⟦i⟧cat⟦/i⟧"), 1).to_translate
    assert not present(card("скорость", r"\(\frac{s}{t}\)"), 1).to_translate
    decimal = card(r"Write \(\frac{3}{4}\) as a decimal", "0.75")
    assert not mark(decimal, 1, ["3/4"], language="en").right
