import re

import pytest
from django.utils import translation

from quiz import wording
from quiz.faults import Fault
from quiz.formats import READERS, WRITERS, ColumnRole, Loss, Note, Place, Reason, Skipped, read
from vedaclass.files import FileProblem, UnreadableFile
from vedaclass.ui.file_errors import refusal

DETAILS = dict.fromkeys(
    ("key", "words", "value", "kind", "limit", "line", "encoding", "sheet", "format"), 7
)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_code_has_its_words(language):
    with translation.override(language):
        said = [
            *(
                wording.reason_text(Skipped(Place("row", 1), code, "", DETAILS))
                for code in (*Reason, *Fault)
            ),
            *(refusal(UnreadableFile(code, **DETAILS)) for code in FileProblem),
            *(wording.place_text(Place(unit, 3)) for unit in ("line", "row", "item")),
            *(str(wording.NOTES[code]) for code in Note),
            *(str(wording.LOSSES[code]) for code in Loss),
            *(str(wording.ROLES[code]) for code in ColumnRole),
        ]
        assert all(wording.format_name(key) for key in (*READERS, *WRITERS))
    for text in said:
        assert "%" not in text
        assert bool(re.search("[а-я]", text)) == (language == "ru"), text


def test_a_skipped_item_is_told_by_its_place_and_reason():
    (skipped,) = read("Ice floats.{T}\n\nDescribe Mars.{=red").skipped
    with translation.override("en"):
        assert wording.place_text(skipped.place) == "line 3"
        assert wording.reason_text(skipped) == "The answers must stand in one pair of braces { }."


def test_a_refusal_is_one_line():
    with translation.override("en"):
        text = refusal(UnreadableFile(FileProblem.NO_SUCH_SHEET, sheet="a\nb"))
    assert text == "The file has no sheet named “a b”."
