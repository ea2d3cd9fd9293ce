"""The limits on a file, and every reason for refusing one whole."""

from enum import StrEnum

MEGABYTE = 1024 * 1024
MOST_BYTES = 20 * MEGABYTE
MOST_UNPACKED = 100 * MEGABYTE
MOST_CELLS = 1_000_000
MOST_LINES = 400_000
MOST_CHARACTERS = 25_000_000
MOST_ELEMENTS = 2_500_000
DEEPEST = 100


class FileProblem(StrEnum):
    """A comment names the details that come with its code."""

    EMPTY = "empty"
    TOO_BIG = "too_big"  # limit, in MB
    TOO_BIG_UNPACKED = "too_big_unpacked"  # limit, in MB
    TOO_MANY_CELLS = "too_many_cells"  # limit
    TOO_MANY_LINES = "too_many_lines"  # limit
    TOO_MANY_QUESTIONS = "too_many_questions"  # limit
    TOO_COMPLEX = "too_complex"
    TOO_DEEP = "too_deep"  # limit
    DTD = "dtd"
    BAD_XML = "bad_xml"  # line
    DAMAGED = "damaged"
    ENCRYPTED = "encrypted"
    OLD_WORD = "old_word"
    OTHER_DOCUMENT = "other_document"  # kind: RTF, ODT, PowerPoint...
    PDF = "pdf"
    PICTURE = "picture"
    ARCHIVE = "archive"
    NOT_TEXT = "not_text"
    WRONG_ENCODING = "wrong_encoding"  # encoding
    NO_SUCH_SHEET = "no_such_sheet"  # sheet
    WRONG_FORMAT = "wrong_format"  # format
    NO_QUESTIONS = "no_questions"


class UnreadableFile(Exception):
    def __init__(self, code: FileProblem, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
