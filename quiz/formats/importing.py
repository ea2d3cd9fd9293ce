"""A file into questions: detect its format, and hold every item to the same checks."""

import json
import re
from dataclasses import replace
from hashlib import sha256

from quiz import faults
from quiz.faults import Fault
from quiz.formats.corrections import Corrections
from quiz.formats.parsing.source import SourceFile
from quiz.formats.registry import READERS
from quiz.formats.results import MOST_QUESTIONS, Found, Item, Note, Reading, Reason, Skipped
from quiz.formats.typed.open_questions import accepted
from quiz.kinds.registry import kind_of
from quiz.questions import AGE_BANDS, MOST_ANSWERS, Kind, Option, Question
from vedaclass.files import FileProblem, UnreadableFile, load

_ROOM = {
    "explanation": faults.LONGEST_EXPLANATION,
    "topic": faults.LONGEST_TOPIC,
    "picture_description": faults.LONGEST_DESCRIPTION,
}
_FAR = 50_000
_TICKABLE = (Kind.CHOICE, Kind.MULTI, Kind.TRUEFALSE)


def read(data: bytes | str, name: str = "", corrections: Corrections | None = None) -> Reading:
    """Raises `UnreadableFile` only for a file in which no item at all can be made out."""
    corrections = corrections or Corrections()
    source = SourceFile(load(data, encoding=corrections.encoding), corrections, name)
    chosen = corrections.format.replace("-", "_") or next(
        key for key, reader in READERS.items() if reader.recognises(source)
    )
    if chosen not in READERS:
        raise UnreadableFile(FileProblem.WRONG_FORMAT, format=chosen)
    found, skipped = _items(source, chosen)
    questions = [each.question for each in found] + [each.draft for each in skipped if each.draft]
    used = {question.picture for question in questions}
    stem = re.split(r"[\\/]", name)[-1].rsplit(".", 1)[0]
    return Reading(
        chosen,
        found,
        skipped,
        {key: picture for key, picture in source.pictures.items() if key in used},
        title=faults.one_line((source.title or stem)[:100]),
        encoding=source.content.encoding,
        separator=source.separator,
        sheet=source.sheet if source.columns or source.content.kind == "workbook" else "",
        sheets=source.sheets if source.columns or source.content.kind == "workbook" else (),
        header=source.header_row,
        columns=source.columns,
    )


def _items(source: SourceFile, chosen: str) -> tuple[list[Found], list[Skipped]]:
    found: list[Found] = []
    skipped: list[Skipped] = []
    for raw in READERS[chosen].read(source):
        item = _checked(
            _corrected(raw, source.corrections), source.corrections.keys.get(raw.place.number, ())
        )
        if isinstance(item, Found):
            found.append(item)
        else:
            skipped.append(replace(item, text=faults.one_line(item.text[:200])))
        if max(len(found), len(skipped)) > MOST_QUESTIONS:
            raise UnreadableFile(FileProblem.TOO_MANY_QUESTIONS, limit=MOST_QUESTIONS)
    if not found and not skipped:
        raise UnreadableFile(FileProblem.NO_QUESTIONS)
    return found, skipped


def _corrected(item: Item, corrections: Corrections) -> Item:
    """A card turned over, or given the answer that the teacher typed for it."""
    if not isinstance(item, Found) or item.question.kind is not Kind.TEXT:
        return item
    card = item.question
    if answer := corrections.answers.get(item.place.number):
        card = replace(card, options=tuple(map(Option, accepted(answer, card.text))))
    elif corrections.turned and card.right:
        card = replace(card, text=", ".join(card.right), options=(Option(card.text),))
    return replace(item, question=card)


def _checked(item: Item, ticked: tuple[int, ...]) -> Item:
    question = item.question if isinstance(item, Found) else item.draft
    if question is None:
        return item
    question, notes = _fitted(question)
    notes = tuple(dict.fromkeys(item.notes + notes))
    if "\ufffd" in question.text + "".join(each.text + each.match for each in question.options):
        return Skipped(item.place, Reason.LOST_CHARACTERS, question.text)
    fault = next(iter(kind_of(question).faults(question)), None)
    if fault is Fault.NO_KEY and question.kind in _TICKABLE:
        if keyed := _with_key(question, ticked):
            return Found(item.place, keyed, notes)
        reason, details = (item.reason, item.details) if isinstance(item, Skipped) else (fault, {})
        return Skipped(item.place, reason, question.text, details, question, notes)
    if fault is Fault.NO_KEY and question.kind is Kind.TEXT and isinstance(item, Found):
        return Skipped(item.place, fault, question.text, {}, question, notes)
    if fault:
        return Skipped(item.place, fault, question.text or "; ".join(question.wrong))
    return Found(item.place, question, notes)


def _fitted(question: Question) -> tuple[Question, tuple[Note, ...]]:
    """A long explanation or an odd age is no reason to lose the question."""
    question = faults.tidy(_cut(question))
    notes = [Note.SAME_OPTIONS] if kind_of(question).repeats_options(question) else []
    for field, room in _ROOM.items():
        if len(text := getattr(question, field)) > room:
            question = replace(question, **{field: text[: room - 1] + "…"})
            notes.append(Note.SHORTENED)
    if question.age not in ("", *AGE_BANDS):
        question = replace(question, age="")
        notes.append(Note.AGE_LEFT_OUT)
    return question, tuple(notes)


def _cut(question: Question) -> Question:
    """What is far past a limit is cut first, to be refused without the cost of tidying it all."""
    options = tuple(
        Option(each.text[:_FAR], each.right, each.match[:_FAR])
        for each in question.options[: MOST_ANSWERS + 1]
    )
    long = {field: getattr(question, field)[:_FAR] for field in ("text", "unit", *_ROOM)}
    return replace(question, options=options, **long)


def _with_key(draft: Question, ticked: tuple[int, ...]) -> Question | None:
    options = tuple(replace(each, right=at in ticked) for at, each in enumerate(draft.options))
    right = tuple(option for option in options if option.right)
    if draft.kind is Kind.TRUEFALSE:
        return replace(draft, options=right) if len(right) == 1 else None
    kind = Kind.MULTI if len(right) > 1 else draft.kind
    return replace(draft, kind=kind, options=options) if right else None


def fingerprint(question: Question, picture: bytes = b"") -> str:
    """Equal for the same question with the same answers, however spaced or shuffled.

    Pass the picture's bytes to tell apart questions that differ in nothing else.
    """
    question = faults.tidy(question)
    options = [(option.text, option.right, option.match) for option in question.options]
    parts = [
        question.kind,
        faults.one_line(question.text).casefold(),
        options if kind_of(question).ordered else sorted(options),
        float(question.tolerance),
        question.unit,
    ]
    return sha256(json.dumps(parts).encode() + picture).hexdigest()
