from dataclasses import replace
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from quiz.asking.counting import Share
from quiz.asking.models import Answer, Overrule
from quiz.practice.memory import due_today
from quiz.practice.models import Assignment
from tests.cast import phone_of
from tests.quiz.practice.cast import CHOICE, Thumb, let_pass, make_set, undo_address
from tests.quiz.reports.diary import sheets_of

IN_A_QUIZ = {"source": "quiz", "session_key": "quiz:1"}


@pytest.fixture
def thumb(diary):
    """Аня has said "I don't know" throughout a test of seven."""
    given = Assignment.give(diary.school_class, diary.set)
    thumb = Thumb(phone_of(diary.pupil("Аня")), f"/practice/sets/{given.pk}/test/")
    while not thumb.session.is_over:
        thumb.misses()
    return thumb


def figures(diary, thumb):
    """What each page and file gives as Аня's result."""
    given, get = Assignment.objects.get(), diary.client.get
    asked, right = sheets_of(diary.page("export/"))["Pupils"][1][1:3]
    return {
        Share(right, asked),
        diary.report().pupils[0].share,
        diary.report(set=diary.set.pk).pupils[0].share,
        get(f"/reports/pupils/{diary.pupil('Аня').pk}/").context["report"].share,
        get(given.get_absolute_url()).context["standings"][0].share,
        thumb.client.get("/practice/").context["progress"].share,
        thumb.client.get(f"/practice/sets/{given.pk}/").context["standing"].share,
        thumb.client.get(thumb.address).context["standing"].share,
    }


def retake(thumb):
    thumb.tap("begin")
    return thumb.knows_the_rest()


def test_a_retake_after_reading_the_keys_changes_no_figure_until_tomorrow(diary, thumb):
    assert "Your result: <b>0 of 7</b>" in retake(thumb)
    assert figures(diary, thumb) == {Share(0, 7)}
    Answer.objects.update(at=F("at") - timedelta(days=1))
    Assignment.objects.update(assigned_at=F("assigned_at") - timedelta(days=1))
    retake(thumb)
    assert figures(diary, thumb) == {Share(7, 7)}


def test_assigning_again_gives_one_new_first_try(diary, thumb):
    let_pass(minutes=5)
    retake(thumb)
    Assignment.give(diary.school_class, diary.set)
    thumb.tap("begin")
    thumb.misses()
    thumb.knows_the_rest()
    retake(thumb)
    assert figures(diary, thumb) == {Share(6, 7)}


def test_setting_the_clock_back_changes_no_figure(diary, thumb):
    Answer.objects.update(at=F("at") + timedelta(days=1))
    Assignment.objects.update(assigned_at=F("assigned_at") + timedelta(days=1))
    retake(thumb)
    assert thumb.page.context["task"].answered == 7
    assert figures(diary, thumb) == {Share(0, 7)}


def test_a_reworded_question_is_still_one_question(diary, thumb):
    diary.answer("Ян", "choice", "Venus")
    diary.set.questions.get(kind="choice").rewrite(replace(CHOICE, text="Which is rusty?"))
    retake(thumb)
    assert figures(diary, thumb) == {Share(1, 7)}
    assert len(diary.report().results) == 7
    assert CHOICE.text in diary.client.get(f"/reports/pupils/{diary.pupil('Ян').pk}/").text
    page = diary.page(f"questions/{diary.asked('choice').pk}/").text
    assert "to an earlier wording" in page and CHOICE.text in page


def test_an_overrule_reaches_the_pupils_own_result(diary):
    given = Assignment.give(diary.school_class, diary.set)
    diary.set.questions.exclude(kind="text").delete()
    thumb = Thumb(phone_of(diary.pupil("Аня")), f"/practice/sets/{given.pk}/test/")
    assert "Worth another look" in thumb.tap("answer", ["A sun"])
    diary.overrule(Answer.objects.get(), "yes")
    assert "Worth another look" not in thumb.reload() and thumb.session.score == 1
    assert figures(diary, thumb) == {Share(1, 1)}


def test_saying_i_dont_know_throughout_is_a_start(diary, thumb):
    ((_, pupils),) = diary.report().not_started()
    assert [each.name for each in pupils] == ["Борис", "Вера", "Ян"]
    assert "I don’t know: 7" in diary.client.get(Assignment.objects.get().get_absolute_url()).text


def test_a_copy_in_another_set_is_no_new_first_try(diary):
    other = make_set(diary.teacher, [CHOICE], "Again")
    diary.answer("Аня", "choice", "Venus")
    diary.answer("Аня", other.questions.get(), "Mars", True)
    assert diary.report().share == diary.report(set=other.pk).share == Share(0, 1)


def test_present_silent_and_absent_are_three_things(diary):
    diary.answer("Аня", "choice", "Mars", True, **IN_A_QUIZ)
    diary.answer("Аня", "number", "", silent=True, **IN_A_QUIZ)
    diary.answer("Борис", "choice", "", silent=True, **IN_A_QUIZ)
    report, signs = diary.report(), diary.signs()
    assert (signs["Аня"], signs["Борис"]) == ("silent right", "absent silent")
    assert [each.name for each in report.absent] == ["Вера", "Ян"]
    assert (report.answered, report.unanswered) == (1, 2)
    assert [row[:5] for row in sheets_of(diary.page("export/"))["Pupils"][1:4]] == [
        ("Аня", 2, 1, 50, 1),
        ("Борис", 1, 0, 0, 1),
        ("Вера", 0, 0, None, 0),
    ]


def test_a_tapped_name_never_replaces_or_blocks_a_signed_in_answer(diary):
    diary.answer("Аня", "choice", "Mars", True, signed_in=True)
    diary.answer("Аня", "choice", "Venus", **IN_A_QUIZ)
    diary.answer("Борис", "choice", "Mars", True, **IN_A_QUIZ)
    diary.answer("Борис", "choice", "Venus", signed_in=True)
    diary.answer("Вера", "choice", "Venus", **IN_A_QUIZ)
    diary.answer("Вера", "choice", "Mars", True, source="quiz")
    assert diary.signs() == {"Аня": "right", "Борис": "wrong", "Вера": "learned", "Ян": "absent"}


def test_a_tapped_name_does_not_put_off_what_is_due(diary):
    diary.answer("Аня", "choice", "Venus", ago=2, signed_in=True)
    diary.answer("Аня", "choice", "Mars", True, **IN_A_QUIZ)
    assert due_today(diary.pupil("Аня")) == [diary.asked("choice").question_id]


def test_the_latest_answer_goes_by_the_log_and_not_the_clock(diary):
    diary.answer("Аня", "choice", "Venus", source="quiz", at=timezone.now() + timedelta(hours=3))
    diary.answer("Аня", "choice", "Mars", True, source="quiz")
    assert diary.report().share == Share(1, 1)


def test_a_guest_or_one_team_replaces_no_other_teams_answer(diary):
    for team in ("Совы", "Лисы", "Киты"):
        diary.answer(team, "choice", "Venus", **IN_A_QUIZ)
    diary.answer("", "choice", "Mars", True, source="quiz")
    assert diary.report().share == Share(1, 4)
    diary.answer("Совы", "choice", "Mars", True)
    assert diary.report().share == Share(2, 4)


def test_nearly_comes_first_and_is_accepted_with_one_tap_that_can_be_undone(diary):
    for who in ("Борис", "Вера"):
        diary.answer(who, "text", "A lamp")
    slip = diary.answer("Аня", "text", "A bal of gas", nearly=True)
    assert diary.signs()["Аня"] == "nearly" and diary.report().share == Share(0, 3)
    assert diary.page().context["hardest"][0].mistakes()[0].given == slip.given
    assert diary.page(f"questions/{slip.asked_id}/").context["answers"][0][0].given == slip.given
    address = f"{diary.address}questions/{slip.asked_id}/overrule/"
    page = diary.client.post(
        address, {"answer": slip.pk, "right": "yes", "listed": ""}, follow=True
    )
    assert (page.context["nearly"], page.context["report"].share) == ([], Share(1, 3))
    diary.client.post(undo_address(page))
    assert diary.signs()["Аня"] == "nearly" and not Overrule.objects.exists()


def test_what_was_compared_is_shown_with_the_question(diary):
    answer = diary.answer("Аня", "choice", "Venus")
    question = f"{diary.address}questions/{answer.asked_id}/"
    for address in (diary.address, question, f"/reports/pupils/{answer.pupil_id}/"):
        assert "Mars · Neptune · Venus" in diary.client.get(address).text
    assert "Mars · Neptune · Venus" in sheets_of(diary.page("export/"))["Questions"][1][0]
