from django.db import models
from django.utils.translation import pgettext_lazy


class Colour(models.TextChoices):
    """A team's or group's colour and shape, as in `tokens.css`."""

    RED = "red", pgettext_lazy("colour", "Red triangle")
    BLUE = "blue", pgettext_lazy("colour", "Blue circle")
    GREEN = "green", pgettext_lazy("colour", "Green square")
    YELLOW = "yellow", pgettext_lazy("colour", "Yellow star")
    VIOLET = "violet", pgettext_lazy("colour", "Violet diamond")
    ORANGE = "orange", pgettext_lazy("colour", "Orange hexagon")
    TURQUOISE = "turquoise", pgettext_lazy("colour", "Turquoise cross")
    PINK = "pink", pgettext_lazy("colour", "Pink heart")
    LILAC = "lilac", pgettext_lazy("colour", "Lilac arrow")
    AZURE = "azure", pgettext_lazy("colour", "Azure hourglass")
