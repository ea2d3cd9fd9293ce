"""What GIFT and Moodle XML share: weighted answers, categories, and tags for our own fields."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from quiz import numbers
from quiz.formats.parsing import keys
from quiz.formats.parsing.numbers import typed_or_number
from quiz.formats.parsing.source import SourceFile, from_base64
from quiz.formats.results import Found, Item, Loss, Note, Place
from quiz.questions import LONGEST_ANSWER, MOST_ANSWERS, Kind, Option, Question
from vedaclass.files.lost import Lost, without_lost
from vedaclass.richtext import markup
from vedaclass.richtext.parsing import is_rich

PASSAGE, WITH_PASSAGE, AS_TEXT, ONE_GAP = "passage", "with passage", "typed as text", "one gap"
_ORDER, _SORTING, _IN_TEXT = "put in order", "sort into groups", "picture in text"
_PICTURE = r"⟦picture:([^⟦⟧|\n]++)\|?([^⟦⟧\n]*+)⟧"
_MAIN_PICTURE = re.compile(rf"{_PICTURE}\Z|\A{_PICTURE}(?=\n(?!(?s:.*)⟦picture:))")
_OF_A_PICTURE = re.compile(
    r"\b(?:рис|карт|схем|график|диаграм|изобра|фото|цифр|букв|обознач|pictur|image|figur|diagram"
    r"|graph|chart|map|photo|label|shown|number|letter)",
    re.IGNORECASE,
)
_STAR = re.compile(r"(?<!\\)\*")
_MOST_RIGHT = 20


class WeightedAnswer(NamedTuple):
    text: str
    weight: float


def weight(text: str) -> float:
    return float(text if text in ("0", "100") else numbers.parse(text) or 0)


def choice(place: Place, text: str, answers: Sequence[WeightedAnswer], several: bool) -> Found:
    full = {at for at, answer in enumerate(answers) if answer.weight >= 99.9}
    credited = {at for at, answer in enumerate(answers) if answer.weight > 0}
    # Shares that add up to the whole mark are a key too; a lone half mark is not.
    shared = not full and sum(answers[at].weight for at in credited) >= 98
    key = credited if several or shared else full
    question = keys.choice(text, [answer.text for answer in answers], key)
    notes = (Note.PARTIAL_CREDIT,) if key != credited else ()
    return Found(place, replace(question, kind=Kind.MULTI) if several else question, notes)


def short_answer(
    place: Place, text: str, answers: Sequence[WeightedAnswer], as_text: bool = False
) -> Found:
    full = [answer.text.strip() for answer in answers if answer.weight >= 99.9]
    notes = partial_credit(answers) + (Note.WILDCARD,) * any(map(_STAR.search, full))
    accepted = (re.sub(r"^\*|(?<!\\)\*$", "", each).replace("\\*", "*") for each in full)
    return Found(place, (keys.typed_answer if as_text else typed_or_number)(text, accepted), notes)


def essay(place: Place, text: str, model: str = "") -> Found:
    """A model answer too long for its place becomes the explanation."""
    lines = model.split("\n") if model else []
    fits = len(lines) <= MOST_ANSWERS and all(len(line) <= LONGEST_ANSWER for line in lines)
    if fits and not re.search("⟦(?:pre|list|numbers|table)⟧|\ufffd", model):
        return Found(place, Question(Kind.OPEN, text, tuple(map(Option, lines))))
    return Found(place, Question(Kind.OPEN, text, (), explanation=model))


def from_address(source: SourceFile, address: str) -> str:
    """The name of a picture that its own address holds."""
    picture = from_base64(address) if address.startswith("data:") else None
    return source.keep(picture) if picture else ""


def size_of(picture: bytes) -> tuple[int, int]:
    with Image.open(BytesIO(picture)) as image:
        return image.size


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
        _ORDER: question.kind is Kind.ORDER,
        _SORTING: question.kind is Kind.SORTING,
        _IN_TEXT: not question.picture and _MAIN_PICTURE.search(question.text),
        WITH_PASSAGE: question.passage,
        AS_TEXT: question.kind is Kind.TEXT
        and typed_or_number(question.text, question.right).kind is Kind.NUMBER,
    }
    return [tag for tag, wanted in tags.items() if wanted]


def finished(item: Item, tags: Iterable[str], topic: str, explanation: str) -> Item:
    """The item with its topic, explanation, picture and what its tags say."""
    question = item.question if isinstance(item, Found) else item.draft
    if question is None:
        return item
    tags = set(tags)
    explanation = "\n".join(filter(None, (question.explanation, explanation)))
    text, kept = without_extras(question.text, question.kind), without_lost(explanation)
    notes = (Note.MEDIA_LEFT_OUT,) * ((text, kept) != (question.text, explanation))
    question = replace(
        _of_tagged_kind(question, tags),
        text=text,
        topic=topic,
        explanation=kept,
        verbatim="word for word" in tags,
        age=next((tag[4:] for tag in sorted(tags) if tag.startswith("age ")), ""),
    )
    if not question.picture and _IN_TEXT not in tags and (found := _MAIN_PICTURE.search(text)):
        name, description = found[1] or found[3], found[2] or found[4] or ""
        text = (text[: found.start()] + text[found.end() :]).strip()
        question = replace(question, text=text, picture=name, picture_description=description)
    if isinstance(item, Found):
        return Found(item.place, question, item.notes + notes)
    return replace(item, draft=question, notes=notes)


def without_extras(text: str, kind: Kind | None = None) -> str:
    """Without the marks of what the question can do without, which gets only a note.

    The teacher can play a sound herself. A vector picture is spared where another came in, and
    an absent one above pairs that do not speak of it.
    """
    extras = [Lost.MEDIA, *[Lost.VECTOR_PICTURE] * ("⟦picture:" in text)]
    if kind is Kind.MATCH and not _OF_A_PICTURE.search(text):
        extras.append(Lost.PICTURE)
    for part in extras if "\ufffd" in text and without_lost(text).strip() else ():
        text = text.replace(part.mark, "")
    return text


def _of_tagged_kind(question: Question, tags: set[str]) -> Question:
    if question.kind is not Kind.MATCH:
        return question
    steps = [str(step) for step in range(1, len(question.options) + 1)]
    pairs = [(each.text, each.match) for each in question.options]
    for sides in (pairs, sorted((pair[::-1] for pair in pairs), key=lambda x: x[0].zfill(3))):
        if _ORDER in tags and [step for step, _ in sides] == steps:
            ordered = tuple(Option(text) for _, text in sides)
            return replace(question, kind=Kind.ORDER, options=ordered)
    return replace(question, kind=Kind.SORTING) if _SORTING in tags else question


def pairs_of(question: Question) -> list[tuple[str, str]]:
    """An ordering goes to Moodle as steps to match, since older ones have no such kind."""
    if question.kind is not Kind.ORDER:
        return [(option.text, option.match) for option in question.options]
    pairs = [(str(step), option.text) for step, option in enumerate(question.options, 1)]
    # The right sides are a drop-down list, which shows only words.
    if any(is_rich(text) for _, text in pairs):
        return sorted((text, step) for step, text in pairs)
    return pairs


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
    if question.kind is Kind.MULTI and len(question.right) > _MOST_RIGHT:
        return [Loss.OPTIONS]
    bare = question.right if question.kind is Kind.TEXT else [x.match for x in question.options]
    if any(map(markup.pictures_in, bare)):
        return [Loss.PICTURE_ANSWER]
    return [Loss.FORMATTING] * any("⟦" in text for text in bare)
