import pytest

from tests.office_files import bare_docx, bare_ods, bare_xlsx, png, xlsx, zipped
from vedaclass.files import MOST_BYTES, FileProblem, UnreadableFile, load


def old_office(stream):
    name = f"{stream}\0".encode("utf-16-le")
    return b"\xd0\xcf\x11\xe0" + name.ljust(64, b"\0") + bytes([len(name), 0])


REPEATED = (
    '<table-row number-rows-repeated="999999999"><table-cell><p>a</p></table-cell></table-row>'
)
FILES = {
    FileProblem.EMPTY: lambda: b"\xef\xbb\xbf \r\n",
    FileProblem.TOO_BIG: lambda: b"a" * (MOST_BYTES + 1),
    FileProblem.TOO_BIG_UNPACKED: lambda: zipped({"content.xml": bytes(101 * 1024 * 1024)}),
    FileProblem.TOO_MANY_CELLS: lambda: bare_ods(REPEATED),
    FileProblem.TOO_MANY_LINES: lambda: b"a\n" * 400_001,
    FileProblem.TOO_COMPLEX: lambda: bare_xlsx("<row/>" * 2_600_000),
    FileProblem.TOO_DEEP: lambda: bare_docx("<p>" * 200),
    FileProblem.DTD: lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}),
    FileProblem.DAMAGED: lambda: xlsx(["a"])[:-100],
    FileProblem.ENCRYPTED: lambda: old_office("EncryptedPackage"),
    FileProblem.OLD_WORD: lambda: old_office("WordDocument"),
    FileProblem.OTHER_DOCUMENT: lambda: rb"{\rtf1 a}",
    FileProblem.PDF: lambda: b"%PDF-1.7",
    FileProblem.PICTURE: png,
    FileProblem.ARCHIVE: lambda: zipped({"test.txt": "a"}),
    FileProblem.NOT_TEXT: lambda: bytes(range(256)),
}


@pytest.mark.parametrize("problem", FILES)
def test_a_refusal_names_its_cause(problem):
    with pytest.raises(UnreadableFile) as refused:
        load(FILES[problem]()).table()
    assert refused.value.code is problem


def test_a_far_cell_is_refused_before_room_is_made_for_it():
    with pytest.raises(UnreadableFile, match=FileProblem.TOO_MANY_CELLS):
        load(bare_xlsx('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'))


@pytest.mark.parametrize("encoding", ["utf-8", "rot13"])
def test_a_chosen_encoding_that_does_not_fit(encoding):
    with pytest.raises(UnreadableFile, match=FileProblem.WRONG_ENCODING):
        load("Луна".encode("cp1251"), encoding=encoding)
