"""Files that were once misread, and teachers' real ones, if they are kept beside the project."""

import json
import re
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command

SHARED = Path(__file__).parents[4] / "shared"


def index(folder):
    path = SHARED / folder / "index.json"
    entries = json.loads(path.read_text(encoding="utf-8")) if path.exists() else []
    return pytest.mark.parametrize("entry", entries, ids=[entry["file"] for entry in entries])


def dry_run(path):
    out = StringIO()
    call_command("import_questions", path, "--dry-run", "--json", stdout=out)
    return json.loads(out.getvalue())


def strings(value):
    if isinstance(value, dict | list):
        values = value.values() if isinstance(value, dict) else value
        return [text for each in values for text in strings(each)]
    return [value, unspaced(value)] if isinstance(value, str) else []


def unspaced(value):
    return sorted(map(unspaced, value)) if isinstance(value, list) else "".join(value.split())


@index("misread")
def test_a_file_that_was_misread_reads_right(entry):
    result = dry_run(SHARED / "misread" / entry["file"])
    assert bool(result["skipped"]) == entry.get("skips", False)
    for question, expected in zip(result["questions"], entry["questions"], strict=True):
        for field in expected.keys() & {"text", "right", "wrong"}:
            assert unspaced(question[field]) == unspaced(expected[field])
        for pattern in expected.get("shows", ()):
            assert any(re.search(pattern, text) for text in strings(question)), pattern
        assert question["pictures"] >= expected.get("pictures", 0)


@pytest.mark.slow
@index("teachers-files")
def test_a_teachers_file_gives_all_its_questions(entry):
    questions = dry_run(SHARED / "teachers-files" / entry["file"])["questions"]
    # The count for Moodle's XML leaves out the kinds that came later.
    counted = [each for each in questions if each["kind"] not in ("gaps", "open", "labels")]
    assert len(counted) == entry["questions"]
