"""Underwood's options, and how long a game will take."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.rules.underwood.cards import TOPICS
from games.tables.models import BOTS
from games.tables.session import GameHooks
from games.tables.setup import Deal, GameSetupForm
from games.tables.underwood.lists import copied
from games.words.models import WordList
from games.words.rulings import Rulings
from vedaclass.rooms.models import Room
from vedaclass.school.models import Teacher

# Turns were counted in easy bots' games. The seconds are a guess at children's pace.
TURNS_A_ROUND = 18
SECONDS_A_TURN = {"children": 50, "bot": 5}
FEW_WORDS = 100


class UnderwoodForm(GameSetupForm):
    sized_by = "target"
    turn_seconds = SECONDS_A_TURN["children"]

    letters = forms.ChoiceField(
        label=_("Language of the words"), choices=settings.LANGUAGES, widget=forms.RadioSelect
    )
    target = forms.TypedChoiceField(
        label=_("How long to play"),
        coerce=int,
        choices=[(0, _("One round")), (40, _("To 40 points")), (100, _("To 100 points"))],
        initial=40,
        widget=forms.RadioSelect,
        help_text=_("The full game is to 100 points. To 40 suits a lesson."),
    )

    def __init__(
        self,
        data: Mapping[str, Any] | None,
        host: GameHooks,
        teacher: Teacher,
        room: Room | None = None,
    ) -> None:
        super().__init__(data, host, teacher, room)
        self.fields["letters"].initial = self.language
        names = (f"{code}_{use}" for code, _name in settings.LANGUAGES for use in (*TOPICS, "only"))
        for_prizes = WordList.objects.filter(kind__in=WordList.FOR_PRIZES, adds_to=None)
        offered = self.offered(for_prizes, *names)
        self.lists = {str(each.pk): each for each in offered.exclude(text="")}
        for language, _name in settings.LANGUAGES:
            self._add_lists(language)

    @classmethod
    def usual(
        cls, host: GameHooks, teacher: Teacher, room: Room | None = None, /, **changes: Any
    ) -> GameSetupForm:
        """`words` names a list to put on a prize card."""
        asked = changes.pop("words", None)
        if asked and (chosen := cls(None, host, teacher, room).lists.get(str(asked))):
            card = f"{chosen.language}_{chosen.key or TOPICS[0]}"
            changes = {"letters": chosen.language, card: asked, **changes}
        return super().usual(host, teacher, room, **changes)

    def _add_lists(self, language: str) -> None:
        lists = {pk: each for pk, each in self.lists.items() if each.language == language}
        choices = [(pk, each.title) for pk, each in lists.items()]
        for number, topic in enumerate(TOPICS, 1):
            self.fields[f"{language}_{topic}"] = forms.ChoiceField(
                label=_("Topic card %(number)s") % {"number": number},
                choices=choices,
                initial=next((pk for pk, each in lists.items() if each.key == topic), None),
            )
        self.fields[f"{language}_only"] = forms.ChoiceField(
            label=_("Which words count"),
            choices=[
                ("", _("Any word in the dictionary")),
                *((pk, _("Only: %(title)s") % {"title": title}) for pk, title in choices),
            ],
            required=False,
        )

    def list_fields(self) -> Iterator[tuple[str, forms.BoundField, list[forms.BoundField]]]:
        for language, _name in settings.LANGUAGES:
            yield language, self[f"{language}_only"], [self[f"{language}_{t}"] for t in TOPICS]

    def deal(self, seed: int) -> Deal:
        language = self.cleaned_data["letters"]
        topics = {topic: self.lists[self.cleaned_data[f"{language}_{topic}"]] for topic in TOPICS}
        content = copied(topics, self._only(), Rulings(self.teacher.pk, language))
        return Deal({"letters": language, "target": self.cleaned_data["target"]}, content, language)

    def minutes(self) -> int:
        seats: int = self.cleaned_data["teams"]
        target: int = self.cleaned_data["target"]
        # The more seats share a round's cards, the more rounds it takes to reach the target.
        turns = max(TURNS_A_ROUND, target * seats * (0.24 + 0.015 * seats))
        players = (self.cleaned_data[f"player{number}"] for number in range(seats))
        pace = sum(SECONDS_A_TURN["bot" if each in BOTS else "children"] for each in players)
        return 5 * math.ceil(turns * pace / seats / 60 / 5)

    def remarks(self) -> list[str]:
        found = []
        if (only := self._only()) and len(only.words) < FEW_WORDS:
            found.append(
                gettext(
                    "With so short a list, many turns will pass without a word. "
                    "It may do better on a topic card."
                )
            )
        if self.minutes() > 45:
            found.append(
                gettext(
                    "That is more than a lesson. You can stop at any time, or go on another day."
                )
            )
        return found

    def _only(self) -> WordList | None:
        return self.lists.get(self.cleaned_data[f"{self.cleaned_data['letters']}_only"])
