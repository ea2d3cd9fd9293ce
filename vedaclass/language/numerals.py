"""Numbers in words and in Roman numerals, in Russian and English. Functions take plain words."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

_VALUES = (*range(20), *range(20, 100, 10), *range(100, 1000, 100))
_POWERS = (10**3, 10**6, 10**9, 10**12)


def _table(words: str, values: Sequence[int] = _VALUES) -> dict[str, int]:
    rows = zip(words.split(), values, strict=False)
    return {form: value for forms, value in rows for form in forms.split("/")}


_RUSSIAN = _table("""
    ноль/нуль один/одна/одно/одну/одного/одной два/две/двух три/трех четыре/четырех пять шесть семь
    восемь/восьми девять десять одиннадцать двенадцать тринадцать четырнадцать пятнадцать
    шестнадцать семнадцать восемнадцать девятнадцать двадцать тридцать сорок пятьдесят шестьдесят
    семьдесят восемьдесят девяносто сто/ста двести триста четыреста пятьсот шестьсот семьсот
    восемьсот девятьсот""")
_CARDINALS = {
    **_RUSSIAN,
    **{word[:-1] + "и": n for word, n in _RUSSIAN.items() if word.endswith("ть")},
    **_table("""
    zero/nought one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
    ninety"""),
}
_ORDINAL_STEMS = _table(
    """нулев перв втор трет четверт пят шест седьм восьм девят десят одиннадцат двенадцат тринадцат
    четырнадцат пятнадцат шестнадцат семнадцат восемнадцат девятнадцат двадцат тридцат сороков
    пятидесят шестидесят семидесят восьмидесят девяност сот тысячн""",
    (*_VALUES[:29], 1000),
)
_ORDINALS = {
    **{
        stem + ending: value
        for stem, value in _ORDINAL_STEMS.items()
        for ending in (
            ("ий", "ья", "ье", "ьего", "ьем", "ьей", "ьих")
            if value == 3
            else ("ой" if value in (0, 2, 6, 7, 8, 40) else "ый", "ая", "ое", "ого", "ом", "ых")
        )
    },
    **_table("""
    zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth
    fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth"""),
}
_DENOMINATORS = {
    **{w: n for w, n in _ORDINALS.items() if n > 1 and w.endswith(("ая", "ья", "ых", "ьих"))},
    **{w + s: n for w, n in _ORDINALS.items() if n > 2 and w.isascii() for s in ("", "s")},
    **_table("half/halves треть/трети четверть/четверти/quarter/quarters", (2, 3, 4)),
}
_HALVES = {"half": 1, "половина": 1, "полтора": 3, "полторы": 3}
MULTIPLIERS = _table(
    """тысяча/тысячи/тысяч/тысячу/тыс/thousand миллион/миллиона/миллионов/млн/million
    миллиард/миллиарда/миллиардов/млрд/billion триллион/триллиона/триллионов/трлн/trillion""",
    _POWERS,
)
_ROMAN = re.compile("(?=.)m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_DIGITS = dict(zip("ivxlcdm", (1, 5, 10, 50, 100, 500, 1000), strict=True))


class Spelled(NamedTuple):
    value: Fraction
    # How many words or terms it takes.
    length: int
    ordinal: bool = False


def roman(word: str) -> int:
    """The value of a Roman numeral in small Latin letters, or 0."""
    if not _ROMAN.fullmatch(word):
        return 0
    digits = [_ROMAN_DIGITS[letter] for letter in word]
    pairs = zip(digits, [*digits[1:], 0], strict=True)
    return sum(-digit if digit < after else digit for digit, after in pairs)


def in_words(words: Sequence[str]) -> Spelled | None:
    """The number that the words begin with: "three hundred", "две трети", "two and a half"."""
    whole = _whole(words)
    if whole is None:
        return _fraction(words)
    if whole.ordinal:
        return whole
    rest = list(words[whole.length :])
    if rest[:2] == ["с", "половиной"]:
        return Spelled(whole.value + Fraction(1, 2), whole.length + 2)
    if rest[:1] in (["and"], ["целых"], ["целая"]) and (part := _fraction(rest[1:])):
        return Spelled(whole.value + part.value, whole.length + 1 + part.length)
    if rest[:1] == ["point"]:
        digits = "".join(str(n) if (n := _CARDINALS.get(word, 10)) < 10 else " " for word in rest)
        if digits := digits[1:].partition(" ")[0]:
            return Spelled(whole.value + Fraction(f"0.{digits}"), whole.length + 1 + len(digits))
    return _fraction(words) or whole


def _fraction(words: Sequence[str]) -> Spelled | None:
    first = words[0] if words else ""
    if first in _HALVES:
        return Spelled(Fraction(_HALVES[first], 2), 1)
    if first in ("треть", "четверть"):
        return Spelled(Fraction(1, _DENOMINATORS[first]), 1)
    above = _whole(words)
    if list(words[:2]) in (["a", "half"], ["a", "quarter"]):
        above = Spelled(Fraction(1), 1)
    if above and not above.ordinal and len(words) > above.length:
        below = _DENOMINATORS.get(words[above.length])
        return Spelled(above.value / below, above.length + 1) if below else None
    return None


def _whole(words: Sequence[str]) -> Spelled | None:
    total = group = length = 0
    # The next word must be smaller than `room`, and the next multiplier than `scale`.
    room, scale = 1000, 10**15
    for at, word in enumerate(words):
        after = words[at + 1] if at + 1 < len(words) else ""
        value = _CARDINALS.get(word, _ORDINALS.get(word))
        if word == "a" and not at and (after == "hundred" or after in MULTIPLIERS):
            value = 1
        if value is not None and value < room and (value or not at):
            group += value
            room = 0 if value < 20 else 10 if value < 100 else 100
            if word in _ORDINALS:
                return Spelled(Fraction(total + group), at + 1, ordinal=True)
        elif word == "hundred" and group < 20 and (group or not at):
            group, room = (group or 1) * 100, 100
        elif MULTIPLIERS.get(word, scale) < scale and (group or not at):
            scale = MULTIPLIERS[word]
            total, group, room = total + (group or 1) * scale, 0, 1000
        elif word == "and" and at and room >= 100:
            continue
        else:
            break
        length = at + 1
    return Spelled(Fraction(total + group), length) if length else None
