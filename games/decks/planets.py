"""A deck's planets, drawn to one scale."""

from dataclasses import dataclass

from games.decks.models import Card, Deck, Fact
from games.rules.veda.cards import Role

# The largest planet's width, in the em that `atlas.css` sets.
LARGEST = 10
# How much of its picture a globe fills; those with rings are drawn smaller.
_GLOBE, _RINGED = 0.81, {"saturn": 0.47, "uranus": 0.61}


@dataclass(frozen=True, slots=True)
class Planet:
    card: Card
    diameter: Fact
    # Strings, since a template would write a number with a decimal comma.
    width: str
    view_box: str


def planets_of(deck: Deck) -> list[Planet]:
    """The planets, largest first; none unless there are two."""
    facts = Fact.objects.filter(
        card__deck=deck, card__group__role=Role.PLANET, measure="diameter", unit="km", value__gt=0
    )
    found = list(facts.select_related("card__group").order_by("-value"))
    if len(found) < 2:
        return []
    return [_planet(fact, (fact.value or 0) / (found[0].value or 1)) for fact in found]


def _planet(diameter: Fact, share: float) -> Planet:
    globe = _RINGED.get(diameter.card.key, _GLOBE)
    view_box = f"{-globe} {-globe} {2 * globe} {2 * globe}"
    return Planet(diameter.card, diameter, f"{LARGEST * share:.4f}em", view_box)
