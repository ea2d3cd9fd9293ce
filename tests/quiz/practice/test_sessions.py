import pytest
from django.test import Client

from quiz.asking.models import Answer, Overrule
from quiz.practice.drill import filled, with_gaps
from quiz.practice.session import MOST_MISSES
from tests.quiz.practice.cast import CHOICE, DEFINITION, NUMBER, VERBATIM, WHY, Thumb, sums


def test_every_kind_is_asked_marked_and_logged(practise, anya):
    assert "7 of 7" in practise("quiz").knows_the_rest()
    logged = Answer.objects.counted().filter(pupil=anya, right=True, source="practice")
    assert len({answer.asked.plain().kind for answer in logged}) == logged.count() == 7
    assert {answer.school_class for answer in logged} == {anya.school_class}


def test_a_missed_question_comes_back_after_three_others(practise):
    thumb = practise("quiz", sums(6))
    missed = thumb.session.current.question
    thumb.misses()
    assert [each.question for each in thumb.session.queue].index(missed) == 3
    assert "5 of 6" in thumb.knows_the_rest()
    tries = Answer.objects.filter(asked__question=missed).order_by("pk")
    assert [(each.right, each.details["try"]) for each in tries] == [(False, 1), (True, 2)]


def test_nobody_is_held_for_ever_by_one_question(practise):
    thumb = practise("quiz", [CHOICE])
    for _ in range(MOST_MISSES):
        thumb.misses()
    assert thumb.session.is_over


def test_a_miss_shows_the_difference_word_by_word(practise):
    page = practise("quiz", [VERBATIM]).tap("answer", [DEFINITION.replace("hot", "<b>cold")])
    assert "cold</del>" in page and "hot</ins>" in page
    assert "<b>cold" not in page


@pytest.mark.parametrize("mode", ["quiz", "test", "cards"])
@pytest.mark.parametrize(
    ("question", "secret"), [(CHOICE, WHY), (VERBATIM, "shines"), (NUMBER, "687 days")]
)
def test_no_answer_is_in_the_page_before_its_time(practise, mode, question, secret):
    thumb = practise(mode, [question])
    assert secret not in thumb.text
    assert secret in thumb.tap("pass")


def test_a_test_tells_nothing_until_the_end(practise):
    thumb = practise("test", sums(3))
    assert "The right answer" not in thumb.tap("answer", ["99"])
    page = thumb.knows_the_rest()
    assert "2 of 3" in page and ">99<" in page
    assert Answer.objects.count() == 3


def test_a_reload_or_another_phone_loses_nothing(practise):
    thumb = practise("quiz")
    thumb.knows()
    thumb.tap("answer", thumb.key())
    before = thumb.session
    assert "Right!" in thumb.reload()
    assert Thumb(thumb.client, thumb.address).session == before


@pytest.mark.parametrize("mode", ["quiz", "test"])
def test_a_double_tap_counts_once(practise, mode):
    thumb = practise(mode, sums(3))
    step = thumb.step
    thumb.tap("answer", ["1"], step)
    after = thumb.session
    thumb.tap("answer", ["1"], step)
    assert (thumb.session, Answer.objects.count()) == (after, 1)


def test_what_is_no_answer_yet_costs_nothing_and_is_kept(practise):
    page = practise("quiz", [NUMBER]).tap("answer", ["many"])
    assert "is one number" in page and 'value="many"' in page
    assert not Answer.objects.exists()


def test_the_teachers_overrule_stands_in_practice(practise, owner):
    thumb = practise("quiz", [VERBATIM])
    Overrule.objects.create(teacher=owner, question=thumb.asking.stored, given="a sun", right=True)
    assert "Right!" in thumb.tap("answer", ["A sun"])


def test_a_tap_on_a_question_since_edited_is_not_marked(practise):
    thumb = practise("quiz", [CHOICE])
    thumb.assignment.question_set.questions.update(text="Which planet is blue?")
    assert "Which planet is blue?" in thumb.tap("answer", ["0"])
    assert not Answer.objects.exists()


def test_a_question_deleted_in_the_middle_is_left_out(practise):
    thumb = practise("quiz", sums(3))
    thumb.tap("pass")
    thumb.asking.stored.delete()
    thumb.reload()
    assert "2 of 2" in thumb.knows_the_rest()


def test_a_long_set_comes_in_rounds_with_the_unseen_first(practise):
    thumb = practise("quiz", sums(12))
    first = thumb.session.questions
    thumb.knows_the_rest()
    thumb.tap("begin")
    assert (len(first), len(first | thumb.session.questions)) == (10, 12)


def test_flash_cards_come_back_until_known_and_are_no_result(practise):
    thumb = practise("cards", [CHOICE])
    for grade in ("forgot", "knew"):
        assert WHY not in thumb.text and WHY in thumb.tap("flip")
        thumb.tap(grade)
    assert thumb.session.is_over
    assert list(Answer.objects.values_list("right", "helped")) == [(False, True), (True, True)]


def test_a_drill_hides_more_each_time_and_only_the_unaided_answer_counts(practise):
    thumb = practise("drill")
    hidden = []
    while thumb.asking.gaps:
        hidden.append(set(thumb.key()))
        shown = thumb.text.partition('class="gaps"')[2].partition("</p>")[0]
        assert not any(f">{word}" in shown for word in hidden[-1])
        thumb.knows()
    assert len(hidden) == 3 and hidden[0] < hidden[1] < hidden[2]
    assert "shines" not in thumb.text
    assert "1 of 1" in thumb.knows()
    assert (Answer.objects.count(), Answer.objects.counted().get().given) == (4, DEFINITION)


def test_a_miss_in_a_drill_repeats_the_level(practise):
    thumb = practise("drill")
    gaps = thumb.asking.gaps
    assert "<ins>" in thumb.tap("answer", ["cheese"])
    thumb.tap("next")
    assert thumb.asking.gaps == gaps


def test_gaps_keep_punctuation_and_never_hide_a_dash():
    answer = "Нуль — это «предел», −273,15 °C."
    pieces = with_gaps(answer, 1, "seed")
    words = ["Нуль", "—", "это", "предел", "−273,15", "°C"]
    typed = [word for word, piece in zip(words, pieces, strict=True) if piece.gap]
    assert len(typed) == 3 and "—" not in typed
    assert filled(pieces, typed) == answer
    assert with_gaps("Квазар", 0, "seed") == []


def test_an_ended_session_leads_to_signing_in(practise):
    address = practise("quiz").address
    assert Client().get(address).url == "/practice/"
    assert Client().post(address, headers={"HX-Request": "true"})["HX-Redirect"] == "/practice/"
