"""What makes a question unusable, as codes, for imports and the editor alike. No Django."""

import re
import unicodedata
from dataclasses import replace
from enum import StrEnum, auto
from math import isfinite

from quiz.questions import AGE_BANDS, LONGEST_ANSWER, LONGEST_TEXT, MOST_ANSWERS, Question

LONGEST_EXPLANATION = 4000
LONGEST_TOPIC = 100
LONGEST_UNIT = 30
LONGEST_DESCRIPTION = 200

_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff\ufffe\uffff]")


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
    found = {
        Fault.NO_TEXT: not question.text.strip() and not question.picture,
        Fault.TEXT_TOO_LONG: len(question.text) > LONGEST_TEXT,
        Fault.TOO_MANY_OPTIONS: len(options) > MOST_ANSWERS,
        Fault.EMPTY_OPTION: not all(map(str.strip, needed)),
        Fault.OPTION_TOO_LONG: any(
            max(len(each.text), len(each.match)) > LONGEST_ANSWER for each in options
        ),
        Fault.BAD_TOLERANCE: not isfinite(question.tolerance) or question.tolerance < 0,
        Fault.BAD_AGE: question.age not in ("", *AGE_BANDS),
        Fault.FIELD_TOO_LONG: len(question.explanation) > LONGEST_EXPLANATION
        or len(question.topic) > LONGEST_TOPIC
        or len(question.unit) > LONGEST_UNIT
        or len(question.picture_description) > LONGEST_DESCRIPTION,
    }
    return [fault for fault, present in found.items() if present]


def tidy(question: Question) -> Question:
    """Without stray spaces or invisible characters. Only the text and explanation keep lines."""
    return replace(
        question,
        text=_lines(question.text),
        options=tuple(
            replace(option, text=one_line(option.text), match=one_line(option.match))
            for option in question.options
        ),
        unit=one_line(question.unit),
        explanation=_lines(question.explanation),
        topic=one_line(question.topic),
        picture_description=one_line(question.picture_description),
    )


def one_line(text: str) -> str:
    return text and " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", text)).split())


def _lines(text: str) -> str:
    return "\n".join(filter(None, map(one_line, text.splitlines())))
