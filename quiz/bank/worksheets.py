"""A question set on paper: two variants to fill in, and their key, each from a new page."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from django.utils import translation
from django.utils.translation import gettext, pgettext
from reportlab.lib.units import mm
from reportlab.platypus import (
    CondPageBreak,
    Flowable,
    HRFlowable,
    Indenter,
    KeepTogether,
    NextPageTemplate,
    PageBreak,
    Spacer,
)

from quiz.kinds.components import UI
from quiz.kinds.paper import SIZE, TEXT, TICK, WorksheetTask, blank_line, rich
from quiz.marking import Presented, present, solution
from quiz.passages import together
from quiz.questions import Question
from vedaclass.printing.document import Drawn, Paper, column_width, grid, pdf, text_page
from vedaclass.printing.palette import COLOURS, LINE
from vedaclass.printing.pictures import draw_picture, size_of
from vedaclass.printing.text import Box, paragraph, style
from vedaclass.richtext.markup import pictures_in
from vedaclass.richtext.text import seen_length, shortened

PARTS = ("1", "2", "key")
_LONGEST_NOTE = 300
_TITLE, _TEXT = style(18, bold=True), style(10)
_HEADING = style(13, bold=True, spaceBefore=4, spaceAfter=3)
_INDENT = 9 * mm
_ASKED = style(SIZE, bold=True, leftIndent=_INDENT, spaceBefore=11, spaceAfter=2)
# With room to write between its lines.
_GAPPED = style(SIZE, leading=8 * mm, leftIndent=_INDENT, spaceBefore=13)
_PASSAGE = style(SIZE, leading=SIZE * 1.35, spaceBefore=2)
_LARGEST_PICTURE = (110 * mm, 55 * mm)
# Squares are cards' pictures; a diagram needs the room.
_SQUARE_PICTURE = 36 * mm
_TRIES = 8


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
    """Slow: call it from the work queue."""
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
    for passage, group in groupby(enumerate(tasks, 1), lambda each: each[1].shown.passage):
        numbered = dict(group)
        if passage:
            yield from _passage(passage, min(numbered), max(numbered), width)
        yield from (_printed_task(number, task, width) for number, task in numbered.items())


def _passage(text: str, first: int, last: int, width: float) -> Iterator[Flowable]:
    heading = (
        gettext("For questions %(first)s–%(last)s")
        if first < last
        else gettext("For question %(first)s")
    )
    body = rich(text, _PASSAGE, every_line=True)
    # A short one shares a page with the start of its first question. A long one may break.
    height = body.wrap(width, 0)[1]
    yield CondPageBreak((height if height < 110 * mm else 0) + 45 * mm)
    yield Spacer(0, 4 * mm)
    yield paragraph(heading % {"first": first, "last": last}, style(SIZE, bold=True))
    yield HRFlowable("100%", 0.5, color=LINE, spaceBefore=2)
    yield body
    yield HRFlowable("100%", 0.5, color=LINE, spaceBefore=4)


def _key(variants: dict[str, list[WorksheetTask]], width: float) -> Iterator[Flowable]:
    def answer(task: WorksheetTask) -> Flowable:
        written, note = UI[task.question.kind].paper_key(task)
        note = "" if pictures_in(note) else note  # The letters are enough to mark by.
        return rich(f" {shortened(note, _LONGEST_NOTE)}", _TEXT, before=written)

    widths = [10 * mm, *[(width - 10 * mm) / len(variants)] * len(variants)]
    ruled = ("LINEBELOW", (0, 0), (-1, -1), 0.4, COLOURS["line"])
    names = [paragraph(part_name(part), style(11, bold=True)) for part in variants]
    rows = [
        [paragraph(f"{number}.", _TEXT), *map(answer, tasks)]
        for number, tasks in enumerate(zip(*variants.values(), strict=True), 1)
    ]
    yield grid([["", *names], *rows], widths, ruled, headings=1)


def _printed_task(number: int, task: WorksheetTask, width: float) -> Flowable:
    shown, inner = task.shown, width - _INDENT
    answer_space = UI[shown.kind].answer_space
    picture = [*_picture(shown)]
    is_short = len(shown.options) <= 6 and seen_length("".join((*shown.options, *shown.left))) < 200
    if picture and is_short and 0 < picture[0].width < _SQUARE_PICTURE + 1:
        # Side by side, since she prints it thirty times.
        widths = [_SQUARE_PICTURE + TICK, inner - _SQUARE_PICTURE - TICK]
        body: list[Flowable] = [
            grid([[picture, [*answer_space(task, widths[1])]]], widths, padding=0)
        ]
    else:
        body = [*picture, *answer_space(task, inner)]
    if shown.to_translate and not picture and len(shown.text + task.solved.answer) < 60:
        # A line for each word, so that a vocabulary test fits one page.
        word = rich(shown.text, _ASKED, f"{number}.")
        line = ("LINEBELOW", (1, 0), (1, 0), 0.5, LINE)
        return grid(
            [[word, ""]],
            [width * 0.45, width * 0.55],
            line,
            ("TOPPADDING", (0, 0), (-1, 0), 12),
            padding=0,
        )
    asked = rich(shown.text or "\u00a0", _GAPPED if shown.choices else _ASKED, f"{number}.")
    return KeepTogether([asked, Indenter(_INDENT), *body, Indenter(-_INDENT)])


def _picture(shown: Presented) -> Iterator[Flowable]:
    if size := size_of(shown.picture):
        room = (_SQUARE_PICTURE,) * 2 if size[0] == size[1] else _LARGEST_PICTURE
        scale = min(room[0] / size[0], room[1] / size[1])
        box = Box(0, 3, size[0] * scale, size[1] * scale)
        yield Drawn(box.width, box.height + 6, partial(draw_picture, name=shown.picture, box=box))
    elif shown.picture:
        yield paragraph(f"[{shown.picture_description or '?'}]", TEXT)


def variants_of(
    questions: Sequence[Question], count: int
) -> tuple[list[WorksheetTask], list[WorksheetTask]]:
    """Two variants, the same every time, with the fewest shared questions, none at one number."""

    def grouped(places: Iterable[int], count: int | None = None) -> list[int]:
        return together(places, lambda at: questions[at].passage, order=lambda at: at, count=count)

    drawn = _drawn(questions)
    first = grouped(sorted(grouped(drawn, count=count)))
    unused_first = sorted(drawn, key=set(drawn).difference(first).__contains__)[::-1]
    taken = grouped(reversed(grouped(unused_first, count=count)))
    groups = [[*group] for _, group in groupby(taken, lambda at: questions[at].passage or at)]
    place = 0
    for at, group in enumerate(groups):
        if group[0] == first[place]:
            groups[at], groups[at - 1] = groups[at - 1], group
        place = place + len(group) if at else len(groups[0])
    second = [at for group in groups for at in group]
    ours = {at: _task(questions[at], f"1 {at}") for at in first}
    return [*ours.values()], [_unlike(ours.get(at), questions[at], at) for at in second]


def code_of(questions: Sequence[Question], count: int) -> str:
    """On every page, to tell whether a key belongs to a sheet printed on another day."""
    return _digest(f"{count} {questions!r}")[:4].upper()


def _drawn(questions: Sequence[Question]) -> list[int]:
    """Like questions stand equally far from the two ends, so the variants are about as hard."""
    alike = sorted(
        range(len(questions)), key=lambda at: (questions[at].kind, bool(questions[at].picture))
    )
    pairs = [alike[at : at + 2] for at in range(0, len(alike), 2)]
    pairs.sort(key=lambda pair: (len(pair) == 1, _digest(f"drawn {pair}")))
    return [pair[0] for pair in pairs] + [pair[1] for pair in reversed(pairs) if pair[1:]]


def _unlike(neighbours: WorksheetTask | None, question: Question, at: int) -> WorksheetTask:
    """With other letters for its answer than the first variant has, where a shuffle gives them."""
    for attempt in range(_TRIES):
        task = _task(question, f"2 {at} {attempt}")
        letters = task.solved.positions
        if not (neighbours and letters and letters == neighbours.solved.positions):
            break
    return task


def _task(question: Question, seed: str) -> WorksheetTask:
    return WorksheetTask(question, present(question, seed), solution(question, seed))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
