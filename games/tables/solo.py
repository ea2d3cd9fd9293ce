"""A pupil's own tables against a bot, each in a room that nobody else can enter."""

from collections.abc import Hashable

from django.db.models import QuerySet
from django.utils.translation import gettext

from games.tables.host import Host
from games.tables.models import Table
from games.tables.session import GameSession
from games.tables.setup import GameSetupForm
from quiz.practice.secrecy import secrets_from
from quiz.questions import Question
from vedaclass.rooms.activities import Scene, Viewer
from vedaclass.rooms.models import LONGEST_TEAM_NAME, Room
from vedaclass.rooms.teams import make_teams
from vedaclass.school.models import Pupil
from vedaclass.ui.jinja import render

# In the content of a game with assigned material: the assignment's page, the address that deals
# another such game, and each question on its cards, as its id and its wording when dealt.
WAY_BACK, AGAIN, SHOWS = "way_back", "again", "shows"


def tables_of(pupil: Pupil, *, assigned: bool = False) -> QuerySet[Table]:
    tables = Table.objects.filter(room__solo=True, room__members__pupil=pupil)
    return (tables.filter if assigned else tables.exclude)(content__has_key=SHOWS)


def give_up(tables: QuerySet[Table]) -> None:
    """The answers stay in the log."""
    Room.objects.filter(pk__in=list(tables.values_list("room", flat=True))).delete()


def seat(
    pupil: Pupil, host: Host, level: str, form: type[GameSetupForm], **more: object
) -> GameSetupForm:
    """Makes a room, and the valid form that will open a table in it."""
    teacher = pupil.school_class.teacher
    room = Room.objects.create(teacher=teacher, school_class=pupil.school_class, solo=True)
    [team] = make_teams(room, [pupil.name[:LONGEST_TEAM_NAME]])
    room.members.create(name=pupil.name, pupil=pupil, team=team)
    against = {"teams": 2, "name1": gettext("Bot"), "player1": level, "briefing": False}
    filled = form.usual(host, teacher, room, **{**(host.solo_choices or {}), **against, **more})
    if not filled.is_valid():
        raise ValueError(filled.errors.as_text())
    return filled


def is_held_back(session: GameSession) -> bool:
    """Whether a test, quiz or game has begun to ask what is on these cards since the deal."""
    room = session.table.room
    if not room.solo or not (shown := session.position.content.get(SHOWS)):
        return False
    secrets = secrets_from(Pupil.objects.get(pk__in=room.members.values("pupil")))
    return any(secrets.covers(Question.from_json(wording), pk) for pk, wording in shown)


class WaitingScene:
    """Stands in for a game that is held back."""

    def __init__(self, session: GameSession) -> None:
        self.session = session

    def audience(self, viewer: Viewer) -> Hashable:
        return None

    def render(self, viewer: Viewer) -> str:
        context = {"room": self.session.table.room, "viewer": viewer}
        return render("tables/solo_waiting.html", {**self.session.position.content, **context})


def scene_of(table: Table) -> Scene:
    session = GameSession(table)
    return WaitingScene(session) if is_held_back(session) else table.host.scene(session)
