"""A logged answer on a screen or in a file. What a pupil typed is never read as rich text."""

import re

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from quiz.kinds.components import in_words
from quiz.kinds.display import show_text
from quiz.kinds.registry import RULES
from vedaclass.language.obscenity import is_obscene
from vedaclass.richtext.html import LINE_BREAK
from vedaclass.richtext.text import readable


def show_given(given: str, kind: str, limit: int = 0) -> SafeString:
    given = in_words(given, kind)
    if not _is_own_words(kind):
        return show_text(given, limit)
    given = Truncator(given).chars(limit) if limit else given
    return SafeString(escape(given).replace("\n", LINE_BREAK))


def given_as_text(given: str, kind: str) -> str:
    given = in_words(given, kind)
    return given if _is_own_words(kind) else readable(given)


def masked(given: str) -> str:
    """Fit for the board."""
    return re.sub(r"\w+", lambda word: "•••" if is_obscene(word[0]) else word[0], given)


def _is_own_words(kind: str) -> bool:
    """Gaps mix the author's options with typed words, whose marks they disarm when marking."""
    return (RULES[kind].typed and not RULES[kind].inputs_in_text) or RULES[kind].by_teacher
