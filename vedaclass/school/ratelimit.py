"""Slowing down guesses. No request sleeps, and every server process sees the same count.

    room = guess(lambda: find_room(code), *code_allowances(request, "room"))

A right guess costs nothing and writes nothing.
"""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from django.db.models import F, Q
from django.db.models.functions import Greatest
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

from vedaclass.database import writing
from vedaclass.school.models import SpentTries

Found = TypeVar("Found")

CLOCK_SLACK_SECONDS = 5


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
