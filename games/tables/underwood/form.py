"""Underwood's options, and how long a game will take."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from django import forms
from django.conf import settings
from django.db.models import Q
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.decks.models import Deck
from games.rules.underwood.cards import TOPICS
from games.rules.underwood.dealer import MOST_LISTED
from games.tables.models import BOTS
from games.tables.session import GameHooks
from games.tables.setup import Deal, GameSetupForm
from games.tables.underwood.lists import copied
from games.tables.underwood.sources import Source, TodaysWords, todays_words
from games.wordfiles.parser import as_played
from games.words.models import WordList
from games.words.pairs import pair_kinds
from games.words.rulings import Rulings
from quiz.asking.unrevealed import ALL_IN_A_TEST
from quiz.bank.models import QuestionSet
from vedaclass.rooms.models import Room
from vedaclass.school.content import ContentQuerySet
from vedaclass.school.models import Teacher
from vedaclass.ui.params import number_in

# Turns were counted in easy bots' games. The seconds are a guess at children's pace.
TURNS_A_ROUND = 18
SECONDS_A_TURN = {"children": 50, "bot": 5}
FITTED = "lesson"
# The rest of a lesson goes on settling down, the rules and the class's questions.
FITTED_MINUTES = 30


class UnderwoodForm(GameSetupForm):
    sized_by = "target"
    turn_seconds = SECONDS_A_TURN["children"]

    letters = forms.ChoiceField(
        label=_("Language of the words"), choices=settings.LANGUAGES, widget=forms.RadioSelect
    )
    target = forms.TypedChoiceField(
        label=_("How long to play"),
        choices=[
            (FITTED, _("To fit a lesson")),
            (0, _("One round")),
            (40, _("To 40 points")),
            (100, _("To 100 points")),
        ],
        coerce=lambda chosen: chosen if chosen == FITTED else int(chosen),
        initial=FITTED,
        widget=forms.RadioSelect,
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
        names = (
            f"{code}_{use}"
            for code, _name in settings.LANGUAGES
            for use in (*TOPICS, "only", "words")
        )
        for_prizes = WordList.objects.filter(kind__in=WordList.FOR_PRIZES, adds_to=None)
        offered = self.offered(for_prizes, *names)
        self.lists = {str(each.pk): each for each in offered.exclude(text="")}
        self.sources: dict[str, Source] = {**self.lists}
        sets = QuestionSet.objects.filter(
            pk__in=QuestionSet.objects.filter(pair_kinds("questions__"))
        )
        for prefix, rows in (("set", sets), ("deck", Deck.objects.all())):
            self.sources |= {f"{prefix}-{each.pk}": each for each in self._offered(rows, prefix)}
        for language, _name in settings.LANGUAGES:
            self._add_lists(language)

    @classmethod
    def usual(
        cls, host: GameHooks, teacher: Teacher, room: Room | None = None, /, **changes: Any
    ) -> GameSetupForm:
        """`words` names a list to play with, which goes on a prize card too."""
        asked = changes.pop("words", None)
        if asked and (chosen := cls(None, host, teacher, room).lists.get(str(asked))):
            card = f"{chosen.language}_{chosen.key or TOPICS[0]}"
            changes = {
                "letters": chosen.language,
                card: asked,
                f"{chosen.language}_words": asked,
                **changes,
            }
        return super().usual(host, teacher, room, **changes)

    def _offered(self, rows: ContentQuerySet[Any], prefix: str) -> ContentQuerySet[Any]:
        """As `offered`, for choices such as "deck-7"."""
        offered = rows.offered_to(self.teacher)
        if not (self.room and self.room.led_by_id):
            return offered
        chosen = (str(self.data.get(f"{code}_words")) for code, _name in settings.LANGUAGES)
        named = [number_in(each.removeprefix(f"{prefix}-")) for each in chosen if prefix in each]
        return offered | rows.filter(Q(owner=self.teacher) | Q(shared=True), pk__in=named)

    def _add_lists(self, language: str) -> None:
        lists = {pk: each for pk, each in self.lists.items() if each.language == language}
        choices = [(pk, each.title) for pk, each in lists.items()]
        for number, topic in enumerate(TOPICS, 1):
            self.fields[f"{language}_{topic}"] = forms.ChoiceField(
                label=_("Topic card %(number)s") % {"number": number},
                choices=choices,
                initial=next((pk for pk, each in lists.items() if each.key == topic), None),
            )
        groups: dict[str, list[tuple[str, str]]] = {}
        for key, each in self.sources.items():
            # Her own pairs may be played from either side.
            if each.language == language or (each.owner_id and key not in self.lists):
                name = capfirst(str(each._meta.verbose_name_plural))
                groups.setdefault(str(name), []).append((key, each.title))
        self.fields[f"{language}_words"] = forms.ChoiceField(
            label=_("Today’s words"),
            choices=[("", _("No list")), *groups.items()],
            required=False,
            help_text=_("The board shows them as clues, and the cards are dealt to spell them."),
        )
        self.fields[f"{language}_only"] = forms.ChoiceField(
            label=_("Which words count"),
            choices=[
                ("", _("Any word in the dictionary")),
                *((pk, _("Only: %(title)s") % {"title": title}) for pk, title in choices),
            ],
            required=False,
        )

    def list_fields(
        self,
    ) -> Iterator[tuple[str, forms.BoundField, forms.BoundField, list[forms.BoundField]]]:
        for language, _name in settings.LANGUAGES:
            topics = [self[f"{language}_{topic}"] for topic in TOPICS]
            yield language, self[f"{language}_words"], self[f"{language}_only"], topics

    def deal(self, seed: int) -> Deal:
        language = self.cleaned_data["letters"]
        topics = {topic: self.lists[self.cleaned_data[f"{language}_{topic}"]] for topic in TOPICS}
        content = copied(topics, self._only(), self._rulings, self._today, seed)
        words = [as_played(word) for word, *_clue in content["listed"]]
        options = {"letters": language, "target": self._target()}
        return Deal(options, content, language, deck={"words": words} if words else None)

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        name = f"{cleaned.get('letters')}_words"
        source = self.sources.get(cleaned.get(name, ""))
        if isinstance(source, QuestionSet) and self.held.among(source.questions.all()):
            self.add_error(name, ALL_IN_A_TEST)
        if not self.errors and cleaned[f"{cleaned['letters']}_words"] and not self._today.clues:
            none = gettext(
                "None of these words can be dealt. Choose other words or another language."
            )
            raise forms.ValidationError([none, *self._today.remarks()])
        return cleaned

    def minutes(self) -> int:
        return self._minutes_to(self._target())

    def _target(self) -> int:
        if (chosen := self.cleaned_data["target"]) != FITTED:
            return int(chosen)
        return max(
            (n for n in range(10, 101, 10) if self._minutes_to(n) <= FITTED_MINUTES), default=0
        )

    def _minutes_to(self, target: int) -> int:
        seats: int = self.cleaned_data["teams"]
        # The more seats share a round's cards, the more rounds it takes to reach the target.
        if self._today.clues:
            turns = max(2 * seats, target * seats * (0.09 + 0.025 * seats))
        else:
            turns = max(TURNS_A_ROUND, target * seats * (0.24 + 0.015 * seats))
        players = (self.cleaned_data[f"player{number}"] for number in range(seats))
        pace = sum(SECONDS_A_TURN["bot" if each in BOTS else "children"] for each in players)
        return 5 * math.ceil(turns * pace / seats / 60 / 5)

    def remarks(self) -> list[str]:
        found = list(self._today.remarks())
        if len(self._today.clues) > MOST_LISTED:
            said = gettext("The board takes %(most)s of these words, picked by chance.")
            found.append(said % {"most": MOST_LISTED})
        if self._today.clues and self.cleaned_data["target"] == FITTED and self._target():
            found.append(
                gettext("The game goes to %(target)s points.") % {"target": self._target()}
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

    @property
    def _rulings(self) -> Rulings:
        return Rulings(self.teacher.pk, self.cleaned_data["letters"])

    @cached_property
    def _today(self) -> TodaysWords:
        """A game's only list is its list of the day too, unless she has chosen another."""
        language = self.cleaned_data["letters"]
        source = self.sources.get(self.cleaned_data[f"{language}_words"]) or self._only()
        return todays_words(source, language, self._rulings.banned()) if source else TodaysWords()
