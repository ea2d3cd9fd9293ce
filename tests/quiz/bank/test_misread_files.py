"""The files that release 0.1.0 misread, through the command's JSON."""

import io
import json
import re

import pytest
from django.core.management import call_command

from vedaclass.folders import ROOT

FOLDER = ROOT.parent / "shared/misread"
INDEX = json.loads((FOLDER / "index.json").read_bytes()) if FOLDER.exists() else []


def squeezed(value):
    return sorted(map(squeezed, value)) if isinstance(value, list) else "".join(value.split())


def fits(read, wanted):
    strings = [x for x in (*read.values(), *read["right"], *read["wrong"]) if isinstance(x, str)]
    strings += [squeezed(each) for each in strings]
    return (
        all(
            squeezed(read[x]) == squeezed(wanted[x])
            for x in wanted.keys() & {"text", "right", "wrong"}
        )
        and all(any(re.search(x, each) for each in strings) for x in wanted.get("shows", ()))
        and read["pictures"] >= wanted.get("pictures", 0)
    )


@pytest.mark.slow
@pytest.mark.parametrize("case", INDEX, ids=lambda case: case["file"])
def test_it_reads_right(case):
    file, out = FOLDER / case["file"], io.StringIO()
    call_command("import_questions", file, "--dry-run", "--json", stdout=out)
    said, missing = json.loads(out.getvalue()), list(case["questions"])
    for read in said["questions"]:
        wanted = next((each for each in missing if fits(read, each)), None)
        assert wanted, read
        missing.remove(wanted)
    assert not missing or (case.get("or_skipped") and said["skipped"])
    assert said["skipped"] or not case.get("skips")
