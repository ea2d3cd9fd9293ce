"""What each playable card does, in a child's words and with the deck's own groups."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.decks.faces import Face, face_of
from games.rules.veda.cards import Role

_DOES = {
    "zero": _(
        "A team with no card from %(stars)s freezes and misses a turn, even yours. "
        "The others give you such a card, or freeze too."
    ),
    "hole": _(
        "Mark any card. Anybody may open it, but only you can take it. "
        "On a sequence or gravity card the mark does nothing."
    ),
    "light": _("Open three cards in a line at once, and take what you can."),
    "belt": _("Every other team gives you one of its telescopes, if it has any."),
    "optical": _("Stand it on any cell, and peep at two of the nearest cards round it."),
    "radio": _("Peep at any two cards."),
    "xray": _("Peep at any three cards."),
    "gravity": _("Lay down a heavy pair. Each neighbour who has a lighter pair gives it to you."),
}


@dataclass(frozen=True, slots=True)
class Power:
    # The word after "play".
    name: str
    face: Face
    does: str


def groups_with(deck: Mapping[str, Any], *roles: str) -> list[str]:
    groups = sorted(deck["groups"].values(), key=lambda group: group["position"])
    return [group["name"] for group in groups if group["role"] in roles]


def in_order(deck: Mapping[str, Any]) -> list[str]:
    return sorted(deck["cards"], key=lambda key: deck["cards"][key]["position"])


def power_of(deck: Mapping[str, Any], key: str) -> Power:
    card = deck["cards"][key]
    name = card.get("action", card["kind"])
    stars = ", ".join(
        _("“%(name)s”") % {"name": each}
        for each in groups_with(deck, Role.STAR) or [str(_("Stars"))]
    )
    return Power(name, face_of(deck, key), _DOES[name] % {"stars": stars})
