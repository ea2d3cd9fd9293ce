"""Which of a set's questions a file repeats or corrects, and storing the outcome."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from enum import StrEnum
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import islice

from django.utils.translation import gettext

from quiz.bank.models import BankQuestion, QuestionSet, identity
from quiz.faults import one_line, tidy
from quiz.formats import MOST_QUESTIONS, fingerprint
from quiz.kinds.registry import kind_of
from quiz.questions import Question

# A thousand questions may share a wording or an option, and need not all be compared.
_MOST_COMPARED = 20
_ALIKE = 0.8

# Each page of a preview compares the same questions again.
known_identity = lru_cache(2 * MOST_QUESTIONS)(identity)


class Decision(StrEnum):
    REPLACE = "replace"
    ADD = "add"
    KEEP = "keep"


@dataclass(frozen=True)
class QuestionChange:
    """A stored question and the file's version of it. Unless `sure`, that may be another one."""

    stored: BankQuestion
    read: Question
    sure: bool

    @cached_property
    def old(self) -> Question:
        return tidy(self.stored.plain())

    @cached_property
    def new(self) -> Question:
        """What the file leaves empty stays, except an explanation of an answer that is gone."""
        old, read = self.old, self.read
        kept = ["topic", "age", "picture", "passage"]
        kept += ["picture_description"] * (read.picture in ("", old.picture))
        kept += ["unit", "verbatim"] * (read.kind is old.kind)
        kept += ["explanation"] * (_key(read) == _key(old))
        new = replace(read, **{name: getattr(read, name) or getattr(old, name) for name in kept})
        # An export shuffles the options, and that is no correction.
        return replace(new, options=old.options) if fingerprint(new) == fingerprint(old) else new

    @cached_property
    def name(self) -> str:
        """Its name in the form. It differs for other versions, so a stale choice is ignored."""
        return sha256(repr((self.stored.pk, self.old, self.read)).encode()).hexdigest()[:12]

    @property
    def can_add(self) -> bool:
        return identity(self.read) != identity(self.old)


@dataclass
class Comparison:
    new: list[Question]
    changes: list[QuestionChange] = field(default_factory=list)


@dataclass(frozen=True)
class ImportOutcome:
    added: int
    replaced: int


def compare(target: QuestionSet | None, questions: Iterable[Question]) -> Comparison:
    """Pairs each question with at most one stored one, by the surest signs first."""
    rows = list(target.questions.all()) if target and target.pk else []
    firsts: dict[str, Question] = {}
    for question in questions:
        firsts.setdefault(known_identity(question), question)
    if not rows:
        return Comparison(list(firsts.values()))
    pairing = _Pairing(rows, list(firsts.values()))
    stored = dict(pairing.free)
    same = pairing.take(lambda each: [known_identity(each)])
    same += pairing.take(lambda each: [fingerprint(each)], lambda old, new: not new.picture)
    changes = [QuestionChange(row, read, sure=True) for row, read in same if stored[row] != read]
    in_set, in_file = (
        Counter((as_shown(each), each.picture, each.passage) for each in side)
        for side in (pairing.free.values(), pairing.unpaired)
    )
    for row, read in pairing.take(lambda each: [as_shown(each)], _same_setting):
        # Namesakes cannot be told apart, and a word in another list may have another meaning.
        shown_as = as_shown(read), read.picture, read.passage
        alone = pairing.is_unique(read) or in_set[shown_as] == in_file[shown_as] == 1
        translation = kind_of(read).is_translation(read)
        # A like passage may be a corrected one, or another variant's.
        alone &= not (row.passage and read.passage and row.passage != read.passage)
        changes.append(QuestionChange(row, read, sure=alone and bool(same or not translation)))
    unsure = pairing.take(lambda q: [(_wording(q), text) for text in _options(q)], _overlap)
    unsure += pairing.take(lambda q: [_wording(q)] * pairing.is_unique(q), _same_setting)
    if same:  # An edition of the same file, so a like question may be one reworded.
        unsure += pairing.take(lambda each: [_key(each)], _likeness)
    changes += [QuestionChange(*pair, sure=False) for pair in unsure]
    changes.sort(key=lambda each: (each.sure, each.stored.position))
    return Comparison(pairing.unpaired, [each for each in changes if each.new != each.old])


def store(
    target: QuestionSet, comparison: Comparison, chosen: Mapping[str, Decision]
) -> ImportOutcome:
    """`chosen` is by the changes' names. One that it does not name is left as it is."""
    changes = [(each, chosen.get(each.name)) for each in comparison.changes]
    replaced = [(each.stored, each.new) for each, choice in changes if choice is Decision.REPLACE]
    beside = [each.read for each, choice in changes if choice is Decision.ADD]
    target.replace_questions(replaced)
    return ImportOutcome(target.add_questions(comparison.new + beside), len(replaced))


def report_of_import(outcome: ImportOutcome, found: int) -> str:
    report = gettext("Questions added: %(count)s.") % {"count": outcome.added}
    if (repeats := found - outcome.replaced - outcome.added) > 0:
        report += " " + gettext("Already in the set: %(count)s.") % {"count": repeats}
    if outcome.replaced:
        text = gettext("Replaced: %(count)s. The earlier versions are in the bin.")
        report += " " + text % {"count": outcome.replaced}
    return report


def as_shown(question: Question) -> Hashable:
    """The text and options that a pupil reads, which stay the same when the key is corrected."""
    return _wording(question), _options(question) or question.kind


class _Pairing:
    def __init__(self, rows: Sequence[BankQuestion], questions: list[Question]) -> None:
        self.free = {row: row.plain() for row in rows}
        self.unpaired = questions
        self._stored = Counter(map(_wording, self.free.values()))
        self._read = Counter(map(_wording, questions))

    def is_unique(self, question: Question) -> bool:
        """Not an instruction that heads many, such as "Choose the odd one out"."""
        return max(self._stored[_wording(question)], self._read[_wording(question)]) == 1

    def take(
        self,
        signs: Callable[[Question], Iterable[Hashable]],
        score: Callable[[Question, Question], float] = lambda old, new: 1,
    ) -> list[tuple[BankQuestion, Question]]:
        """Pairs off those that share a sign, each with the best that scores above nothing."""
        if not self.free or not self.unpaired:
            return []
        index: dict[Hashable, dict[BankQuestion, Question]] = defaultdict(dict)
        for row, old in self.free.items():
            for sign in signs(old):
                index[sign][row] = old
        pairs, left = [], []
        for new in self.unpaired:
            near = (islice(index[sign].items(), _MOST_COMPARED) for sign in signs(new))
            scores = {row: score(old, new) for some in near for row, old in some}
            best = max(scores, key=lambda row: (scores[row], -row.pk), default=None)
            if best is None or not scores[best]:
                left.append(new)
                continue
            pairs.append((best, new))
            for sign in signs(self.free.pop(best)):
                index[sign].pop(best, None)
        self.unpaired = left
        return pairs


def _wording(question: Question) -> str:
    return one_line(question.text).casefold()


def _options(question: Question) -> frozenset[str]:
    options = question.options if kind_of(question).shows_options else ()
    return frozenset(side for each in options for side in (each.text, each.match) if side)


def _key(question: Question) -> tuple[object, ...]:
    placed = sorted(
        (x.part, x.spot, x.text) for x in question.options if x.right and (x.part or x.spot)
    )
    return *(question.right if kind_of(question).ordered else sorted(question.right)), *placed


def _same_setting(old: Question, new: Question) -> float:
    """Nothing for a question about another picture or passage, and most for the very same."""
    if new.picture not in ("", old.picture):
        return 0
    if old.passage == new.passage or not (old.passage and new.passage):
        return 1
    ratio = SequenceMatcher(None, old.passage.split(), new.passage.split()).quick_ratio()
    return ratio * 0.99 if ratio >= _ALIKE else 0


def _overlap(old: Question, new: Question) -> float:
    return _same_setting(old, new) * len(_options(old) & _options(new))


def _likeness(old: Question, new: Question) -> float:
    if old.passage and new.passage and not _same_setting(old, new):
        return 0
    matcher = SequenceMatcher(None, _wording(old), _wording(new))
    return ratio if matcher.quick_ratio() >= _ALIKE and (ratio := matcher.ratio()) >= _ALIKE else 0
