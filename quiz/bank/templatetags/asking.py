"""`{% load asking %}`, with `{% include "bank/asking_assets.html" %}` on the page or snapshot.

None of these needs a request. They size themselves by the font size around them.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, pgettext

from quiz.judging import WordChange
from quiz.marking import Mark, Presented, present, solution
from quiz.questions import Kind, Question
from vedaclass.ui.colours import Colour

register = template.Library()

LETTERS = {"en": "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ru": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭЮЯ"}
# Not red or green first: on an option they would read as wrong and right.
_COLOURS = (
    *(Colour.BLUE, Colour.ORANGE, Colour.VIOLET, Colour.YELLOW, Colour.TURQUOISE),
    *(Colour.PINK, Colour.AZURE, Colour.LILAC, Colour.GREEN, Colour.RED),
)
# A projector has no room for more, so there a longer text runs on.
_MOST_LINES = 6


@dataclass(frozen=True)
class Lettered:
    value: str
    letter: str
    colour: str
    text: str


@register.filter
def lettered(shown: Presented, language: str = "") -> list[Lettered]:
    """The options with the value that each sends, and its letter and colour on every screen."""
    letters = LETTERS.get(language or get_language(), LETTERS["en"])
    options = [(str(at), text) for at, text in enumerate(shown.options)]
    if shown.kind is Kind.TRUEFALSE:
        options = [(value, in_words(value, shown.kind)) for value in ("true", "false")]
    return [
        Lettered(value, letters[at % len(letters)], _COLOURS[at % len(_COLOURS)].value, text)
        for at, (value, text) in enumerate(options)
    ]


@register.filter
def in_words(answer: str, kind: str) -> str:
    """A logged or right answer as it is shown: `{{ answer.given|in_words:kind }}`."""
    if kind == Kind.TRUEFALSE and answer in ("true", "false"):
        return pgettext("answer", "True") if answer == "true" else pgettext("answer", "False")
    if kind == Kind.NUMBER and get_language() == "ru":
        number, space, unit = answer.partition(" ")
        return number.replace(".", ",") + space + unit
    return answer


@register.filter
def in_lines(text: str) -> SafeString:
    """A room's snapshot is made one line, which only line breaks written as references survive."""
    lines = escape(text).split("\n")
    return mark_safe(("&#10;" if len(lines) <= _MOST_LINES else "\n").join(lines))


@register.inclusion_tag("bank/prompt.html")
def prompt(shown: Presented | Question, language: str = "") -> dict[str, Any]:
    """The question's text and picture."""
    return {"shown": shown, "language": language}


@register.inclusion_tag("bank/answer_inputs.html")
def answer_inputs(
    shown: Presented,
    language: str = "",
    key: object = "",
    given: Sequence[str] = (),
    instant: bool = False,
) -> dict[str, Any]:
    """The fields named `given`, for your own form and its button.

    A room's morphing leaves them alone until the question or `key` changes. `given` fills them
    again. With `instant`, the options of one choice and true/false are themselves submit buttons.
    """
    options = lettered(shown, language)
    given = list(given or ())
    if shown.kind is Kind.ORDER and sorted(given) == sorted(each.value for each in options):
        options.sort(key=lambda option: given.index(option.value))
    return {
        "shown": shown,
        "language": language,
        "id": "answer-" + hashlib.sha256(f"{key} {shown}".encode()).hexdigest()[:10],
        "options": options,
        "given": given,
        "left": list(zip(shown.left, given + [""] * len(shown.left), strict=False)),
        "instant": instant and shown.kind is not Kind.MULTI,
    }


@register.inclusion_tag("bank/options.html")
def shown_options(shown: Presented, language: str = "") -> dict[str, Any]:
    """The options to read and not to tap, for a board."""
    return {"shown": shown, "language": language, "options": lettered(shown, language)}


@register.inclusion_tag("bank/reveal.html")
def reveal(
    question: Question, seed: int | str, mark: Mark | None = None, language: str = ""
) -> dict[str, Any]:
    """The right answer and the explanation; with a mark, also the verdict and the difference."""
    shown, solved = present(question, seed), solution(question, seed)
    options = lettered(shown, language)
    right = [options[at] for at in solved.positions]
    if question.kind is Kind.TRUEFALSE:
        right = [option for option in options if option.value in question.right]
    changes = {word.change for word in mark.difference} if mark else set()
    # Between answers with nothing in common, a difference shows nothing.
    nearly = mark and mark.nearly and changes - {WordChange.SAME}
    comparable = bool(nearly) or (WordChange.SAME in changes and len(changes) > 1)
    return {
        "question": question,
        "language": language,
        "mark": mark,
        "compared": comparable,
        "answer": mark.nearest if mark and mark.nearest else solved.answer,
        "right": right,
        "pairs": list(zip(shown.left, right, strict=False)),
    }
