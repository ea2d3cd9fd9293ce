"""A form field for a picture. Its value is a stored picture's name, or "".

An upload is stored while the form is checked, so it is still there when another field has an
error. The form needs `enctype="multipart/form-data"`, and `is_valid()` before `writing()`.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from vedaclass.pictures.store import is_stored
from vedaclass.pictures.uploads import ACCEPTED, BadPicture, keep_upload
from vedaclass.ui.versions import Picture


@dataclass(frozen=True)
class _Sent:
    upload: Any
    kept: str


class PictureInput(forms.Widget):
    needs_multipart_form = True

    def value_from_datadict(
        self, data: Mapping[str, Any], files: Mapping[str, Any], name: str
    ) -> _Sent:
        kept = "" if data.get(f"{name}-clear") else data.get(f"{name}-kept", "")
        return _Sent(files.get(name), kept if is_stored(kept) else "")

    def value_omitted_from_data(
        self, data: Mapping[str, Any], files: Mapping[str, Any], name: str
    ) -> bool:
        return name not in files and f"{name}-kept" not in data

    def use_required_attribute(self, initial: Any) -> bool:
        return False

    def render(
        self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None
    ) -> SafeString:
        chooser = forms.FileInput({"accept": ACCEPTED, **self.attrs}).render(name, None, attrs)
        context = {"name": name, "picture": value or "", "chooser": chooser}
        return render_to_string("admin/picture_input.html", context)


class PictureField(forms.Field):
    widget = PictureInput

    def __init__(self, *, square: bool = False, required: bool = False, **more: Any) -> None:
        super().__init__(required=required, **more)
        self.square = square

    def to_python(self, value: Any) -> str:
        if not isinstance(value, _Sent):
            return str(value or "")
        upload = value.upload
        if upload is None:
            return value.kept
        # Django asks several times: to check, to compare and to draw.
        if not hasattr(upload, "outcome"):
            try:
                upload.outcome = keep_upload(upload, upload.name, square=self.square)
            except BadPicture as refusal:
                upload.outcome = refusal
        if isinstance(upload.outcome, BadPicture):
            raise upload.outcome
        return str(upload.outcome)

    def prepare_value(self, value: Any) -> Picture:
        return Picture(value or "")

    def bound_data(self, data: Any, initial: Any) -> Any:
        with suppress(BadPicture):
            return self.to_python(data)
        return data.kept
