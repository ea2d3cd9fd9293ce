"""Limits on guessing a teacher's password, which pupils cannot turn against her.

A browser in which she has signed in, and the computer that runs VedaClass, each have a count of
their own. All other devices are counted by address, and together.
"""

import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from vedaclass.school.models import Teacher
from vedaclass.school.ratelimit import Allowance, MustWait, address_of, guess

FROM_ONE_PLACE = 10
FROM_ALL_STRANGERS = 50

WRONG = _("The name or the password is wrong. Check the keyboard’s language and Caps Lock.")
TOO_MANY = _("Too many wrong passwords. Wait a minute, then try again.")


def refusal_of(request: HttpRequest, teacher: Teacher | None, password: str) -> object | None:
    """Why this password does not let her in, or None if it does."""
    if teacher is None:
        return WRONG
    try:
        right = guess(lambda: teacher.check_password(password) or None, *_tries(request, teacher))
    except MustWait:
        return TOO_MANY
    if right and not teacher.is_active:
        return _("This account is switched off. Ask the teacher who invited you.")
    return None if right else WRONG


def trust_browser(response: HttpResponse, teacher: Teacher) -> None:
    response.set_signed_cookie(
        _cookie(teacher),
        secrets.token_hex(8),
        max_age=settings.TEACHER_SESSION_AGE,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )


def _cookie(teacher: Teacher) -> str:
    return f"known-{teacher.pk}"


def _tries(request: HttpRequest, teacher: Teacher) -> list[Allowance]:
    # A new password starts new counts, so a reset also ends a wait.
    hers = f"password {teacher.password}"
    browser, address = request.get_signed_cookie(_cookie(teacher), None), address_of(request)
    from_here = Allowance(f"{hers}, {browser or address}", FROM_ONE_PLACE, every=60)
    if browser or address in ("127.0.0.1", "::1"):
        return [from_here]
    return [from_here, Allowance(hers, FROM_ALL_STRANGERS, every=30)]
