from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.password_validation import CommonPasswordValidator
from django.core.exceptions import ValidationError
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from vedaclass.language.letters import in_other_layout, visible
from vedaclass.school.models import Teacher
from vedaclass.school.ratelimit import WRONG
from vedaclass.school.teachers.accounts import name_key, teacher_named

LONGEST_NAME = 80
SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 200

_common: Any = SimpleLazyObject(CommonPasswordValidator)


def password_field(label: Any, autocomplete: str, **more: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete}, render_value=True)
    return forms.CharField(
        label=label, widget=widget, strip=False, max_length=LONGEST_PASSWORD, **more
    )


class SignInForm(forms.Form):
    name = forms.CharField(
        label=pgettext_lazy("teacher", "Your name"),
        max_length=150,
        widget=forms.TextInput({"autocomplete": "username", "autofocus": True}),
    )
    password = password_field(_("Password"), "current-password")


class AccountForm(forms.Form):
    def __init__(self, teacher: Teacher, *args: Any, **more: Any) -> None:
        super().__init__(*args, **more)
        self.teacher = teacher


class NameForm(AccountForm):
    name = forms.CharField(
        label=pgettext_lazy("teacher", "Your name"),
        help_text=_("You will sign in with it. Capitals and spaces do not matter."),
        max_length=LONGEST_NAME,
        widget=forms.TextInput({"autocomplete": "username"}),
    )

    def clean_name(self) -> str:
        name = " ".join(visible(self.cleaned_data["name"]).split())
        if not name_key(name):
            raise ValidationError(pgettext_lazy("teacher", "Type a name."))
        if teacher_named(name) not in (None, self.teacher):
            raise ValidationError(_("Another teacher has this name. Add a surname or an initial."))
        return name


class InvitationForm(NameForm):
    name = forms.CharField(
        label=_("Colleague’s name"),
        max_length=LONGEST_NAME,
        widget=forms.TextInput({"autocomplete": "off"}),
    )

    def invite(self) -> Teacher:
        self.teacher.username = self.cleaned_data["name"]
        self.teacher.set_unusable_password()
        self.teacher.save()
        return self.teacher


class ProfileForm(NameForm):
    language = forms.ChoiceField(
        label=_("Language"), choices=settings.LANGUAGES, widget=forms.RadioSelect
    )
    field_order = ["language", "name"]

    def fill_in(self) -> None:
        self.teacher.username = self.cleaned_data["name"]
        self.teacher.language = self.cleaned_data["language"]


class PasswordForm(AccountForm):
    password = password_field(
        _("New password"),
        "new-password",
        help_text=_(
            "At least 8 characters. Two or three words that pupils will not guess will do."
        ),
    )
    again = password_field(_("The password again"), "new-password")

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if len(password) < SHORTEST_PASSWORD:
            raise ValidationError(_("This is too short. Use at least 8 characters."))
        spellings = {password.lower().strip(), in_other_layout(password).lower()} - {""}
        is_her_name = name_key(password) == name_key(self.data.get("name", self.teacher.username))
        if is_her_name or len(set(password)) < 3 or spellings & _common.passwords:
            raise ValidationError(_("Pupils would guess this one. Choose another."))
        return password

    def clean_again(self) -> str:
        again: str = self.cleaned_data["again"]
        if again != self.cleaned_data.get("password", again):
            raise ValidationError(_("The two passwords differ. Check the keyboard’s language."))
        return again


class WelcomeForm(ProfileForm, PasswordForm):
    field_order = ["language", "name", "password", "again"]

    def __init__(self, *args: Any, **more: Any) -> None:
        super().__init__(*args, **more)
        # The page changes language as soon as she picks one.
        switch = {"hx-post": "/language/", "hx-params": "language", "hx-swap": "none"}
        self.fields["language"].widget.attrs.update(switch)


class NewPasswordForm(PasswordForm):
    current = password_field(_("Current password"), "current-password")
    field_order = ["current", "password", "again"]

    def refuse_current(self, refusal: object) -> None:
        wrong = _("This is not your password. Check the keyboard’s language and Caps Lock.")
        self.add_error("current", str(wrong if refusal is WRONG else refusal))
