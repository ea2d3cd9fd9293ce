"""PostgreSQL cannot store the null character, which a paste may bring along unseen."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, QueryDict
from django.utils.deprecation import MiddlewareMixin


class DropNullCharacters(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_: Any) -> None:
        request.GET = _without_nulls(request.GET)
        # Such a view chooses where its upload goes before the form is read.
        if not getattr(view, "csrf_exempt", False):
            request.POST = _without_nulls(request.POST)


def _without_nulls(sent: QueryDict) -> Any:
    if not any("\0" in value for _, values in sent.lists() for value in values):
        return sent
    clean = sent.copy()
    for name, values in sent.lists():
        clean.setlist(name, [value.replace("\0", "") for value in values])
    return clean
