"""What each screen is told, and when."""

import re
from dataclasses import replace
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from quiz.asking.models import Asked
from quiz.questions import Kind
from quiz.rounds.scores import Scores
from tests.quiz.rounds.classroom import EVERY_KIND, RED, Classroom
from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.models import Room
from vedaclass.rooms.snapshots import Snapshots


def with_another_key(question):
    """The same question to look at, with a different right answer and explanation."""
    options = question.options
    if question.kind in (Kind.CHOICE, Kind.MULTI):
        options = [replace(each, right=not each.right) for each in options]
    elif question.kind is Kind.MATCH:
        options = [replace(each, match=options[n - 1].match) for n, each in enumerate(options)]
    elif question.kind is Kind.ORDER:
        options = options[::-1]
    else:
        options = [replace(options[0], text="false" if question.kind is Kind.TRUEFALSE else "7")]
    return replace(question, options=tuple(options), explanation="Something else.")


@pytest.mark.parametrize("question", EVERY_KIND, ids=lambda question: question.kind)
def test_before_the_reveal_no_screen_but_the_desk_depends_on_the_key(owner, monkeypatch, question):
    # A list is never shown in its solved order; this seed's first shuffle solves neither key.
    monkeypatch.setattr("quiz.rounds.models.Round.seed", "fixed")
    class_ = Classroom(owner, [question], teams=["Foxes", "Owls", "Lions"]).step("next")
    anya, boris = class_.phone(team=class_.teams[0]), class_.phone("Борис", class_.teams[1])
    class_.answer(anya, *class_.right_values())
    screens = ("board", anya, boris, "desk")
    before = [class_.html(screen) for screen in screens]
    other = Asked.of_plain(with_another_key(question), "en")
    class_.quiz.rounds.update(asked=other)
    class_.quiz.answers.update(asked=other, right=False)
    same = [class_.html(screen) == html for screen, html in zip(screens, before, strict=True)]
    assert same == [True, True, True, False]


def test_the_tally_and_entered_letters_show_only_on_the_reveal(owner):
    class_ = Classroom(owner, teams=["Foxes", "Owls"]).step("next")
    boards = set()
    for text in ("Mars", "Venus"):
        class_.enter(class_.teams[0], text)
        boards.add(class_.html("board"))
    assert len(boards) == 1
    assert "Venus Chosen by: 1" in class_.text("desk")
    assert "Venus Chosen by: 1" in class_.step("next").text("board")


def test_every_colour_has_a_shape_and_a_letter(owner):
    class_ = Classroom(owner).step("next")
    for screen in ("board", class_.phone()):
        assert re.findall(r'<i class="shape"></i>(\w)<', class_.html(screen)) == list("ABCD")


def test_the_scoring_is_one_tap_away(owner):
    class_ = Classroom(owner, speed_points=True).step("next")
    for screen in ("board", "desk", class_.phone()):
        assert "earns up to 50 more" in class_.html(screen)


def play(owner, rights):
    """Player n answers the first rights[n] questions rightly."""
    class_ = Classroom(owner, [RED] * max(*rights, 1))
    phones = [class_.phone(f"P{n}") for n in range(len(rights))]
    for number in range(max(rights)):
        while class_.step("next").now.stage != "asking":
            pass
        for phone, count in zip(phones, rights, strict=True):
            class_.answer(phone, "Mars" if number < count else "Venus")
    return class_.step("end"), phones


@pytest.mark.parametrize(
    ("rights", "places"),
    [
        ((2, 1), [(1, ["P0"])]),
        ((1, 1), [(1, ["P0", "P1"])]),
        ((0, 0), []),
        ((3, 2, 3, 1, 1), [(1, ["P0", "P2"]), (3, ["P1"])]),
        ((2, 2, 2, 2, 2, 1, 0), [(1, ["P0", "P1", "P2", "P3", "P4"])]),
    ],
)
def test_standings_show_the_top_few_and_never_who_is_last(owner, rights, places):
    class_, phones = play(owner, rights)
    leaders = Scores(class_.now).leaders
    assert [(rank.place, [each.name for each in rank.players]) for rank in leaders] == places
    if len(set(rights)) > 1:
        # The finale thanks everyone, by the alphabet.
        ranked = class_.text("board").split("Well played, everyone!")[0]
        assert f"P{len(rights) - 1}" not in ranked
        assert "place" not in class_.text(phones[-1])


def test_a_class_of_phones_shares_two_renderings(owner):
    class_ = Classroom(owner).step("next")
    phones = [class_.phone(f"P{n}") for n in range(6)]
    for phone, text in zip(phones, ("Mars", "Venus", "Earth"), strict=False):
        class_.answer(phone, text)
    scene = class_.now.room.scene()
    assert len({scene.audience(Viewer("hand", phone.member)) for phone in phones}) == 2


def test_a_question_and_its_explanation_keep_their_lines(owner):
    question = replace(RED, text="Which is true?\n1) 2 < 3\n2) <b> > 4", explanation="One.\nTwo.")
    class_ = Classroom(owner, [question]).step("next")
    for screen in ("board", "desk", class_.phone()):
        html = class_.html(screen)
        assert question.text in unescape(html) and "\n" not in html and "<b> > 4" not in html
    assert question.explanation in unescape(class_.step("next").html("board"))


def test_more_lines_than_a_projector_holds_run_on(owner):
    class_ = Classroom(owner, [replace(RED, text="\n".join("abcdefg"))]).step("next")
    assert "a b c d e f g" in class_.html("board")


@pytest.mark.parametrize("steps", [(), ("next",), ("next", "next"), ("end",)])
def test_more_audiences_cost_no_more_queries(teacher, steps):
    quiz = Classroom(teacher, teams=("Foxes", "Whales", "Owls"))
    for team in quiz.teams:
        quiz.phone(team.name, team)
    quiz.step(*steps)
    hands = [Viewer("hand", member) for member in quiz.room.members.all()]
    snapshots = Snapshots(Room.objects.get(pk=quiz.room.pk))
    snapshots.render(Viewer("desk"))
    snapshots.render(hands[0])
    with CaptureQueriesContext(connection) as queries:
        for viewer in (Viewer("board"), *hands):
            snapshots.render(viewer)
    assert [each["sql"] for each in queries] == []
