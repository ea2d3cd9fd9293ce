"""Server-sent events as raw ASGI: an open stream holds no thread and no database connection."""

import asyncio
import io
import re
from collections.abc import Awaitable, Callable, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

from django.contrib.sessions.middleware import SessionMiddleware
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.db import OperationalError, close_old_connections
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import get_language_from_request

from vedaclass.rooms import gzip_stream
from vedaclass.rooms.access import device_of, owns_room, viewer_or_404
from vedaclass.rooms.hub import HANG_UP, Screen, Stream, hub
from vedaclass.rooms.models import Room
from vedaclass.rooms.outages import report
from vedaclass.rooms.painting import GONE, paint
from vedaclass.rooms.relay import relaying
from vedaclass.rooms.retention import forget_now_and_then
from vedaclass.rooms.signals import ticking
from vedaclass.rooms.timers import run_due
from vedaclass.school.middleware import TeacherMiddleware

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]
Knock = Callable[[], Awaitable[Stream | None]]
Result = TypeVar("Result")

PATH = re.compile(r"/rooms/([0-9]{1,15})/(board|desk|hand)/stream/")
PING = b"event: ping\ndata:\n\n"
SESSION_CHECK_SECONDS = 10
DUE_CHECK_SECONDS = 0.2
HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
]


class Worker:
    """One thread with a lasting database connection."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)

    async def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        def connected() -> Result:
            close_old_connections()
            return work(*arguments)

        return await asyncio.get_running_loop().run_in_executor(self._thread, connected)


class WithStreams:
    def __init__(self, pages: Application) -> None:
        self.pages = pages
        self.doorman, self.painter, self.timer = map(Worker, ("doorman", "painter", "timer"))

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope["type"] == "http" and (path := PATH.fullmatch(scope["path"])):
            knock = partial(self.doorman.run, admit, scope, int(path[1]), cast(Screen, path[2]))
            try:
                stream = await knock()
            except OperationalError as error:
                report("A screen could not be let in", error)
                await refuse(send, 503)
            else:
                packer = gzip_stream.packer_for(scope["headers"])
                await (
                    _serve(stream, knock, packer, receive, send) if stream else refuse(send, 404)
                )
        else:
            await self.pages(scope, receive, send)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        painting = hub.keep_painting(partial(self.painter.run, paint))
        chores = painting, hub.keep_pinging(), self._keep_time()
        tasks = [asyncio.create_task(chore) for chore in chores]
        with relaying():
            await send({"type": "lifespan.startup.complete"})
            await receive()
        for task in tasks:
            task.cancel()
        await send({"type": "lifespan.shutdown.complete"})

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(DUE_CHECK_SECONDS)
            try:
                await self.timer.run(_do_what_is_due)
            except Exception as error:
                report("The timers could not be checked", error)
                await asyncio.sleep(1)


def _do_what_is_due() -> None:
    forget_now_and_then()
    run_due()
    ticking.send(None)


def admit(scope: Message, room_id: int, screen: Screen) -> Stream | None:
    """A stream follows the same rule as its page."""
    request = ASGIRequest(scope, io.BytesIO())
    for middleware in (SessionMiddleware, TeacherMiddleware):
        middleware(lambda _: HttpResponse()).process_request(request)
    try:
        request.get_host()
        room = get_object_or_404(Room, pk=room_id)
        viewer = viewer_or_404(request, room, screen)
    except (Http404, DisallowedHost):
        return None
    member_id = viewer.member.pk if viewer.member else None
    device = "" if viewer.is_teacher and owns_room(request, room) else device_of(request)
    browser = device or request.session.session_key or ""
    language = get_language_from_request(request)
    return Stream(room_id, screen, language, member_id, viewer.team_id, device, browser)


async def refuse(send: Send, status: int) -> None:
    await send({"type": "http.response.start", "status": status, "headers": []})
    await send({"type": "http.response.body", "body": b""})


async def _serve(
    stream: Stream, knock: Knock, packer: gzip_stream.Packer | None, receive: Receive, send: Send
) -> None:
    headers = [*HEADERS, (b"content-encoding", b"gzip")] if packer else HEADERS
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    hub.add(stream)
    tasks = [asyncio.create_task(_feed(stream, send, packer))]
    # A phone's place is checked at every painting. A session would cost too many queries there.
    if not stream.device:
        tasks.append(asyncio.create_task(_end_with_session(stream, knock)))
    try:
        while (await receive())["type"] != "http.disconnect":
            pass
    finally:
        for task in tasks:
            task.cancel()
        hub.remove(stream)


async def _end_with_session(stream: Stream, knock: Knock) -> None:
    """She may sign out, get a new password or be switched off while her board is open."""
    while True:
        await asyncio.sleep(SESSION_CHECK_SECONDS)
        with suppress(OperationalError):
            if await knock() is None:
                stream.offer(GONE)


async def _feed(stream: Stream, send: Send, packer: gzip_stream.Packer | None) -> None:
    more, sent = True, None
    while more:
        await stream.fresh.wait()
        stream.fresh.clear()
        # Woken with nothing new, it has been quiet for too long: see `Hub.keep_pinging`.
        body = PING if stream.newest is sent else stream.newest or PING
        more, sent = body not in (GONE, HANG_UP), stream.newest
        body = packer.pack(body, last=not more) if packer else body
        await send({"type": "http.response.body", "body": body, "more_body": more})
