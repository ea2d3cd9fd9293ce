import pytest
from django.db.models.signals import post_init

from quiz.asking.choices import as_choices, is_pair
from quiz.asking.counting import Log
from quiz.asking.models import Answer, Asked
from quiz.asking.showing import given_as_text, show_given
from quiz.bank.models import BankQuestion
from quiz.questions import Kind, Option, Question
from tests.quiz.rounds.classroom import make_set

SAFE = {"cat": "кошка", "dog": "собака", "fox": "лиса"}


def pair(text, *answers, kind=Kind.TEXT):
    return Question(kind, text, tuple(map(Option, answers)))


def first_as_choice(owner, questions):
    (asked,) = as_choices(make_set(owner, questions).questions.all()[:1])
    return asked.plain()


@pytest.mark.parametrize(
    "rivals",
    [
        [pair("large", "Большой")],
        [pair("Big", "крупный")],
        [pair("big, large (adj.)", "крупный")],
        [pair("large", "крупный, большой")],
        [pair("great", "великий", "большой")],
        [pair("huge", "крупный"), pair("big", "крупный")],
        [pair("huge", "крупный"), pair("крупный", "big")],
        [pair("кот", "tomcat")],
    ],
)
def test_no_wrong_option_is_a_second_right_answer(owner, rivals):
    safe = [pair(*each) for each in SAFE.items()]
    questions = [pair("big", "большой"), rivals[0], *safe, *rivals[1:]]
    asked = first_as_choice(owner, questions)
    assert (asked.kind, asked.right) == (Kind.CHOICE, ["большой"])
    assert set(asked.wrong) == set(SAFE.values())


def test_equal_values_are_one_option(owner):
    sums = {"1 : 2": "0.5", "2 : 4": "1/2", "3 × 4": "12", "2 × 6": "12.0", "2 × 2": "4"}
    asked = first_as_choice(owner, [pair(*each, kind=Kind.NUMBER) for each in sums.items()])
    assert asked.wrong == ["12", "4"]


def test_what_she_has_accepted_is_not_wrong_and_too_few_options_leave_it_typed(owner):
    made = make_set(owner, [pair("hound", "пёс"), *(pair(*each) for each in SAFE.items())])
    first = made.questions.first()
    first.overrules.create(teacher=owner, given="Собака", right=True)
    assert as_choices([first])[0].plain().wrong == ["кошка", "лиса"]
    made.questions.last().delete()
    assert as_choices([first]) == [Asked.of(first)]


def test_only_pairs_are_made_choices():
    assert all(is_pair(pair(text, "12")) for text in ("dozen", "3 × 4 = ?", "3 × 4"))
    assert not any(is_pair(pair(text, "Mars")) for text in ("Name a planet.", "Which is red?"))


def test_it_reads_little_of_a_long_set_and_its_answers_are_the_originals(owner):
    made = make_set(owner, [pair(f"{n}+{n}", str(2 * n), kind=Kind.NUMBER) for n in range(100)])
    question, read = made.questions.all()[50], []

    def note(instance, **kwargs):
        read.append(instance)

    post_init.connect(note, BankQuestion)
    (choice,) = as_choices([question])
    post_init.disconnect(note, BankQuestion)
    assert len(read) < 25 and len(choice.plain().wrong) == 3
    for asked in (choice, Asked.of(question)):
        Answer.objects.create(teacher=owner, asked=asked, right=True, source="quiz")
    assert len(Log(Answer.objects.all()).tallies()) == 1


@pytest.mark.parametrize("kind", [Kind.TEXT, Kind.NUMBER, Kind.OPEN])
def test_what_a_child_types_stays_text(kind):
    typed = r"5 \(x\) ⟦b⟧y⟦/b⟧"
    assert show_given(typed, kind) == given_as_text(typed, kind) == typed
