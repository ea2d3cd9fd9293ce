"""An option in one cell of our own table, for the kinds whose options have more than a text."""

import re

from quiz import numbers
from quiz.kinds.gaps.key import GAP
from quiz.questions import Kind, Option
from vedaclass.richtext import markup

_PAIRED = (Kind.MATCH, Kind.SORTING)
_SPOT = re.compile(r"(\d{1,3}(?:[.,]\d+)?)%?; ?(\d{1,3}(?:[.,]\d+)?)%?")


def cell_of(kind: Kind, option: Option) -> str:
    """`cat -> кот` is a pair, `⟦2⟧ went` is for the second gap, and `root -> 40%; 85%` a label."""
    if kind is Kind.GAPS and option.part:
        return f"{markup.gap(option.part)} {option.text}"
    if kind in _PAIRED:
        return f"{_guarded(option.text)} -> {_guarded(option.match)}".strip()
    if kind is Kind.LABELS:
        spot = "; ".join(f"{numbers.written(each)}%" for each in option.spot)
        return f"{_guarded(option.text)} -> {spot}" if spot else _guarded(option.text)
    return option.text


def option_in(kind: Kind, cell: str) -> Option:
    if kind is Kind.GAPS:
        gap = GAP.match(cell)
        return Option(cell[gap.end() :], part=int(gap[1])) if gap else Option(cell, False)
    if kind in _PAIRED:
        left, _, right = cell.partition("->" if "->" in cell else "→")
        return Option(_unguarded(left), match=_unguarded(right))
    if kind is Kind.LABELS:
        label, arrow, rest = cell.partition("->")
        found = _SPOT.fullmatch(rest.strip())
        spot = tuple(float(each.replace(",", ".")) for each in found.groups()) if found else ()
        return Option(_unguarded(label), bool(arrow), spot=spot)
    return Option(cell)


def _guarded(side: str) -> str:
    return re.sub(r"-(\\*>)", r"-\\\1", side)


def _unguarded(side: str) -> str:
    return re.sub(r"-\\(\\*>)", r"-\1", side)
