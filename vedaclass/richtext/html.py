"""Rich text as HTML that may stand inside a paragraph, a label or a button.

Formulas are inline SVG in the text's own colour, so a page needs only `ui/rich.css` to show them.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from vedaclass.richtext.markup import formula
from vedaclass.richtext.parsing import INLINE, Block, Cell, Span, parse
from vedaclass.richtext.speech import spoken
from vedaclass.richtext.tex import FormulaError
from vedaclass.richtext.typesetting import EM, FormulaPiece, Outline, typeset

# A room's snapshot is made one line, which only line breaks written as references survive.
LINE_BREAK = "&#10;"
# `vertical-align: middle` centres a box this far above the baseline: half our font's x-height.
_MIDDLE = 0.243 * EM
_PICTURE_NAME = re.compile(r"[\w-]+", re.ASCII)
_STOP = re.compile(r"[.,;:?!)»”]+")
_ROLES = {"list": "list", "numbers": "list", "table": "table"}


def blank(number: int) -> SafeString:
    label = gettext("Gap %(number)s") % {"number": number}
    # In brackets, or in a table of numbers it would pass for one of them.
    html = '<span class="rich-gap" role="img" aria-label="{}">({})</span>'
    return format_html(html, label, number)


def as_html(
    text: str,
    picture_url: Callable[[str], str],
    gap: Callable[[int], str] = blank,
    most_lines: int | None = None,
) -> SafeString:
    """With more than `most_lines` ordinary lines, they run on in a room's snapshot."""
    blocks = parse(text)
    spans = [span for block in blocks for span in block.spans if span.text.strip()]
    words = " ".join(span.text for span in spans if span.kind == "text")
    lines = sum(len(block.rows) for block in blocks if not block.kind)
    writer = _Writer(
        picture_url,
        gap,
        language="ru"
        if re.search("[а-яё]", words, re.I)
        else "en"
        if re.search("[a-z]{3}", words)
        else "",
        line_break="\n" if most_lines and lines > most_lines else LINE_BREAK,
        only_pictures=all(span.kind == "picture" for span in spans),
    )
    html = _joined(map(writer.block, blocks))
    # Bold words would not stand out in a bold question.
    has_bold = any("b" in span.styles for span in spans)
    return format_html('<span class="rich-regular">{}</span>', html) if has_bold else html


@dataclass(frozen=True)
class _Writer:
    picture_url: Callable[[str], str]
    gap: Callable[[int], str]
    # Empty if the words do not tell.
    language: str
    line_break: str
    only_pictures: bool

    def block(self, block: Block) -> SafeString:
        if block.kind == "table":
            rows = (_joined(_part("cell", self.cell(cell)) for cell in row) for row in block.rows)
            inside = _joined(_part("row", row) for row in rows)
        elif block.kind in _ROLES:
            inside = _joined(_part("listitem", self.cell(row[0])) for row in block.rows)
        else:
            lines = [self.cell(row[0]) for row in block.rows]
            if not block.kind:
                return _joined(lines, self.line_break)
            return format_html('<code class="rich-pre">{}</code>', _joined(lines, LINE_BREAK))
        role = _ROLES[block.kind]
        return format_html('<span class="rich-{}" role="{}">{}</span>', block.kind, role, inside)

    def cell(self, cell: Cell) -> SafeString:
        """A browser would break the line between a formula and the comma after it."""
        parts: list[str] = []
        for at, span in enumerate(cell):
            follows = at and cell[at - 1].kind == "formula" and span.kind == "text"
            if follows and (stop := _STOP.match(span.text)):
                sign = self.styled(span._replace(text=stop[0]))
                parts[-1] = format_html('<span class="rich-tied">{}{}</span>', parts[-1], sign)
                parts.append(self.styled(span._replace(text=span.text[stop.end() :])))
            else:
                parts.append(self.styled(span))
        return _joined(parts)

    def styled(self, span: Span) -> str:
        html = self.span(span)
        for tag in filter(span.styles.__contains__, INLINE):
            html = format_html(
                '<code class="rich">{1}</code>' if tag == "code" else "<{0}>{1}</{0}>", tag, html
            )
        return html

    def span(self, span: Span) -> str:
        if span.kind == "formula":
            speaks = self.language or ("ru" if get_language() == "ru" else "en")
            return _formula(span.text, speaks, bool(self.language))
        if span.kind == "gap":
            return format_html("{}", self.gap(int(span.text)))
        if span.kind == "text":
            return escape(span.text)
        if not _PICTURE_NAME.fullmatch(span.text):
            return escape(span.description)
        return format_html(
            '<img class="rich-picture{}" src="{}" alt="{}" draggable="false">',
            " alone" if self.only_pictures else "",
            self.picture_url(span.text),
            span.description or gettext("Picture"),
        )


def _joined(parts: Iterable[str], between: str = "") -> SafeString:
    return SafeString(between.join(parts))


def _part(role: str, inside: str) -> SafeString:
    return format_html('<span role="{}">{}</span>', role, inside)


@lru_cache(maxsize=2048)
def _formula(tex: str, language: str, is_sure: bool) -> SafeString:
    """If its language is only the interface's, reading aloud is given the other one too."""
    if isinstance(pieces := typeset(tex), FormulaError):
        return escape(formula(" ".join(tex.split())))
    other = "en" if language == "ru" else "ru"
    return format_html(
        '<span class="formula" data-tex="{}" role="img" aria-label="{}"{}>{}</span>',
        " ".join(tex.split()),
        spoken(tex, language),
        "" if is_sure else format_html(' data-{}="{}"', other, spoken(tex, other)),
        _joined(map(_svg, pieces), "<wbr>"),
    )


def _svg(piece: FormulaPiece) -> SafeString:
    """Pages allow no inline style to lower it by, so its box is even about the line's middle."""
    half, width = round(max(piece.ascent - _MIDDLE, piece.descent + _MIDDLE)), round(piece.width)
    strokes = format_html('<path class="stroked" d="{}"/>', _path(piece.stroked))
    return format_html(
        '<svg width="{}em" height="{}em" viewBox="0 {} {} {}"><path d="{}"/>{}</svg>',
        *(round(width / EM, 3), round(2 * half / EM, 3), -half - round(_MIDDLE), width, 2 * half),
        _path(piece.filled),
        strokes if piece.stroked else "",
    )


def _path(outlines: Iterable[Outline]) -> str:
    """In whole steps from each outline's start, so that a repeated letter compresses to nothing."""
    written = []
    for outline in outlines:
        (left, top), x, y, start = outline[0][1][0], 0, 0, (0, 0)
        written.append(f"M{round(left)} {round(top)}")
        for step, points in outline[1:]:
            ends = [(round(a - left + 0.003), round(b - top + 0.003)) for a, b in points]
            if step != "L" or ends != [(x, y)]:
                written.append(step.lower() + " ".join(f"{a - x} {b - y}" for a, b in ends))
            x, y = ends[-1] if ends else start
            start = (x, y) if step == "M" else start
    return "".join(written).replace(" -", "-")
