"""The forms of pairs, and of cards that have points of their own."""

from functools import cached_property
from typing import Any, TypeVar

from django import forms
from django.core.validators import MaxLengthValidator
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.decks.duplicates import Faces, tidy
from games.decks.forms.doubts import Doubts, rewritten
from games.decks.models import (
    LONGEST_CARD_NAME,
    LONGEST_FACT,
    LONGEST_TWIN_NAME,
    Card,
    DeckPart,
    Group,
)
from games.rules.veda.cards import POINTS
from quiz.faults import is_longer
from vedaclass.pictures.fields import PictureField
from vedaclass.richfield.validators import validate_rich
from vedaclass.richtext.parsing import is_rich
from vedaclass.richtext.text import readable

Part = TypeVar("Part", bound=DeckPart)


class Words(forms.CharField):
    def to_python(self, value: Any) -> str:
        # A no-break space keeps a number with its unit.
        return "\xa0".join(filter(None, map(tidy, str(value or "").split("\xa0"))))


class RichWords(Words):
    """A line on a card, with formulas and emphasis. The card's picture has a field of its own."""

    def __init__(self, *, max_length: int, **more: Any) -> None:
        super().__init__(**more)
        self.most = max_length

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"data-rich": "short"}

    def validate(self, value: str) -> None:
        super().validate(value)
        validate_rich(value)
        if not is_rich(value):
            MaxLengthValidator(self.most)(value)
        elif is_longer(value, self.most):
            text = gettext("With its formulas and formatting, this is too long for a card.")
            raise forms.ValidationError(text)


def name_field(label: Any = None, kind: type[Words] = RichWords) -> Words:
    return kind(label=label or pgettext_lazy("deck", "Name"), max_length=LONGEST_CARD_NAME)


def points_field() -> forms.IntegerField:
    label = pgettext_lazy("deck", "Points for a card")
    return forms.IntegerField(label=label, min_value=0, max_value=POINTS[-1])


def picture_field() -> PictureField:
    return PictureField(label=pgettext_lazy("deck", "Picture"), square=True)


class PartForm(forms.ModelForm[Part]):
    name = name_field(kind=Words)

    @cached_property
    def doubts(self) -> Doubts:
        return Doubts(self.data)


class CardForm(PartForm[Card]):
    name = name_field()
    picture = picture_field()
    picture_description = Words(
        label=_("What the picture looks like"),
        help_text=_("For those who cannot see it. Leave out the name: it may be the answer."),
        max_length=LONGEST_FACT,
        required=False,
    )
    line = RichWords(
        label=_("One line for a five-year-old"), max_length=LONGEST_FACT, required=False
    )

    class Meta:
        model = Card
        fields = ["name", "picture", "picture_description", "line"]

    @property
    def is_renamed(self) -> bool:
        return rewritten(self.initial.get("name"), self.cleaned_data.get("name"))

    def clean(self) -> None:
        if self.is_renamed:
            self.doubt("line")
        if self.cleaned_data.get("picture") != self.initial.get("picture"):
            self.doubt("picture_description")

    def doubt(self, name: str) -> None:
        """Asks whether an unchanged field is still true, and empties it if not."""
        text = self.cleaned_data.get(name, "")
        untouched = text.split() == self.initial.get(name, "").split()
        if untouched and self.doubts.removes(self.fields[name].label, text):
            self.cleaned_data[name] = ""


class SpecialCardForm(CardForm):
    points = points_field()
    line = RichWords(
        label=_("One sentence that explains it"), max_length=LONGEST_FACT, required=False
    )

    class Meta(CardForm.Meta):
        fields = [*CardForm.Meta.fields, "points"]


class PairForm(CardForm):
    group = forms.ModelChoiceField(
        Group.objects.none(), label=pgettext_lazy("deck", "Group"), empty_label=None
    )
    picture_only = forms.BooleanField(
        label=_("Picture and word: one copy shows only the picture"), required=False
    )
    twin_name = RichWords(
        label=_("Text on the second copy"),
        help_text=_("A meaning, a translation or an answer. Leave it empty for two copies alike."),
        max_length=LONGEST_TWIN_NAME,
        required=False,
    )
    twin_picture = PictureField(label=_("Picture on the second copy"), square=True)

    class Meta(CardForm.Meta):
        fields = [
            *("name", "group", "picture", "picture_description", "picture_only"),
            *("twin_name", "twin_picture", "line"),
        ]

    def __init__(self, *sent: Any, **more: Any) -> None:
        super().__init__(*sent, **more)
        card = self.instance
        groups: Any = self.fields["group"]
        groups.queryset = card.deck.groups.all()
        # The word follows the name, until she types another.
        if card.picture_only and card.twin_name == card.name:
            self.initial["twin_name"] = ""

    def clean(self) -> None:
        super().clean()
        if self.is_renamed:
            self.doubt("twin_name")
        given = self.cleaned_data
        given["picture_only"] = bool(given.get("picture_only") and given.get("picture"))
        if given["picture_only"] and not given.get("twin_name") and not given.get("twin_picture"):
            given["twin_name"] = given.get("name", "")
        others = self.instance.deck.cards.exclude(pk=self.instance.pk or 0)
        if rival := Faces(others).rival_of(given):
            text = gettext(
                "One of these copies would look like one of “%(rival)s”, "
                "and the class could not tell which is the pair."
            )
            raise forms.ValidationError(text % {"rival": readable(str(rival))})
