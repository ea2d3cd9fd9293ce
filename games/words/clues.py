"""What stands for a word on the board, until the word is laid."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from games.wordfiles.parser import as_played
from vedaclass.language.letters import plain_word
from vedaclass.richtext.text import readable

LONGEST_CLUE = 300
_GAP = "…"
_WORD = re.compile(r"(?:[^\W\d_][\u0300\u0301]?)+")
_ENDING = re.compile("(?:[аеиоуыэюяьй]{1,2}|[ey])$")
# What a short word may gain and still be itself. It is not hidden inside another: cat in cattle.
_INFLECTION = (
    r"(?:e?s|[ey]|ie[sd]|[a-z]?(?:ed|ing|er)|[аеиоуыюяьй]|[аоея][вмйх]|[ая]ми|[еи]к|ка|ен[ок]+)?"
)
_LONG_STEM = 4


class Clue(NamedTuple):
    text: str = ""
    picture: str = ""

    def __bool__(self) -> bool:
        return any(self)

    def hiding(self, word: str) -> "Clue":
        """With a gap wherever the text has the word, a form of it, or a main part of the phrase."""
        parts = _WORD.findall(plain_word(word))
        main = [part for part in parts if len(part) > 2] or parts
        tells = re.compile("|".join(map(_forms, {*main, as_played(word)})))
        text = readable(self.text)
        hidden = _WORD.sub(lambda w: _GAP if tells.fullmatch(plain_word(w[0])) else w[0], text)
        if hidden == text:
            return self
        return Clue(hidden if any(map(str.isalnum, hidden)) else "", self.picture)

    def without(self, others: Iterable[str]) -> "Clue":
        """With gaps for other words of the list, unless they are all that the clue says."""
        text = hidden = readable(self.text)
        for word in others:
            hidden = mention_of(word).sub(_GAP, hidden)
        is_a_clue = self.picture or any(map(str.isalnum, hidden))
        return self._replace(text=hidden) if hidden != text and is_a_clue else self


def mention_of(word: str) -> re.Pattern[str]:
    """Finds the whole word or phrase in a text, perhaps with another ending."""
    stem = stem if len(stem := _ENDING.sub("", word)) > 2 else word
    forms = re.sub("[её]", "[её]", f"{re.escape(word)}|{re.escape(stem)}")
    return re.compile(rf"(?i)\b(?:{forms}){_INFLECTION}\b")


def _forms(word: str) -> str:
    stem = _ENDING.sub("", word)
    if len(stem) >= _LONG_STEM:
        return f".*{re.escape(word)}.*|{re.escape(stem)}.*|{re.escape(stem[:-1])}[ое]{stem[-1]}"
    return re.escape(stem if len(stem) > 2 else word) + _INFLECTION + f"|{re.escape(word)}"
