"""Sample files that are kept beside the project, with the results that their indexes give."""

import json
from pathlib import Path

import pytest

from quiz.formats import Corrections, read
from quiz.formats.results import AsideRole
from vedaclass.richtext.markup import plain

SAMPLES = Path(__file__).parents[4] / "shared" / "imports"
# The indexes count essays, cloze and Moodle's old ordering among what is skipped.
NOW_READ = {
    "unsupported.gift": 1,
    "gift_moodle_cp1252.txt": 2,
    "gift_moodle_questions.txt": 1,
    "xml_mixed_es.xml": 4,
    "xml_moodle_nested_categories.xml": 1,
    "xml_moodle_old_image_tag.xml": 1,
}


def not_read(reading):
    """A description that no question takes is an aside, which the indexes count as skipped."""
    from_moodle = reading.format in ("gift", "moodle_xml")
    asides = [each for each in reading.asides if from_moodle and each.role is AsideRole.LEFT_OUT]
    return len(reading.skipped) + len(asides)


def index(folder):
    path = SAMPLES / folder / "index.json"
    entries = json.loads(path.read_text(encoding="utf-8")) if path.exists() else []
    return pytest.mark.parametrize("entry", entries, ids=[entry["file"] for entry in entries])


@index("ours")
def test_our_sample_reads_right(entry):
    reading = read((SAMPLES / "ours" / entry["file"]).read_bytes())
    more = NOW_READ.get(entry["file"], 0)
    assert not_read(reading) == entry["skipped"] - more
    for question, expected in zip(
        reading.questions[: -more or None], entry["questions"], strict=True
    ):
        assert {key: getattr(question, key) for key in expected} == expected


@index("public")
def test_public_sample_reads_right(entry):
    corrections = Corrections(header=1 if entry["file"] == "table_capitals.xlsx" else None)
    reading = read((SAMPLES / "public" / entry["file"]).read_bytes(), "", corrections)
    more = NOW_READ.get(entry["file"], 0)
    assert len(reading.questions) == entry["supported"] + more
    assert not_read(reading) == entry["unsupported"] + entry["broken"] - more
    first = next(each for each in reading.questions if each.kind not in ("open", "gaps"))
    text = " ".join(plain(first.text).split())
    assert {"text": text, "right": [*map(plain, first.right)]} == entry["first"]
    # Lines split by a bar, with no settings, are as much a table as Anki's text.
    assert reading.format == ("table" if "pipe" in entry["file"] else entry["format"])
