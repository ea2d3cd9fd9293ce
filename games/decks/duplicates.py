"""No two pairs may share a face: a child who matches 12 with 2 × 6 must never be told no."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from games.decks.models import Card
from games.rules.veda.cards import CardKind
from vedaclass.language.letters import visible
from vedaclass.richtext.markup import pictures_in
from vedaclass.richtext.parsing import is_rich, parse
from vedaclass.richtext.text import readable

_JOINED_EMOJI = re.compile("(?<=[\u2600-\U0001faff])\u200d(?=[\u2600-\U0001faff])")


def tidy(text: str) -> str:
    if is_rich(text) and any(block.kind for block in parse(text)):
        # Lines are a table's rows, a list's items or code.
        return text.strip()
    # The joiner inside an emoji is part of how it looks.
    return " ".join("\u200d".join(map(visible, _JOINED_EMOJI.split(text))).split())


class Faces:
    def __init__(self, cards: Iterable[Card]) -> None:
        self._names: dict[str, str] = {}
        for card in cards:
            if card.kind == CardKind.OBJECT:
                self.add(vars(card))

    def add(self, card: Mapping[str, Any]) -> None:
        self._names |= dict.fromkeys(_shown(card), readable(card["name"]) or card["name"])

    def rival_of(self, card: Mapping[str, Any]) -> str:
        """The name of the pair that already shows one of this card's faces, or ""."""
        return next((self._names[face] for face in _shown(card) if face in self._names), "")


def _seen(name: str) -> str:
    """The same whether it was typed, formatted or set as a formula."""
    return tidy(" ".join([readable(name), *pictures_in(name)]))


def _shown(card: Mapping[str, Any]) -> list[str]:
    names = (_seen(card.get(side) or "") for side in ("name", "twin_name"))
    # In a short text capitals may be the whole point: CO and Co, Aa and aa.
    texts = [name.casefold() if len(name) > 2 else name for name in names]
    bare_pictures = [
        card.get("picture", "") if card.get("picture_only") else "",
        "" if card.get("twin_name") else card.get("twin_picture", ""),
    ]
    return [face for face in (*texts, *bare_pictures) if face]
