"""Each sample, saved again as people and programs save it, reads as it did."""

import csv
import re
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from openpyxl import load_workbook

from quiz.formats import Corrections, read
from tests.office_files import xlsx

SAMPLES = Path(__file__).parents[4] / "shared" / "imports"
OWN = {
    "ru.csv": "Вопрос;Ответ 1;Ответ 2;Ключ\nЧисло пи?;3,14;2,7;1\nЁж — это?;рыба;зверь;Б",
    "cards.csv": "star;звезда\nmoon;луна, месяц\nsky;небо",
    "en.csv": 'Question,Answer,Topic\n"Red, small?",Mars,Planets\nOur star?,"The ""Sun""",Stars',
    "typed.txt": "1. Спутник Земли?\nа) Ио\nб) Луна\nОтвет: б\n2. Звезда?\n*а) Вега\nб) Рея",
    "own.gift": "$CATEGORY: Небо\n\n::1::Спутник?{\n=Луна\n~Ио\n}\n\nСолнце — звезда.{TRUE}",
}
FILES = {
    **{name: text.encode() for name, text in OWN.items()},
    **{path.name: path.read_bytes() for path in SAMPLES.glob("*/*") if path.suffix != ".json"},
}
TEXTS = sorted(name for name in FILES if not name.endswith(".xlsx"))
TABLES = sorted(name for name in FILES if name.endswith((".csv", ".tsv", ".xlsx", "pipe.txt")))
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "cp1252"]


def result(data, fold=str, encoding=""):
    reading = read(data, "", Corrections(encoding=encoding))
    questions = [(each.kind, each.text, each.right, each.wrong) for each in reading.questions]
    return fold(str(questions)), len(reading.skipped)


def text_of(name):
    text = FILES[name].decode(read(FILES[name]).encoding).lstrip("\ufeff")
    return text.replace("\r\n", "\n")


def rows_of(name):
    if name.endswith(".xlsx"):
        rows = load_workbook(BytesIO(FILES[name]), data_only=True).worksheets[0].values
        return [["" if cell is None else str(cell) for cell in row] for row in rows][:60]
    return list(csv.reader(StringIO(text_of(name)), delimiter=read(FILES[name]).separator))[:60]


def written(rows, separator, quoting=csv.QUOTE_MINIMAL):
    out = StringIO()
    csv.writer(out, delimiter=separator, quoting=quoting).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize("name", TEXTS)
def test_other_encodings_and_line_ends(name):
    text, expected = text_of(name), result(FILES[name])
    for encoding in [*ENCODINGS, "cp866", "koi8-r"]:
        if text.encode(encoding, "replace").decode(encoding) == text:
            # A lone non-breaking space is too little to tell cp866 by.
            unclear = encoding == "koi8-r" or (encoding == "cp866" and not re.search("[а-я]", text))
            chosen = encoding if unclear else ""
            assert result(text.encode(encoding), encoding=chosen) == expected, encoding
    for end in ("\r\n", "\r"):
        assert result(text.replace("\n", end).encode()) == expected, repr(end)
    assert result(f"\n\n{text}\n\n \n") == expected


@pytest.mark.parametrize("name", TEXTS)
def test_a_title_above(name):
    for title in ("Проверочная работа", "Unit 3: space, stars"):
        assert result(f"{title}\n\n{text_of(name)}")[0] == result(FILES[name])[0], title


@pytest.mark.parametrize("name", TABLES)
def test_other_separators_empty_rows_titles_and_case(name):
    rows = rows_of(name)
    expected = result(xlsx(*rows) if name.endswith(".xlsx") else written(rows, "\t"))
    whole = read(FILES[name]).questions[0]
    assert str((whole.kind, whole.text, whole.right, whole.wrong)) in expected[0]
    width = max(map(len, rows))
    spaced = [each for row in rows for each in (row, [""] * width)]
    titled = [["Тест для 5 класса", *[""] * (width - 1)], [], *rows]
    for separator in ",;\t":
        assert result(written(rows, separator)) == expected, separator
        assert result(written(rows, separator, csv.QUOTE_ALL)) == expected, separator
        assert result(f"sep={separator}\n{written(rows, separator)}") == expected, separator
        assert result(written(spaced, separator)) == expected, separator
        assert result(written(titled, separator)) == expected, separator
        for case in (str.upper, str.lower):
            lowered = result(case(written(rows, separator)), str.casefold)
            assert lowered == (expected[0].casefold(), expected[1]), (separator, case)
    assert result(xlsx(*titled)) == expected


@pytest.mark.parametrize("name", [name for name in TEXTS if "aiken" in name or "typed" in name])
def test_a_typed_test_in_another_case(name):
    for case in (str.upper, str.lower):
        assert result(case(text_of(name)), str.casefold) == result(FILES[name], str.casefold)
