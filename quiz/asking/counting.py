"""The rules of counting. Every page and file takes its figures from here.

A pupil's result for a question is their latest first try. An answer is a retry, and changes no
result, when it repeats one of the same session, quiz or game, or when it is practice on a day when
the pupil has already answered that question. Assigning the set again, or rewording the question,
gives a new first try. An answer given without signing in never replaces one given signed in.

An answer that awaits the teacher's mark is neither right nor wrong, and is in no result. It is a
try all the same, so what repeats it is a retry. Silence beside it waits for the marks too.

"Latest" goes by the order of the log, since a laptop's clock can be set back.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple, Self

from django.db.models.fields.json import KT
from django.utils import timezone

from quiz.asking.models import Answer, AnswerQuerySet, Asked
from quiz.questions import Question

# A new explanation, topic, age band or option id does not make another wording.
_WORDING = ("kind", "text", "options", "tolerance", "unit", "picture", "verbatim")
# Spares working out the local date of most answers.
_OVER_A_DAY = timedelta(hours=26)


class LogEntry(NamedTuple):
    """A row of the answer log."""

    pk: int
    asked: int
    pupil: int | None
    team: str
    given: str
    right: bool
    nearly: bool
    pending: bool
    silent: bool
    signed_in: bool
    source: str
    activity: int | None
    session_key: str | None
    at: datetime
    # In an assignment: when it was given, in ISO form.
    assigned: str | None

    @property
    def session(self) -> int | str | None:
        """Equal for the answers of one quiz, game or practice session."""
        return self.activity or self.session_key


@dataclass(frozen=True)
class Share:
    right: int
    total: int

    @classmethod
    def of(cls, entries: Iterable[LogEntry | Answer]) -> Self:
        verdicts = [entry.right for entry in entries]
        return cls(sum(verdicts), len(verdicts))

    @property
    def wrong(self) -> int:
        """All that are not right: nearly right and silent ones too."""
        return self.total - self.right

    @property
    def percent(self) -> int:
        """100 only with no miss, and 0 only with nothing right."""
        if not (self.right and self.wrong):
            return 100 if self.right else 0
        return min(99, max(1, (200 * self.right + self.total) // (2 * self.total)))


@dataclass
class Tally:
    """The answers to one question, in all its wordings and copies, in the order of the log."""

    log: "Log"
    entries: list[LogEntry]
    # Kept apart from `entries` until the teacher marks them.
    awaiting: list[LogEntry] = field(default_factory=list)

    @property
    def asked(self) -> Asked:
        """As it was last asked."""
        return self.log.asked[self.entries[-1].asked]

    @cached_property
    def first_tries(self) -> list[LogEntry]:
        zone = timezone.get_current_timezone()
        met: dict[tuple[int, str], list[LogEntry]] = defaultdict(list)

        def repeats(entry: LogEntry, earlier: LogEntry) -> bool:
            if entry.signed_in and not earlier.signed_in:
                return False
            if entry.session == earlier.session:
                return True
            return (
                entry.source == Answer.Source.PRACTICE
                and abs(entry.at - earlier.at) < _OVER_A_DAY
                and entry.at.astimezone(zone).date() <= earlier.at.astimezone(zone).date()
                and not (entry.assigned and earlier.at < datetime.fromisoformat(entry.assigned))
            )

        firsts = []
        for entry in sorted(self.entries + self.awaiting) if self.awaiting else self.entries:
            if entry.pupil is None:
                firsts.append(entry)
                continue
            before = met[entry.pupil, self.log.wordings[entry.asked]]
            if not any(repeats(entry, earlier) for earlier in before):
                firsts.append(entry)
            before.append(entry)
        return self._marked(firsts)

    def _marked(self, entries: list[LogEntry]) -> list[LogEntry]:
        unmarked = {each.session for each in self.awaiting}
        return [x for x in entries if not (x.pending or (x.silent and x.session in unmarked))]

    @cached_property
    def by_pupil(self) -> dict[int, LogEntry]:
        signed_in_last = sorted(self.first_tries, key=lambda each: each.signed_in)
        return {each.pupil: each for each in signed_in_last if each.pupil is not None}

    @cached_property
    def by_teams(self) -> list[LogEntry]:
        """Each team's last go on the day when teams were last asked, and the last go with no names.

        Teams change from lesson to lesson. Guests, and bare numbers of cards, cannot be told apart.
        """
        unnamed = self._marked([each for each in self.entries if each.pupil is None])
        last = {each.team: each for each in unnamed}
        day = next((timezone.localdate(each.at) for each in reversed(unnamed) if each.team), None)
        goes = {
            (team, each.session)
            for team, each in last.items()
            if not team or timezone.localdate(each.at) == day
        }
        return [each for each in unnamed if (each.team, each.session) in goes]

    @property
    def standing(self) -> list[LogEntry]:
        return [*self.by_pupil.values(), *self.by_teams]

    @cached_property
    def share(self) -> Share:
        return Share.of(self.standing)


class Log:
    """One pupil's, class's or teacher's answers, read in a fixed number of queries."""

    def __init__(self, answers: AnswerQuerySet) -> None:
        self.answers = answers.handed_in()

    @cached_property
    def asked(self) -> dict[int, Asked]:
        """Every wording in these answers, by its id."""
        found = Asked.objects.filter(pk__in=self.answers.values("asked"))
        return {each.pk: each for each in found.select_related("question__question_set")}

    @cached_property
    def questions(self) -> dict[int, Question]:
        return {pk: each.plain() for pk, each in self.asked.items()}

    @cached_property
    def wordings(self) -> dict[int, str]:
        return {pk: _wording(each.language, each.wording) for pk, each in self.asked.items()}

    @cached_property
    def identities(self) -> dict[int, str]:
        """The wording that each has now, so it is equal for a question's versions and copies."""
        return {
            pk: _wording(each.language, vars(each.question)) if each.question else self.wordings[pk]
            for pk, each in self.asked.items()
        }

    @cached_property
    def homes(self) -> dict[int, int]:
        """The set of each. A question in the bin still belongs to the set that it came from."""
        sets = {pk: each.question.question_set for pk, each in self.asked.items() if each.question}
        return {pk: each.taken_from_id or each.pk for pk, each in sets.items()}

    def of_set(self, set_id: int) -> set[int]:
        return {pk for pk, home in self.homes.items() if home == set_id}

    def tallies(
        self, asked: Collection[int] | None = None, since: datetime | None = None
    ) -> list[Tally]:
        """Of the questions that have a marked answer."""
        return [each for each in self.every_tally(asked, since) if each.entries]

    def every_tally(
        self, asked: Collection[int] | None = None, since: datetime | None = None, source: str = ""
    ) -> list[Tally]:
        """Of all the questions, or of these with their versions and copies."""
        answers = self.answers.filter(at__gte=since) if since else self.answers
        answers = answers.filter(source=source) if source else answers
        identities = self.identities
        if asked is not None:
            wanted = {identities[pk] for pk in asked}
            answers = answers.filter(
                asked__in=[pk for pk in identities if identities[pk] in wanted]
            )
        rows = answers.annotate(assigned=KT("details__assigned")).order_by("pk")
        groups: dict[str, Tally] = defaultdict(lambda: Tally(self, []))
        for entry in map(LogEntry._make, rows.values_list(*LogEntry._fields)):
            # A question may have been asked for the first time since `asked` was read.
            if entry.asked in identities:
                tally = groups[identities[entry.asked]]
                (tally.awaiting if entry.pending else tally.entries).append(entry)
        return list(groups.values())


def _wording(language: str, fields: dict[str, Any]) -> str:
    known = {name: fields.get(name) for name in _WORDING}
    known["passage"] = fields.get("passage") or ""
    known["tolerance"] = float(known["tolerance"] or 0)
    known["options"] = [{**each, "id": None} for each in known["options"] or ()]
    return json.dumps([language, known], sort_keys=True)
