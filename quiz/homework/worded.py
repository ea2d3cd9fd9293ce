"""A reply in plain words, such as `Аня 1б 2а 3 Марс`.

A number may be a question's or part of an answer. The reading in which most answers suit their
questions is taken, and if another is as good the reply is called ambiguous.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from quiz.homework.tasks import HomeworkTask, Shape
from quiz.kinds.display import LETTERS, Lettered
from quiz.kinds.registry import kind_of
from quiz.marking import UnreadableAnswer, mark
from vedaclass.language.terms import fold
from vedaclass.richtext.text import readable

_NUMBER = re.compile(
    r"(?<![^\s,;.*_~])№? ?(\d{1,3})(?!\d)(\)|[.:](?!\d)|\.|-(?=[^\W\d])| [-–—] |=)?"
)
_JOINED = re.compile(r"(?<!\S)(?:\d{1,3}[^\W\d_]){2,}(?!\S)")
_SKIPPED = re.compile(r"[-–—?]*|не знаю|нет ответа|i don['’]?t know", re.IGNORECASE)
_TRUTHS = {
    **dict.fromkeys(("да", "верно", "правда", "yes", "true", "t", "+"), "true"),
    **dict.fromkeys(("нет", "неверно", "не верно", "ложь", "no", "false", "f"), "false"),
}
# The letters of the other alphabet that look or sound like one of ours.
_ALIKE = {
    "ru": dict(zip("aAbBvVgGdDeEcCkKmMpPoOHTxX", "ААБВВВГГДДЕЕССККММРРООНТХХ", strict=True)),
    "en": dict(zip("аАбБвВсСдДеЕкКмМНоОрРТ", "AABBBBCCDDEEKKMMHOOPPT", strict=True)),
}
# How many other numbers an answer may hold.
_REACH = 30


class Worded(NamedTuple):
    # What stands before the first answer.
    heading: str
    # By question number: what was written, and its entries, or None if they cannot be told.
    written: dict[int, str]
    entries: dict[int, list[str] | None]
    ambiguous: bool


class _Path(NamedTuple):
    score: int
    following: int | None
    tied: bool


def read_worded(text: str, tasks: Sequence[HomeworkTask]) -> Worded | None:
    text = _JOINED.sub(lambda run: re.sub(r"(?<=\D)(?=\d)", " ", run[0]), text)
    marks = [x for x in _NUMBER.finditer(text) if 0 < int(x[1]) <= len(tasks)][: 20 * len(tasks)]
    if not marks:
        return None

    def answer(at: int, following: int | None) -> tuple[str, list[str] | None]:
        end = len(text) if following is None else marks[following].start()
        task, start = tasks[int(marks[at][1]) - 1], marks[at].end()
        # What is longer than any answer is refused, so the rest need not be read.
        return _answer(
            task, text[start : min(end, start + 2 * kind_of(task.question).longest_given)]
        )

    paths: dict[int, _Path] = {}
    for at in reversed(range(len(marks))):
        found, ways = marks[at], []
        later = range(at + 1, min(at + _REACH, len(marks)))
        for following in [*(x for x in later if int(marks[x][1]) > int(found[1])), None]:
            written, entries = answer(at, following)
            rest = _Path(0, None, False) if following is None else paths[following]
            worth = 1 if entries is None else 10 if written else 0
            in_turn = following is not None and int(marks[following][1]) == int(found[1]) + 1
            score = worth + in_turn + _plainness(found) + rest.score
            ways.append(_Path(score, following, rest.tied))
        paths[at] = _best(ways)
    start = _best([_Path(paths[at].score, at, paths[at].tied) for at in sorted(paths)])
    reply = Worded(text[: marks[start.following or 0].start()], {}, {}, start.tied)
    step = start.following
    while step is not None:
        number, following = int(marks[step][1]), paths[step].following
        reply.written[number], reply.entries[number] = answer(step, following)
        step = following
    return reply


def numbers_in(text: str) -> set[int]:
    """Those that might be a question's."""
    return {int(found[1]) for found in _NUMBER.finditer(text)}


def _best(ways: list[_Path]) -> _Path:
    best = max(ways, key=lambda each: each.score)
    return best._replace(tied=best.tied or sum(x.score == best.score for x in ways) > 1)


def _plainness(found: re.Match[str]) -> int:
    """How plainly it is a question's number, and not a piece of 2,5 or of a word."""
    before, after = found.string[: found.start()][-2:], found.string[found.end(1) :][:2]
    if re.fullmatch(r"\d[.,]", before) and not found[0].startswith(" "):
        return -12
    if re.fullmatch(r"[.,/:]\d", after):
        return -4 if after[0] == "." else -12
    return 2 * before.endswith("\n") + bool(found[2])


def _answer(task: HomeworkTask, text: str) -> tuple[str, list[str] | None]:
    """Lines after a whole answer are chatter."""
    lines = [line for each in text.splitlines() if (line := each.strip(" ,;*_~"))]
    if task.shape is Shape.ESSAY:
        is_skipped = _SKIPPED.fullmatch(whole := text.strip()) or lines[:1] in (["-"], ["—"])
        return ("-", []) if whole and is_skipped else (whole, [whole] if whole else [])
    if not lines or _SKIPPED.fullmatch(lines[0]):
        return "".join(lines[:1]), []
    most = len(task.options) if task.shape is Shape.SEVERAL else len(task.slots)
    for count in range(min(len(lines), most), 0, -1):
        written = "; ".join(lines[:count])
        if (entries := _entries(task, written)) is not None:
            return written, entries
    return lines[0], None


def _entries(task: HomeworkTask, text: str) -> list[str] | None:
    if len(text) > kind_of(task.question).longest_given:
        return None
    if task.shape is Shape.LINE:
        return [text] if kind_of(task.question).judged or _is_number(task, text) else None
    if task.shape is Shape.ONE:
        place = _place(text, task.options, task.language)
        return None if place is None else [place]
    for pieces in _splits(task, text):
        slots = task.slots * len(pieces) if task.shape is Shape.SEVERAL else task.slots
        if pieces and len(pieces) == len(slots):
            entries = [
                _place(piece, options, task.language) if options else piece
                for piece, options in zip(pieces, slots, strict=True)
            ]
            if None not in entries:
                return [each or "" for each in entries]
    return None


def _splits(task: HomeworkTask, text: str) -> list[list[str]]:
    """The ways to cut an answer into its parts, the surest first."""
    numbered = re.split(r"(?:^|[\s,;]+|(?<=[^\W\d]))(\d\d?)[-–—).: ]*(?=[^\W\d])", text)
    in_turn = not numbered[0] and numbered[1::2] == [str(n + 1) for n in range(len(numbered) // 2)]
    ways = [numbered[2::2]] if in_turn and task.shape is not Shape.SEVERAL else []
    ways += [re.split(between, text) for between in (";", r",(?!\d)", r" (?:и|and) ", r"[\s,;]+")]
    if all(each and each[0].letter for each in task.slots):
        ways.append(re.findall(r"[^\W_]", text))
    return [[piece.strip() for piece in way] for way in ways]


def _place(text: str, options: list[Lettered], language: str) -> str | None:
    """An option is named by its letter, by its words, or by both."""
    bare = re.sub(r"^[^\w+]+|[^\w+]+$", "", text)
    places = _lettered(bare, options, language) if len(bare) == 1 else set()
    if not places:
        words = fold(text)
        places = {at for at, each in enumerate(options) if readable(each.text) == text} or {
            at
            for at, each in enumerate(options)
            if words == _folded(each.text) or _TRUTHS.get(bare.lower()) == each.value
        }
    if not places and (both := re.fullmatch(r"(\w)[).: -]+(.+)", text)):
        named = _lettered(both[1], options, language)
        places = {at for at in named if _folded(options[at].text) == fold(both[2])}
    return str(*places) if len(places) == 1 else None


@lru_cache(maxsize=1024)
def _folded(option: str) -> str:
    return fold(readable(option))


def _lettered(letter: str, options: list[Lettered], language: str) -> set[int]:
    """A letter of the other alphabet may stand for its look-alike or for its place."""
    meant = {letter.upper(), _ALIKE[language].get(letter)}
    other = LETTERS["en" if language == "ru" else "ru"]
    if letter.upper() in other[:5]:
        meant.add(LETTERS[language][other.index(letter.upper())])
    return {at for at, each in enumerate(options) if each.letter in meant}


def _is_number(task: HomeworkTask, text: str) -> bool:
    try:
        mark(task.question, task.seed, [text], language=task.language)
    except UnreadableAnswer:
        return False
    return True
