"""Cards drawn once and kept, and a hand gathered into stacks."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.decks.faces import Face, face_of
from vedaclass.ui.keeping import kept

# With more stacks than its share of these, a hand is stacked by colour.
ROOM_FOR_STACKS = 44


def card_html(face: Face) -> SafeString:
    return kept("decks/card.html", face=face)


def hand_html(deck: Mapping[str, Any], hand: Sequence[str], seats: int) -> SafeString:
    crowded = len(set(hand)) > ROOM_FOR_STACKS // seats
    stacks: dict[tuple[str, str], list[str]] = {}
    for key in sorted(hand, key=lambda key: deck["cards"][key]["position"]):
        group = deck["cards"][key].get("group")
        stacks.setdefault(("group", group) if crowded and group else ("card", key), []).append(key)
    return mark_safe("".join(_stack(deck, keys) for keys in stacks.values()))


def _stack(deck: Mapping[str, Any], keys: list[str]) -> SafeString:
    names = ", ".join(deck["cards"][key]["name"] for key in dict.fromkeys(keys))
    badge = format_html("<b>×{}</b>", len(keys)) if len(keys) > 1 else ""
    return format_html('<li title="{}">{}{}</li>', names, card_html(face_of(deck, keys[0])), badge)
