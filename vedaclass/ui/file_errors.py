"""Why a file was refused whole, in the teacher's language."""

from django.utils.translation import gettext_lazy as _

from vedaclass.files import FileProblem, UnreadableFile

PROBLEMS = {
    FileProblem.EMPTY: _("The file is empty."),
    FileProblem.TOO_BIG: _("The file is larger than %(limit)s MB. Split it into parts."),
    FileProblem.TOO_BIG_UNPACKED: _(
        "Unpacked, the file is larger than %(limit)s MB. Split it into parts."
    ),
    FileProblem.TOO_MANY_CELLS: _(
        "The table has more than %(limit)s cells. Copy what you need into a new file."
    ),
    FileProblem.TOO_MANY_LINES: _("The file has more than %(limit)s lines. Split it into parts."),
    FileProblem.TOO_MANY_QUESTIONS: _(
        "The file has more than %(limit)s questions. Split it into parts."
    ),
    FileProblem.TOO_COMPLEX: _(
        "The file holds too much text or formatting. Copy what you need into a new file."
    ),
    FileProblem.TOO_DEEP: _(
        "The file's markup is nested more than %(limit)s levels deep. Copy the text and paste "
        "it instead."
    ),
    FileProblem.DTD: _(
        "The XML has a DOCTYPE declaration, which is unsafe to read. Remove it or export the "
        "file again."
    ),
    FileProblem.BAD_XML: _("The XML is broken at line %(line)s. Export the file again."),
    FileProblem.DAMAGED: _(
        "The file is damaged. Open it in the program that made it and save it again."
    ),
    FileProblem.ENCRYPTED: _("The file is protected by a password. Save a copy without one."),
    FileProblem.OLD_WORD: _(
        "This is an old Word file (.doc). Save it as .docx, or copy the text and paste it."
    ),
    FileProblem.OTHER_DOCUMENT: _(
        "This kind of file (%(kind)s) cannot be read. Save it as .docx, .xlsx or text, or paste"
        " the text."
    ),
    FileProblem.PDF: _("A PDF cannot be read. Copy the text from it and paste it."),
    FileProblem.PICTURE: _("This file holds only a picture. Text or a table is needed."),
    FileProblem.ARCHIVE: _("This is an archive. Unpack it and choose a file from inside."),
    FileProblem.NOT_TEXT: _("This file is neither text, a table nor a Word document."),
    FileProblem.WRONG_ENCODING: _(
        "The file cannot be read in the encoding %(encoding)s. Choose another."
    ),
    FileProblem.NO_SUCH_SHEET: _("The file has no sheet named “%(sheet)s”."),
    FileProblem.WRONG_FORMAT: _("There is no format named “%(format)s”."),
    FileProblem.NO_QUESTIONS: _("No questions were found in the file."),
}


def refusal(error: UnreadableFile) -> str:
    """One line, with the cause and what to do."""
    details = {key: " ".join(str(value).split())[:60] for key, value in error.details.items()}
    if isinstance(limit := error.details.get("limit"), int):
        details["limit"] = f"{limit:,}".replace(",", "\xa0")
    return str(PROBLEMS[error.code]) % details
