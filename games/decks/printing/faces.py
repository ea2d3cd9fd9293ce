"""A deck's card on paper, to the measures of `card.css`. A tall one has notes under its square."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import pgettext
from reportlab.lib.colors import Color, white
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from games.decks.faces import Face
from games.decks.lettering import CAPTION, LONG_CAPTION, WHOLE_CARD, hyphenated, size_for
from games.rules.veda.cards import CardKind
from vedaclass.printing.fonts import BOLD, as_printed
from vedaclass.printing.palette import COLOURS, INK, LINE, draw_box, draw_shape, mixed
from vedaclass.printing.pictures import draw_picture
from vedaclass.printing.text import Box, centred, draw_fitted, draw_sign
from vedaclass.richtext.parsing import is_rich

# About 8.5 and 7 points on a card of 60 mm.
_USUAL, _SMALLEST = 5.2, 4.4
_GAP = 2.4
_RIM, _CORNER = 4.5, 19
# Paper is read close to: at this size a name is neither hyphenated nor put on two lines.
_LARGE_ENOUGH = 9
_ONE_LINE = CAPTION._replace(height=13, largest=12)
_QUESTION = WHOLE_CARD._replace(largest=10)


@dataclass(frozen=True)
class Notes:
    """What a tall card says under its square."""

    lead: str = ""
    # The first always, and the others for as long as they can be read.
    lines: Sequence[str] = ()
    # In place of words: the colours that attract, and those that they attract.
    pulls: Sequence[tuple[Sequence[str], Sequence[str]]] = ()

    def draw(self, canvas: Canvas, panel: Box, colour: Color) -> None:
        box = Box(panel.x + 3, panel.y + 1, panel.width - 6, panel.height - 2)
        if self.pulls:
            self._draw_pulls(canvas, box)
        elif self.lines:
            self._draw_lines(canvas, box, colour)
        else:
            draw_fitted(canvas, self.lead, box, 8)

    def _draw_lines(self, canvas: Canvas, box: Box, colour: Color) -> None:
        def heights(notes: list[tuple[str, bool]], size: float) -> list[float]:
            return [centred(text, box.width, size, bold=bold).height + _GAP for text, bold in notes]

        notes = [(self.lead, True)] if self.lead else []
        for at, line in enumerate(self.lines):
            if not at or sum(heights([*notes, (line, False)], _SMALLEST)) <= box.height:
                notes.append((line, False))
        size = _USUAL
        while sum(needed := heights(notes, size)) > box.height:
            size *= 0.96
        spare, top = (box.height - sum(needed)) / len(notes), box.y + box.height
        canvas.setStrokeColor(colour)
        canvas.setLineWidth(0.4)
        for at, ((text, bold), height) in enumerate(zip(notes, needed, strict=True)):
            if at:
                canvas.line(38, top, 62, top)
            top -= height + spare
            draw_fitted(canvas, text, box._replace(y=top, height=height + spare), size, bold=bold)

    def _draw_pulls(self, canvas: Canvas, box: Box) -> None:
        left, right = (max(map(len, side)) for side in zip(*self.pulls, strict=True))
        step, row = min(10, box.width / (left + 1.4 + right)), box.height / len(self.pulls)
        arrow = 50 + (left - right) * step / 2
        for at, sides in enumerate(self.pulls):
            y = box.y + box.height - (at + 0.5) * row
            draw_sign(canvas, "←", arrow, y, step * 0.9)
            for colours, way in zip(sides, (-1, 1), strict=True):
                for place, colour in enumerate(colours):
                    x = arrow + way * (place + 1.2) * step
                    draw_shape(canvas, colour, x, y, step * 0.78)


@dataclass(frozen=True)
class PaperFace:
    face: Face
    saves_ink: bool
    height: float = 100
    notes: Notes | None = None

    def __call__(self, canvas: Canvas) -> None:
        face = self.face
        foot = self.height - 100
        if self.saves_ink:
            draw_box(canvas, 0.8, 0.8, 98.4, self.height - 1.6, 10, None, self._colour, 1.6)
        else:
            edge = None if face.colour else LINE
            draw_box(canvas, 0, 0, 100, self.height, 11, self._frame, edge)
        notes = self.notes or (Notes(face.family) if face.picture else None)
        if face.picture:
            self._draw_picture(canvas, face, foot)
        else:
            self._draw_in_type(canvas, face, foot if notes else 0)
        if foot and notes:
            box = Box(_RIM, _RIM, 100 - 2 * _RIM, foot - _RIM)
            if not self.saves_ink:
                draw_box(canvas, *box, 7, mixed(self._colour, 0.16))
            notes.draw(canvas, box, self._colour)
        canvas.translate(0, self.height)
        self._draw_corners(canvas)

    @property
    def _colour(self) -> Color:
        return COLOURS.get(self.face.colour, LINE)

    @property
    def _frame(self) -> Color:
        return self._colour if self.face.colour and not self.saves_ink else white

    def _draw_picture(self, canvas: Canvas, face: Face, foot: float) -> None:
        name = _as_measured(face.name)
        if (size := size_for(name, _ONE_LINE)) < _LARGE_ENOUGH:
            size = size_for(name, LONG_CAPTION)
        lines = centred(name, CAPTION.width, size).height
        band = min(lines, LONG_CAPTION.height) + 6 if face.name else 0
        if self.saves_ink:
            side = min(54, 80 - band) if face.name else 66
            box = Box(50 - side / 2, foot + (band + 84 - side) / 2, side, side)
        else:
            box = Box(_RIM, foot + max(band, _RIM), 100 - 2 * _RIM, 100 - _RIM - max(band, _RIM))
        draw_picture(canvas, face.picture, box, 8.5, COLOURS["night"])
        if band:
            draw_fitted(canvas, name, Box(4, foot + 3, CAPTION.width, band - 5), size)

    def _draw_in_type(self, canvas: Canvas, face: Face, foot: float) -> None:
        dark = face.kind == CardKind.ACTION and not self.saves_ink
        panel = Box(_RIM, foot + _RIM, 100 - 2 * _RIM, self.height - foot - 2 * _RIM)
        if not self.saves_ink:
            draw_box(canvas, *panel, 8.5, COLOURS["night"] if dark else mixed(self._colour, 0.16))
        text = _as_measured(face.name) or "?"
        if size_for(text, WHOLE_CARD) < _LARGE_ENOUGH:
            text = hyphenated(text)
        # Questions differ in length, and should still look alike.
        size = size_for(text, _QUESTION if face.name.endswith("?") else WHOLE_CARD)
        spare = panel.height - _CORNER - centred(text, WHOLE_CARD.width, size).height
        # Lifts a short name to the middle of the card, and gives way to a long one.
        lift = min(12, max(0, spare))
        box = Box(6.5, panel.y + 2 + lift, WHOLE_CARD.width, panel.height - _CORNER - lift + 0.01)
        draw_fitted(canvas, text, box, size, colour=white if dark else INK)

    def _draw_corners(self, canvas: Canvas) -> None:
        """From the card's upper left corner."""
        face, middle = self.face, -_CORNER / 2 - 1
        points = stringWidth(face.points, BOLD, 14)
        if face.kind != CardKind.ACTION:
            shape = 13 if face.colour else 0
            self._draw_tab(canvas, 0, shape + points + 10)
            if face.colour:
                draw_shape(canvas, face.colour, 11, middle, 11, None if self.saves_ink else INK)
            draw_sign(canvas, face.points, 5.5 + shape + points / 2, middle, 14)
            if face.stage:
                self._draw_tab(canvas, 79, 21)
                draw_sign(canvas, face.stage, 88.5, middle, 14)
            return
        if face.only_looks:
            self._draw_tab(canvas, 0, 24)
            _draw_eye(canvas, 12.5, middle)
        signs = [(face.pluses, 11), (pgettext("short for action card", "AC"), 9), (face.points, 14)]
        signs = [(sign, size) for sign, size in signs if sign]
        widths = [stringWidth(sign, BOLD, size) + 2 for sign, size in signs]
        if face.picture:
            width = max(widths) + 8
            self._draw_tab(canvas, 100 - width, width, 10 * len(signs) + 7)
            for at, (sign, size) in enumerate(signs):
                draw_sign(canvas, sign, 98.5 - width / 2, -8.5 - 10 * at, size)
        else:
            left = 96 - sum(widths)
            self._draw_tab(canvas, left - 3, 103 - left)
            for (sign, size), width in zip(signs, widths, strict=True):
                draw_sign(canvas, sign, left + width / 2, middle, size)
                left += width

    def _draw_tab(self, canvas: Canvas, x: float, width: float, height: float = _CORNER) -> None:
        if not self.saves_ink:
            canvas.saveState()
            inside = canvas.beginPath()
            inside.rect(_RIM - 0.5, -50, 101 - 2 * _RIM, 50.5 - _RIM)
            canvas.clipPath(inside, stroke=0)
            draw_box(canvas, x - (0 if x else 9), -height, width + 9, height + 9, 8, self._frame)
            canvas.restoreState()


def _as_measured(name: str) -> str:
    return name if is_rich(name) else as_printed(name)


def _draw_eye(canvas: Canvas, x: float, y: float) -> None:
    path = canvas.beginPath()
    path.moveTo(x - 6.5, y)
    path.curveTo(x - 3.2, y + 5.8, x + 3.2, y + 5.8, x + 6.5, y)
    path.curveTo(x + 3.2, y - 5.8, x - 3.2, y - 5.8, x - 6.5, y)
    path.close()
    path.circle(x, y, 1.9)
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(1.3)
    canvas.setLineJoin(1)
    canvas.drawPath(path)
