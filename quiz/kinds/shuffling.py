"""The order in which options are shown."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from itertools import count

from quiz.questions import Option, Question
from vedaclass.language.terms import fold
from vedaclass.richtext.markup import plain

# Matched against folded text.
_ABOUT_THE_REST = re.compile(
    r"(all|none|both|neither|any) (of )?(the )?(above|these|them|answers|options)\b.*"
    r"|(all|both) (are )?(correct|right|true)|both|neither"
    r"|(верн[оы] )?(все|оба|обе|ничего|ничто|ни один|ни одно|ни одна|никакой) (\w+ ){0,2}"
    r"(\w*перечисл|\w*указанн|\w*названн|вариант|ответ|утвержден|суждени|верн|неверн|этого|них)\w*"
    r"( \w+){0,2}|нет (правильного|верного) (ответа|варианта)|(правильного|верного) ответа нет"
)
_NAMES_OTHERS = re.compile(
    r"((both|only|options|answers|верн[оы]|только|варианты|ответы|и) )*"
    r"([a-eа-д] )+(and|or|и|или) [a-eа-д]( (only|are correct|верны))?"
)


def may_shuffle(question: Question) -> bool:
    """False where an option, such as "All of the above", makes sense only in its place."""
    texts = [_words(option) for option in question.options]
    return not any(_NAMES_OTHERS.fullmatch(x) or _ABOUT_THE_REST.fullmatch(x) for x in texts)


def shuffled(options: Iterable[Option], seed: int | str) -> list[Option]:
    # By a hash of the face alone, so the order shown owes nothing to the order of the key.
    return sorted(options, key=lambda each: hashlib.sha256(f"{seed} {each.face}".encode()).digest())


def shuffled_choices(options: Sequence[Option], seed: int | str) -> list[Option]:
    if any(_NAMES_OTHERS.fullmatch(_words(each)) for each in options):
        return list(options)  # "A and B" is true only in the author's order.
    last = [each for each in options if _ABOUT_THE_REST.fullmatch(_words(each))]
    return shuffled((each for each in options if each not in last), seed) + last


def unsolved(options: Sequence[Option], solved: Sequence[Option], seed: int | str) -> list[Option]:
    # Two items are left to chance: never showing them solved would give the answer away.
    may_be_solved = len(solved) < 3 or len(set(faces(options))) < 2
    orders = (shuffled(options, f"{seed} {attempt}") for attempt in count())
    return next(x for x in orders if may_be_solved or faces(x[: len(solved)]) != faces(solved))


def _words(option: Option) -> str:
    return fold(plain(option.text))


def faces(options: Iterable[Option]) -> list[str | int]:
    return [each.face for each in options]
