"""Slowing down guesses. No request sleeps, and every server process sees the same count.

    room = guess(lambda: find_room(code), *code_allowances(request, "room"))

A right guess costs nothing and writes nothing.
"""

import math
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from django.conf import settings
from django.db.models import F, Q
from django.db.models.functions import Greatest
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from vedaclass.database import writing
from vedaclass.school.models import SpentTries, Teacher

Found = TypeVar("Found")

CLOCK_SLACK_SECONDS = 5

FROM_ONE_PLACE = 10
FROM_ALL_STRANGERS = 50

WRONG = _("The name or the password is wrong. Check the keyboard’s language and Caps Lock.")
TOO_MANY = _("Too many wrong passwords. Wait a minute, then try again.")


@dataclass(frozen=True)
class Allowance:
    """`who` has `tries` at once, and gets one back `every` so many seconds."""

    who: str
    tries: int
    every: float

    @property
    def key(self) -> str:
        return salted_hmac("limits", self.who, algorithm="sha256").hexdigest()


class MustWait(Exception):
    def __init__(self, seconds: int) -> None:
        super().__init__(seconds)
        self.seconds = seconds

    @property
    def message(self) -> str:
        return ngettext(
            "Too many tries. Wait %(count)s second and try again.",
            "Too many tries. Wait %(count)s seconds and try again.",
            self.seconds,
        ) % {"count": self.seconds}


def device_of(request: HttpRequest) -> str:
    """A browser is told from its neighbours by the CSRF cookie that it already has."""
    return str(request.META.get("CSRF_COOKIE") or address_of(request))


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def code_allowances(request: HttpRequest, kind: str) -> tuple[Allowance, Allowance]:
    """For typed codes. One phone runs out long before the address that its class shares."""
    return (
        Allowance(f"{kind} code, device {device_of(request)}", tries=10, every=15),
        Allowance(f"{kind} code, address {address_of(request)}", tries=300, every=3),
    )


def guess(find: Callable[[], Found | None], *allowances: Allowance) -> Found | None:
    """What `find` finds; finding nothing costs a try. Raises `MustWait` without calling it."""
    check(*allowances)
    found = find()
    if found is None:
        spend(*allowances)
    return found


def check(*allowances: Allowance) -> None:
    """Raises `MustWait` unless each has a try left."""
    by_key = {allowance.key: allowance for allowance in allowances}
    now = time.time()
    waits = [
        spent.restored_at - now - (by_key[spent.key].tries - 1) * by_key[spent.key].every
        for spent in SpentTries.objects.filter(~_before_clock_change(now), key__in=by_key)
    ]
    if (wait := max(waits, default=0)) > 0:
        raise MustWait(math.ceil(wait))


def spend(*allowances: Allowance) -> None:
    """Guesses that pass `check` at the same moment are all charged, so they gain nothing."""
    now = time.time()
    with writing():
        SpentTries.objects.filter(Q(restored_at__lt=now) | _before_clock_change(now)).delete()
    with writing():
        for allowance in sorted(allowances, key=lambda allowance: allowance.key):
            _, new = SpentTries.objects.get_or_create(
                key=allowance.key, defaults={"restored_at": now + allowance.every, "spent_at": now}
            )
            if not new:
                later = Greatest(F("restored_at"), now) + allowance.every
                SpentTries.objects.filter(key=allowance.key).update(restored_at=later, spent_at=now)


def _before_clock_change(now: float) -> Q:
    """Tries made "in the future" are forgiven: the clock was set back, which no pupil can do."""
    return Q(spent_at__gt=now + CLOCK_SLACK_SECONDS)


def password_refusal(request: HttpRequest, teacher: Teacher | None, password: str) -> object | None:
    """Why this password does not let her in, or None if it does."""
    if teacher is None:
        return WRONG
    try:
        right = guess(
            lambda: teacher.check_password(password) or None,
            *_password_allowances(request, teacher),
        )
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


def _password_allowances(request: HttpRequest, teacher: Teacher) -> list[Allowance]:
    """A trusted browser and this computer have counts of their own, so pupils cannot lock her out.

    All other devices are counted by address, and together.
    """
    # A new password starts new counts, so a reset also ends a wait.
    who = f"password {teacher.password}"
    browser, address = request.get_signed_cookie(_cookie(teacher), None), address_of(request)
    from_here = Allowance(f"{who}, {browser or address}", FROM_ONE_PLACE, every=60)
    if browser or address in ("127.0.0.1", "::1"):
        return [from_here]
    return [from_here, Allowance(who, FROM_ALL_STRANGERS, every=30)]
