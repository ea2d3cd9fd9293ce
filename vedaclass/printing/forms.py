"""What every print page asks. `admin/print.html` shows the form."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from vedaclass.printing.document import PAPERS, Paper
from vedaclass.ui.downloads import attachment


class PaperForm(forms.Form):
    paper = forms.ChoiceField(
        label=_("Paper"),
        choices=[("a4", "A4"), ("letter", "Letter")],
        widget=forms.RadioSelect,
        initial="a4",
    )

    def __init__(self, chosen: dict[str, Any]) -> None:
        """Missing fields take their initial values, so that a link may name only the deck."""
        super().__init__()
        self.prepare()
        usual = {name: self.get_initial_for_field(each, name) for name, each in self.fields.items()}
        self.data, self.is_bound = usual | chosen, True

    def prepare(self) -> None:
        """Gives the fields their choices and usual values."""

    @property
    def paper_size(self) -> Paper:
        return PAPERS[self.cleaned_data["paper"]]


def download(data: bytes, file_name: str) -> HttpResponse:
    return attachment(data, "application/pdf", file_name)
