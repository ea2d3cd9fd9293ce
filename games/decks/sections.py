"""All of a deck's cards as they will look, sorted for a page."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import pgettext

from games.decks.faces import Face, different_faces
from games.decks.models import STANDARD_DECK, Card, Deck
from games.rules.veda.cards import CardKind


@dataclass
class DeckSection:
    kind: str
    key: str
    name: str
    colour: str = ""
    # Each card's key, with one face or two.
    cards: list[tuple[str, list[Face]]] = field(default_factory=list)


def sections_of(frozen: Mapping[str, Any]) -> list[DeckSection]:
    """Groups, sequences, and last the action cards with gravity. A section may be empty."""
    sections = {
        (kind, key): DeckSection(kind, key, family["name"], family["colour"])
        for kind, families in ((CardKind.OBJECT, "groups"), (CardKind.SEQUENCE, "sequences"))
        for key, family in frozen[families].items()
    }
    special = DeckSection(CardKind.ACTION, "", pgettext("deck", "Action cards"))
    for key, card in frozen["cards"].items():
        section = sections.get((card["kind"], card.get("group") or card.get("sequence")), special)
        section.cards.append((key, different_faces(frozen, key)))
    return [*sections.values(), special]


def has_our_illustrations(deck: Deck) -> bool:
    ours = Card.objects.filter(deck__owner=None, deck__key=STANDARD_DECK).exclude(picture="")
    return deck.cards.filter(picture__in=ours.values("picture")).exists()
