"""A draft checked against its deck: what will be added, and what cannot be."""

from dataclasses import dataclass, field

from django.utils import translation
from django.utils.translation import gettext, ngettext, pgettext

from games.decks.duplicates import Faces
from games.decks.importer.draft import DeckDraft, Pair
from games.decks.models import (
    LONGEST_CARD_NAME,
    LONGEST_FACT,
    LONGEST_TWIN_NAME,
    Deck,
    PlainData,
    deck_is_full,
    new_key,
)
from games.rules.veda.cards import MOST_CARDS
from quiz.faults import is_longer
from vedaclass.files.choices import SourcePart
from vedaclass.richtext.text import readable, seen_length
from vedaclass.ui.colours import Colour

USUAL_POINTS = 3
_LONGEST_SOURCE = 200
_COPIED = ("name", "twin_name", "picture", "twin_picture", "picture_only")


@dataclass
class DeckPlan:
    draft: DeckDraft
    groups: dict[str, PlainData] = field(default_factory=dict)
    cards: list[PlainData] = field(default_factory=list)
    # For the preview, with those that the teacher has struck out.
    pairs: list[tuple[SourcePart, Pair]] = field(default_factory=list)

    def outcome(self) -> object:
        """What would be saved, without the keys, which are drawn anew each time."""
        return [vars(pair) for part, pair in self.pairs if part.kept], self.draft.pictures

    def carry_out(self, deck: Deck) -> None:
        deck.fill({"groups": self.groups.values(), "cards": self.cards}, {})
        for pk, picture in self.draft.pictures.items():
            deck.cards.filter(pk=pk).update(picture=picture, picture_description="")


class _LeftOut(Exception):
    pass


def plan_for(deck: Deck, draft: DeckDraft) -> DeckPlan:
    """What the draft adds to a deck, saved or not. Refusals go into the draft."""
    present = list(deck.cards.all()) if deck.pk else []
    colours = deck.free_colours() if deck.pk else list(Colour.values)
    plan, faces = DeckPlan(draft), Faces(present)
    for group in deck.groups.all() if deck.pk else ():
        plan.groups[group.name.casefold()] = {"key": group.key, "points": group.points}
    by_points = len({pair.points for pair in draft.pairs if not pair.group} - {None}) > 1
    for pair in draft.pairs:
        part = draft.choices.part(" | ".join(filter(None, (pair.name, pair.twin_name))))
        if not part.kept:
            plan.pairs.append((part, pair))
            continue
        try:
            if len(present) + len(plan.cards) >= MOST_CARDS:
                raise _LeftOut(deck_is_full())
            card = _card(pair, draft)
            if rival := faces.rival_of(card):
                text = gettext("One of its copies would look like one of “%(rival)s”.")
                raise _LeftOut(text % {"rival": rival})
            name = pair.group or group_name(pair.points if by_points else None, deck.language)
            if len(name) > LONGEST_CARD_NAME:
                raise _LeftOut(_too_long(name, LONGEST_CARD_NAME))
            card["group"] = _group(plan, pair, name, colours)
        except _LeftOut as reason:
            draft.refuse(pair.place, part.text, str(reason))
        else:
            faces.add(card)
            plan.cards.append(card)
            plan.pairs.append((part, pair))
    return plan


def _card(pair: Pair, draft: DeckDraft) -> PlainData:
    if is_longer(pair.name, LONGEST_CARD_NAME) and pair.twin_name:
        pair.name, pair.twin_name = pair.twin_name, pair.name
    _must_fit(pair.name, LONGEST_CARD_NAME)
    _must_fit(pair.twin_name, LONGEST_TWIN_NAME)

    def fits(text: str, most: int, *, rich: bool = False) -> bool:
        if too_long := is_longer(text, most) if rich else len(text) > most:
            draft.refuse(pair.place, text, _too_long(text, most))
        return not too_long

    pair.facts = [fact for fact in pair.facts if fits(fact, LONGEST_FACT, rich=True)]
    pair.source = pair.source if fits(pair.source, _LONGEST_SOURCE) else ""
    description = pair.picture_description
    return {
        "key": new_key(),
        **{name: getattr(pair, name) for name in _COPIED},
        "picture_description": description if fits(description, LONGEST_FACT) else "",
        "facts": [{"text": fact, "source": pair.source} for fact in pair.facts],
    }


def _must_fit(text: str, most: int) -> None:
    if is_longer(text, most):
        raise _LeftOut(_too_long(text, most))


def _too_long(text: str, most: int) -> str:
    said = gettext("“%(start)s…” is too long: its length is %(length)s, and %(most)s will fit.")
    length = seen if (seen := seen_length(text)) > most else len(text)
    return said % {"start": readable(text)[:30], "length": length, "most": most}


def group_name(points: int | None, language: str) -> str:
    with translation.override(language):
        if points is None:
            return pgettext("deck", "Cards")
        return ngettext("%(score)s point", "%(score)s points", points) % {"score": points}


def _group(plan: DeckPlan, pair: Pair, name: str, colours: list[str]) -> str:
    if name.casefold() not in plan.groups:
        if not colours:
            text = gettext("No colour is free for the group “%(group)s”.")
            raise _LeftOut(text % {"group": name})
        plan.groups[name.casefold()] = {
            "key": new_key(),
            "name": name,
            "colour": colours.pop(0),
            "points": USUAL_POINTS if pair.points is None else pair.points,
        }
    group = plan.groups[name.casefold()]
    if pair.points not in (None, group["points"]):
        text = gettext("all cards of “%(group)s” have the same points, so it gets %(points)s.")
        plan.draft.remark(pair.place, text % {"group": name, "points": group["points"]})
    return str(group["key"])
