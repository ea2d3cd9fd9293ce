"""Deleting a card, group or sequence, and bringing it back. Call both while writing."""

from django.utils.translation import gettext

from games.decks.duplicates import Faces
from games.decks.models import (
    LONGEST_CARD_NAME,
    Card,
    Group,
    Removal,
    Sequence,
    deck_is_full,
    plain_parts,
    questions_in,
)
from games.rules.veda.cards import MOST_CARDS, CardKind


class CannotRestore(Exception):
    """A later change keeps a deleted part from coming back."""


def remove(part: Card | Group | Sequence) -> Removal:
    deck = part.deck
    if isinstance(part, Card):
        # With its group, which may be gone by the time that she wants the card back.
        contents = plain_parts(
            [part.group] if part.group else [], [], deck.cards.filter(pk=part.pk)
        )
    else:
        groups, sequences = ([part], []) if isinstance(part, Group) else ([], [part])
        contents = plain_parts(groups, sequences, part.cards.all())
        part.cards.all().delete()
    part.delete()
    deck.touch()
    return deck.removals.create(name=str(part)[:LONGEST_CARD_NAME], contents=contents)


def restore_part(removal: Removal) -> None:
    deck, contents = removal.deck, removal.contents
    present = {card.key: card for card in deck.cards.all()}
    if len(present) + len(contents["cards"]) > MOST_CARDS:
        raise CannotRestore(deck_is_full())
    faces = Faces(present.values())
    for card in contents["cards"]:
        rival = str(present[card["key"]]) if card["key"] in present else ""
        if rival := rival or (faces.rival_of(card) if card["kind"] == CardKind.OBJECT else ""):
            text = gettext("“%(rival)s” has taken the place of “%(name)s”. Delete that card first.")
            raise CannotRestore(text % {"rival": rival, "name": card["name"]})
    for group in contents["groups"]:
        free = deck.free_colours()
        if group["colour"] not in free and not deck.groups.filter(key=group["key"]).exists():
            if not free:
                raise CannotRestore(gettext("Every colour is taken. Delete a group first."))
            group["colour"] = free[0]
    deck.fill(contents, questions_in(contents))
    removal.delete()
    deck.touch()
