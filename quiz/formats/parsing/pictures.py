"""A question's own picture, among those in its text."""

import re
from dataclasses import replace

from quiz.questions import Question

_PICTURE = re.compile(r"⟦picture:([^⟦⟧|]++)\|?([^⟦⟧]*+)⟧")


def with_own_picture(question: Question) -> Question:
    """A lone picture before or after the words is shown large. Any others stay in their places."""
    text = question.text
    found = _PICTURE.search(text) if text.count("⟦picture:") == 1 else None
    if not found or question.picture:
        return question
    before, after = text[: found.start()], text[found.end() :]
    if before.strip() and after.strip():
        return question
    return replace(question, text=before + after, picture=found[1], picture_description=found[2])
