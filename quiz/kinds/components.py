"""What the macros of `kinds/question.html` and other screens need of a question of any kind."""

import hashlib
from collections.abc import Iterable, Sequence
from importlib import import_module

from quiz.judging import WordChange
from quiz.kinds.display import Lettered
from quiz.kinds.registry import kind_of
from quiz.kinds.rules import Mark, Presented
from quiz.kinds.ui import KindUI
from quiz.questions import Kind, Question
from vedaclass.richtext.markup import pictures_in
from vedaclass.richtext.parsing import is_rich
from vedaclass.richtext.text import seen_length

UI: dict[str, KindUI] = {kind: import_module(f"quiz.kinds.{kind}.ui").ui for kind in Kind}


def lettered(shown: Presented, language: str = "") -> list[Lettered]:
    """The options with the value that each sends, and its letter and colour on every screen."""
    return UI[shown.kind].lettered(shown, language)


def in_words(answer: str, kind: str) -> str:
    """A logged or right answer as it is shown."""
    return UI[kind].in_words(answer)


def answer_in_full(question: Question) -> str:
    return UI[question.kind].in_full(question, kind_of(question).solution(question, 0).answer)


def in_order(options: list[Lettered], values: Sequence[str]) -> list[Lettered]:
    return [each for value in values for each in options if each.value == value]


def inputs_id(shown: Presented, key: object) -> str:
    return "answer-" + hashlib.sha256(f"{key} {shown}".encode()).hexdigest()[:10]


def size(text: str) -> str:
    """The classes that set a text larger or smaller, by how much of it is seen."""
    seen = seen_length(text)
    if seen > 200:
        return " long longest" if seen > 1200 else " long"
    return " short" if seen < 21 and "⟦" not in text else ""


def tiles(options: Iterable[Lettered]) -> str:
    """The class of a list that has pictures."""
    return " tiles" if any(pictures_in(each.text) for each in options) else ""


def any_rich(texts: Iterable[str]) -> bool:
    """Whether any has more than a `<select>` can show."""
    return any(map(is_rich, texts))


def shows_difference(mark: Mark) -> bool:
    """Between answers with nothing in common, a difference shows nothing."""
    changes = {word.change for word in mark.difference}
    return bool(changes - {WordChange.SAME}) and (mark.nearly or WordChange.SAME in changes)
