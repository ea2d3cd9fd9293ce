"""Rich text on paper. ReportLab's Paragraph has no place for a drawing in a line, so this wraps."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Paragraph

from vedaclass.printing.atoms import Atom, Type, atoms_of, word
from vedaclass.printing.fonts import BOLD, REGULAR, markup
from vedaclass.printing.palette import INK, LINE
from vedaclass.richtext.markup import styled
from vedaclass.richtext.parsing import Block, Cell, Span, is_rich, parse

_MOST_LINES = 30
# In points: any line fits a page.
_TALLEST, _ENDLESS = 500, 1e6
_CODE = frozenset({"code"})


def rich(
    text: str, look: ParagraphStyle, bullet: str = "", before: str = "", *, every_line: bool = False
) -> "Paragraph | RichText":
    """`bullet` hangs in the left indent, and `before` begins the first line in bold."""
    if is_rich(text) or is_rich(before):
        return RichText(styled("b", before) + "\u00a0" * bool(before) + text, look, bullet)
    sign = f"<b>{markup(before)}</b>\u00a0" if before else ""
    lines = markup(text, -1 if every_line else _MOST_LINES)
    return Paragraph(sign + lines, look, bullet or None)


def natural_width(text: str, size: float) -> float:
    """How wide the text is where nothing makes it wrap."""
    look = ParagraphStyle("", fontName=REGULAR, fontSize=size, leading=size, textColor=INK)
    return max((line.width for line in RichText(text, look).lines_in(_ENDLESS)), default=0)


def drop_of(text: Flowable, width: float) -> float:
    """How much lower than usual its first baseline is."""
    if isinstance(text, RichText) and (lines := text.lines_in(width)):
        return max(0, lines[0].ascent - text.type.size)
    return 0


class RichText(Flowable):
    def __init__(
        self, text: str, look: ParagraphStyle, bullet: str = "", lines: Sequence[Atom] = ()
    ) -> None:
        """A part that has been split off is given its `lines`."""
        super().__init__()
        self.style, self.bullet, self.blocks, self.lines = look, bullet, parse(text), lines
        # Whether a word had to be cut, or a formula made smaller, to fit the width.
        self.is_squeezed = False
        spans = [span for block in self.blocks for span in block.spans if span.text.strip()]
        # Bold words would not stand out in a bold question.
        bold = look.fontName == BOLD and not any("b" in span.styles for span in spans)
        self.type = Type(look.fontSize, look.leading, bold)

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        if self.blocks:
            self.lines = self.lines_in(aW - self.style.leftIndent - self.style.rightIndent)
        self.width, self.height = aW, _height(self.lines)
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[Any]:
        self.wrap(aW, aH)
        fit, room = 0, aH
        for line in self.lines:
            room -= line.ascent + line.descent
            fit += room >= -1e-6
        if fit in (0, len(self.lines)):
            return [self] if fit else []
        parts = [
            RichText("", self.style, self.bullet, self.lines[:fit]),
            RichText("", self.style, "", self.lines[fit:]),
        ]
        for part in parts:
            part.wrap(aW, aH)
        return parts

    def draw(self) -> None:
        canvas, look = self.canv, self.style
        canvas.setFillColor(look.textColor)
        canvas.setStrokeColor(look.textColor)
        if self.bullet and self.lines:
            sign = word(Span("text", self.bullet), replace(self.type, bold=True))
            _put(
                canvas,
                sign,
                look.bulletIndent,
                self.height - max(look.fontSize, self.lines[0].ascent),
            )
        inner = self.width - look.leftIndent - look.rightIndent
        centred = look.alignment == TA_CENTER
        _put_lines(canvas, self.lines, look.leftIndent, self.height, inner if centred else None)

    def lines_in(self, width: float) -> list[Atom]:
        self.is_squeezed, width = False, max(width, self.type.size)
        return [line for block in self.blocks for line in self._block(block, width)]

    def _block(self, block: Block, width: float) -> Iterator[Atom]:
        look = replace(self.type, bold=False) if block.kind else self.type
        apart = [Atom(0, look.size * 0.25, 0, lambda canvas: None)] if block.kind else []
        yield from apart
        if block.kind == "table":
            yield from self._table(block.rows, width, look)
        for number, (cell, *_) in enumerate(block.rows if block.kind != "table" else (), 1):
            if block.kind == "pre":
                code = [span._replace(styles=span.styles | _CODE) for span in cell]
                yield from self._wrapped(code, width, look)
            elif block.kind:
                sign = word(Span("text", "•" if block.kind == "list" else f"{number}."), look)
                indent = look.size * 1.5
                for at, line in enumerate(self._wrapped(cell, width - indent, look)):
                    lead = replace(sign, width=indent) if not at else _blank(indent)
                    yield _row([lead, line], look)
            else:
                yield from self._wrapped(cell, width, look)
        yield from apart

    def _wrapped(self, cell: Cell, width: float, look: Type) -> list[Atom]:
        lines: list[list[Atom]] = [[]]
        used = 0.0
        for group in self._unbreakable(cell, width, look):
            needed = sum(atom.width for atom in group if not atom.is_space)
            if used and needed and used + needed > width + 1e-6:
                lines.append([])
                used = 0
            lines[-1] += group
            used += sum(atom.width for atom in group)
        return [_row(line, look) for line in lines]

    def _unbreakable(self, cell: Cell, width: float, look: Type) -> Iterator[list[Atom]]:
        groups: list[list[Atom]] = [[]]
        for atom in (atom for span in cell for atom in atoms_of(span, look)):
            groups[-1].append(atom)
            if atom.breaks:
                groups.append([])
        for group in groups:
            fits = sum(atom.width for atom in group if not atom.is_space) <= width + 1e-6
            if fits and all(_height([atom]) <= _TALLEST for atom in group):
                yield group
                continue
            self.is_squeezed = True
            words = sum(atom.width for atom in group if atom.span)
            drawn = sum(atom.width for atom in group if not atom.span)
            # A formula shrinks so far as to keep its label and its full stop beside it.
            share = (width - words) / drawn if drawn and words < width / 2 else 1
            for atom in group:
                if not atom.span:
                    yield [
                        atom.scaled(min(1, share, width / atom.width, _TALLEST / _height([atom])))
                    ]
                elif atom.width <= width:
                    yield [atom]
                else:
                    yield from ([word(atom.span._replace(text=c), look)] for c in atom.span.text)

    def _table(self, rows: list[list[Cell]], width: float, look: Type) -> list[Atom]:
        count, pad = max(map(len, rows)), look.size * 0.4
        rows = [row + [[]] * (count - len(row)) for row in rows]
        natural = [
            2 * pad
            + max(look.size, *(self._wrapped(cell, _ENDLESS, look)[0].width for cell in column))
            for column in zip(*rows, strict=True)
        ]
        # Narrow columns keep their width, and wide ones share the rest.
        widths, left = list(natural), max(width, count * look.size * 3)
        for done, at in enumerate(sorted(range(count), key=natural.__getitem__)):
            widths[at] = min(natural[at], left / (count - done))
            left -= widths[at]
        lines = []
        for row in rows:
            cells = [self._wrapped(c, w - 2 * pad, look) for c, w in zip(row, widths, strict=True)]
            height = max(map(_height, cells)) + pad
            lines.append(Atom(sum(widths), height, 0, partial(_put_cells, cells, widths, height)))
        share = min(1, width / sum(widths), _TALLEST / max(line.ascent for line in lines))
        self.is_squeezed |= share < 0.999
        return [line.scaled(share) for line in lines]


def _blank(width: float) -> Atom:
    return Atom(width, 0, 0, lambda canvas: None)


def _height(lines: Iterable[Atom]) -> float:
    return sum(line.ascent + line.descent for line in lines)


def _row(atoms: list[Atom], look: Type) -> Atom:
    while atoms and atoms[-1].is_space:
        atoms.pop()

    def draw(canvas: Canvas) -> None:
        x = 0.0
        for atom in atoms:
            _put(canvas, atom, x, 0)
            x += atom.width

    ascent = max([look.size, *(atom.ascent for atom in atoms)])
    descent = max([look.leading - look.size, *(atom.descent for atom in atoms)])
    return Atom(sum(atom.width for atom in atoms), ascent, descent, draw)


def _put(canvas: Canvas, atom: Atom, x: float, y: float) -> None:
    canvas.saveState()
    canvas.translate(x, y)
    atom.draw(canvas)
    canvas.restoreState()


def _put_lines(
    canvas: Canvas, lines: Iterable[Atom], x: float, top: float, centred_in: float | None
) -> None:
    for line in lines:
        _put(
            canvas,
            line,
            x + ((centred_in - line.width) / 2 if centred_in else 0),
            top - line.ascent,
        )
        top -= line.ascent + line.descent


def _put_cells(cells: list[list[Atom]], widths: list[float], height: float, canvas: Canvas) -> None:
    x = 0.0
    for lines, width in zip(cells, widths, strict=True):
        _put_lines(canvas, lines, x, (height + _height(lines)) / 2 + 0.7, width)
        canvas.saveState()
        canvas.setStrokeColor(LINE)
        canvas.setLineWidth(0.5)
        canvas.rect(x, 0, width, height)
        canvas.restoreState()
        x += width
