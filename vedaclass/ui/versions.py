"""Notices that a save would undo one made since its page was opened, as in another tab.

    version = Version(request, lambda: described(CardForm(instance=Card.objects.get(pk=pk))))
    if form.is_valid():
        with writing():
            if not version.clashes(described(form)):
                form.save()
                return redirect(...)
    return render(request, ..., {"form": form, "version": version})

The form's template includes `ui/version.html` at its top. After a clash that shows both
versions, the form still holds what she typed, and saving again stores it.
"""

import hashlib
from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils import translation

# What a teacher would see, by label.
Description = Mapping[str, str]


class Picture(str):
    """A stored picture's name in a description, to be shown as the picture."""

    is_picture = True


class Version:
    def __init__(self, request: HttpRequest, stored: Callable[[], Description]) -> None:
        """`stored` must read the database anew each time."""
        self._stored = stored
        self.seen = request.POST.get("version") or self._digest()
        # For each part that differs: its label, what is stored, and what she typed.
        self.differences: list[tuple[str, str, str]] = []

    def clashes(self, typed: Description) -> bool:
        """Whether saving would undo another save. Call it in `writing()`."""
        if (now := self._digest()) == self.seen:
            return False
        self.seen, self.differences = now, differences(self._stored(), typed)
        return bool(self.differences)

    def _digest(self) -> str:
        # Switching the interface's language is no change.
        with translation.override("en"):
            return hashlib.sha256(repr(dict(self._stored())).encode()).hexdigest()[:20]


def differences(one: Description, other: Description) -> list[tuple[str, str, str]]:
    rows = ((label, one.get(label, ""), other.get(label, "")) for label in {**one, **other})
    return [row for row in rows if row[1] != row[2]]


def described(*shown: forms.BaseForm) -> Description:
    """The forms' values by label. A repeated label is numbered."""
    description: dict[str, str] = {}
    for field in (field for form in shown for field in form.visible_fields()):
        label = str(field.label)
        labels = (label if number == 1 else f"{label} ({number})" for number in count(1))
        description[next(each for each in labels if each not in description)] = _text_of(field)
    return description


def _text_of(field: forms.BoundField) -> str:
    value: Any = field.value()
    if isinstance(value, Picture):
        return value
    if isinstance(field.field, forms.BooleanField):
        return translation.gettext("Yes") if value else translation.gettext("No")
    names = {str(key): str(name) for key, name in getattr(field.field, "choices", ())}
    values = value if isinstance(value, list | tuple) else ["" if value is None else value]
    return (
        ", ".join(names.get(str(each), str(each)) for each in values).replace("\r\n", "\n").strip()
    )
