"""Marking what a pupil left in a test's form, whole or half made, with part marks."""

from collections.abc import Sequence
from dataclasses import dataclass

from quiz.asking.marking import Marker
from quiz.kinds.registry import kind_of
from quiz.kinds.rules import MarkingContext, PickingRules
from quiz.marking import Mark, UnreadableAnswer, present, solution
from quiz.questions import Option, Question

BLANK = Option("…")


@dataclass(frozen=True)
class Scored:
    mark: Mark
    # The part of the question's points that it earns, from 0 to 1.
    share: float = 0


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
    if mark.right or not mark.answer:
        return Scored(mark, float(mark.right))
    if _takes_any_number(question):
        return Scored(mark, _share_of_ticks(question, seed, values))
    how = MarkingContext(marker.language, (), marker.rivals, marker.tolerant)
    parts = kind.parts_right(question, mark.answer, how)
    if not parts or _is_one_for_all(question, seed, values):
        return Scored(mark)
    return Scored(mark, sum(parts) / len(parts))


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
    """Everything in one group, or one word in every gap, is bound to be right somewhere."""
    given = [value.strip().casefold() for value in values]
    key = [value.casefold() for value in solution(question, seed).given]
    return len(given) > 1 and len(set(given)) == 1 and len(set(key)) > 1


def fits(shown: Question, mended: Question) -> bool:
    """Whether the answers given to one question are answers to the other."""
    old, new = present(shown, 0), present(mended, 0)
    return (
        old.kind == new.kind
        and sorted(old.left) == sorted(new.left)
        and sorted(old.spots) == sorted(new.spots)
        and [*map(bool, old.choices)] == [*map(bool, new.choices)]
        and (not kind_of(shown).ordered or len(old.options) == len(new.options))
        and len(_places(shown, mended, "0")) == len(old.options)
    )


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
    """Where each option has gone: found by its words or, once reworded, by its id."""
    old, new, kind = present(shown, seed), present(mended, seed), kind_of(shown)
    found: dict[int, int] = {}
    whole = [(range(len(old.options)), range(len(new.options)))]
    for before, after in [*zip(old.choices, new.choices, strict=False)] or whole:
        for at in before:
            same = [x for x in after if new.options[x] == old.options[at]]
            if same and at not in found:
                found[at] = next((x for x in same if x not in found.values()), same[0])
    if isinstance(kind, PickingRules):
        ids = {each.id: at for at, each in enumerate(kind.offered(mended, seed)) if each.id}
        for at, each in enumerate(kind.offered(shown, seed)):
            if at not in found and each.id in ids and ids[each.id] not in found.values():
                found[at] = ids[each.id]
    return {str(before): str(after) for before, after in found.items()}
