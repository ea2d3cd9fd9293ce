"""A last check on a typed question: the words of its lines must be in it."""

import re

from quiz.formats.results import Found, Item, Reason, Skipped
from quiz.formats.typed.entries import TypedEntry
from quiz.formats.typed.outline import unlabelled
from vedaclass.files.emphasis import without_struck

_MARK = re.compile(r"⟦[^⟦⟧]*+⟧")
# Anything shorter may be a label.
_WORD = re.compile(r"[^\W\d_]{2,}|\d{3,}")
_OF_A_KEY = re.compile(r"true|false|or|или|да|нет|(?:не)?верн\w+|правильн\w+|ответ|correct|answer")


def with_words_checked(item: Item, entry: TypedEntry) -> Item:
    """The item as it is, or as a doubt that names the words which did not get into it."""
    if not isinstance(item, Found):
        return item
    question = item.question
    sides = (side for each in question.options for side in (each.text, each.match))
    texts = (question.text, question.explanation, question.unit, entry.key, *sides)
    kept = _bare(" ".join(texts))
    lines = (without_struck(line) if line.emphasis else line for line in entry.lines)
    words = _WORD.findall(_bare(" ".join(unlabelled(line.text.strip()) for line in lines)))
    unseen = set(words).difference(_WORD.findall(kept))
    # Marks between letters part a word in one place and not in the other.
    lost = [x for x in words if x in unseen and x not in kept[:5000] and not _OF_A_KEY.fullmatch(x)]
    if not lost:
        return item
    details = {"words": " ".join(lost)[:60]}
    return Skipped(item.place, Reason.LOST_WORDS, question.text, details, question, item.notes)


def _bare(text: str) -> str:
    return _MARK.sub("", text[:20_000]).lower()
