"""What GIFT and Moodle XML share: weighted answers, categories, and tags for our own fields."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from quiz import numbers
from quiz.formats.parsing import keys
from quiz.formats.results import Found, Item, Loss, Note, Place
from quiz.questions import Kind, Option, Question

KINDS = (Kind.CHOICE, Kind.MULTI, Kind.TRUEFALSE, Kind.TEXT, Kind.NUMBER, Kind.MATCH, Kind.ORDER)
_STAR = re.compile(r"(?<!\\)\*")
_MOST_RIGHT = 20


class WeightedAnswer(NamedTuple):
    text: str
    weight: float


def weight(text: str) -> float:
    return float(numbers.parse(text) or 0)


def choice(place: Place, text: str, answers: Sequence[WeightedAnswer], several: bool) -> Found:
    full = {at for at, answer in enumerate(answers) if answer.weight >= 99.9}
    credited = {at for at, answer in enumerate(answers) if answer.weight > 0}
    # Shares that add up to the whole mark are a key too; a lone half mark is not.
    shared = not full and sum(answers[at].weight for at in credited) >= 98
    key = credited if several or shared else full
    question = keys.choice(text, [answer.text for answer in answers], key)
    notes = (Note.PARTIAL_CREDIT,) if key != credited else ()
    return Found(place, replace(question, kind=Kind.MULTI) if several else question, notes)


def short_answer(place: Place, text: str, answers: Sequence[WeightedAnswer]) -> Found:
    full = [answer.text.strip() for answer in answers if answer.weight >= 99.9]
    notes = partial_credit(answers) + (Note.WILDCARD,) * any(map(_STAR.search, full))
    accepted = (re.sub(r"^\*|(?<!\\)\*$", "", each).replace("\\*", "*") for each in full)
    return Found(place, keys.typed_answer(text, accepted), notes)


def partial_credit(answers: Sequence[WeightedAnswer]) -> tuple[Note, ...]:
    return (Note.PARTIAL_CREDIT,) if any(0 < answer.weight < 99.9 for answer in answers) else ()


def topic_of(path: str) -> str:
    """The innermost category, unless it is one that Moodle made by itself."""
    names = [name.replace("\0", "/").strip() for name in path.replace("//", "\0").split("/")]
    for automatic in (r"\$\w+\$", "top", "(?:Default for|По умолчанию для) .*"):
        if names and re.fullmatch(automatic, names[0]):
            names.pop(0)
    return names[-1] if names else ""


def category_of(title: str, topic: str) -> str:
    names = ["$course$", "top", f"Default for {title or 'VedaClass'}", topic]
    # Spaces keep a slash at the edge of a name apart from the slash between names.
    return "/".join(
        re.sub(r"^/", " /", re.sub(r"/$", "/ ", name)).replace("/", "//") for name in names if name
    )


def tags_of(question: Question) -> list[str]:
    tags = {
        f"age {question.age}": question.age,
        "word for word": question.verbatim,
        "put in order": question.kind is Kind.ORDER,
    }
    return [tag for tag, wanted in tags.items() if wanted]


def finished(item: Item, tags: Iterable[str], notes: tuple[Note, ...], **fields: str) -> Item:
    """The item with its topic, explanation, picture and what its tags say."""
    question = item.question if isinstance(item, Found) else item.draft
    if question is None:
        return item
    tags = set(tags)
    fields["age"] = next((tag[4:] for tag in sorted(tags) if tag.startswith("age ")), "")
    question = replace(question, verbatim="word for word" in tags, **fields)  # type: ignore[arg-type]
    steps = [str(step) for step in range(1, len(question.options) + 1)]
    if "put in order" in tags and [option.text for option in question.options] == steps:
        ordered = tuple(Option(option.match) for option in question.options)
        question = replace(question, kind=Kind.ORDER, options=ordered)
    if isinstance(item, Found):
        return Found(item.place, question, item.notes + notes)
    return replace(item, draft=question, notes=notes)


def pairs_of(question: Question) -> list[tuple[str, str]]:
    """An ordering goes to Moodle as steps to match, since older ones have no such kind."""
    if question.kind is Kind.ORDER:
        return [(str(step), option.text) for step, option in enumerate(question.options, 1)]
    return [(option.text, option.match) for option in question.options]


def weights_of(question: Question) -> list[str]:
    """Moodle takes only certain weights, and wants the right ones to add up to 100."""
    count = len(question.right)
    if question.kind is not Kind.MULTI:
        return ["100" if option.right else "0" for option in question.options]
    if count <= 10:
        shares = [f"{100 / count:.5f}".rstrip("0").rstrip(".")] * count
    else:
        shares = ["10"] * (_MOST_RIGHT - count) + ["5"] * (2 * count - _MOST_RIGHT)
    return [shares.pop() if option.right else "-100" for option in question.options]


def losses(question: Question) -> list[Loss]:
    too_many = question.kind is Kind.MULTI and len(question.right) > _MOST_RIGHT
    return [Loss.OPTIONS] if too_many else []
