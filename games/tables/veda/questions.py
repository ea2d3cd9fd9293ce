"""The action cards' questions: copied when the table opens, asked one at a time, and logged."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import QuerySet

from games.decks.models import Deck
from games.rules.veda.events import VedaEvent
from games.tables.models import Move
from games.tables.picking import missed_first
from games.tables.session import GameSession
from quiz.asking.marking import Marker, marker_for, overrule, take_back_overrule
from quiz.asking.models import Answer, Asked
from quiz.asking.unrevealed import collecting
from quiz.bank.models import QuestionSet
from quiz.marking import Mark, Presented, present
from quiz.practice.secrecy import Secrets, in_tests
from quiz.questions import Kind, Question
from vedaclass.rooms.models import Member
from vedaclass.school.models import Pupil, SchoolClass

# More than any game asks.
POOL = 60
# In a logged answer's details: the verdict that the teacher overruled.
JUDGED = "judged"
# These cannot be answered by ear: the child has to read several lines, and read them again.
_FOR_READERS = (Kind.MATCH, Kind.ORDER, Kind.MULTI)


def cards_own(deck: Deck, dealt: set[str]) -> dict[str, list[int | None]]:
    """For each action card, what its two copies ask."""
    cards = deck.cards.filter(key__in=dealt).exclude(action="")
    related = ("term_question__question_set", "meaning_question__question_set")
    own = {}
    for card in cards.select_related(*related):
        pair = [card.term_question, card.meaning_question]
        if any(pair):
            own[card.key] = [Asked.of(each).pk if each else None for each in pair]
    return own


def pool_from(
    question_set: QuestionSet, school_class: SchoolClass | None, seed: int, young: bool
) -> list[int]:
    questions = missed_first(question_set, school_class, POOL, seed)
    by_ear = [each for each in questions if each.kind not in _FOR_READERS] if young else []
    return [Asked.of(each).pk for each in by_ear or questions]


@dataclass(frozen=True)
class CardQuestion:
    sitting: GameSession
    asked: Asked

    @cached_property
    def question(self) -> Question:
        return self.asked.plain()

    @property
    def seed(self) -> str:
        position = self.sitting.position
        return f"{position.setup.seed} {position.moves}"

    @cached_property
    def shown(self) -> Presented:
        return present(self.question, self.seed)

    @cached_property
    def marker(self) -> Marker:
        return marker_for(self.asked, self.sitting.table.room.teacher_id)

    def bystander_slot(self, member_id: int | str = "") -> str:
        """The same after an undo, so that nobody answers again having seen the answer."""
        return f"{self.sitting.position.moves}:{self.asked.pk}:{member_id}"

    def bystanders(self) -> QuerySet[Answer]:
        """The answers from other teams' phones."""
        log = Answer.objects.filter(occasion=self.sitting.table.occasion)
        return log.filter(slot__startswith=self.bystander_slot()).order_by("pk")

    def log(
        self, slot: str, team: str, mark: Mark, pupil: int | None = None, **more: Any
    ) -> Answer:
        """`pupil` is one who plays alone. `more` sets other fields of the answer."""
        table = self.sitting.table
        values: dict[str, Any] = {
            "teacher_id": table.room.teacher_id,
            "school_class_id": table.room.school_class_id,
            "pupil_id": pupil,
            "team": "" if pupil else team,
            "asked": self.asked,
            "given": mark.answer,
            "right": mark.right,
            "nearly": mark.nearly,
            "source": Answer.Source.GAME,
            **more,
        }
        return Answer.objects.get_or_create(occasion=table.occasion, slot=slot, defaults=values)[0]


def asking_now(sitting: GameSession) -> CardQuestion | None:
    """None where the deck has no question for the card: the teacher then asks her own."""
    due = questions_due(sitting)
    found = due and not_secret(sitting, due)
    return CardQuestion(sitting, found[0]) if found else None


def questions_due(sitting: GameSession) -> list[Asked]:
    """The open card's question, if it has one."""
    face, position = sitting.view(None).question, sitting.position
    if face is None:
        return []
    if pool := position.content.get("pool"):
        pk = pool[(position.tally[VedaEvent.ASKED] - 1) % len(pool)]
    else:
        pair = position.content.get("questions", {}).get(face.card, (None, None))
        pk = pair[face.copy] or pair[1 - face.copy]
    return list(Asked.objects.filter(pk=pk)) if pk else []


def gives_way(answer: Answer, member: Member) -> bool:
    """Whether an earlier phone sent it, and the phone that has the place now may answer anew."""
    is_anothers = member.phone_since is not None and answer.at < member.phone_since
    return is_anothers and (member.signed_in or not answer.signed_in)


def not_secret(sitting: GameSession, questions: Iterable[Asked]) -> list[Asked]:
    """A solo game leaves out what is open in its pupil's test or on the class's board."""
    room = sitting.table.room
    pupil = room.solo and Pupil.objects.filter(pk__in=room.members.values("pupil")).first()
    if not pupil:
        return list(questions)
    # Its own question is held back from practice, but not from the game itself.
    replies: Any = collecting.send(Asked, teacher_id=room.teacher_id, pupil_id=pupil.pk, solo=False)
    on_boards = tuple((each.plain(), each.question_id) for _, reply in replies for each in reply)
    secrets = Secrets(on_boards) | in_tests(pupil.sittings.all())
    pairs = sitting.position.content.get("questions", {}).values()

    def is_secret(asked: Asked) -> bool:
        # Either question of a card gives the other's answer away.
        twins = [pk for pair in pairs if asked.pk in pair for pk in pair if pk]
        both = Asked.objects.filter(pk__in=[asked.pk, *twins])
        return any(secrets.covers(each.plain(), each.question_id) for each in both)

    return [each for each in questions if not is_secret(each)]


def overrule_until_undone(answer: Answer, right: bool) -> None:
    answer.details[JUDGED] = answer.right
    answer.save(update_fields=["details"])
    overrule(answer, right)


def take_back_overrules(answers: QuerySet[Answer]) -> None:
    for answer in answers.filter(details__has_key=JUDGED):
        take_back_overrule(answer, answer.details.pop(JUDGED))
        answer.save(update_fields=["details"])


def take_back_answers(sitting: GameSession, move: Move) -> None:
    """Voids the answer that the move marked, and those given to a question that it brought up."""
    answers: QuerySet[Answer] = Answer.objects.filter(
        occasion=sitting.table.occasion, slot=move.made_on
    )
    if asking := asking_now(sitting):
        answers |= asking.bystanders()
    take_back_overrules(answers)
    answers.update(void=True)
