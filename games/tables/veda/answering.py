"""Taps on an action card's question: answering, revealing and marking."""

from dataclasses import replace
from datetime import datetime

from django.utils import timezone

from games.engine.game import Refused
from games.engine.moves import read_number
from games.tables.decorators import Tap, change_view, tap_view
from games.tables.session import GameSession
from games.tables.veda.phase import NoteKey, Phase, VedaStatus
from games.tables.veda.playing import status_for
from games.tables.veda.questions import ask_everyone, asking_now
from quiz.asking.flow import Respondent
from quiz.asking.overruling import overrule_until_undone, undo_overrules
from quiz.marking import Mark
from vedaclass.database import writing
from vedaclass.rooms.models import Member


@change_view("veda")
def answer(tap: Tap, session: GameSession) -> None:
    """The team's own answer, typed or tapped. The judge's verdict waits for `mark`."""
    status_for(tap, session, Phase.QUESTION)
    asking = asking_now(session)
    if asking is None or session.notes.get(NoteKey.REVEALED):
        raise Refused("too_late")
    given = tap.data.getlist("given")
    asking.marker.mark(asking.seed, given)
    session.notes.update({NoteKey.GIVEN: given, NoteKey.REVEALED: True})
    if (member := tap.viewer.member) and not (member.signed_in or tap.table.room.solo):
        session.notes[NoteKey.SENT_BY] = [member.pk, timezone.now().isoformat()]
    ask_everyone(session)


@change_view("veda")
def reveal(tap: Tap, session: GameSession) -> None:
    status_for(tap, session, Phase.QUESTION)
    if not tap.table.room.solo:
        tap.must_be_teacher()
    session.notes[NoteKey.REVEALED] = True
    ask_everyone(session)


@change_view("veda")
def mark(tap: Tap, session: GameSession) -> None:
    """The teacher says right or wrong. A phone can only take the judge's word."""
    status, asking = status_for(tap, session, Phase.QUESTION), asking_now(session)
    given, solo = session.notes.get(NoteKey.GIVEN), tap.table.room.solo
    judged = asking.marker.mark(asking.seed, given) if asking and given else None
    if tap.viewer.is_teacher:
        right = tap.data.get("right") == "yes"
    elif judged and judged.nearly and not solo:
        raise Refused("teacher_decides")
    elif judged or solo:
        # Alone, giving up loses the card, and a card with no question is free.
        right = judged.right if judged else asking is None
    else:
        raise Refused("teacher_only")
    if asking:
        pupil = tap.viewer.member.pupil_id if solo and tap.viewer.member else None
        # They were voided if the card's opening was undone, and then made again.
        asking.answers.update(void=False)
        name = "" if pupil else status.actor.name
        who = Respondent(None, status.actor.team_id, name, pupil, signed_in=pupil is not None)
        # An undo leaves the team's answer void, so each marking is a new attempt.
        teams_own = replace(asking, attempt=session.table.revision + 1)
        logged = teams_own.answer(who, judged or Mark(right, ""))
        if sent_by := session.notes.get(NoteKey.SENT_BY):
            logged.member = Member.objects.filter(pk=sent_by[0]).first()
            logged.at = datetime.fromisoformat(sent_by[1])
        teams_own.submit(logged)
        if right != logged.right or (logged.nearly and not solo):
            overrule_until_undone(logged, right)
    session.play(f"{status.actor.number} {'right' if right else 'wrong'}")


@change_view("veda")
def accept(tap: Tap, session: GameSession) -> None:
    """Counts a nearly right answer from another team's phone as right, or takes that back."""
    tap.must_be_teacher()
    asking = asking_now(session)
    if asking is None or not session.notes.get(NoteKey.REVEALED):
        raise Refused("not_now")
    chosen = asking.answers.filter(pk=read_number(tap.data.get("answer", "")))
    if nearly := chosen.filter(nearly=True, right=False).first():
        overrule_until_undone(nearly, True)
    else:
        undo_overrules(chosen)


@tap_view("veda")
def join_in(tap: Tap) -> None:
    """Anybody else's answer: for the log, not for the game, so no other tap goes stale by it."""
    member = tap.viewer.member
    if member is None:
        raise Refused("not_now")
    with writing():
        tap.table.refresh_from_db(fields=["head", "notes"])
        session = GameSession(tap.table)
        status, asking = VedaStatus(session), asking_now(session)
        if (
            not asking
            or tap.data.get("head") != tap.table.head
            or status.notes.get(NoteKey.REVEALED)
        ):
            raise Refused("too_late")
        if status.acts(tap.viewer):
            raise Refused("not_now")
        team, phone = member.team.name if member.team else "—", asking.phone_tag(member.device)
        who = Respondent(member.pk, team=team, signed_in=member.signed_in, phone=phone)
        asking.submit(asking.marked(who, tap.data.getlist("given")))
        tap.table.room.announce(["board", "desk", f"member:{member.pk}"])
