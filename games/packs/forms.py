from typing import Any

from django import forms
from django.db.models import Q
from django.utils.text import capfirst
from django.utils.translation import gettext

from games.decks.models import Deck
from games.packs.materials import MATERIALS
from vedaclass.school.models import Teacher
from vedaclass.ui.params import number_in


class _Ticked(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def clean(self, value: Any) -> Any:
        # Django would hand SQLite a key that is too large for it.
        return super().clean([number_in(each) for each in value or ()])


class PackForm(forms.Form):
    """Ready-made materials are not offered: every installation has them."""

    def __init__(self, sent: Any, *, teacher: Teacher, deck: Deck | None) -> None:
        super().__init__(sent, initial={"decks": [deck] if deck else []})
        # These go with their decks.
        of_decks = Deck.objects.visible_to(teacher).exclude(question_set=None)
        also = {"decks": Q(pk=deck.pk)} if deck else {}
        for key, material in MATERIALS.items():
            listed = (Q(archived=False) & ~Q(owner=None)) | also.get(key, Q())
            items = material.MODEL.objects.visible_to(teacher).filter(listed)
            if key == "question_sets":
                items = items.exclude(pk__in=of_decks.values("question_set"))
            self.fields[key] = _Ticked(
                items,
                label=capfirst(material.MODEL._meta.verbose_name_plural),
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    def clean(self) -> None:
        if not self.errors and not any(self.cleaned_data.values()):
            raise forms.ValidationError(gettext("Tick what should go into the pack."))
