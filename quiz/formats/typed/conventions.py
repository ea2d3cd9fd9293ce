"""How a test labels its options and marks its keys, decided once from all its questions."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from quiz.formats.parsing import keys
from quiz.formats.parsing.labels import (
    AFTER,
    BEFORE,
    PLAINLY,
    STAR_AFTER,
    follows,
    sign_of,
    stands_at,
    unmarked,
)
from quiz.formats.typed.entries import EntryPart, TypedEntry
from vedaclass.files.content import EMPHASES, ITALIC

# A kind of emphasis, or where a sign stands.
Way = int | str
_INITIAL = re.compile(r"[A-ZА-Я]\. ?[A-ZА-Я]")
_NAME = re.compile(r"[A-ZА-Я][a-zа-я]+ [A-ZА-Я][a-zа-я]+")
_LABEL_INSIDE = re.compile(r"[\s;,](\w)[.)](?=\s*\w)")


class Marks(NamedTuple):
    """What may mark one question's key."""

    ways: dict[Way, keys.Key]
    # The options' texts, with and without a sign that may be such a mark.
    texts: list[str]
    bare: list[str]
    sign: Way | None


def marks_of(entry: TypedEntry) -> Marks:
    options = entry.options
    texts = _unpunctuated([option.text for option in options])
    ways: dict[Way, keys.Key] = {}
    bare, signed = unmarked(texts)
    sign: Way | None = None
    if signed:
        sign = sign_of(texts[min(signed)], bare[min(signed)])
        sign = PLAINLY if sign == BEFORE and not options[0].label else sign
        ways[sign] = frozenset(signed)
    labelled = frozenset(at for at, each in enumerate(options) if each.label and each.label.marked)
    if 0 < len(labelled) < len(options):
        ways[PLAINLY] = labelled
        sign = None if sign == PLAINLY and labelled != signed else sign
    for kind in (*EMPHASES, ITALIC) if any(x.marks or x.label_emphasis for x in options) else ():
        if key := _standing_out(options, kind):
            ways[kind] = key
    return Marks(ways, texts, bare, sign)


def _standing_out(options: Sequence[EntryPart], kind: int) -> keys.Key:
    shares = [option.share(kind) for option in options]
    key = frozenset(at for at, share in enumerate(shares) if share > 0.5)
    # Where other options have a letter underlined, two letters of three are no key.
    if any(0 < share <= 0.5 for share in shares) and any(shares[at] < 1 for at in key):
        return frozenset()
    if not 0 < len(key) < len(options):
        key = frozenset(at for at, each in enumerate(options) if each.label_emphasis & kind)
    return key if len(key) < len(options) else frozenset()


def _unpunctuated(texts: list[str]) -> list[str]:
    """A list's semicolons and last full stop would show which option came last."""
    if len(texts) > 1 and all(text.rstrip("*+ ").endswith((";", ",")) for text in texts[:-1]):
        return [re.sub(r"(?<=.)[;,.](?=[*+ ]{0,3}$)", "", text) for text in texts]
    return texts


def _style(entry: TypedEntry) -> tuple[str, bool, bool] | None:
    label = entry.options[0].label
    return label and (label.sign, label.is_number, label.name.isupper())


class Conventions:
    def __init__(self, entries: Sequence[TypedEntry]) -> None:
        asked = [entry for entry in entries if entry.options and not entry.is_heading]
        self._marks = {id(entry): marks_of(entry) for entry in asked}
        self.ways = self._key_ways([entry for entry in asked if not entry.has_two_lists])
        self._style = Counter(map(_style, asked)).most_common(1)[0][0] if asked else None
        self._counts = Counter(len(entry.options) for entry in asked)
        self._run_on = sum(entry.runs_on for entry in asked) * 2 > len(asked)
        # Where the others have pluses and minuses, a question with only pluses has all right.
        signs = (x.text[:1] for entry in asked for x in entry.options if not x.label)
        self.has_pluses = PLAINLY in {x.sign for x in self._marks.values()} and "+" in signs

    def marks(self, entry: TypedEntry) -> Marks:
        return self._marks[id(entry)]

    def _key_ways(self, asked: Sequence[TypedEntry]) -> set[Way]:
        """A way is the test's own if most questions use it. One star may be part of an option."""
        agreeing, alone = Counter[Way](), Counter[Way]()
        unkeyed = 0
        for entry in asked:
            marks = self.marks(entry)
            told: object = marks.ways.get(PLAINLY)
            if entry.key and marks.ways:
                told = keys.resolve_label(entry.key, marks.bare, entry.labels)
            unkeyed += not (entry.key or told)
            for way, key in marks.ways.items():
                alone[way] += told is None
                agreeing[way] += told in (None, key)
        ways: set[Way] = {PLAINLY}
        for way, count in agreeing.items():
            share = 0.74 if way in (BEFORE, *AFTER, ITALIC) else 0.5
            usual = count > 1 and count > share * len(asked)
            of_a_part = way != STAR_AFTER and alone[way] > max(1, share * unkeyed)
            # With one or two questions, there are no others to agree with.
            lone = len(asked) < 3 and alone[way] == unkeyed == 1 and self._is_clear(asked, way)
            if usual or of_a_part or lone:
                ways.add(way)
        return ways

    def _is_clear(self, asked: Sequence[TypedEntry], way: Way) -> bool:
        """Italics may be a Latin name, and "rm *" ends in a star of its own."""
        starred = any(text.endswith(" *") for entry in asked for text in self.marks(entry).texts)
        return way != ITALIC and not (way == STAR_AFTER and starred)

    def labels_fit(self, entry: TypedEntry) -> bool:
        """Whether the options were surely told apart where the teacher meant them to be."""
        groups = [[part.label for part in group if part.label] for group in entry.groups]
        if not groups[-1]:
            return True
        in_turn = all(stands_at(x.name, at) for group in groups for at, x in enumerate(group))
        starts = {(group[0].name, group[0].sign) for group in groups if group}
        if entry.in_doubt or not in_turn or len(starts) < len(groups):
            return False
        options, count = entry.options, len(entry.options)
        usual = max(self._counts, key=lambda each: (self._counts[each], -each))
        inside = [
            (label.name, name)
            for label, option in zip(groups[-1], options, strict=False)
            for name in _LABEL_INSIDE.findall(f" {option.text[:2000]}")
        ]
        if entry.runs_on and (count > usual or any(own == name for own, name in inside)):
            return False
        # "C. Franklin D. Roosevelt" may be one option, if some questions have only three.
        ends = " ".join(option.text for option in options[-2:])
        if entry.runs_on and count > min(self._counts) and _NAME.fullmatch(ends[:200]):
            return False
        if entry.runs_on and not self._run_on and any(_INITIAL.match(x.text) for x in options):
            return False
        # An option that was not parted from the next one leaves the question short of options.
        unparted = any(own == groups[-1][-1].name and follows(own, name) for own, name in inside)
        if count < usual and unparted and (entry.runs_on or _style(entry) != (".", False, True)):
            return False
        # In a test of а), б), в), "А. С. Пушкин" over "Б. Л. Пастернак" has no labels at all.
        initials = _style(entry) == (".", False, True) and _style(entry) != self._style
        return not (initials and all(_INITIAL.match(option.text) for option in options))
