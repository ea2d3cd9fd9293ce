"""The site: streams on the event loop, and all else as ordinary Django on a few threads."""

from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from vedaclass.install.request_bodies import WholeBodies
from vedaclass.rooms.stream import WithStreams

THREADS = 4
# A response waits here for a phone that has stopped reading, and not on a thread. A file goes in
# blocks of 4 KB, so this holds any picture or script.
WAITING_BLOCKS = 1024


def build() -> Any:
    pages = WSGIMiddleware(cast(Any, get_wsgi_application()), THREADS, WAITING_BLOCKS)
    return WithStreams(WholeBodies(cast(Any, pages)))
