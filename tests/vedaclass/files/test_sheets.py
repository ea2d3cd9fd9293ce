from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.drawing.image import Image

from tests.office_files import bare_ods, png, saved
from vedaclass.files import FileProblem, UnreadableFile, load, write_xlsx
from vedaclass.files.cell_formats import shown


@pytest.mark.parametrize(
    ("value", "pattern", "text"),
    [
        (4.0, "General", "4"),
        (0.1 + 0.2, "", "0.3"),
        (149600000, "#,##0", "149600000"),
        (2.5, "0.00", "2.50"),
        (-0.125, "0.0%", "-12.5%"),
        (7, "000", "007"),
        (1.5, "# ?/?", "1 1/2"),
        (5, '0 "км"', "5 км"),
        (22383, "dd.mm.yyyy", "12.04.1961"),
        (22383, "[$-FC19]d mmmm yyyy", "12 апреля 1961"),
        (0.38, "h:mm", "9:07"),
    ],
)
def test_a_number_as_its_cell_shows_it(value, pattern, text):
    assert shown(value, pattern) == text


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.floats(), st.text('0#?.,%/ dmyhsE+-[]$"\\_;@', max_size=8))
def test_any_number_in_any_format_is_text(value, pattern):
    assert isinstance(shown(value, pattern), str)


def test_old_excel():
    table = load((Path(__file__).parent / "old-excel.xls").read_bytes()).table()
    assert (table.sheet, table.rows[1].number) == ("Тест", 3)
    assert [row.cell(1) for row in table.rows] == ["", "Ответ", "25%", "12.04.1961", "42", "TRUE"]


def test_libreoffice_repeats_and_pads():
    twice = '<table-cell number-columns-repeated="2"><p>a<s/>b</p></table-cell>'
    padding = '<table-cell number-columns-repeated="16000"/>'
    rows = f'<table-row>{twice}{padding}</table-row><table-row number-rows-repeated="1048000"/>'
    assert [row.cells for row in load(bare_ods(rows)).table().rows] == [("a b", "a b")]


def test_sheets_by_name_with_hidden_ones_last():
    content = load(write_xlsx({"Old": [["x"]], "5/А": [["=1+1", 2, "_x000D_"]]}, hidden={"Old"}))
    assert list(content.sheets) == ["5 А", "Old"]
    assert content.table().rows[0].cells == ("=1+1", "2", "_x000D_")
    with pytest.raises(UnreadableFile, match=FileProblem.NO_SUCH_SHEET):
        content.table(sheet="None")


def test_a_picture_on_a_sheet_is_in_its_cell_only_for_rich_text():
    book = Workbook()
    book.active.append(["What is it?", None, "a leaf"])
    book.active.add_image(Image(BytesIO(png())), "B1")
    content = load(data := saved(book), rich=True)
    (name,) = content.pictures
    assert content.table().rows[0].cells == ("What is it?", f"⟦picture:{name}⟧", "a leaf")
    assert load(data).table().rows[0].cells == ("What is it?", "", "a leaf")
