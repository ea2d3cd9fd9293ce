"""All that a game needs on paper, and the PDF of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.decks.printing.backs import Back
from games.decks.printing.rules import PrintedRules
from games.decks.printing.sheets import Painter, SheetLayout, Size, sheets
from vedaclass.printing.document import Paper, pdf, whole_page


@dataclass(frozen=True)
class Kit:
    title: str
    language: str
    size: Size
    # One for each copy of each card.
    cards: Sequence[Painter]
    back: Back
    rules: PrintedRules
    # The teacher's own words in it, to be checked against the fonts.
    words: str = ""

    def sheet_count(self, paper: Paper) -> int:
        return -(-len(self.cards) // len(SheetLayout(paper, self.size).fronts))

    def pdf(self, paper: Paper, *, backs: bool) -> bytes:
        """Heavy work, in the kit's language. The rules come last, and so never shift a back."""
        layout = SheetLayout(paper, self.size)
        story = [
            *sheets(layout, self.title, self.cards, self.back if backs else None),
            *self.rules.flowables(self.title, paper),
        ]
        pages = [whole_page("cards", paper), *self.rules.pages(self.title, paper)]
        return pdf(self.title, self.language, paper, pages, story, both_sides=backs)
