"""How the cards of a frozen deck look. The macro in `decks/components.html` draws a Face."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from games.decks.lettering import WHOLE_CARD, caption_size, hyphenated, size_for
from games.rules.veda.cards import LOOKS, Action
from vedaclass.richtext.text import readable

_NUMERALS = ("", "I", "II", "III")
_OPENS = {**LOOKS, Action.LIGHT: 3}


@dataclass(frozen=True, slots=True)
class Face:
    kind: str
    name: str = ""
    picture: str = ""
    description: str = ""
    colour: str = ""
    points: str = ""
    # The name of its group or sequence.
    family: str = ""
    stage: str = ""
    pluses: str = ""
    only_looks: bool = False
    line: str = ""
    facts: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return readable(self.name) or self.description

    @property
    def lettered(self) -> str:
        """The name as the card sets it."""
        return self.name if self.picture else hyphenated(self.name)

    @property
    def type_size(self) -> str:
        """The largest type in which the name fits."""
        size = caption_size(self.name) if self.picture else size_for(self.lettered, WHOLE_CARD)
        return f"size-{size}"

    def veiled(self) -> "Face":
        """An action card whose name is the answer: only the signs in its corners show."""
        return Face(self.kind, points=self.points, pluses=self.pluses, only_looks=self.only_looks)


def face_of(deck: Mapping[str, Any], key: str, copy: int | None = None) -> Face:
    """Copy 0 or 1 as it lies on the field; with None, the card with its name and picture."""
    card = deck["cards"][key]
    group = deck["groups"].get(card.get("group"))
    family = group or deck["sequences"].get(card.get("sequence"), {})
    face = Face(
        kind=card["kind"],
        name=card["name"],
        picture=card.get("picture", ""),
        description=card.get("picture_description", ""),
        colour=family.get("colour", ""),
        points=str((group or card)["points"]),
        family=family.get("name", ""),
        stage=_NUMERALS[card.get("stage", 0)],
        pluses="+" * _OPENS.get(card.get("action"), 0),
        only_looks=card.get("action") in LOOKS,
        line=card.get("line", ""),
        facts=tuple(card.get("facts", ())),
    )
    if copy == 1 and (card.get("twin_name") or card.get("twin_picture")):
        name, picture = card.get("twin_name", ""), card.get("twin_picture", "")
        return replace(face, name=name, picture=picture, description="")
    if copy == 0 and card.get("picture_only") and face.picture:
        return replace(face, name="")
    return face


def different_faces(deck: Mapping[str, Any], key: str) -> list[Face]:
    """Both copies of a card, or one where they look alike."""
    return list(dict.fromkeys(face_of(deck, key, copy) for copy in (0, 1)))
