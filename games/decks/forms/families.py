"""Groups, and sequences with their three cards."""

from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.decks.forms.cards import Part, PartForm, name_field, picture_field, points_field
from games.decks.forms.doubts import rewritten
from games.decks.importer.plan import group_name
from games.decks.labels import ROLES
from games.decks.models import Card, Group, Sequence, deck_is_full, next_position
from games.rules.veda.cards import MOST_CARDS, STAGES, CardKind
from vedaclass.ui.colours import Colour

SEQUENCE_POINTS = 5


class FamilyForm(PartForm[Part]):
    colour = forms.ChoiceField(
        label=pgettext_lazy("deck", "Colour"), choices=Colour, widget=forms.RadioSelect
    )
    points = points_field()


class GroupForm(FamilyForm[Group]):
    role = forms.ChoiceField(
        label=_("Its role in the rules"),
        choices=list(ROLES.items()),
        help_text=_("Roles matter only if the deck has gravity or the freezing card."),
    )

    class Meta:
        model = Group
        fields = ["name", "colour", "points", "role"]

    def clean(self) -> None:
        # A table with points and no groups names each group by its points.
        given, language = self.cleaned_data, self.instance.deck.language
        if given.get("name") == group_name(self.initial["points"], language) and "points" in given:
            given["name"] = group_name(given["points"], language)

    def save(self, commit: bool = True) -> Group:
        # Matching goes by colour, so a group that had this one takes the one given up.
        group = self.instance
        group.deck.groups.filter(colour=group.colour).update(colour=self.initial["colour"])
        return super().save(commit)


class SequenceForm(FamilyForm[Sequence]):
    class Meta:
        model = Sequence
        fields = ["name", "colour"]

    def __init__(self, *sent: Any, **more: Any) -> None:
        super().__init__(*sent, **more)
        sequence = self.instance
        stored = {card.stage: card for card in sequence.cards.all()} if sequence.pk else {}
        self.stages = [stored.get(stage) or self._new_card(stage) for stage in STAGES]
        self.fields["points"].initial = self.stages[0].points
        for card in self.stages:
            name = name_field(gettext("Stage %(number)s") % {"number": card.stage})
            picture = picture_field()
            name.initial, picture.initial = card.name, card.picture
            self.fields |= {f"name_{card.stage}": name, f"picture_{card.stage}": picture}

    def _new_card(self, stage: int) -> Card:
        deck = self.instance.deck
        return Card(
            deck=deck,
            key=f"{self.instance.key}-{stage}",
            kind=CardKind.SEQUENCE.value,
            stage=stage,
            points=SEQUENCE_POINTS,
            position=next_position(deck.cards) + stage,
        )

    def clean(self) -> None:
        given, sequence = self.cleaned_data, self.instance
        for card in self.stages:
            picture = given.get(f"picture_{card.stage}", "")
            if picture != card.picture:
                card.picture, card.picture_description = picture, ""
            name = given.get(f"name_{card.stage}", "")
            if name and rewritten(card.name, name) and self.doubts.removes(name, card.line):
                card.line = ""
            # A stage may have been given points of its own on its card's page.
            if not card.pk or "points" in self.changed_data:
                card.points = given.get("points", 0)
            card.name, card.sequence = name, sequence
        others = sequence.deck.sequences.exclude(key=sequence.key)
        if rival := others.filter(colour=given.get("colour", "")).first():
            self.add_error("colour", gettext("“%(name)s” has this colour.") % {"name": rival.name})
        if not sequence.pk and sequence.deck.cards.count() + len(STAGES) > MOST_CARDS:
            self.add_error(None, deck_is_full())

    def save(self, commit: bool = True) -> Sequence:
        sequence = super().save(commit)
        for card in self.stages:
            card.save()
        return sequence
