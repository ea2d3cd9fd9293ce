"""The cards that illustrate the rules page: a table's own deck, or the standard one."""

from typing import Any

from django.utils.translation import get_language

from games.decks.faces import face_of
from games.decks.models import STANDARD_DECK, Deck
from games.rules.veda.cards import ATTRACTS, CardKind
from games.tables.positions import Position
from games.tables.veda.powers import groups_with, in_order, power_of


def standard_deck() -> dict[str, Any]:
    return Deck.objects.starter().get(key=STANDARD_DECK, language=get_language()).frozen()


def rulebook(position: Position | None) -> dict[str, Any]:
    if position and position.setup.deck:
        deck, dealt = dict(position.setup.deck), set(position.setup.deal or ())
    else:
        deck = standard_deck()
        dealt = set(deck["cards"])
    return {**rulebook_for(deck, dealt), "match": position and position.setup.options.get("match")}


def rulebook_for(deck: dict[str, Any], dealt: set[str]) -> dict[str, Any]:
    cards = deck["cards"]
    # Objects and sequences come from the whole deck: which of them were dealt is a secret.
    groups: dict[str, list[str]] = {}
    sequences: dict[str, list[str]] = {}
    for key in in_order(deck):
        if cards[key]["kind"] == CardKind.OBJECT:
            groups.setdefault(cards[key]["group"], []).append(key)
        elif cards[key]["kind"] == CardKind.SEQUENCE:
            sequences.setdefault(cards[key]["sequence"], []).append(key)
    largest = max(groups.values(), key=len)
    powers = {
        kind: [power_of(deck, k) for k in in_order(deck) if k in dealt and cards[k]["kind"] == kind]
        for kind in (CardKind.ACTION, CardKind.GRAVITY)
    }
    has_sequences = any(cards[key]["kind"] == CardKind.SEQUENCE for key in dealt)
    return {
        "by_colour": [face_of(deck, key, 0) for key in (largest[0], largest[-1])],
        "twins": [face_of(deck, largest[0], copy) for copy in (0, 1)],
        "groups": [face_of(deck, keys[0]) for keys in groups.values()],
        "actions": powers[CardKind.ACTION],
        "gravity": next(iter(powers[CardKind.GRAVITY]), None),
        "pulls": [
            (", ".join(heavy), ", ".join(light))
            for role, pulled in ATTRACTS.items()
            if (heavy := groups_with(deck, role)) and (light := groups_with(deck, *pulled))
        ],
        "sequences": [
            [face_of(deck, key) for key in keys] for keys in sequences.values() if has_sequences
        ],
    }
