"""The cards on paper: each bears its typewriter key, and a corner to read in a fan."""

from dataclasses import dataclass

from django.utils.translation import gettext
from reportlab.lib.colors import Color, white
from reportlab.pdfgen.canvas import Canvas

from games.decks.lettering import TextBox, size_for
from games.decks.printing.backs import Back
from games.decks.printing.kit import Kit
from games.decks.printing.rules import PrintedRules
from games.decks.printing.sheets import Painter, Size
from games.rules.underwood.cards import LETTERS, PRIZES, UNDERWOOD
from games.tables.printing import PrintForm
from games.tables.underwood.prizes import KeyFaces, PrizeFace
from games.tables.underwood.templatetags.underwood import draw
from vedaclass.printing.palette import COLOURS, INK, LINE, draw_box, draw_shape, mixed
from vedaclass.printing.text import Box, draw_fitted, draw_sign

SIZE = Size(45, 63)
_HEIGHT = SIZE.drawn_height
_NICKEL, _IRON = (mixed(white, share, COLOURS["night"]) for share in (0.62, 0.12))
_YELLOW = COLOURS["yellow"]


@dataclass(frozen=True)
class KeyDrawing:
    """A card's key alone, 100 across, as the rules show it."""

    card: str
    price: int | None
    prize: PrizeFace | None
    saves_ink: bool

    def __call__(self, canvas: Canvas) -> None:
        if self.prize:
            fill = None if self.saves_ink else _YELLOW
            draw_box(canvas, 2, 14, 96, 72, 20, fill, _NICKEL if fill else _YELLOW, 4)
            reward, condition = self.prize.reward, self.prize.condition
            draw_sign(canvas, reward, 50, 61, size_for(reward, TextBox(82, 40, 36)))
            draw_fitted(
                canvas, condition, Box(6, 23, 88, 20), size_for(condition, TextBox(88, 20, 16))
            )
            return
        wild = self.card == UNDERWOOD
        if self.saves_ink:
            _draw_disc(canvas, 50, 50, 48, white, LINE)
        else:
            _draw_disc(canvas, 50, 50, 48, _NICKEL, INK)
            _draw_disc(canvas, 50, 50, 45, white, _NICKEL)
        face = _IRON if wild and not self.saves_ink else white
        _draw_disc(canvas, 50, 50, 41, face, INK)
        if wild:
            draw_shape(canvas, "yellow", 50, 52, 50, _YELLOW)
        else:
            draw_sign(canvas, self.card.upper(), 50, 50, 62)
            _draw_disc(canvas, 85, 15, 14, white if self.saves_ink else _IRON, _NICKEL)
            draw_sign(canvas, str(self.price), 85, 15, 19, INK if self.saves_ink else white)


@dataclass(frozen=True)
class UnderwoodPaperCard:
    key: KeyDrawing

    def __call__(self, canvas: Canvas) -> None:
        card, prize = self.key.card, self.key.prize
        ground = mixed(COLOURS["orange"], 0.14) if self.key.price else mixed(_YELLOW, 0.3)
        fill = None if self.key.saves_ink else ground
        draw_box(canvas, 0.5, 0.5, 99, _HEIGHT - 1, 10, fill, LINE, 1)
        top = _HEIGHT - 14
        if prize:
            draw_fitted(canvas, prize.in_full, Box(7, 6, 86, 50), 8.6, bold=False)
        elif card == UNDERWOOD:
            draw_shape(canvas, "yellow", 14, top, 16, INK)
            draw_fitted(canvas, gettext("Underwood card"), Box(6, 6, 88, 25), 11)
        else:
            for x, y in ((14, top), (86, 14)):
                draw_sign(canvas, card.upper(), x, y, 19)
        canvas.translate(11, 58 if prize else _HEIGHT / 2 - 39)
        canvas.scale(0.78, 0.78)
        self.key(canvas)


def _draw_disc(canvas: Canvas, x: float, y: float, radius: float, fill: Color, edge: Color) -> None:
    canvas.setFillColor(fill)
    canvas.setStrokeColor(edge)
    canvas.setLineWidth(1.4)
    canvas.circle(x, y, radius, stroke=1, fill=1)


class UnderwoodPrintForm(PrintForm):
    def make_kit(self) -> Kit:
        title, language = str(self.host.title), self.printed_language
        letters, book = LETTERS[language], self.host.rules_context(None)
        faces: KeyFaces = book["faces"]
        deck = sorted(letters.deck(), key=lambda card: (card not in letters.prices, card))
        keys = {
            card: KeyDrawing(
                card,
                letters.prices.get(card),
                faces.prize(card) if card in PRIZES else None,
                self.saves_ink,
            )
            for card in deck
        }
        examples: dict[str, Painter] = {
            draw("key", faces, card): each for card, each in keys.items()
        }
        examples[draw("key", faces, UNDERWOOD, book["example"]["gap"][1])] = keys[UNDERWOOD]
        cards = [UnderwoodPaperCard(keys[card]) for card in deck]
        rules = PrintedRules("underwood/rules.html", book, examples)
        return Kit(title, language, SIZE, cards, Back(title, self.saves_ink), rules)
