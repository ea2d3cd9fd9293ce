"""The limits on a file, and every reason for refusing one whole."""

from enum import StrEnum, auto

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

    EMPTY = auto()
    TOO_BIG = auto()  # limit, in MB
    TOO_BIG_UNPACKED = auto()  # limit, in MB
    TOO_MANY_CELLS = auto()  # limit
    TOO_MANY_LINES = auto()  # limit
    TOO_MANY_QUESTIONS = auto()  # limit
    TOO_COMPLEX = auto()
    TOO_DEEP = auto()  # limit
    DTD = auto()
    BAD_XML = auto()  # line
    DAMAGED = auto()
    ENCRYPTED = auto()
    OLD_WORD = auto()
    OTHER_DOCUMENT = auto()  # kind: RTF, ODT, PowerPoint...
    PDF = auto()
    PICTURE = auto()
    ARCHIVE = auto()
    NOT_TEXT = auto()
    WRONG_ENCODING = auto()  # encoding
    NO_SUCH_SHEET = auto()  # sheet
    WRONG_FORMAT = auto()  # format
    NO_QUESTIONS = auto()


class UnreadableFile(Exception):
    def __init__(self, code: FileProblem, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
