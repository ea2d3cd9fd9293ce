"""No two pairs may share a face: a child who matches 12 with 2 × 6 must never be told no."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from games.decks.models import Card
from games.rules.veda.cards import CardKind
from vedaclass.language.letters import visible

_JOINED_EMOJI = re.compile("(?<=[\u2600-\U0001faff])\u200d(?=[\u2600-\U0001faff])")


def tidy(text: str) -> str:
    # The joiner inside an emoji is part of how it looks.
    return " ".join("\u200d".join(map(visible, _JOINED_EMOJI.split(text))).split())


class Faces:
    def __init__(self, cards: Iterable[Card]) -> None:
        self._names: dict[str, str] = {}
        for card in cards:
            if card.kind == CardKind.OBJECT:
                self.add(vars(card))

    def add(self, card: Mapping[str, Any]) -> None:
        self._names |= dict.fromkeys(_shown(card), card["name"])

    def rival_of(self, card: Mapping[str, Any]) -> str:
        """The name of the pair that already shows one of this card's faces, or ""."""
        return next((self._names[face] for face in _shown(card) if face in self._names), "")


def _shown(card: Mapping[str, Any]) -> list[str]:
    names = (tidy(card.get(side) or "") for side in ("name", "twin_name"))
    # In a short text capitals may be the whole point: CO and Co, Aa and aa.
    texts = [name.casefold() if len(name) > 2 else name for name in names]
    bare_pictures = [
        card.get("picture", "") if card.get("picture_only") else "",
        "" if card.get("twin_name") else card.get("twin_picture", ""),
    ]
    return [face for face in (*texts, *bare_pictures) if face]
