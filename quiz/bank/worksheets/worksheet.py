"""The PDF: either variant, the key, or all three, each from a new page."""

from collections.abc import Iterator, Sequence

from django.utils import translation
from django.utils.html import format_html
from django.utils.translation import gettext, pgettext
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, NextPageTemplate, PageBreak, Paragraph, Spacer

from quiz.bank.worksheets.tasks import key_to, set_task
from quiz.bank.worksheets.variants import code_of, variants_of
from quiz.kinds.display import show_text
from quiz.kinds.paper import WorksheetTask, blank_line
from quiz.questions import Question
from vedaclass.printing.document import Paper, column_width, grid, pdf, text_page
from vedaclass.printing.palette import COLOURS
from vedaclass.printing.text import paragraph, style

PARTS = ("1", "2", "key")
_LONGEST_NOTE = 300
_TITLE, _TEXT = style(18, bold=True), style(10)
_HEADING = style(13, bold=True, spaceBefore=4, spaceAfter=3)


def part_name(part: str) -> str:
    if part == "key":
        return pgettext("worksheet", "Answer key")
    return gettext("Variant %(number)s") % {"number": part}


def worksheet(
    title: str,
    language: str,
    questions: Sequence[Question],
    count: int,
    paper: Paper,
    parts: Sequence[str] = PARTS,
) -> bytes:
    """Heavy work."""
    variants = dict(zip(PARTS, variants_of(questions, count), strict=False))
    code, story, pages = code_of(questions, count), list[Flowable](), []
    with translation.override(language):
        for part in parts:
            footer = " · ".join((title, part_name(part), gettext("code %(code)s") % {"code": code}))
            pages.append(text_page(part, paper, footer))
            if story:
                story += [NextPageTemplate(part), PageBreak()]
            story += [paragraph(title, _TITLE), paragraph(part_name(part), _HEADING)]
            width = column_width(paper)
            story += _variant(variants[part], width) if part in variants else _key(variants, width)
        return pdf(title, language, paper, pages, story)


def _variant(tasks: Sequence[WorksheetTask], width: float) -> Iterator[Flowable]:
    blanks = [
        (pgettext("worksheet", "Name"), 27 * mm, width - 82 * mm),
        (pgettext("worksheet", "Class"), 13 * mm, 37 * mm),
        (pgettext("worksheet", "Date"), 12 * mm, 45 * mm),
    ]
    lines = [blank_line(name, "", [left, whole - left - 12, 12]) for name, left, whole in blanks]
    yield grid([lines], [whole for *_, whole in blanks])
    yield Spacer(0, 2 * mm)
    for number, task in enumerate(tasks, 1):
        yield set_task(number, task, width)


def _key(variants: dict[str, list[WorksheetTask]], width: float) -> Iterator[Flowable]:
    def answer(task: WorksheetTask) -> Paragraph:
        written, note = key_to(task)
        both = show_text(written, paper=True), show_text(note, _LONGEST_NOTE, paper=True)
        return Paragraph(format_html("<b>{}</b>\u00a0 {}", *both), _TEXT)

    widths = [10 * mm, *[(width - 10 * mm) / len(variants)] * len(variants)]
    ruled = ("LINEBELOW", (0, 0), (-1, -1), 0.4, COLOURS["line"])
    names = [paragraph(part_name(part), style(11, bold=True)) for part in variants]
    rows = [
        [paragraph(f"{number}.", _TEXT), *map(answer, tasks)]
        for number, tasks in enumerate(zip(*variants.values(), strict=True), 1)
    ]
    yield grid([["", *names], *rows], widths, ruled, headings=1)
