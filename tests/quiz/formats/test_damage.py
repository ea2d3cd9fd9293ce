"""Damaged and oversized files give sound questions or a clear refusal, never a crash."""

import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quiz.formats import MOST_QUESTIONS, READERS, WRITERS, ColumnRole, Corrections, read, write
from quiz.kinds.registry import faults
from quiz.wording import reason_text
from tests.office_files import bare_docx, ods, parts_of, zipped
from tests.vedaclass.files.test_word import NUMBERING, item
from vedaclass.files import ENCODINGS, SEPARATORS, FileProblem, UnreadableFile
from vedaclass.ui.file_errors import refusal

GIFT = "::t::Red?{=Mars ~Io####why}\n\nPi{#3.1:0.1}\n\nSun{T}\n\nM{=a -> 1 =b -> 2}\n\nW{=x =y}"
TYPED = (
    "Тест\nВариант 1\nА1. Спутник?\nа) Ио б) Луна\n2. **Пары**\n1) a\n2) b\nА) c\nБ) d\n"
    "Ответ: 1Б, 2А\n3. Кто? (Я)\nКлюч\n№\tА1\t2\nВариант 1\tб\tа\nОтветы: 1-а, 2-б"
)
SOUND = {
    **{format: write(format, read(GIFT).questions, "Sky").data for format in WRITERS},
    "typed": TYPED.encode(),
    "aiken": "Спутник?\nA. Ио\nB. Луна\nANSWER: B".encode("cp1251"),
    "quizlet": "cat - кошка\ndog - пёс\n\nsky\nнебо".encode("utf-16"),
    "table": "Вопрос;Варианты;Ответ\nКто?;а) я б) ты;а\nГде?;тут;+\n;там;".encode(),
    "ods": ods(["Question", "A", "B", "Key"], ["Red?", "Mars", "Io", "A"]),
    "docx": bare_docx(item("Спутник?", 0) + item("*Луна", 1) + item("Ио", 1), NUMBERING),
    "xls": (Path(__file__).parents[2] / "vedaclass/files/old-excel.xls").read_bytes(),
}
JUNK = [*'{}=~#%"\\\t\n;,<>&*\0', "::", "-1", "1e999", "9" * 5000, "²", "٣", "Ответ:", "а)", "İ"]
junk = st.sampled_from(JUNK).map(str.encode) | st.binary(max_size=3)
edits = st.lists(
    st.tuples(st.integers(0, 9999), st.sampled_from([0, 1, 5, 10**6]), junk), max_size=4
)
corrections = st.just(Corrections()) | st.builds(
    Corrections,
    format=st.sampled_from(["", "nonsense", *READERS]),
    encoding=st.sampled_from(["", "", "", *ENCODINGS]),
    separator=st.sampled_from(["", "", "^", "]", *SEPARATORS]),
    header=st.none() | st.integers(-1, 3),
    columns=st.dictionaries(st.integers(-1, 5), st.sampled_from(ColumnRole), max_size=2),
    join_lines=st.booleans(),
)


def damaged(data, edits):
    """Text is damaged between its words and signs, where it changes most."""
    for position, length, new in edits:
        edges = [0, *(found.end() for found in re.finditer(rb"[\W]", data))]
        at = edges[position % len(edges)]
        data = data[:at] + new + data[at + length :]
    return data


@pytest.mark.parametrize("name", SOUND)
@settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(edits, st.integers(0, 30), corrections)
def test_damage_gives_sound_questions_or_a_clear_refusal(name, edits, part, corrections):
    data = SOUND[name]
    if data.startswith(b"PK") and part:
        parts = parts_of(data)
        chosen = sorted(parts)[part % len(parts)]
        data = zipped({**parts, chosen: damaged(parts[chosen], edits)})
    else:
        data = damaged(data, edits)
    try:
        reading = read(data, "", corrections)
    except UnreadableFile as error:
        assert refusal(error)
    else:
        assert not any(map(faults, reading.questions))
        assert all(map(reason_text, reading.skipped))


@pytest.mark.parametrize(
    "item", ["Q{T}\n\n", "a\tb\n", '<question type="essay"/>', "1. Q?\nA) a\nB) b\n"]
)
def test_too_many_questions(item, monkeypatch):
    monkeypatch.setattr("quiz.formats.importing.MOST_QUESTIONS", 50)
    reading = read(item * 50)
    assert len(reading.found) + len(reading.skipped) == 50
    with pytest.raises(UnreadableFile, match=FileProblem.TOO_MANY_QUESTIONS):
        read(item * 51)


def test_the_limit_is_twenty_thousand():
    with pytest.raises(UnreadableFile, match=FileProblem.TOO_MANY_QUESTIONS) as refused:
        read("a\tb\n" * (MOST_QUESTIONS + 1))
    assert refused.value.details == {"limit": 20_000}


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('<!DOCTYPE quiz [<!ENTITY a "b">]><quiz><question type="essay"/></quiz>', FileProblem.DTD),
        ('<quiz><question type="essay">' + "<a>" * 200, FileProblem.TOO_DEEP),
        ("<quiz></quiz>", FileProblem.NO_QUESTIONS),
        ("Question;Answer", FileProblem.NO_QUESTIONS),
    ],
)
def test_refused_whole(text, problem):
    with pytest.raises(UnreadableFile, match=problem):
        read(text)
