"""Imports, PDFs and photos take turns, so they never hold more than two of the four threads."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext

from vedaclass.ui.notices import notice

Rest = ParamSpec("Rest")

# One works and one waits: a longer queue would hold the threads just as the work does.
_admitted = threading.BoundedSemaphore(2)
_working = threading.Lock()
_this_thread = threading.local()


class Busy(Exception):
    def __str__(self) -> str:
        return gettext("VedaClass is busy with other files. Try again in a few seconds.")


@contextmanager
def heavy_work() -> Iterator[None]:
    """Raises `Busy` at once when the queue is full. May be nested; never enter it while writing."""
    if getattr(_this_thread, "working", False):
        yield
        return
    if not _admitted.acquire(blocking=False):
        raise Busy
    try:
        with _working:
            _this_thread.working = True
            yield
    finally:
        _this_thread.working = False
        _admitted.release()


def heavy_view(
    view: Callable[Concatenate[HttpRequest, Rest], HttpResponseBase],
) -> Callable[Concatenate[HttpRequest, Rest], HttpResponseBase]:
    """For a view with nothing typed to lose, such as a download. Put it under the access check."""

    @wraps(view)
    def in_turn(
        request: HttpRequest, /, *args: Rest.args, **named: Rest.kwargs
    ) -> HttpResponseBase:
        try:
            with heavy_work():
                return view(request, *args, **named)
        except Busy as busy:
            if request.headers.get("HX-Request"):
                return notice(busy, 503)
            response = render(request, "admin/busy.html", {"reason": busy}, status=503)
            response["Retry-After"] = "5"
            return response

    return in_turn
