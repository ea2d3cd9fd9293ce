"""What Veda-Universe's questions owe to practice and to the room."""

from datetime import datetime, timedelta
from itertools import chain, product
from typing import Any

from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone

from games.decks.models import Card, Deck
from games.tables.models import Move, Table, new_head
from games.tables.session import GameSession
from games.tables.veda.phase import NoteKey
from games.tables.veda.questions import questions_due
from quiz.asking.models import Asked
from quiz.asking.unrevealed import collecting
from quiz.exams.models import Exam
from quiz.rounds.models import Round
from vedaclass.rooms.models import Member, Room
from vedaclass.rooms.signals import phone_disowned
from vedaclass.school.signals import deleted_for_good

# A game that has stood still for longer has been left.
STILL_PLAYING = timedelta(minutes=45)


@receiver(collecting)
def open_questions(
    teacher_id: int, pupil_id: int | None, solo: bool = True, **kwargs: object
) -> list[Asked]:
    """Those not yet revealed in the teacher's games and, with `solo`, in the pupil's own game."""
    binding = Q(room__solo=False)
    if solo and pupil_id is not None:
        binding |= Q(room__in=Member.objects.filter(pupil=pupil_id).values("room"))
    tables = Table.objects.unfinished().filter(
        binding,
        game="veda",
        activity__played_at__gt=timezone.now() - STILL_PLAYING,
        room__teacher=teacher_id,
    )
    unrevealed = (each for each in tables if not each.notes.get(NoteKey.REVEALED))
    return [asked for each in unrevealed for asked in questions_due(GameSession(each))]


@receiver(phone_disowned)
def drop_unmarked_answers(
    room: Room, member: Member, since: datetime, until: datetime, **kwargs: object
) -> None:
    """A false phone's answer for its team may still wait to be marked, or come back by Undo."""
    tables = list(room.tables.filter(game="veda"))

    def drop_from(notes: dict[str, Any]) -> bool:
        sender, at = notes.get(NoteKey.SENT_BY, (None, ""))
        if is_false := sender == member.pk and since <= datetime.fromisoformat(at) <= until:
            del notes[NoteKey.SENT_BY], notes[NoteKey.GIVEN]
        return bool(is_false)

    for table in tables:
        if drop_from(table.notes):
            GameSession(table).save()
    for move in Move.objects.filter(table__in=tables, traces__notes__has_key=NoteKey.SENT_BY.value):
        if drop_from(move.traces["notes"]):
            move.save(update_fields=["traces"])


@receiver(deleted_for_good)
def forget_deleted_questions(**kwargs: object) -> None:
    """Their wordings go, unless a result, a test, a quiz or a game that can go on needs them."""
    dealt: set[int | None] = {each.pk for each in Exam.objects.wordings()}
    for tables in (Table.objects.unfinished(), Table.objects.ended_early()):
        for content in tables.filter(game="veda").values_list("content", flat=True):
            dealt.update(content.get("pool", ()), *content.get("questions", {}).values())
    unused = Asked.objects.filter(question=None, answers=None).exclude(pk__in=dealt - {None})
    unused.exclude(pk__in=Round.objects.values("asked")).delete()


@receiver(deleted_for_good)
def forget_deleted_pictures(**kwargs: object) -> None:
    """A finished game's copy of its deck lets go of the pictures that no deck has any more."""
    cards = Card.objects.values_list("picture", "twin_picture")
    kept = {*Deck.objects.values_list("back", flat=True), *chain.from_iterable(cards), "", None}
    for pk, setup in (
        Table.objects.filter(game="veda", activity__over=True).values_list("pk", "setup").iterator()
    ):
        deck = setup.get("deck") or {}
        places = [(deck, "back")]
        places += product(deck.get("cards", {}).values(), ("picture", "twin_picture"))
        if gone := [(part, name) for part, name in places if part.get(name) not in kept]:
            for part, name in gone:
                part[name] = ""
            Table.objects.filter(pk=pk).update(setup=setup, head=new_head())
