"""A game's rules page, set on paper. Its template is told `on_paper`, and stays the one source."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from html.parser import HTMLParser
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder

from django.template.loader import render_to_string
from django.utils.translation import gettext, pgettext
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    Flowable,
    KeepTogether,
    NextPageTemplate,
    PageBreak,
    PageTemplate,
    Paragraph,
)

from games.decks.printing.sheets import Painter, paint
from vedaclass.printing.document import Drawn, Paper, column_width, grid, text_page
from vedaclass.printing.fonts import markup
from vedaclass.printing.palette import COLOURS
from vedaclass.printing.rich import RichText
from vedaclass.printing.text import paragraph, style
from vedaclass.richtext.markup import styled
from vedaclass.richtext.parsing import is_rich

_GAP = 1.2 * mm
_MIDDLE = ("VALIGN", (0, 0), (-1, -1), "MIDDLE")
_RULED = ("LINEBELOW", (0, 0), (-1, -1), 0.4, COLOURS["line"])
_APART = ("RIGHTPADDING", (0, 0), (0, -1), 12)
# Longer text goes under a wide row of cards, not beside it.
_SHORT_TEXT = 110


@dataclass(frozen=True)
class PrintedRules:
    template: str
    context: Mapping[str, Any]
    # The cards that the page may show, by their markup there, and their height when 100 wide.
    examples: Mapping[str, Painter]
    example_height: float = 100
    # In points: as large as fits one page of Letter.
    type_size: float = 9.5
    columns: int = 2

    def pages(self, title: str, paper: Paper) -> list[PageTemplate]:
        answers = f"{title} · {pgettext('worksheet', 'Answer key')}"
        return [
            text_page("rules", paper, title, self.columns),
            text_page("overleaf", paper, answers),
        ]

    def flowables(self, title: str, paper: Paper) -> Iterator[Flowable]:
        """From a new page. A section of the class "overleaf" holds answers, and gets its own."""
        html: str = render_to_string(self.template, {**self.context, "on_paper": True})
        for at, shown in enumerate(self.examples):
            html = html.replace(shown, f'<card at="{at}"></card>')
        yield from (NextPageTemplate("rules"), PageBreak())
        heading = gettext("%(game)s: how to play") % {"game": title}
        yield paragraph(heading, style(self.type_size * 1.7, bold=True))
        for section in _tree(html):
            if section.get("class") == "overleaf":
                yield from (NextPageTemplate("overleaf"), PageBreak())
                yield from replace(self, type_size=12)._within(section, column_width(paper))
            else:
                yield from self._within(section, column_width(paper, self.columns))

    def _within(self, parent: Element, width: float) -> Iterator[Flowable]:
        for number, part in enumerate(parent, 1):
            classes = part.get("class", "").split()
            if part.tag == "ul" and "examples" in classes:
                yield self._legend(part, width)
            elif "rule" in classes or (part.tag == "li" and part.find("card") is not None):
                yield from self._illustrated(self._cards(part), part[-1], width)
            elif part.tag == "li":
                look = style(self.type_size, spaceAfter=2, leftIndent=self.type_size * 1.5)
                yield Paragraph(_inline(part), look, f"{number}." if parent.tag == "ol" else "•")
            elif part.tag in ("p", "h2", "h3"):
                yield self._set(part)
            elif part.tag == "table":
                rows = [[self._set(cell) for cell in row] for row in part.iter("tr")]
                yield grid(rows, [width / len(rows[0])] * len(rows[0]), _RULED, _APART, padding=3)
            else:
                yield from self._within(part, width)

    def _illustrated(self, cards: Drawn, text: Element, width: float) -> Iterator[Flowable]:
        rest = width - cards.width - 4
        words = [*self._within(text, rest)] or [self._set(text)]
        length = len(" ".join("".join(text.itertext()).split()))
        if cards.width > width / 3 and length > _SHORT_TEXT:
            yield KeepTogether([grid([[cards]], [width]), *words])
        else:
            yield grid([[cards, words]], [cards.width + 4, rest], _MIDDLE, padding=1.5)

    def _legend(self, items: Element, width: float) -> Flowable:
        cells: list[Any] = [
            [self._cards(i), Paragraph(_inline(i), style(self.type_size * 0.8))] for i in items
        ]
        cells += [""] * (-len(cells) % 4)
        return grid([cells[at : at + 4] for at in range(0, len(cells), 4)], [width / 4] * 4)

    def _cards(self, part: Element) -> Drawn:
        known = list(self.examples.values())
        cards = [known[int(card.attrib["at"])] for card in part.iter("card")]
        width = self.type_size * 3.6
        height = width * self.example_height / 100
        return Drawn(len(cards) * (width + _GAP), height, partial(_in_a_row, cards, width))

    def _set(self, part: Element) -> Flowable:
        size = self.type_size
        looks = {
            "h2": style(size * 1.35, bold=True, spaceBefore=size, spaceAfter=3, keepWithNext=1),
            "h3": style(size * 1.05, bold=True, keepWithNext=1),
        }
        look = looks.get(part.tag) or style(size, spaceAfter=3)
        if is_rich(text := "".join(part.itertext()).strip()):
            return RichText(styled("b", text) if part.tag == "th" else text, look)
        return Paragraph(_inline(part), look)


def _in_a_row(cards: Sequence[Painter], width: float, canvas: Canvas) -> None:
    for at, card in enumerate(cards):
        paint(canvas, card, at * (width + _GAP), 0, width)


def _inline(part: Element) -> str:
    text = markup(part.text or "") + "".join(_inline(e) + markup(e.tail or "") for e in part)
    return f"<b>{text}</b>" if part.tag in ("b", "th") else text


class _Parser(HTMLParser):
    _UNCLOSED = ("link", "img", "br")

    def __init__(self) -> None:
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in self._UNCLOSED:
            self.tree.start(tag, {name: value or "" for name, value in attrs})

    def handle_endtag(self, tag: str) -> None:
        if tag not in self._UNCLOSED:
            self.tree.end(tag)

    def handle_data(self, data: str) -> None:
        self.tree.data(data)


def _tree(html: str) -> Element:
    parser = _Parser()
    parser.feed(f"<div>{html}</div>")
    return parser.tree.close()
