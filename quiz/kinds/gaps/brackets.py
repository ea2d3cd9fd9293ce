"""Gaps as a teacher writes them: `[cat]`, `[colour|color]`, `[*went|goed]`. No Django.

Where some answers have a star, the others are wrong choices. A doubled bracket is an ordinary one.
"""

import re
from collections.abc import Sequence

from quiz.faults import one_line
from quiz.kinds.gaps.key import GAP, Gap
from vedaclass.richtext import markup

# Formulas and marks have brackets and bars of their own.
_WHOLE = r"\\\((?:(?!\\[()]).)*\\\)|⟦[^⟦⟧]*⟧"
_BRACKETS = re.compile(rf"{_WHOLE}|(?P<twice>\[\[|\]\])|\[(?P<gap>(?:{_WHOLE}|[^\[\]\n])*+)\]")
_ANSWER = re.compile(rf"(?:{_WHOLE}|[^|])++")
_SIGNS = re.compile(rf"{_WHOLE}|(?P<sign>[\[\]|]|^\*)")
# Inside a gap, an answer's own signs are written as their full-width twins.
_TWINS = dict(zip("[]|*", "［］｜＊", strict=True))
_PLAIN_SIGNS = str.maketrans({twin: sign for sign, twin in _TWINS.items()})


def read_brackets(typed: str) -> tuple[str, list[Gap]]:
    """The text with numbered gaps, and their answers."""
    gaps: list[Gap] = []

    def replaced(found: re.Match[str]) -> str:
        if found["gap"] is None:
            return found[0][0] if found["twice"] else found[0]
        answers = [*filter(None, map(one_line, _ANSWER.findall(found["gap"])))]
        starred = [each[1:].strip() for each in answers if each.startswith("*") and each != "*"]
        others = [each for each in answers if not each.startswith("*") or each == "*"]
        sides = (starred, others) if starred else (others, [])
        gaps.append(Gap(*([each.translate(_PLAIN_SIGNS) for each in side] for side in sides)))
        return markup.gap(len(gaps))

    return _BRACKETS.sub(replaced, typed), gaps


def with_brackets(text: str, gaps: Sequence[Gap]) -> str:
    """What `read_brackets` reads back."""

    def escaped(answer: str) -> str:
        return _SIGNS.sub(lambda found: _TWINS.get(found[0], found[0]), answer)

    def bracketed(found: re.Match[str]) -> str:
        number = int(found[1])
        accepted, wrong = gaps[number - 1] if 0 < number <= len(gaps) else Gap(())
        star = "*" if wrong else ""
        return f"[{'|'.join([*(star + escaped(x) for x in accepted), *map(escaped, wrong)])}]"

    doubled = _SIGNS.sub(lambda found: found[0] * (2 if found[0] in ("[", "]") else 1), text)
    return GAP.sub(bracketed, doubled)
