"""Present, silent and absent are three things."""

from datetime import timedelta

from django.utils import timezone

from quiz.reports.report import Report
from quiz.reports.scope import Scope
from quiz.rounds.scores import Scores
from tests.cast import make_class
from tests.quiz.rounds.classroom import GALAXY, RED, Classroom, choice
from tests.quiz.rounds.test_pace import run_out
from vedaclass.rooms.hub import Hub, Stream


def counted(class_):
    rows = class_.quiz.answers.counted().order_by("number", "attempt", "playing_team", "member")
    return ["silent" if each.silent else each.right for each in rows]


def test_three_answers_of_six_are_half_and_the_absent_have_no_result(owner):
    school_class = make_class(owner)
    questions = [choice(f"{n}?", "yes", "no") for n in range(6)]
    class_ = Classroom(owner, questions, school_class=school_class)
    anya, boris, *_ = school_class.pupils.all()
    phone = class_.phone(pupil=anya, signed_in=True)
    class_.room.members.create(name=boris.name, pupil=boris)
    for number in range(6):
        while class_.step("next").now.stage != "asking":
            pass
        if number < 3:
            class_.answer(phone, "yes")
    assert "Answered: 0 of 5" in class_.text("board")
    assert "Right: 0 of 1 Did not answer: 1" in class_.step("next", "next").text("board")
    assert "No answer came from you" in class_.text(phone) and "300 points" in class_.text(phone)
    silent = anya.answers.filter(silent=True).values_list("right", "given", "signed_in")
    assert list(silent) == [(False, "", True)] * 3 and not boris.answers.exists()
    report = Report(Scope(owner, school_class))
    assert report.share.percent == 50
    assert len(Scores(class_.now).missed) == len(report.missed) == 3


def test_whoever_had_no_phone_for_part_of_the_question_is_not_silent(owner):
    class_ = Classroom(owner)
    left, changed = class_.phone("Left").member, class_.phone("Changed").member
    class_.step("next").phone("Late")
    class_.room.members.filter(pk=left.pk).update(device="")
    class_.room.members.filter(pk=changed.pk).update(phone_since=timezone.now())
    assert counted(class_.step("next")) == []


def test_a_phone_that_the_question_never_reached_is_not_silent(owner, monkeypatch):
    hub, class_ = Hub(), Classroom(owner)
    monkeypatch.setattr("quiz.rounds.silence.hub", hub)
    before_the_restart = timezone.now() - timedelta(hours=1)
    streams = {}
    for name in ("Went home", "Dozed off", "Polls", "Stays", "Never came back"):
        member = class_.phone(name, phone_since=before_the_restart).member
        streams[name] = Stream(class_.room.pk, "hand", "en", member.pk, None, member.device, name)
    for stream in list(streams.values())[:-1]:
        hub.add(stream)
    hub.remove(streams["Went home"])
    hub.remove(streams["Polls"])
    class_.step("next")
    hub.remove(streams["Dozed off"])
    hub.heard_from(streams["Polls"].device)
    logged = class_.step("next").quiz.answers.values_list("number", "member")
    silent = [name for name, each in streams.items() if (1, each.member_id) in logged]
    assert silent == ["Dozed off", "Polls", "Stays"]


def test_looking_back_makes_no_latecomer_silent(owner):
    class_ = Classroom(owner).step("next", "next")
    class_.phone()
    assert counted(class_.step("next", "back", "next", "back")) == []


def test_a_card_not_entered_is_no_miss_and_an_entry_replaces_silence(owner):
    class_ = Classroom(owner, [GALAXY], teams=["Foxes", "Owls"])
    foxes, _ = class_.teams
    class_.phone(team=foxes)
    class_.step("next", "next")
    assert list(class_.quiz.answers.values_list("team", "silent")) == [("Foxes", True)]
    class_.enter(foxes, "wrong")
    class_.enter(foxes, "right")
    assert counted(class_) == [True] and "Did not answer" not in class_.text("board")
    for _ in range(2):
        class_.enter(foxes, "none")
    assert counted(class_) == ["silent"]


def test_silence_is_void_with_its_question(owner):
    class_ = Classroom(owner)
    anya = class_.phone()
    assert counted(class_.step("next", "next", "void")) == []
    assert counted(class_.step("restore")) == ["silent"]
    assert class_.answer(anya, "Mars").status_code == 409
    class_.step("again").answer(anya, "Mars")
    assert counted(class_.step("next", "next", "next", "void")) == [True]


def test_ending_early_makes_silent_only_those_whose_time_was_up(owner):
    class_ = Classroom(owner, [RED, RED], seconds=30)
    anya, _ = class_.phone(), class_.phone("Борис")
    class_.step("next").answer(anya, "Mars")
    assert counted(class_.step("end")) == [True]
    run_out(class_.step("reopen").room)
    assert counted(class_.step("end")) == [True, "silent"]
    assert counted(class_.step("reopen")) == [True]
