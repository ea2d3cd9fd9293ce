"""What was read from a file, as `import_questions --json` gives it."""

from dataclasses import fields
from typing import Any

from django.utils.translation import pgettext

from quiz.formats import Found, Reading
from quiz.formats.results import AsideRole
from quiz.kinds.registry import kind_of
from quiz.questions import Question
from quiz.wording import LEFT_OUT, NOTES, place_text, reason_text
from vedaclass.richtext.markup import pictures_in, plain
from vedaclass.richtext.text import shortened
from vedaclass.ui.jinja import render_macro

_LONGEST = 2000
_DETAILS = [each.name for each in fields(Question) if each.name != "options"]


def as_json(reading: Reading) -> dict[str, Any]:
    return {
        "format": reading.format,
        "questions": [_question(each) for each in reading.found],
        "skipped": not_imported(reading),
    }


def not_imported(reading: Reading) -> list[dict[str, str]]:
    """The doubtful items and the lines left out, in the file's order."""
    rows = [(each.place, reason_text(each), each.text) for each in reading.skipped]
    left_out = (each for each in reading.asides if each.role is AsideRole.LEFT_OUT)
    rows += [(each.place, str(LEFT_OUT), "\n".join(each.source)) for each in left_out]
    return [
        {"at": place_text(place), "reason": reason, "text": _in_short(text)}
        for place, reason, text in sorted(rows, key=lambda row: row[0].number)
    ]


def _in_short(text: str) -> str:
    words = " ".join(plain(shortened(text, _LONGEST)).split())
    return words or (pgettext("file", "Picture") if pictures_in(text) else "")


def _question(found: Found) -> dict[str, Any]:
    question = found.question
    words = question.map_texts(plain)
    shown = kind_of(question).present(question, 0)
    parts = (render_macro("kinds/question.html", x, shown) for x in ("prompt", "shown_options"))
    return {
        "kind": question.kind,
        "text": words.text,
        "right": [plain(each) for each in question.right],
        "wrong": [plain(each) for each in question.wrong],
        "passage": words.passage,
        "html": "".join(parts).strip().replace("&#10;", "\n"),
        "pictures": len(question.pictures),
        **{name: value for name in _DETAILS if (value := getattr(words, name))},
        **({"notes": [str(NOTES[note]) for note in found.notes]} if found.notes else {}),
    }
