"""Deleting a card, group or sequence, and bringing it back. Call both while writing."""

from django.utils.translation import gettext

from games.decks.contents import fill, free_colours, questions_in, written
from games.decks.likeness import Faces
from games.decks.models import Card, Group, Removal, Sequence
from games.rules.veda.cards import MOST_CARDS, CardKind


class InTheWay(Exception):
    """Says what she has made since that keeps a deleted part from coming back."""


def remove(part: Card | Group | Sequence) -> Removal:
    deck = part.deck
    if isinstance(part, Card):
        # With its group, which may be gone by the time that she wants the card back.
        contents = written([part.group] if part.group else [], [], [part])
    else:
        cards = part.cards.select_related("group", "sequence").prefetch_related("facts")
        groups, sequences = ([part], []) if isinstance(part, Group) else ([], [part])
        contents = written(groups, sequences, cards)
        part.cards.all().delete()
    part.delete()
    deck.touch()
    return deck.removals.create(name=part.name, contents=contents)


def bring_back(removal: Removal) -> None:
    deck, contents = removal.deck, removal.contents
    present = {card.key: card for card in deck.cards.all()}
    if len(present) + len(contents["cards"]) > MOST_CARDS:
        raise InTheWay(gettext("A deck holds at most %(most)s cards.") % {"most": MOST_CARDS})
    faces = Faces(present.values())
    for card in contents["cards"]:
        rival = present[card["key"]].name if card["key"] in present else ""
        if rival := rival or (faces.rival_of(card) if card["kind"] == CardKind.OBJECT else ""):
            text = gettext("“%(rival)s” has taken the place of “%(name)s”. Delete that card first.")
            raise InTheWay(text % {"rival": rival, "name": card["name"]})
    for group in contents["groups"]:
        free = free_colours(deck)
        if group["colour"] not in free and not deck.groups.filter(key=group["key"]).exists():
            if not free:
                raise InTheWay(gettext("Every colour is taken. Delete a group first."))
            group["colour"] = free[0]
    fill(deck, contents, questions_in(contents))
    removal.delete()
    deck.touch()
