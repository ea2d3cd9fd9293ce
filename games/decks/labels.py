"""The rules' roles and actions, for a teacher who gives them to cards on another subject."""

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.rules.veda.cards import Action, Role

ROLES: dict[str, StrOrPromise] = {
    Role.NONE: _("No role"),
    Role.GALAXY: _("Galaxy: attracts stars, planets, moons and comets"),
    Role.STAR: _("Star: keeps a team warm; attracts planets, moons and comets"),
    Role.PLANET: _("Planet: attracts moons"),
    Role.MOON: _("Moon: is attracted by galaxies, stars and planets"),
    Role.COMET: _("Comet: is attracted by galaxies and stars"),
}
# By the key that such a card has in every deck.
POWERS: dict[str, StrOrPromise] = {
    Action.LIGHT: _("Opens three cards in a line"),
    Action.RADIO: _("Looks at any two cards"),
    Action.XRAY: _("Looks at any three cards"),
    Action.OPTICAL: _("Looks at two cards in sight of a chosen place"),
    Action.HOLE: _("Keeps a marked card for its team, unless it is a sequence card or gravity"),
    Action.ZERO: _("Freezes the teams that have no card in the role of a star"),
    Action.BELT: _("Takes from every other team one card that lets it look"),
    "gravity": _("Gravity: draws pairs from the neighbours, by their groups' roles"),
}
