"""UNO's part of the set-up page."""

import math

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.tables.models import BOTS
from games.tables.setup import Deal, GameSetupForm

# The seconds are a guess at children's pace.
SECONDS_A_MOVE = {"children": 6, "bot": 2}
LESSON = 45


class UnoForm(GameSetupForm):
    sized_by = "target"
    turn_seconds = SECONDS_A_MOVE["children"]

    target = forms.TypedChoiceField(
        label=_("How long to play"),
        coerce=int,
        choices=[(0, _("One round")), (200, _("To 200 points")), (500, _("To 500 points"))],
        initial=500,
        help_text=_("The full game is to 500 points. 200 is enough for a lesson."),
        widget=forms.RadioSelect,
    )
    reverse = forms.ChoiceField(
        label=_("After a reverse card"),
        choices={
            "late": _("The next team still plays, and then the turn comes back."),
            "at-once": _("Play turns round at once."),
        },
        initial="late",
        widget=forms.RadioSelect,
    )
    wild4 = forms.ChoiceField(
        label=_("The +4 card"),
        choices={
            "any-time": _("It may be played at any time."),
            "no-colour": _("It may be played only with no card of the colour in force."),
        },
        initial="any-time",
        widget=forms.RadioSelect,
    )

    def deal(self, seed: int) -> Deal:
        options = {name: self.cleaned_data[name] for name in ("target", "reverse", "wild4")}
        return Deal(options, {}, self.language)

    def minutes(self) -> int:
        seats, target = self.cleaned_data["teams"], self.cleaned_data["target"]
        # Fitted to easy bots' games: with more seats a round is longer, but worth much more.
        moves: float = max(40 + 6 * seats, target * 2.9 / math.sqrt(seats))
        players = (self.cleaned_data[f"player{number}"] for number in range(seats))
        pace = sum(SECONDS_A_MOVE["bot" if each in BOTS else "children"] for each in players)
        return 5 * math.ceil(moves * pace / int(seats) / 60 / 5)

    def remarks(self) -> list[str]:
        if self.minutes() <= LESSON:
            return []
        return [
            gettext("That is more than a lesson. You can stop at any time, or go on another day.")
        ]
