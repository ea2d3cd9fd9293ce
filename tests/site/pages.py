"""All that the site shows: every route's page, and what only appears in the course of play."""

from dataclasses import dataclass
from functools import cached_property

import lxml.html
from django.http import HttpResponse
from django.test import Client

from games.lessons import steps
from games.tables.models import Table
from games.tables.session import GameSession
from games.tables.veda.phase import NoteKey, Phase, VedaStatus
from quiz.rounds.models import Stage
from tests.games.tables.seating import fresh, play
from tests.quiz.bank.questions import log
from tests.quiz.practice.cast import Thumb
from tests.site.addressing import body_of, filled, undone
from tests.site.playing import play_until, take_steps, with_notes
from tests.site.routes import ROUTES
from vedaclass.rooms.models import Room


@dataclass(frozen=True)
class Stop:
    """An address that is worth a look just now. Look before taking the next one."""

    name: str
    who: str
    address: str


@dataclass(frozen=True)
class Seen:
    name: str
    response: HttpResponse

    @property
    def is_html(self):
        return "html" in self.response.get("Content-Type", "") and bool(self.body.strip())

    @property
    def is_whole_page(self):
        return b"<html" in self.body[:200] and "Content-Disposition" not in self.response

    @property
    def body(self):
        return body_of(self.response)

    @cached_property
    def tree(self):
        return lxml.html.document_fromstring(self.body.decode())


def visitors_of(school):
    visitors = school.visitors()
    for client in visitors.values():
        client.cookies["django_language"] = school.language
    return visitors


def likeliest(route):
    visitors = ("stranger", "owner", "pupil", "phone", "desk")
    return next((who for who in visitors if who in route.rule), "owner")


def _addresses(school, visitors):
    for route in ROUTES:
        yield Stop(route.address, likeliest(route), filled(route.address, school))
    yield from _other_faces(school)


def everything(school):
    """Every stop, every form as it is sent rightly, blank and wrongly, and the error pages."""
    visitors = visitors_of(school)
    for route in ROUTES:
        client = visitors[likeliest(route)]
        if "POST" not in route.methods:
            continue
        for kind, form in _ways_to_fill(route, client, school).items():
            with undone(client):
                response = route.send(client, "POST", school, form)
                client.cookies["django_language"] = school.language
                if "Location" in response or "HX-Redirect" in response:
                    response = client.get(response.get("Location") or response["HX-Redirect"])
                yield Seen(f"{route} sent {kind}", response)
    yield from _errors(school)
    for tour in TOURS.values():
        for stop in tour(school, visitors):
            yield Seen(stop.name, visitors[stop.who].get(stop.address, follow=True))


def _ways_to_fill(route, client, school):
    page = Seen("", route.send(client, "GET", school))
    if page.response.status_code != 200 or not page.is_html:
        return {"rightly": None, "blank": {}} if route.form else {"rightly": None}
    tree = page.tree
    # lxml would send an empty value as "on".
    for blank in tree.xpath("//input[@type='radio'][@value='']"):
        blank.checked = False
    usual = {name: value for form in tree.forms for name, value in form.form_values()}
    typed = tree.xpath("//main//textarea/@name | //main//input[@type='text']/@name")
    hidden = set(tree.xpath("//input[@type='hidden']/@name"))
    names = set(tree.xpath("//main//*[self::input or self::textarea or self::select]/@name"))
    return {
        "rightly": None if route.form else usual,
        "blank": {name: value for name, value in usual.items() if name in hidden},
        "with markup": usual | dict.fromkeys(typed, school.typed()),
        "wrongly": usual | dict.fromkeys(names - hidden, school.typed() * 70),
        "with a null": usual | dict.fromkeys(typed, f"{school.typed()}\0"),
    }


def _errors(school):
    speaks = {"Accept-Language": school.language}
    stale = Client(enforce_csrf_checks=True, headers=speaks)
    yield Seen("stale form", stale.post("/join/"))
    yield Seen("unknown host", stale.get("/", headers={"Host": "unknown.invalid"}))
    yield Seen("too much", Client(headers=speaks).post("/join/", {"code": ["1"] * 1001}))
    yield Seen("gone", stale.get("/no/such/page/", headers={"HX-Request": "true"}))


def _other_faces(school):
    """Pages that show another visitor something else."""
    yield Stop("home", "owner", "/")
    yield Stop("a pupil's home", "pupil", "/practice/")
    yield Stop("joining again", "phone", "/join/")
    yield Stop("not let in yet", "waiting", f"/rooms/{school.lobby.pk}/hand/")
    yield Stop("not in the room", "stranger", f"/rooms/{school.lobby.pk}/hand/")
    yield Stop("not the desk", "stranger", f"/rooms/{school.lobby.pk}/desk/")
    yield Stop("no such page", "stranger", "/no/such/page/")
    for question in school.set.questions.all():
        yield Stop(f"editing {question.kind}", "owner", f"/questions/{question.pk}/")


def _practice(school, visitors):
    for mode in ("quiz", "cards", "drill"):
        address = f"/practice/sets/{school.assignment.pk}/{mode}/"
        thumb, kinds = Thumb(visitors["pupil"], address), set()
        while "session" in thumb.page.context and not thumb.session.is_over:
            kind = thumb.asking.question.kind
            is_new = kind not in kinds and (mode == "quiz" or not kinds)
            kinds.add(kind)
            if is_new:
                yield Stop(f"{mode}: {kind} asked", "pupil", address)
            if mode == "cards":
                thumb.tap("flip")
            else:
                thumb.tap("pass") if is_new else thumb.tap("answer", thumb.key())
            if is_new:
                yield Stop(f"{mode}: {kind} answered", "pupil", address)
            if mode == "cards" or ("step" in thumb.page.context and thumb.session.verdict):
                thumb.tap("knew" if mode == "cards" else "next")
        yield Stop(f"{mode}: summary", "pupil", address)


def _learn(school, visitors):
    address = f"/practice/sets/{school.assignment.pk}/learn/"
    thumb, seen = Thumb(visitors["pupil"], address), set()
    while not thumb.session.is_over:
        rung = thumb.page.context["rung"]
        if is_new := rung not in seen:
            seen.add(rung)
            yield Stop(f"learn: {rung}", "pupil", address)
        if rung == "see":
            thumb.tap("next")
        elif is_new:
            thumb.tap("pass")
            yield Stop(f"learn: {rung} missed", "pupil", address)
            thumb.tap("skip")
        else:
            thumb.knows()
    yield Stop("learn: the round's end", "pupil", address)


def _screens(moments):
    def tour(school, visitors):
        for name, room in moments(school):
            Room.objects.filter(pk=room.pk).update(due_at=None)
            for screen, who in (("board", "owner"), ("desk", "desk"), ("hand", "phone")):
                yield Stop(f"{name}: {screen}", who, f"/rooms/{room.pk}/{screen}/")

    return tour


def _still(school):
    for name, value in vars(school).items():
        if isinstance(value, Table):
            yield name, value.room


def _veda(school):
    table = play(school.veda_table("radio mars sun io  mars sun io radio"), "0 open 0")
    yield "veda: a card's own question", table.room
    yield "veda: revealed", with_notes(table, **{NoteKey.REVEALED: True}).room
    table = school.veda_table(questions=school.set.pk)
    phases = {Phase.GIVING, Phase.LOOK_AWAY, Phase.LOOKED, Phase.OVER}
    while Phase.OVER in phases:
        table = play_until(table, lambda sitting: VedaStatus(sitting).phase in phases)
        phase = VedaStatus(GameSession(table)).phase
        phases.remove(phase)
        yield f"veda: {phase}", table.room
        if phase is Phase.LOOK_AWAY:
            yield "veda: looking", with_notes(table, **{NoteKey.EYES_SHUT: True}).room
    table = play(school.veda_table("hole mars sun io  mars sun io hole"), "0 open 0", "0 right")
    table = play_until(table, lambda sitting: sitting.view(None).playable or sitting.outcome.over)
    yield "veda: aiming", with_notes(table, **{NoteKey.AIMING: "hole", NoteKey.SEEN: True}).room


def _underwood(school):
    table = play(school.underwood_table(), f"0 word {school.word}")
    yield "underwood: a word laid", table.room
    table = play_until(table, lambda sitting: sitting.outcome.waiting_for is None)
    yield "underwood: between rounds", table.room
    yield "underwood: over", (table if fresh(table).over else play(table, "t end")).room


def _lesson(school):
    lesson = school.lesson_of(school.room())
    while lesson.is_running:
        yield f"lesson: {lesson.part}", lesson.room
        steps.take_step(lesson, "next", lesson.part)
    yield "lesson: summary", lesson.room


def _quiz(school):
    quiz = school.quiz_of(school.set.questions.all(), seconds=120)
    team, shown = quiz.room.teams.last(), set()
    while quiz.stage != Stage.RECAP:
        current = quiz.current()
        kind = current.question.kind if quiz.stage in (Stage.ASKING, Stage.REVEAL) else ""
        if (name := f"quiz: {quiz.stage} {kind}") not in shown:
            shown.add(name)
            yield name, quiz.room
        if quiz.stage == Stage.ASKING:
            place = {
                "activity": quiz.activity,
                "session_key": None,
                "number": quiz.number,
                "playing_team": team,
            }
            question, right = current.asked.question, quiz.number % 2 == 1
            log(school.school_class, question, right, school.typed(), team=team.name, **place)
            if quiz.number == 1:
                quiz.activity.hooks.on_due(quiz)
                continue
        take_steps(quiz, "next")
    yield "quiz: recap", quiz.room
    alone = take_steps(school.quiz_of([school.question], by_teams=False), "next")
    yield "quiz: each child", alone.room


TOURS = {
    "addresses": _addresses,
    "learn": _learn,
    "practice": _practice,
    "tables": _screens(_still),
    "veda": _screens(_veda),
    "underwood": _screens(_underwood),
    "quiz": _screens(_quiz),
    "lesson": _screens(_lesson),
}
