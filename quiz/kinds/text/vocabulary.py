"""What a language lesson's questions want, beyond the letter of their keys. No Django."""

import re

from quiz.judging import judge
from quiz.questions import Question
from vedaclass.language.letters import is_cyrillic
from vedaclass.richtext.markup import plain
from vedaclass.richtext.parsing import is_rich

_BRACKETS = re.compile(r"\s?[(\[]([^()\[\]]{1,60})[)\]]")
_WORD = re.compile(r"[^\W\d_]{2,}")
_MOST_WORDS = 6


def is_translation(question: Question) -> bool:
    """A card with a word or two in English on one side and in Russian on the other."""
    if not question.right or "?" in question.text:
        return False
    sides = [_BRACKETS.sub("", plain(side)) for side in (question.text, question.right[0])]
    if any(is_rich(plain(side)) for side in (question.text, question.right[0])):  # A formula.
        return False
    short = all(0 < len(_WORD.findall(side)) <= _MOST_WORDS for side in sides)
    worded = not any(char.isdigit() for side in sides for char in side)
    return short and worded and is_cyrillic(sides[0]) != is_cyrillic(sides[1])


def asks_to_translate(question: Question) -> bool:
    """Sure enough to tell pupils so. A capital may be a name or a symbol: Железо, Fe."""
    sides = map(plain, (question.text, *question.right[:1]))
    return is_translation(question) and all(is_cyrillic(x) or x[0].islower() for x in sides)


def other_translations(question: Question) -> list[str]:
    """A dictionary's "to go (by bus), to ride" is met by "go" and by "ride"."""
    if not is_translation(question):
        return []
    asked = _BRACKETS.sub("", plain(question.text))
    ways = [_BRACKETS.sub("", plain(answer)).strip() for answer in question.right]
    # "Yes, please" and "go, went, gone" are no lists of synonyms.
    if len(_WORD.findall(re.sub(r"^(?:to|an?|the) ", "", asked))) == 1:
        lists = [re.split(r"[,;/]\s*", way) for way in ways]
        ways += [each.strip() for parts in lists if not _are_forms(parts) for each in parts]
    ways += [way[3:] for way in ways if way.startswith("to ") and re.search(r"т[ьи]|чь", asked)]
    ways += [re.sub("^(?:an?|the) ", "", way) for way in ways]
    return [way for way in dict.fromkeys(ways) if way and way not in question.right]


def _are_forms(words: list[str]) -> bool:
    if len(words) < 2 or is_cyrillic(words[0]) != is_cyrillic(words[1]):
        return False
    return judge(words[0], [words[1]], language="en", strictness="tolerant").right
