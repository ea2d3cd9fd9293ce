"""Which options a written key points at. Where it can be read in two ways, we say so."""

import re
from collections.abc import Collection, Iterable, Sequence

from quiz.faults import one_line
from quiz.formats.results import Reason
from quiz.questions import Kind, Option, Question

LATIN = "abcdefghijklmnopqrstuvwxyz"
CYRILLIC = "абвгдежзиклмнопрстуфхцчшщэюя"
Key = frozenset[int]

_LOOKALIKES = dict(zip("АВСЕНКасеABCEHKace", "ABCEHKaceАВСЕНКасе", strict=True))
_BETWEEN = re.compile(r"[\s,;.()/&+|«»\"]+")
_LABELLED = re.compile(r"\(?(\w{1,2})\s*[).\-–—]\s*\(?(.+?)\)?")
_NAMED = re.compile(r"\b(?:option|answer|choice|вариант|ответ)[\s_№#]*(?=\w{1,2}\b)", re.IGNORECASE)
TO_ORDER = re.compile(
    r"порядк|порядо[кч]|последовательн|\bрасположите\b|\bрасставьте\b|по (?:возрастанию|убыванию)"
    r"|\border|sequence|arrange|\brank\b",
    re.IGNORECASE,
)
_TRUTH = {
    **dict.fromkeys(("true", "верно", "правда", "истина"), "true"),
    **dict.fromkeys(("false", "неверно", "не верно", "неправда", "ложь"), "false"),
}
_YES_NO = {
    **dict.fromkeys(("yes", "y", "t", "да", "1", "+"), "true"),
    **dict.fromkeys(("no", "n", "f", "нет", "0", "-", "–", "—"), "false"),
}


def truth(text: str, *, loosely: bool = False) -> str:
    """ "true", "false" or nothing. Yes, no and their like count only loosely."""
    word = text.lower().strip(" .")
    return _TRUTH.get(word) or (_YES_NO.get(word, "") if loosely else "")


def true_or_false(text: str, value: str) -> Question:
    """With no value, a draft that offers both."""
    both = (Option("true", False), Option("false", False))
    return Question(Kind.TRUEFALSE, text, (Option(value),) if value else both)


def choice(text: str, options: Sequence[str], key: Collection[int]) -> Question:
    """`key` counts blank options, which are dropped only here."""
    kept = [(each, at in key) for at, each in enumerate(options) if each or at in key]
    numbered = tuple(Option(each, right, id=at) for at, (each, right) in enumerate(kept, 1))
    return Question(Kind.MULTI if len(key) > 1 else Kind.CHOICE, text, numbered)


def typed_answer(text: str, answers: Iterable[str]) -> Question:
    return Question(Kind.TEXT, text, tuple(Option(answer) for answer in answers if answer))


def resolve(key: str, options: Sequence[str], labels: Sequence[str] = ()) -> Key | Reason:
    """A key given as numbers, letters or the option's own text."""
    key = one_line(key[:2000])
    if len(options) > 100:
        return Reason.KEY_NOT_AN_OPTION
    readings = _by_text(key, options)
    whole = bool(readings)
    readings |= _by_label(key, options, labels, run_together=not whole)
    if not whole and (found := _LABELLED.fullmatch(key)):
        label, text = _by_label(found[1], options, labels), _by_text(found[2], options)
        if label and text and not readings:
            readings = label & text or label | text
    listed = [] if whole else re.split(r"[;|]|,(?!\d)", key)[:30]
    parts = [_by_text(part.strip(), options) for part in listed if len(listed) > 1]
    if parts and all(len(part) == 1 for part in parts):
        readings.add(frozenset(at for part in parts for each in part for at in each))
    if len(readings) == 1:
        return readings.pop()
    return Reason.AMBIGUOUS_KEY if readings else Reason.KEY_NOT_AN_OPTION


def resolve_label(key: str, options: Sequence[str], labels: Sequence[str] = ()) -> Key | Reason:
    """A key whose format promises labels, so that an option which reads "2" is no rival."""
    readings = _by_label(key[:2000], options, labels, run_together=False)
    return readings.pop() if len(readings) == 1 else resolve(key, options, labels)


def sequence(key: str, labels: Sequence[str]) -> list[int]:
    """The options in the order that a key names them; empty unless it names each once."""
    order = in_turn(key, labels)
    return order if sorted(order) == [*range(len(labels))] else []


def in_turn(key: str, labels: Sequence[str]) -> list[int]:
    """The option that each of a key's labels names; empty unless it holds only labels."""
    names = _tokens(key[:200])
    places = [_places(name, labels) for name in (names if len(names) > 1 else "".join(names))]
    return [min(each) for each in places] if all(len(each) == 1 for each in places) else []


def arranges(key: str, labels: Sequence[str]) -> bool:
    """ "б, в, а" orders or matches three options. It does not say that all three are right."""
    order, every = in_turn(key, labels), [*range(len(labels))]
    return len(every) > 1 and order != every and sorted(set(order)) == every


def _by_text(key: str, options: Sequence[str]) -> set[Key]:
    for fold in (str, _folded):
        wanted = fold(key)
        found = {frozenset([at]) for at, each in enumerate(options) if fold(each) == wanted}
        if found and wanted:
            return found
    return set()


def _folded(text: str) -> str:
    text = one_line(text[:2000]).casefold().replace("ё", "е").rstrip(".;")
    if number := re.fullmatch(r"(-?\d+)[.,](\d+)", text):
        return f"{number[1]}.{number[2]}".rstrip("0").rstrip(".")
    return text


def _tokens(key: str) -> list[str]:
    key = _NAMED.sub("", re.sub(r"^(\d+)[.,]0+$", r"\1", key))
    return [each for each in _BETWEEN.split(key) if each.lower() not in ("", "и", "and")]


def _by_label(
    key: str, options: Sequence[str], labels: Sequence[str], run_together: bool = True
) -> set[Key]:
    names = _tokens(key)
    if run_together and len(names) == 1 and len(options) < 10 and _ascends(names[0]):
        names = list(names[0])
    labels = labels or [""] * len(options)
    places = [{at for at in _places(name, labels) if options[at]} for name in names[:30]]
    if not places or not all(places):
        return set()
    return {frozenset(map(min, places)), frozenset(map(max, places))}


def _ascends(name: str) -> bool:
    """Labels are run together in their order, as in "135" or "авг"; a word like "да" is not."""
    return list(name.lower()) == sorted(set(name.lower()))


def _places(name: str, labels: Sequence[str]) -> set[int]:
    """Printed labels come first: В is third in А, Б, В, and only looks like B in A, B, C."""
    lower = name.lower()
    if printed := {at for at, label in enumerate(labels) if label.lower() == lower}:
        return printed
    twin = _LOOKALIKES.get(name.upper(), "?").lower()
    alike = {at for at, label in enumerate(labels) if label.lower() == twin}
    if alike and name in _LOOKALIKES:
        return alike
    if name.isdecimal() and len(name) < 3:
        counted = set() if any(map(str.isdecimal, labels)) else {int(name) - 1}
    else:
        alphabets = [each for each in (LATIN, CYRILLIC) if len(lower) == 1 and lower in each]
        # A letter of the printed alphabet that is not printed names nothing.
        absent = all(label and label.lower() in "".join(alphabets) for label in labels)
        counted = set() if absent else {each.index(lower) for each in alphabets}
        if alphabets and not any(labels) and lower == "с":
            counted = {2}
    return alike | {at for at in counted if 0 <= at < len(labels)}
