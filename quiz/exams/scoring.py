"""Marking what a pupil left in a test's form, whole or half made, with part marks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from quiz.asking.marking import Marker
from quiz.judging import answer_key
from quiz.kinds.registry import kind_of
from quiz.kinds.rules import MarkingContext, PickingRules
from quiz.marking import Mark, Presented, UnreadableAnswer, present, solution
from quiz.questions import Option, Question

BLANK = Option("…")


@dataclass(frozen=True)
class Part:
    """What gets a verdict of its own: a gap, or the whole of a typed or open answer."""

    # The gap, counted from 1, or else 0.
    number: int
    given: str
    # By the key.
    right: bool
    # Only the teacher can settle it: it is open, or nearly right.
    doubtful: bool = False
    # Not chosen from a list, so she may overrule the key.
    typed: bool = True
    # The accepted answers that it was compared with, by `answer_key`.
    keys: Sequence[str] = ()
    # The share that she gave it.
    verdict: float | None = None

    @property
    def share(self) -> float:
        return float(self.right) if self.verdict is None else self.verdict

    @property
    def unmarked(self) -> bool:
        return self.doubtful and self.verdict is None

    def after(self, earlier: "Part | None") -> Self:
        """Marked anew, with the teacher's verdict where it still applies."""
        if not earlier or (earlier.given, earlier.right) != (self.given, self.right):
            return self
        if [*earlier.keys] == [*self.keys]:
            return replace(self, doubtful=earlier.doubtful, verdict=earlier.verdict)
        if {*earlier.keys} & {*self.keys}:
            return replace(self, verdict=earlier.verdict)
        # She judged it beside a key that is now gone, so she is asked again.
        return replace(self, doubtful=self.doubtful or earlier.share != self.share)


@dataclass(frozen=True)
class Scored:
    mark: Mark
    # The part of the question's points that it earns, from 0 to 1.
    share: float = 0
    # None for an answer that is only picked.
    parts: Sequence[Part] = ()


def has_parts(question: Question) -> bool:
    return len(kind_of(question).parts(question)) > 1 or _takes_any_number(question)


def usual_points(question: Question) -> int:
    return 3 if kind_of(question).by_teacher else 2 if has_parts(question) else 1


def score(marker: Marker, seed: str, values: Sequence[str]) -> Scored:
    question, kind = marker.question, kind_of(marker.question)
    if not any(map(str.strip, values)):
        return Scored(Mark(False, ""))
    try:
        mark = marker.mark(seed, values)
    except UnreadableAnswer:
        mark = _half_made(question, seed, values)
    if mark.answer and (kind.typed or kind.by_teacher):
        parts = _gaps(marker, seed, values, mark) if kind.keeps_blanks else [_whole(question, mark)]
        return Scored(mark, sum(each.share for each in parts) / len(parts), parts)
    if kind.one_tap and mark.answer in question.right:  # A mended key may accept two options.
        mark = replace(mark, right=True)
    if mark.right or not mark.answer:
        return Scored(mark, float(mark.right))
    if _takes_any_number(question):
        return Scored(mark, _share_of_ticks(question, seed, values))
    how = MarkingContext(marker.language, (), marker.rivals, marker.tolerant)
    rights = kind.parts_right(question, mark.answer, how)
    if not rights or _is_one_for_all(question, seed, values):
        return Scored(mark)
    return Scored(mark, sum(rights) / len(rights))


def accepted(question: Question, number: int) -> list[str]:
    """The key of a gap or, with 0, of the whole question."""
    return [each.text for each in question.options if each.right and each.part == number]


def _whole(question: Question, mark: Mark) -> Part:
    keys = [] if mark.pending else [*map(answer_key, question.right)]
    return Part(0, mark.answer, mark.right, mark.nearly or mark.pending, keys=keys)


def _gaps(marker: Marker, seed: str, values: Sequence[str], whole: Mark) -> list[Part]:
    question, parts = marker.question, []
    shown, key = present(question, seed), solution(question, seed).given
    for at, places in enumerate(shown.choices):
        value = " ".join("".join(values[at : at + 1]).split())
        mark = Mark(bool(value) and whole.right, "")
        if value and not whole.right:
            try:
                # With every other gap right, the verdict on the whole is the verdict on this one.
                mark = marker.mark(seed, [*key[:at], value, *key[at + 1 :]])
            except UnreadableAnswer:
                mark = Mark(False, "", nearly=not places)
        chosen = (shown.options[x] for x in places if str(x) == value)
        given, keys = next(chosen, "" if places else value), accepted(question, at + 1)
        typed = bool(value) and not places
        parts.append(Part(at + 1, given, mark.right, mark.nearly, typed, [*map(answer_key, keys)]))
    return parts


def _takes_any_number(question: Question) -> bool:
    kind = kind_of(question)
    return isinstance(kind, PickingRules) and kind.picks_wanted(question) is None


def _half_made(question: Question, seed: str, values: Sequence[str]) -> Mark:
    kind = kind_of(question)
    if kind.typed:
        # Such as a number with words round it: the teacher reads it.
        typed = " ".join(" ".join(values).split())
        return Mark(False, typed.replace("⟦", "[").replace("⟧", "]"), nearly=True)
    if isinstance(kind, PickingRules) and len(values) == kind.picks_wanted(question):
        offered = {str(at): each for at, each in enumerate(kind.offered(question, seed))}
        if not kind.ordered:
            return kind.mark_picks(question, seed, [offered.get(x, BLANK) for x in values])
    return Mark(False, "")


def _share_of_ticks(question: Question, seed: str, values: Sequence[str]) -> float:
    """The share of the right options ticked, less the share of the wrong ones."""
    options, key = present(question, seed).options, set(solution(question, seed).given)
    ticked, wrong = set(values), {str(at) for at in range(len(options))} - key
    return max(0, len(ticked & key) / len(key) - len(ticked & wrong) / (len(wrong) or 1))


def _is_one_for_all(question: Question, seed: str, values: Sequence[str]) -> bool:
    """Everything in one group is bound to be right somewhere."""
    given = [value.strip().casefold() for value in values]
    key = [value.casefold() for value in solution(question, seed).given]
    return len(given) > 1 and len(set(given)) == 1 and len(set(key)) > 1


def with_key_of(shown: Question, edited: Question) -> Question | None:
    """The question as pupils saw it, with the edited one's key.

    None if that key is another question's: it has other parts, or answers that nobody was offered.
    """
    kind, old, new = kind_of(shown), present(shown, 0), present(edited, 0)
    if kind.has_wrong_options and kind_of(edited).has_wrong_options:
        # Several may now be right, even where pupils could pick only one.
        options = tuple(replace(x, right=x.text in edited.right) for x in shown.options)
        return replace(shown, options=options) if {*edited.right} <= {*old.options} else None
    if _frame(old) != _frame(new):
        return None
    return replace(
        shown, options=edited.options, tolerance=edited.tolerance, verbatim=edited.verbatim
    )


def _frame(shown: Presented) -> object:
    """All that a pupil's form values refer to."""
    own = (x if x != shown.bank else () for x in shown.choices)
    choices = [sorted(shown.options[at] for at in places) for places in own]
    parts = sorted(shown.left), sorted(shown.spots), [*map(bool, shown.choices)]
    return shown.kind, shown.unit, sorted(shown.options), parts, choices


def carried(shown: Question, mended: Question, seed: str, values: Sequence[str]) -> list[str]:
    """The form values that say the same under the mended key, which may shuffle otherwise."""
    old, new = present(shown, seed), present(mended, seed)
    if shown == mended or not old.options:
        return list(values)
    places = _places(shown, mended, seed)
    typed = [not each for each in old.choices] or [False] * len(values)
    moved = [x if as_is else places.get(x, "") for x, as_is in zip(values, typed, strict=False)]
    if parts := list(zip(old.left or old.spots, moved, strict=False)):
        return [
            parts.pop([part for part, _ in parts].index(wanted))[1]
            for wanted in new.left or new.spots
        ]
    return moved


def _places(shown: Question, mended: Question, seed: str) -> dict[str, str]:
    """Where each option has gone, found by its words."""
    old, new = present(shown, seed), present(mended, seed)
    found: dict[int, int] = {}
    whole = [(range(len(old.options)), range(len(new.options)))]
    for before, after in [*zip(old.choices, new.choices, strict=False)] or whole:
        for at in before:
            same = [x for x in after if new.options[x] == old.options[at]]
            if same and at not in found:
                found[at] = next((x for x in same if x not in found.values()), same[0])
    return {str(before): str(after) for before, after in found.items()}
