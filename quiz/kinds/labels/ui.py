from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from reportlab.lib.colors import black, white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from quiz.kinds.fields import LINES, line_field, lines_field, lines_in
from quiz.kinds.labels.layout import RADIUS, Diagram, lay_out
from quiz.kinds.labels.rules import PresentedDiagram, is_spot
from quiz.kinds.paper import CELL, HINT, WorksheetTask, cells, in_columns, labelled
from quiz.kinds.ui import KindUI
from quiz.questions import Option, Question
from vedaclass.printing.document import Drawn, grid
from vedaclass.printing.fonts import BOLD
from vedaclass.printing.pictures import draw_picture, size_of
from vedaclass.printing.text import Box, paragraph

_ON_PAPER = (110 * mm, 85 * mm)
_NINTHS = (
    (_("top left"), _("top middle"), _("top right")),
    (_("middle left"), _("centre"), _("middle right")),
    (_("bottom left"), _("bottom middle"), _("bottom right")),
)
# A stored picture never changes.
_known_size = lru_cache(256)(size_of)


class LabelsUI(KindUI):
    label = pgettext_lazy("kind of question", "Labels on a picture")
    editor_template = "labels/editor.html"

    def describe(self, option: Option) -> str:
        return f"{option.text} ({_written(option.spot)})" if option.spot else option.text

    def diagram(self, shown: PresentedDiagram) -> Diagram:
        size = _known_size(shown.diagram) or size_of(shown.diagram) or (4, 3)
        return lay_out(size, shown.spots)

    def whereabouts(self, spot: tuple[float, ...]) -> str:
        """For a pupil who cannot see the picture."""
        column, row = (min(2, int(each * 3 / 100)) for each in spot)
        return str(_NINTHS[row][column])

    def fields(self) -> dict[str, forms.Field]:
        how = _("Optional. Put each on its own line.")
        return {
            **{f"label{at}": line_field() for at in LINES},
            **{f"spot{at}": forms.CharField(required=False) for at in LINES},
            "spare_labels": lines_field(_("Spare labels that go nowhere"), 2, help_text=how),
        }

    def editor_context(self, form: forms.Form) -> dict[str, Any]:
        lines = ({x: form[f"{x}{at}"].value() or "" for x in ("label", "spot")} for at in LINES)
        return {"lines": list(lines)}

    def initial(self, question: Question, language: str) -> dict[str, Any]:
        typed = {"spare_labels": "\n".join(question.wrong)}
        for at, option in enumerate(each for each in question.options if each.right):
            typed |= {f"label{at}": option.text, f"spot{at}": _written(option.spot)}
        return typed

    def read(self, draft: Question, typed: dict[str, Any]) -> Question:
        lines = ((typed.get(f"label{at}", ""), typed.get(f"spot{at}", "")) for at in LINES)
        placed = (Option(text, spot=_spot(spot)) for text, spot in lines if text or spot)
        spare = (Option(text, False) for text in lines_in(typed.get("spare_labels", "")))
        return replace(draft, options=(*placed, *spare))

    def answer_space(self, task: WorksheetTask, width: float) -> Iterator[Flowable]:
        shown = task.shown
        assert isinstance(shown, PresentedDiagram)
        yield paragraph(gettext("Beside each number, write the letter of its label."), HINT)
        diagram = self.diagram(shown)
        *_corner, across, down = diagram.frame
        scale = min(min(width, _ON_PAPER[0]) / across, _ON_PAPER[1] / down)
        yield Drawn(across * scale, down * scale + 6, partial(_draw, shown.diagram, diagram, scale))
        yield from in_columns(self.lettered(shown), width, None)
        boxes = [[labelled(n, ""), cells(1)] for n in range(1, len(shown.spots) + 1)]
        abreast = max(1, int(width // (2 * CELL + 24)))
        for start in range(0, len(boxes), abreast):
            row = [cell for box in boxes[start : start + abreast] for cell in box]
            rules = ("VALIGN", (0, 0), (-1, 0), "MIDDLE")
            yield grid([row], [CELL + 2, CELL + 22] * (len(row) // 2), rules)

    def paper_key(self, task: WorksheetTask) -> tuple[str, str]:
        options = self.lettered(task.shown)
        wanted = [options[at].text for at in task.solved.positions]
        # Of equal labels, any will do.
        letters = ("/".join(x.letter for x in options if x.text == text) for text in wanted)
        written = ", ".join(f"{n}\u00a0–\u00a0{each}" for n, each in enumerate(letters, 1))
        return written, "; ".join(wanted)


def _written(spot: tuple[float, ...]) -> str:
    return " ".join(f"{each:g}" for each in spot)


def _spot(written: str) -> tuple[float, ...]:
    with suppress(ValueError):
        if is_spot(spot := tuple(map(float, written.split()))):
            return spot
    return ()


def _draw(picture: str, diagram: Diagram, scale: float, canvas: Canvas) -> None:
    left, top, _across, down = diagram.frame
    # The origin is the picture's top left corner, so what is below it is negative.
    canvas.translate(-left * scale, (down + top) * scale + 3)
    canvas.scale(scale, scale)
    if size_of(picture):
        draw_picture(canvas, picture, Box(0, -diagram.height, diagram.width, diagram.height))
    for colour, thickness in ((white, 12), (black, 5)):
        canvas.setStrokeColor(colour)
        canvas.setLineWidth(thickness)
        canvas.lines([(p.spot[0], -p.spot[1], p.disc[0], -p.disc[1]) for p in diagram.pins])
    canvas.setFont(BOLD, 1.2 * RADIUS)
    for number, pin in enumerate(diagram.pins, 1):
        for (x, y), radius, fill, edge in (
            (pin.spot, 11, black, white),
            (pin.disc, RADIUS - 4, white, black),
        ):
            canvas.setFillColor(fill)
            canvas.setStrokeColor(edge)
            canvas.circle(x, -y, radius, fill=1)
        canvas.setFillColor(black)
        canvas.drawCentredString(pin.disc[0], -pin.disc[1] - 0.4 * RADIUS, str(number))


ui = LabelsUI()
