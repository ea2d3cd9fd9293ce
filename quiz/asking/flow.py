"""The one way to ask a question and log its answers, for quizzes, games and practice."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from django.db import IntegrityError

from quiz.asking.marking import Marker, marker_for
from quiz.asking.models import Answer, AnswerQuerySet, Asked
from quiz.kinds.registry import kind_of
from quiz.marking import Mark, Presented, present
from quiz.questions import Question
from vedaclass.database import writing
from vedaclass.rooms.models import Activity, Member

# In the details of the teacher's entry: the phone's answer, or the silence, that it replaced.
REPLACED = "replaced"
_RESTORED = ("given", "right", "nearly", "silent", "signed_in", "phone", "entered", "details")


class Receipt(Enum):
    STORED = auto()
    # This phone's first answer stands.
    REPEATED = auto()
    # Another answer stands: a teammate's, the teacher's entry, or one given signed in.
    FORESTALLED = auto()
    LATE = auto()
    NO_TEAM = auto()
    STRANGER = auto()


class Respondent(NamedTuple):
    """Whose answer it is, in the fields of `Answer`."""

    member_id: int | None = None
    playing_team_id: int | None = None
    team: str = ""
    pupil_id: int | None = None
    signed_in: bool = False
    phone: str = ""


@dataclass(frozen=True, kw_only=True)
class Asking:
    """A question put once, in an activity or a practice session. Each player has one answer."""

    asked: Asked
    source: Answer.Source
    teacher_id: int
    school_class_id: int | None
    activity_id: int | None = None
    session_key: str | None = None
    number: int
    attempt: int = 1
    # Shuffles the options.
    seed: str = ""
    void: bool = False
    # A second go, which is in no result.
    helped: bool = False

    @cached_property
    def question(self) -> Question:
        return self.asked.plain()

    @cached_property
    def shown(self) -> Presented:
        return present(self.question, self.seed)

    @cached_property
    def marker(self) -> Marker:
        return marker_for(self.asked, self.teacher_id)

    @property
    def answers(self) -> AnswerQuerySet:
        return Answer.objects.filter(**self._place).order_by("pk")

    @property
    def _place(self) -> dict[str, Any]:
        names = ("activity_id", "session_key", "number", "attempt")
        return {"asked_id": self.asked.pk, **{name: getattr(self, name) for name in names}}

    def answer_of(self, who: Respondent | Answer) -> Answer | None:
        own = self.answers.filter(playing_team=who.playing_team_id)
        return (own if who.playing_team_id else own.filter(member=who.member_id)).first()

    def phone_tag(self, device: str) -> str:
        """Tells one phone's answers from another's in this activity, and nowhere else."""
        return hashlib.sha256(f"{self.activity_id} {device}".encode()).hexdigest()[:8]

    def gives_way(self, answer: Answer, member: Member) -> bool:
        """Whether the phone that has this child's place now may answer anew."""
        return answer.gives_way_to(self.phone_tag(member.device), member.signed_in)

    def answer(self, who: Respondent, mark: Mark, **fields: Any) -> Answer:
        """An unsaved answer with this mark."""
        return Answer(
            teacher_id=self.teacher_id,
            school_class_id=self.school_class_id,
            source=self.source,
            void=self.void,
            given=mark.answer,
            right=mark.right,
            nearly=mark.nearly,
            pending=mark.pending,
            **self._place,
            **who._asdict(),
            **{"helped": self.helped, **fields},
        )

    def marked(self, who: Respondent, given: Sequence[str], **details: Any) -> Answer:
        """An unsaved answer from a form's values. Raises `UnreadableAnswer`."""
        mark = self.marker.mark(self.seed, given)
        if mark.nearly:
            # The teacher's verdict clears the column, and the answer keeps its place in her list.
            details["nearly"] = True
        if not (kind_of(self.question).typed or mark.pending):
            details["picked"] = list(dict.fromkeys(value.strip() for value in given))
        return self.answer(who, mark, details=details)

    def submit(self, answer: Answer, revision: int | None = None) -> Receipt:
        """Logs it, unless the player's first answer stands or the activity is past `revision`."""
        first: Answer | None = None
        while True:
            try:
                with writing():
                    if revision is not None and not self._lock_at(revision):
                        return Receipt.LATE
                    if first:
                        first.delete()
                    answer.save()
            except IntegrityError:
                if (first := self.answer_of(answer)) is None:
                    raise
                if not first.gives_way_to(answer.phone, answer.signed_in):
                    is_repeat = first.phone == answer.phone or first.given == answer.given
                    return Receipt.REPEATED if is_repeat else Receipt.FORESTALLED
            else:
                return Receipt.STORED

    def _lock_at(self, revision: int) -> bool:
        """Where writers run side by side, the teacher's step waits for answers under way."""
        locked = Activity.objects.select_for_update(no_key=True)
        return locked.filter(pk=self.activity_id or 0, revision=revision).exists()

    def enter(self, who: Respondent, entry: bool | Sequence[str], **details: Any) -> None:
        """Logs the teacher's verdict, or the values that she entered, over any earlier answer."""
        earlier = self.answer_of(who)
        if not isinstance(entry, bool):
            answer = self.marked(who, entry, **details)
        elif earlier and earlier.given:
            # What was sent is kept, and only marked anew.
            earlier.right, earlier.nearly, earlier.team = entry, False, who.team
            earlier.pending = False
            earlier.save()
            return
        else:
            answer = self.answer(who, Mark(entry, ""), details=details)
        answer.entered = True
        if earlier:
            answer.pk, answer.member_id = earlier.pk, earlier.member_id
            if not earlier.entered:
                answer.details[REPLACED] = {name: getattr(earlier, name) for name in _RESTORED}
            elif REPLACED in earlier.details:
                answer.details[REPLACED] = earlier.details[REPLACED]
        answer.save()

    def take_back(self, who: Respondent) -> None:
        """Removes the player's answer, and restores any that the teacher's entry replaced."""
        if (answer := self.answer_of(who)) and REPLACED in answer.details:
            self.answers.filter(pk=answer.pk).update(**answer.details[REPLACED])
        elif answer and not answer.silent:
            answer.delete()

    def reveal(self, reached: Iterable[Respondent]) -> None:
        """Logs the silence of each player whom the question reached, and who has no answer."""
        silences = (self.answer(who, Mark(False, ""), silent=True) for who in reached)
        Answer.objects.bulk_create(silences, ignore_conflicts=True)
