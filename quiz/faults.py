"""What makes a question unusable, as codes, for imports and the editor alike. No Django."""

import re
import unicodedata
from dataclasses import replace
from enum import StrEnum, auto
from math import isfinite

from quiz.questions import (
    AGE_BANDS,
    LONGEST_ANSWER,
    LONGEST_PASSAGE,
    LONGEST_TEXT,
    MOST_ANSWERS,
    Option,
    Question,
)
from vedaclass.richtext.parsing import BLOCKS, is_rich, unpaired
from vedaclass.richtext.text import seen_length

LONGEST_EXPLANATION = 4000
LONGEST_TOPIC = 100
LONGEST_UNIT = 30
LONGEST_DESCRIPTION = 200
# Limits count what a reader sees. With its marks, a text may be this many times longer.
ROOM_FOR_MARKS = 6

_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff\ufffe\uffff]")
_CODE = re.compile(r"(⟦(?:pre|code)⟧.*?(?:⟦/(?:pre|code)⟧|\Z))", re.S)
_SPACE = re.compile(r"\s+")


class Fault(StrEnum):
    NO_TEXT = auto()
    TEXT_TOO_LONG = auto()  # LONGEST_TEXT
    NO_KEY = auto()
    TOO_MANY_KEYS = auto()
    TOO_FEW_OPTIONS = auto()
    TOO_MANY_OPTIONS = auto()  # MOST_ANSWERS
    EMPTY_OPTION = auto()
    OPTION_TOO_LONG = auto()  # LONGEST_ANSWER
    NOT_TRUE_OR_FALSE = auto()
    NOT_A_NUMBER = auto()
    BAD_TOLERANCE = auto()
    BAD_AGE = auto()
    FIELD_TOO_LONG = auto()  # the explanation, topic, unit or picture's description
    PASSAGE_TOO_LONG = auto()  # LONGEST_PASSAGE
    BROKEN_MARKS = auto()
    NO_GAPS = auto()
    BAD_GROUPS = auto()
    NO_PICTURE = auto()
    BAD_SPOT = auto()


def common_faults(question: Question, needed: list[str]) -> list[Fault]:
    """Those that a question of any kind may have. `needed` are the texts that must be there."""
    options = question.options
    sides = [side for each in options for side in (each.text, each.match)]
    texts = (question.text, question.passage, question.explanation, *sides)
    found = {
        Fault.NO_TEXT: not question.text.strip() and not question.picture,
        Fault.TEXT_TOO_LONG: is_longer(question.text, LONGEST_TEXT),
        Fault.PASSAGE_TOO_LONG: is_longer(question.passage, LONGEST_PASSAGE),
        Fault.BROKEN_MARKS: any(map(unpaired, filter(is_rich, texts))),
        Fault.TOO_MANY_OPTIONS: len(options) > MOST_ANSWERS,
        Fault.EMPTY_OPTION: not all(map(str.strip, needed)),
        Fault.OPTION_TOO_LONG: any(is_longer(side, LONGEST_ANSWER) for side in sides),
        Fault.BAD_TOLERANCE: not isfinite(question.tolerance) or question.tolerance < 0,
        Fault.BAD_AGE: question.age not in ("", *AGE_BANDS),
        Fault.FIELD_TOO_LONG: is_longer(question.explanation, LONGEST_EXPLANATION)
        or len(question.topic) > LONGEST_TOPIC
        or len(question.unit) > LONGEST_UNIT
        or len(question.picture_description) > LONGEST_DESCRIPTION,
    }
    return [fault for fault, present in found.items() if present]


def is_longer(text: str, limit: int) -> bool:
    return len(text) > limit and (len(text) > limit * ROOM_FOR_MARKS or seen_length(text) > limit)


def tidy(question: Question) -> Question:
    """Without stray spaces or invisible characters. An option keeps lines only in its blocks."""
    return replace(
        question,
        text=_lines(question.text),
        options=tuple(map(_tidy_option, question.options)),
        unit=one_line(question.unit),
        explanation=_lines(question.explanation),
        passage=_lines(question.passage),
        topic=one_line(question.topic),
        picture_description=one_line(question.picture_description),
    )


def one_line(text: str) -> str:
    return text and " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", text)).split())


def _tidy_option(option: Option) -> Option:
    text, match = _side(option.text), _side(option.match)
    is_tidy = (text, match) == (option.text, option.match)
    return option if is_tidy else replace(option, text=text, match=match)


def _side(text: str) -> str:
    if "⟦" not in text:
        return one_line(text)
    return _lines(text) if any(f"⟦{block}⟧" in text for block in BLOCKS) else _lines(text, " ")


def _lines(text: str, line_break: str = "\n") -> str:
    """Code keeps its indents and empty lines."""
    if text.isprintable() and "⟦" not in text:
        return one_line(text)
    pieces = _CODE.split(unicodedata.normalize("NFC", _UNSEEN.sub("", text)))
    for at, piece in enumerate(pieces):
        if at % 2:
            pieces[at] = "\n".join(piece.splitlines())
        else:
            pieces[at] = _SPACE.sub(
                lambda x: " " if x[0].splitlines() == [x[0]] else line_break, piece
            )
    return "".join(pieces).strip()
