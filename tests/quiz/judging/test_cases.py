import json
import re
from pathlib import Path

import pytest

from quiz.judging import judge
from vedaclass.folders import ROOT

SHARED = ROOT.parent / "shared"
# Under verbatim, standard and tolerant.
VERDICTS = {
    "=": ("right", "right", "right"),
    "+": ("nearly", "right", "right"),
    "~": ("nearly", "nearly", "right"),
    "?": ("nearly", "nearly", "nearly"),
    "x": ("wrong", "wrong", "wrong"),
}
NAMES = {(True, False): "right", (False, True): "nearly", (False, False): "wrong"}


def cases_by_kind():
    text = Path(__file__).with_name("cases.txt").read_text(encoding="utf-8")
    for section in text.split("\n## ")[1:]:
        kind, *lines = section.strip().split("\n")
        yield pytest.param(lines, id=kind)


def is_judged_as_labelled(line):
    line = re.sub(r"\\u(\w{4})", lambda code: chr(int(code[1], 16)), line)
    label, language, accepted, given, *rest = line.split(" | ")
    rivals = rest[0].split(" ;; ") if rest else ()
    verdicts = (
        judge(given, [accepted], language=language, strictness=strictness, rivals=rivals)
        for strictness in ("verbatim", "standard", "tolerant")
    )
    return VERDICTS[label] == tuple(NAMES[each.right, each.nearly] for each in verdicts)


@pytest.mark.parametrize("lines", list(cases_by_kind()))
def test_answers_are_judged_as_labelled(lines):
    assert [line for line in lines if not is_judged_as_labelled(line)] == []


@pytest.mark.skipif(not SHARED.exists(), reason="the sample answers are not beside the project")
@pytest.mark.parametrize("name", ["answers.json", "answers-standard.json"])
def test_the_sample_answers(name):
    for case in json.loads((SHARED / name).read_text(encoding="utf-8")):
        right, why = case.pop("right"), case.pop("why")
        assert judge(**case).right is right, why
