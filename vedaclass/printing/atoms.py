"""The smallest parts of a line of rich text on paper: words, formulas, pictures and gaps."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from vedaclass.printing.fonts import BOLD, REGULAR, runs_of
from vedaclass.printing.palette import SOFT_INK
from vedaclass.printing.pictures import Box, draw_picture, size_of
from vedaclass.richtext.markup import formula
from vedaclass.richtext.parsing import Span
from vedaclass.richtext.typesetting import EM, FormulaPiece, typeset

_WORDS = re.compile(r"[ \t]+|[^ \t]+?(?:(?<=\w\w-)(?=[^\W\d])|(?=[ \t])|$)")
# The rule by which a font fills its outlines.
_NON_ZERO = 1
_GAP_WIDTH, _PICTURE_EMS, _SLANT, _CODE_STEP = 30 * mm, 6.5, 0.2, 0.56


@dataclass(frozen=True)
class Type:
    size: float
    leading: float
    bold: bool


@dataclass(frozen=True)
class Atom:
    """Drawn from the left end of its baseline."""

    width: float
    ascent: float
    descent: float
    draw: Callable[[Canvas], None]
    is_space: bool = False
    # Whether a line may end after it.
    breaks: bool = False
    # Set for a word, which can be cut if no line holds it.
    span: Span | None = None

    def scaled(self, by: float) -> "Atom":
        def draw(canvas: Canvas) -> None:
            canvas.scale(by, by)
            self.draw(canvas)

        return Atom(self.width * by, self.ascent * by, self.descent * by, draw, breaks=self.breaks)


def atoms_of(span: Span, look: Type) -> Iterator[Atom]:
    if span.kind == "gap":
        width = min(_GAP_WIDTH, look.size * 8)
        yield Atom(width, look.size * 1.5, look.size * 0.3, partial(_gap, span.text, width, look))
    elif span.kind == "picture" and (size := size_of(span.text) if span.text.isalnum() else None):
        scale = min(look.size * _PICTURE_EMS / size[1], 0.75)
        width, height = size[0] * scale, size[1] * scale
        box = Box(1, min(0, look.size * 0.7 - height), width, height)
        draw = partial(draw_picture, name=span.text, box=box)
        yield Atom(width + 2, height + box.y + 2, 2 - box.y, draw, breaks=True)
    elif span.kind == "formula" and isinstance(pieces := typeset(span.text), tuple):
        scale, clear = look.size / EM, look.size * 0.1
        for at, piece in enumerate(pieces, 1):
            ascent, descent = piece.ascent * scale + clear, piece.descent * scale + clear
            draw = partial(_formula, piece, scale, "b" in span.styles)
            yield Atom(piece.width * scale, ascent, descent, draw, breaks=at < len(pieces))
    else:
        instead = {"formula": formula(span.text), "picture": f"[{span.description or '?'}]"}
        for text in _WORDS.findall(instead.get(span.kind, span.text).replace("\n", " ")):
            yield word(span._replace(text=text), look)


def word(span: Span, look: Type) -> Atom:
    styles, is_space = span.styles, span.text.isspace() and span.text[0] in " \t"
    rise = look.size * (0.36 if "sup" in styles else -0.16 if "sub" in styles else 0)
    size = look.size * (0.72 if rise else 0.94 if "code" in styles else 1)
    font = BOLD if look.bold or "b" in styles else REGULAR
    runs = runs_of(" " if is_space else span.text, font)
    if "code" in styles:
        # Courier has no Cyrillic, so our own letters stand in even cells.
        signs = runs_of(span.text.replace("\t", "    "), REGULAR)
        runs = [(name, sign) for name, run in signs for sign in run]
    widths = [size * _CODE_STEP if "code" in styles else stringWidth(t, f, size) for f, t in runs]

    def draw(canvas: Canvas) -> None:
        canvas.setLineWidth(size / 16)
        for style, height in (("u", -0.13), ("s", 0.27)):
            if style in styles:
                canvas.line(0, rise + size * height, sum(widths), rise + size * height)
        # The font's italic has no Cyrillic either.
        canvas.transform(1, 0, _SLANT if "i" in styles else 0, 1, 0, rise)
        line, x = canvas.beginText(), 0.0
        for (name, run), width in zip(runs, widths, strict=True):
            own = stringWidth(run, name, size)
            line.setFont(name, size)
            line.setTextTransform(
                min(1, width / own) if own else 1, 0, 0, 1, x + max(0, width - own) / 2, 0
            )
            line.textOut(run)
            x += width
        canvas.drawText(line)

    made = Atom(sum(widths), look.size, look.leading - look.size, draw, is_space)
    return replace(made, breaks=is_space or span.text.endswith("-"), span=span)


def _gap(number: str, width: float, look: Type, canvas: Canvas) -> None:
    canvas.setLineWidth(0.5)
    canvas.line(1, -2, width - 1, -2)
    canvas.setFillColor(SOFT_INK)
    canvas.setFont(REGULAR, look.size * 0.7)
    canvas.drawString(1, 0, f"({number})")


def _formula(piece: FormulaPiece, scale: float, is_bold: bool, canvas: Canvas) -> None:
    canvas.scale(scale, -scale)
    for outlines, fills in ((piece.filled, 1), (piece.stroked, 0)):
        path, last = canvas.beginPath(), (0.0, 0.0)
        for step, points in (step for outline in outlines for step in outline):
            if step == "Z":
                path.close()
                continue
            if step == "Q":
                # A PDF has only cubic curves.
                (x, y), end = points
                near = [(a + (x - a) * 2 / 3, b + (y - b) * 2 / 3) for a, b in (last, end)]
                path.curveTo(*(round(each) for point in (*near, end) for each in point))
            else:
                (path.moveTo if step == "M" else path.lineTo)(*map(round, points[0]))
            last = points[-1]
        if outlines:
            canvas.setLineWidth(9 if fills else 14)
            canvas.drawPath(path, stroke=int(is_bold or not fills), fill=fills, fillMode=_NON_ZERO)
