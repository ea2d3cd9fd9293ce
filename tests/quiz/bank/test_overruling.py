import pytest
from django.urls import reverse

from quiz.asking.marking import explain, marker_for
from quiz.asking.overruling import overrule, take_back_overrule
from quiz.bank.models import QuestionSet
from quiz.marking import AnswerProblem, UnreadableAnswer
from tests.cast import make_set
from tests.quiz.bank.questions import RED, card, log


@pytest.fixture
def star(owner):
    return make_set(owner, "Sky", "en", [card("Our star", "Sun")]).questions.get()


def accepts(question, teacher, typed):
    return marker_for(question, teacher).mark(1, [typed]).right


def test_an_overrule_corrects_equal_answers_of_the_same_session(star, fifth):
    first, _, _ = (log(fifth, star, False, given) for given in ("Helios", "helios!", "Moon"))
    log(fifth, star, False, "Helios", session_key="quiz:2")
    assert len(overrule(first, True)) == 2
    assert [each.right for each in fifth.answers.order_by("pk")] == [True, True, False, False]


def test_an_overrule_is_remembered_for_her_alone_and_can_be_reversed(star, fifth, owner, colleague):
    answer = log(fifth, star, False, "Helios")
    overrule(answer, True)
    assert accepts(star, owner, "HELIOS")
    assert accepts(answer.asked, owner, "helios")
    assert not accepts(star, colleague, "Helios")
    overrule(answer, False)
    assert not accepts(star, owner, "Helios")
    assert star.overrules.count() == 1


def test_a_slip_of_her_finger_does_not_make_the_key_wrong(star, fifth, owner):
    overrule(log(fifth, star, True, "sun"), False)
    assert not fifth.answers.get().right
    assert accepts(star, owner, "Sun")


def test_spoken_and_picked_answers_are_corrected_and_not_remembered(star, fifth, owner):
    red = make_set(owner, "Red", "en", [RED]).questions.get()
    spoken, _ = log(fifth, star, False), log(fifth, star, False)
    assert overrule(spoken, True) == [spoken]
    assert len(overrule(log(fifth, red, False, "Venus"), True)) == 1
    assert not star.overrules.exists() and not red.overrules.exists()


def test_a_slip_that_makes_another_answer_of_the_set_is_not_forgiven(owner):
    alone = make_set(owner, "One", "en", [card("First", "Zorblax")])
    beside = make_set(owner, "Two", "en", [card("First", "Zorblax"), card("Second", "Zorblex")])
    QuestionSet.objects.update(tolerant=True)
    assert accepts(alone.questions.first(), owner, "Zorblex")
    assert not accepts(beside.questions.first(), owner, "Zorblex")


def test_her_word_settles_a_near_miss_and_can_be_taken_back(fifth, owner):
    planet = make_set(owner, "Sky", "en", [card("The largest", "Jupiter")]).questions.get()
    first, _ = (log(fifth, planet, False, each, nearly=True) for each in ("Jupitor", "jupitor"))

    def verdicts():
        later = marker_for(planet, owner).mark(1, ["JUPITOR"])
        return {(later.right, later.nearly), *fifth.answers.values_list("right", "nearly")}

    for right in (True, False):
        overrule(first, right)
        assert verdicts() == {(right, False)}
        take_back_overrule(first, False)
        assert verdicts() == {(False, True)}


@pytest.mark.parametrize(("ruled", "other"), [("Co", "CO"), ("its", "it's"), ("звОнит", "звонИт")])
def test_an_overrule_reaches_no_answer_that_only_looks_equal(star, fifth, owner, ruled, other):
    answer, _ = log(fifth, star, False, ruled), log(fifth, star, False, other)
    assert overrule(answer, True) == [answer]
    assert accepts(star, owner, ruled) and not accepts(star, owner, other)


def test_every_unreadable_answer_has_its_own_explanation():
    assert len({explain(UnreadableAnswer(code)) for code in AnswerProblem}) == len(AnswerProblem)


def test_her_copy_of_a_set_keeps_her_overrules(star, fifth, owner, colleague):
    overrule(log(fifth, star, False, "Helios"), True)
    assert accepts(star.question_set.copy_for(owner).questions.get(), owner, "Helios")
    assert not star.question_set.copy_for(colleague).questions.get().overrules.exists()


def test_an_overrule_of_an_old_wording_does_not_bind_a_new_key(star, fifth, owner):
    helios, sol = log(fifth, star, False, "Helios"), log(fifth, star, False, "Sol")
    star.rewrite(card("Our star", "Sun", "Sol"))
    overrule(sol, True)
    overrule(sol, False)
    assert accepts(star, owner, "Sol")
    star.rewrite(card("Our planet", "Earth"))
    assert overrule(helios, True) == [helios]
    assert not accepts(star, owner, "Helios")


def test_a_question_copied_to_another_set_keeps_her_overrules(star, fifth, owner, owner_client):
    overrule(log(fifth, star, False, "Helios"), True)
    other = make_set(owner, "Other", "en", [])
    address = reverse("bank:copy", args=[star.question_set_id])
    for _ in range(2):
        owner_client.post(address, {"question": star.pk, "into": other.pk})
    assert accepts(other.questions.get(), owner, "Helios")
    assert other.questions.get().overrules.count() == 1
