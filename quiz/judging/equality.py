"""Which typed answers are one answer, for tallies and for a teacher's overrules."""

from vedaclass.language import fold


def answer_key(text: str) -> str:
    return fold(text)
