"""The cards: the standard deck, and a teacher's own read from JSON."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from games.engine.game import BadSetup
from games.engine.setups import keyed, one_of, one_word, quoted, whole_number

POINTS = range(1001)
MOST_CARDS = 1000


class CardKind(StrEnum):
    OBJECT = "object"
    ACTION = "action"
    SEQUENCE = "sequence"
    GRAVITY = "gravity"


class Role(StrEnum):
    GALAXY = "galaxy"
    STAR = "star"
    PLANET = "planet"
    MOON = "moon"
    COMET = "comet"
    NONE = "none"


class Action(StrEnum):
    ZERO = "zero"
    HOLE = "hole"
    LIGHT = "light"
    BELT = "belt"
    OPTICAL = "optical"
    RADIO = "radio"
    XRAY = "xray"


COPIES = {CardKind.OBJECT: 2, CardKind.ACTION: 2, CardKind.SEQUENCE: 1, CardKind.GRAVITY: 3}
STAGES = (1, 2, 3)
# The telescopes, and how many cards each looks at.
LOOKS = {Action.OPTICAL: 2, Action.RADIO: 2, Action.XRAY: 3}
ATTRACTS = {
    Role.GALAXY: (Role.STAR, Role.PLANET, Role.MOON, Role.COMET),
    Role.STAR: (Role.PLANET, Role.MOON, Role.COMET),
    Role.PLANET: (Role.MOON,),
}
MASSIVE = tuple(ATTRACTS)


@dataclass(frozen=True, slots=True)
class CardSpec:
    id: str
    kind: CardKind
    points: int
    group: str = ""
    role: Role = Role.NONE
    action: Action | None = None
    sequence: str = ""
    stage: int = 0

    @property
    def played_as(self) -> str | None:
        """The word after "play", whatever id a teacher's deck gives the card."""
        return CardKind.GRAVITY if self.kind is CardKind.GRAVITY else self.action

    def likeness(self, exact: bool) -> str | None:
        """The key by which two objects match. Other cards have none."""
        if self.kind is not CardKind.OBJECT:
            return None
        return self.id if exact else self.group

    def matches(self, other: "CardSpec", exact: bool) -> bool:
        return self.kind is CardKind.OBJECT and self.likeness(exact) == other.likeness(exact)


Deck = Mapping[str, CardSpec]


def all_copies(deck: Deck, *kinds: CardKind) -> list[str]:
    """Every copy, sorted: a database may reorder a stored deck's keys."""
    cards = (deck[card] for card in sorted(deck) if deck[card].kind in (kinds or COPIES))
    return [card.id for card in cards for _ in range(COPIES[card.kind])]


def read_deck(keys: Mapping[str, Any] | None) -> Deck:
    """The cards of `Setup.deck`; None is the standard deck. Raises BadSetup."""
    if keys is None:
        return STANDARD
    groups = keyed(keys.get("groups", {}), "the deck's groups")
    cards = keyed(keys.get("cards"), "the deck's cards")
    if not 0 < len(cards) <= MOST_CARDS:
        raise BadSetup(f"a deck has 1 to {MOST_CARDS} different cards, not {len(cards)}")
    return {name: _card(one_word(name, "a card's id"), cards[name], groups) for name in cards}


def _card(name: str, value: object, groups: Mapping[str, Any]) -> CardSpec:
    what = f"card {quoted(name)}"
    keys = keyed(value, what)
    kind = CardKind(one_of(keys.get("kind"), f"the kind of {what}", list(CardKind)))
    if kind is CardKind.OBJECT:
        return _object(name, one_word(keys.get("group"), f"the group of {what}"), groups)
    points = whole_number(keys.get("points"), f"the points of {what}", POINTS)
    if kind is CardKind.ACTION:
        action = one_of(keys.get("action"), f"the action of {what}", list(Action))
        return CardSpec(name, kind, points, action=Action(action))
    if kind is CardKind.SEQUENCE:
        sequence = one_word(keys.get("sequence"), f"the sequence of {what}")
        stage = whole_number(keys.get("stage"), f"the stage of {what}", range(1, 4))
        return CardSpec(name, kind, points, sequence=sequence, stage=stage)
    return CardSpec(name, kind, points)


def _object(name: str, group: str, groups: Mapping[str, Any]) -> CardSpec:
    what = f"group {quoted(group)}"
    if group not in groups:
        raise BadSetup(f"card {quoted(name)} is in {what}, which the deck lacks")
    keys = keyed(groups[group], what)
    role = Role(one_of(keys.get("role"), f"the role of {what}", list(Role)))
    points = whole_number(keys.get("points"), f"the points of {what}", POINTS)
    return CardSpec(name, CardKind.OBJECT, points, group=group, role=role)


_GROUPS = (
    ("galaxy", Role.GALAXY, 5, "milky-way andromeda black-eye sombrero"),
    ("nebula", Role.NONE, 4, "orion crab horsehead ring"),
    ("star", Role.STAR, 4, "sun alnitak betelgeuse sirius proxima"),
    ("giant", Role.PLANET, 3, "jupiter saturn uranus neptune"),
    ("terrestrial", Role.PLANET, 3, "mercury venus earth mars pluto"),
    ("moon", Role.MOON, 2, "luna rhea titania io titan"),
    ("comet", Role.COMET, 2, "halley hale-bopp"),
)
STANDARD: Deck = {
    card.id: card
    for card in (
        *(
            CardSpec(name, CardKind.OBJECT, points, group=group, role=role)
            for group, role, points, names in _GROUPS
            for name in names.split()
        ),
        *(CardSpec(action.value, CardKind.ACTION, 3, action=action) for action in Action),
        *(
            CardSpec(f"{sequence}-{stage}", CardKind.SEQUENCE, 5, sequence=sequence, stage=stage)
            for sequence in ("lilac", "azure")
            for stage in STAGES
        ),
        CardSpec("gravity", CardKind.GRAVITY, 2),
    )
}
