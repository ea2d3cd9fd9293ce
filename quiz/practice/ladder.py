"""A question on its rung of Learn: how it is put there, and where a tap takes it."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from quiz.asking.choices import choices_for, is_pair, relatives, senses_of
from quiz.asking.marking import Marker, marker_for
from quiz.judging.spellings import spellings
from quiz.kinds.components import in_words
from quiz.kinds.registry import kind_of
from quiz.marking import Mark, UnreadableAnswer, solution
from quiz.practice.asking import PracticeQuestion
from quiz.practice.mastery import Rung
from quiz.practice.secrecy import Secrets
from quiz.practice.session import PracticeResult, PracticeSession
from quiz.questions import Option, Question
from vedaclass.language.terms import fold

# "Translate: cat" is no answer to «кошка».
_INSTRUCTION = re.compile(r'[:«"“_]|^(перев[ео]д\w*|translate|как (будет|по)|how do)\b', re.I)


class NotCopied(ValueError):
    """What was typed is not the answer that is on the screen."""


@dataclass(frozen=True)
class LadderQuestion(PracticeQuestion):
    secrets: Secrets

    @cached_property
    def original(self) -> Question:
        return self.stored.plain()

    @cached_property
    def _put(self) -> tuple[Rung, Question]:
        rungs = (each for each in Rung if each >= self.session.current.level)
        return next((rung, question) for rung in rungs if (question := self._at(rung)))

    @property
    def rung(self) -> Rung:
        return self._put[0]

    @cached_property
    def question(self) -> Question:
        return self._put[1]

    @property
    def letters(self) -> str:
        """The hint to a typed answer."""
        return first_letters(self.question) if self.rung is Rung.HINT else ""

    @property
    def begun(self) -> list[str]:
        """The hint to an answer in parts: the form values of its first half."""
        return first_half(self.question, self.seed) if self.rung is Rung.HINT else []

    @property
    def must_copy(self) -> bool:
        verdict = self.session.verdict
        return bool(verdict and not verdict.right and typed_key(self.question))

    @property
    def verdict(self) -> Mark | None:
        """The answer on the screen, with its difference from the key. None for no answer."""
        if not ((result := self.session.verdict) and result.answer):
            return None
        if (kind := kind_of(self.question)).judged or kind.follows_strictness:
            with suppress(UnreadableAnswer):
                values = kind.values_of(self.question, self.seed, result.answer)
                mark = Marker(self.question, self.language).mark(self.seed, values)
                return replace(mark, right=result.right, nearly=result.nearly)
        return Mark(result.right, result.answer, nearly=result.nearly, pending=result.pending)

    def tapped(
        self, act: str, given: Sequence[str]
    ) -> tuple[PracticeSession, PracticeResult | None]:
        """Raises `UnreadableAnswer` and `NotCopied`."""
        if verdict := self.session.verdict:
            if self.must_copy and act != "skip" and not self._mark(given).right:
                raise NotCopied
            return self._moved(verdict), None
        helped, once = self.rung is not Rung.CHECK, kind_of(self.question).by_teacher
        if self.rung is Rung.SEE:
            seen = PracticeResult(self.stored.pk, True, helped=True)
            return self._moved(seen), seen
        mark = Mark(False, "") if act == "pass" else self._mark(given)
        result = PracticeResult(
            self.stored.pk, mark.right, mark.answer, helped, mark.nearly, mark.pending, once
        )
        has_slip = any(word.change != "same" for word in mark.difference)
        if mark.right and not has_slip and (helped or not self.question.explanation):
            return replace(self._moved(result), praised=True), result
        return replace(self.session, verdict=result, praised=False), result

    def _moved(self, result: PracticeResult) -> PracticeSession:
        rung: int | None
        if result.once or (result.right and self.rung >= Rung.BACK):
            rung = None
        elif result.right:
            rung = self.rung + 1
        elif result.nearly and self.rung is not Rung.CHECK:
            rung = self.rung
        else:
            rung = Rung.HINT if self.rung > Rung.HINT and self._at(Rung.HINT) else Rung.CHOOSE
        return self.session.climbed(result, rung)

    def _at(self, rung: Rung) -> Question | None:
        question = self.original
        if rung is not Rung.CHECK and kind_of(question).by_teacher:
            return None
        if rung is Rung.CHOOSE:
            return self._as_choice()
        if rung is Rung.HINT:
            has_hint = first_letters(question) or first_half(question, self.seed)
            return question if has_hint else narrowed(question)
        return turned_round(question) if rung is Rung.BACK else question

    def _as_choice(self) -> Question | None:
        pairs = [self.stored] if is_pair(self.original) else []
        if (choice := choices_for(pairs, self.language).get(self.stored.pk)) is None:
            return None
        held = _sides(question for question, _ in self.secrets.questions)
        options = tuple(
            each for each in choice.options if each.right or fold(each.text) not in held
        )
        return replace(choice, options=options) if options[1:] else None

    def _mark(self, given: Sequence[str]) -> Mark:
        question = self.question
        # The key itself needs no look at the rest of the set.
        if question is not self.original or [each.strip() for each in given] == question.right[:1]:
            mark = Marker(question, self.language).mark(self.seed, given)
        else:
            mark = marker_for(self.stored, self.teacher_id).mark(self.seed, given)
        if mark.right or not (kind_of(question).typed and turned_round(self.original)):
            return mark
        others = (Marker(each, self.language).mark(0, given) for each in self._synonyms())
        return Mark(True, mark.answer) if any(each.right for each in others) else mark

    def _synonyms(self) -> list[Question]:
        """The set's pairs, either way round, that ask for the same word."""
        asked = self.question
        pairs = [(each, turned_round(each)) for each in relatives([self.stored])]
        ways = [way for pair, back in pairs if back for way in (pair, back)]
        if self.rung is not Rung.BACK:
            ways = [
                each for each in ways if each.picture in ("", asked.picture) or not asked.picture
            ]
        # "bank (of a river)" says which of its meanings is wanted.
        if re.search(r"[(\[]", asked.text):
            return [each for each in ways if fold(each.text) == fold(asked.text)]
        return [each for each in ways if _prompts(each) & _prompts(asked)]


def typed_key(question: Question) -> str:
    """The key as it is typed, if it is one line in one box."""
    kind = kind_of(question)
    is_one_line = kind.typed and kind.fits_a_card
    return next(iter(spellings(question.right[0])), "") if is_one_line else ""


def first_letters(question: Question) -> str:
    """Each word of the key as its first letter and blanks. Empty if that would hide nothing."""
    key = in_words(typed_key(question), question.kind) if typed_key(question) else ""
    hint = re.sub(r"(?<=\w)\w", "_", key)
    return hint if hint != key else ""


def first_half(question: Question, seed: str) -> list[str]:
    values = solution(question, seed).given
    if kind_of(question).ordered or len(values) < 2:
        return []
    return [value if at < len(values) // 2 else "" for at, value in enumerate(values)]


def narrowed(question: Question) -> Question | None:
    """A choice with only one of its wrong options left."""
    wrong = [each for each in question.options if not each.right]
    if not (kind_of(question).one_tap and wrong[1:]) or any(map(_cites_others, question.options)):
        return None
    return replace(question, options=tuple(x for x in question.options if x not in wrong[1:]))


def turned_round(question: Question) -> Question | None:
    """A word and its translation, asked the other way."""
    if not (is_pair(question) and kind_of(question).is_translation(question)):
        return None
    if _INSTRUCTION.search(question.text):
        return None
    # The description was written to hide the other side.
    options = (Option(question.text),)
    return replace(question, text=question.right[0], options=options, picture_description="")


def _cites_others(option: Option) -> bool:
    """Such as "All of the above" or «А и Б», which need the options that they speak of."""
    words = r"\b(all|none|both|neither|above|все|всё|оба|обе|ни|нет|\w (and|и|or|или) \w)\b"
    return bool(re.search(words, option.text, re.I))


def _prompts(question: Question) -> set[object]:
    return senses_of(replace(question, options=(), picture=""))


def _sides(questions: Iterable[Question]) -> set[str]:
    """Whatever an option that came from one of these could say."""
    return {
        fold(side)
        for each in questions
        for key in each.right
        for side in (each.text, f"{in_words(key, each.kind)} {each.unit}")
    }
