"""An option is known by its id, whatever its text."""

from dataclasses import replace

import pytest

from quiz.asking.counting import Log
from quiz.marking import mark, present, solution
from quiz.questions import Kind, Option, Question
from tests.cast import make_class, make_set
from tests.quiz.bank.questions import GIANTS, MOONS, OUTWARDS, RED, log

SEEDS = range(40)


def ordering(texts):
    return Question(Kind.ORDER, "?", tuple(map(Option, texts)))


def ids(question):
    return [each.id for each in question.options]


@pytest.mark.parametrize(
    ("edited", "kept"),
    [
        ("cab", [3, 1, 2]),
        ("aXc", [1, 2, 3]),
        ("cXa", [3, 2, 1]),
        ("bc", [2, 3]),
        ("Xabc", [4, 1, 2, 3]),
        ("bcX", [2, 3, 4]),
        ("aabc", [1, 4, 2, 3]),
    ],
)
def test_ids_survive_editing_and_storing(edited, kept):
    question = ordering(edited).with_ids_of(ordering("abc"))
    assert ids(Question.from_json(question.to_json())) == kept
    assert question.to_json(ids=False) == ordering(edited).to_json()


def test_a_pair_is_known_by_either_side():
    pairs = (Option("", match="Venus"), Option("Rhea", match="Saturn"), Option("Phobos", match="M"))
    assert ids(Question(Kind.MATCH, "?", pairs).with_ids_of(MOONS)) == [3, 2, 1]


def test_a_question_that_was_never_rearranged_is_stored_as_in_the_first_release():
    assert RED.to_json()["options"][0] == {"text": "Venus", "right": False, "match": ""}


@pytest.mark.parametrize(
    ("question", "shown"),
    [
        (RED, "Mars Neptune Venus"),
        (GIANTS, "Saturn Jupiter Earth"),
        (MOONS, "Phobos Titan Saturn Venus Mars"),
        (OUTWARDS, "Mercury Uranus Earth"),
    ],
)
def test_a_seed_shows_the_order_that_it_showed_in_the_first_release(question, shown):
    presented = present(question, "seed 1.1")
    assert " ".join(presented.left + presented.options) == shown


@pytest.mark.parametrize(
    "question",
    [
        Question(Kind.CHOICE, "?", (Option(""), Option("", False), Option("", False))),
        Question(Kind.MULTI, "?", (Option(""), Option(""), Option("", False))),
        ordering([""] * 3),
        Question(Kind.MATCH, "?", tuple(map(Option, "abc"))),
    ],
    ids=lambda question: question.kind,
)
def test_options_with_no_text_are_told_apart(question):
    assert len({solution(question, seed).positions for seed in SEEDS}) > 2
    for seed in SEEDS:
        solved = solution(question, seed)
        assert mark(question, seed, solved.given, language="en").right
        wrong = mark(question, seed, [str((at + 1) % 3) for at in solved.positions], language="en")
        assert not wrong.right and wrong.answer != solved.answer


def test_options_that_look_the_same_are_marked_alike():
    twins = Question(Kind.CHOICE, "?", (Option("a"), Option("a", False), Option("b", False)))
    assert ids(twins) == [1, 2, 3]
    for at, text in enumerate(present(twins, 1).options):
        assert mark(twins, 1, [str(at)], language="en").right == (text == "a")


def test_new_ids_do_not_split_a_question_in_reports(owner):
    fifth = make_class(owner)
    rearranged = replace(RED, options=tuple(replace(x, id=x.id + 5) for x in RED.options))
    for question in (RED, rearranged):
        log(fifth, make_set(owner, "Sky", "en", [question]).questions.get(), False)
    assert len({str(each.asked.wording) for each in fifth.answers.all()}) == 2
    assert len(Log(fifth.answers.all()).tallies()) == 1
