"""The teacher's panel for changing the towers. It shows questions, and never their answers."""

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from games.engine.game import Refused
from games.engine.moves import read_number
from games.tables.decorators import Tap, table_or_404, tap_view
from games.tables.session import GameSession, changing
from games.tables.towers.building import (
    LONGEST_NAME,
    SOURCE,
    built,
    questions_in,
    rebuild,
    towers_in,
)
from games.tables.towers.rules import Window, value_of
from quiz.asking.unrevealed import held_for_tests
from quiz.bank.models import BankQuestion, QuestionSet


@require_safe
def panel(request: HttpRequest, pk: int) -> HttpResponse:
    table, viewer = table_or_404(request, pk, "towers")
    if not viewer.is_teacher:
        raise Http404
    return render(request, "towers/edit.html", _context(GameSession(table), request.GET.get("at")))


@tap_view("towers")
def rename(tap: Tap) -> None:
    tap.must_be_teacher()
    name = " ".join(
        "".join(c if c.isprintable() else " " for c in tap.data.get("name", "")).split()
    )
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refused("needs_a_name", most=LONGEST_NAME)
    with changing(tap.table, None) as session:
        towers = towers_in(session.position.content)
        if (number := read_number(tap.data.get("tower", ""))) >= len(towers):
            raise Refused("not_now")
        towers[number]["name"] = name
        rebuild(session, towers)


@tap_view("towers")
def swap(tap: Tap) -> HttpResponse:
    """Two windows change places, or one takes a spare question of the set."""
    tap.must_be_teacher()
    with changing(tap.table, None) as session:
        towers, shut = towers_in(session.position.content), _shut(session)
        here, there = shut.get(tap.data.get("at", "")), shut.get(tap.data.get("other", ""))
        if here is None or not (there or "spare" in tap.data):
            raise Refused("no_such_window")
        own = towers[here[0]]["asked"]
        if there:
            other = towers[there[0]]["asked"]
            own[here[1]], other[there[1]] = other[there[1]], own[here[1]]
        else:
            spare = get_object_or_404(_spare(session), pk=read_number(tap.data.get("spare", "")))
            [own[here[1]]] = built("", [spare])["asked"]
        rebuild(session, towers)
    return HttpResponse(render_to_string("towers/edit.html", _context(session)))


def _shut(session: GameSession) -> dict[str, Window]:
    return {f"{tower}-{floor}": (tower, floor) for tower, floor in session.view(None).shut}


def _spare(session: GameSession) -> QuerySet[BankQuestion]:
    content = session.position.content
    sets = QuestionSet.objects.visible_to(session.table.room.teacher).filter(pk=content[SOURCE])
    used = {each.question_id for each in questions_in(towers_in(content)).values()} - {None}
    spare, room = BankQuestion.objects.filter(question_set__in=sets), session.table.room
    held = held_for_tests(room.teacher_id, room.school_class_id).among(spare)
    return spare.exclude(pk__in=used | held)


def _context(session: GameSession, at: str | None = None) -> dict[str, object]:
    towers, shut = towers_in(session.position.content), _shut(session)
    asked = questions_in(towers)
    rows = [
        (
            tower["name"],
            [
                (f"{number}-{floor}", value_of(floor), asked[pk].plain() if pk in asked else None)
                for floor, pk in enumerate(tower["asked"])
            ][::-1],
        )
        for number, tower in enumerate(towers)
    ]
    chosen = at if at in shut else None
    return {
        "table": session.table,
        "towers": rows,
        "shut": shut,
        "at": chosen,
        "spare": _spare(session) if chosen else (),
        "longest": LONGEST_NAME,
    }
