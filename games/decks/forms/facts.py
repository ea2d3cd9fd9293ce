"""A card's facts. Emptying a fact's sentence removes it."""

import re
from typing import Any

from django import forms
from django.utils.text import Truncator
from django.utils.translation import get_language, gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.decks.forms.cards import CardForm, RichWords, Words
from games.decks.forms.doubts import Doubts, rewritten
from games.decks.measures import MEASURE_NAMES, UNIT_NAMES, code_of
from games.decks.models import LONGEST_FACT, Card, Fact
from quiz.numbers import parse, written

MOST_FACTS = 30
_LARGEST = 10**100


class FactForm(forms.Form):
    text = RichWords(
        label=pgettext_lazy("deck", "Fact"),
        max_length=LONGEST_FACT,
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )
    source = Words(label=pgettext_lazy("deck", "Source"), max_length=200, required=False)
    measure = Words(
        label=_("What is measured"),
        max_length=40,
        required=False,
        widget=forms.TextInput({"list": "measures"}),
    )
    value = Words(label=pgettext_lazy("deck", "Number"), max_length=120, required=False)
    unit = Words(label=pgettext_lazy("deck", "Unit"), max_length=20, required=False)
    as_of = Words(label=_("True as of"), max_length=20, required=False)
    about = forms.BooleanField(label=_("The number is approximate"), required=False)

    def clean_measure(self) -> str:
        return code_of(self.cleaned_data["measure"], MEASURE_NAMES)

    def clean_unit(self) -> str:
        return code_of(self.cleaned_data["unit"], UNIT_NAMES)

    def clean_value(self) -> float | None:
        if not (typed := self.cleaned_data["value"]):
            return None
        # In Russian a comma is always decimal.
        if get_language() != "ru" and re.fullmatch(r"[-−]?[1-9]\d{0,2},\d{3}", typed):
            typed = typed.replace(",", "")
        number = parse(typed)
        if number is None or abs(number) > _LARGEST:
            raise forms.ValidationError(gettext("Write only a number here, such as 12.5."))
        return float(number)

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("text") == "" and not self.initial and self.has_changed():
            self.add_error("text", gettext("Write the fact as a sentence."))
        if given.get("text") and given.get("value") is not None and given.get("measure") == "":
            self.add_error("measure", gettext("Say what the number measures, such as mass."))

    def check_against_old(self, doubts: Doubts) -> None:
        """Doubts the source and the number when what they describe has changed."""
        given, old = self.cleaned_data, self.initial
        if not old or not given["text"]:
            return
        reworded, renumbered = rewritten(old["text"], given["text"]), "value" in self.changed_data
        start = f" ({Truncator(given['text']).chars(40)})"
        if reworded and not renumbered and given["value"] is not None:
            number = " ".join(filter(None, map(old.get, ("measure", "value", "unit", "as_of"))))
            if doubts.removes(f"{self.fields['value'].label}{start}", number, self.prefix or ""):
                given |= {"measure": "", "value": None, "unit": "", "as_of": "", "about": False}
        if (reworded or renumbered) and "source" not in self.changed_data:
            label = f"{self.fields['source'].label}{start}"
            if doubts.removes(label, given["source"], self.prefix or ""):
                given["source"] = ""


FactForms = forms.BaseFormSet[FactForm]


def facts_form(card: Card, sent: Any) -> FactForms:
    formset = forms.formset_factory(FactForm, extra=1, max_num=MOST_FACTS, validate_max=True)
    initial = [
        {
            **vars(fact),
            "measure": str(MEASURE_NAMES.get(fact.measure, fact.measure)),
            "unit": str(UNIT_NAMES.get(fact.unit, fact.unit)),
            "value": "" if fact.value is None else written(fact.value),
        }
        for fact in (card.facts.all() if card.pk else ())
    ]
    made = formset(sent, initial=initial, prefix="facts")
    # A fact that another tab has added since was never in this form.
    del initial[made.initial_form_count() :]
    return made


def doubt_facts(card_form: CardForm, formset: FactForms) -> None:
    """Asks about outdated facts. Both forms must be valid."""
    for form in formset.initial_forms:
        form.check_against_old(card_form.doubts)
    if card_form.is_renamed:
        untouched = [form for form in formset.initial_forms if not form.has_changed()]
        said = " ".join(form.cleaned_data["text"] for form in untouched)
        if card_form.doubts.removes(pgettext_lazy("deck", "Facts"), said):
            for form in untouched:
                form.cleaned_data["text"] = ""


def save_facts(card: Card, formset: FactForms) -> None:
    card.facts.all().delete()
    given = (form.cleaned_data for form in formset if form.cleaned_data.get("text"))
    Fact.objects.bulk_create(Fact(card=card, position=n, **fact) for n, fact in enumerate(given))
