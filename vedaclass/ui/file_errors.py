"""Why a file was refused whole, in the teacher's language."""

from collections.abc import Mapping

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from vedaclass.files import FileProblem, UnreadableFile

PROBLEMS: Mapping[FileProblem, StrOrPromise] = {
    FileProblem.EMPTY: pgettext_lazy("file", "The file is empty."),
    FileProblem.TOO_BIG: pgettext_lazy(
        "file", "The file is larger than %(limit)s MB. Split it into parts."
    ),
    FileProblem.TOO_BIG_UNPACKED: pgettext_lazy(
        "file", "Unpacked, the file is larger than %(limit)s MB. Split it into parts."
    ),
    FileProblem.TOO_MANY_CELLS: pgettext_lazy(
        "file", "The table has more than %(limit)s cells. Copy what you need into a new file."
    ),
    FileProblem.TOO_MANY_LINES: pgettext_lazy(
        "file", "The file has more than %(limit)s lines. Split it into parts."
    ),
    FileProblem.TOO_MANY_QUESTIONS: pgettext_lazy(
        "file", "The file has more than %(limit)s questions. Split it into parts."
    ),
    FileProblem.TOO_COMPLEX: pgettext_lazy(
        "file", "The file holds too much text or formatting. Copy what you need into a new file."
    ),
    FileProblem.TOO_DEEP: pgettext_lazy(
        "file",
        "The file's markup is nested more than %(limit)s levels deep. Copy the text and paste "
        "it instead.",
    ),
    FileProblem.DTD: pgettext_lazy(
        "file",
        "The XML has a DOCTYPE declaration, which is unsafe to read. Remove it or export the "
        "file again.",
    ),
    FileProblem.BAD_XML: pgettext_lazy(
        "file", "The XML is broken at line %(line)s. Export the file again."
    ),
    FileProblem.DAMAGED: pgettext_lazy(
        "file", "The file is damaged. Open it in the program that made it and save it again."
    ),
    FileProblem.ENCRYPTED: pgettext_lazy(
        "file", "The file is protected by a password. Save a copy without one."
    ),
    FileProblem.OLD_WORD: pgettext_lazy(
        "file", "This is an old Word file (.doc). Save it as .docx, or copy the text and paste it."
    ),
    FileProblem.OTHER_DOCUMENT: pgettext_lazy(
        "file",
        "This kind of file (%(kind)s) cannot be read. Save it as .docx, .xlsx or text, or paste"
        " the text.",
    ),
    FileProblem.PDF: pgettext_lazy(
        "file", "A PDF cannot be read. Copy the text from it and paste it."
    ),
    FileProblem.PICTURE: pgettext_lazy(
        "file", "This file holds only a picture. Text or a table is needed."
    ),
    FileProblem.ARCHIVE: pgettext_lazy(
        "file", "This is an archive. Unpack it and choose a file from inside."
    ),
    FileProblem.NOT_TEXT: pgettext_lazy(
        "file", "This file is neither text, a table nor a Word document."
    ),
    FileProblem.WRONG_ENCODING: pgettext_lazy(
        "file", "The file cannot be read in the encoding %(encoding)s. Choose another."
    ),
    FileProblem.NO_SUCH_SHEET: pgettext_lazy("file", "The file has no sheet named “%(sheet)s”."),
    FileProblem.WRONG_FORMAT: pgettext_lazy("file", "There is no format named “%(format)s”."),
    FileProblem.NO_QUESTIONS: pgettext_lazy("file", "No questions were found in the file."),
}


def refusal(error: UnreadableFile) -> str:
    """One line, with the cause and what to do."""
    details = {key: " ".join(str(value).split())[:60] for key, value in error.details.items()}
    if isinstance(limit := error.details.get("limit"), int):
        details["limit"] = f"{limit:,}".replace(",", "\xa0")
    return str(PROBLEMS[error.code]) % details
