"""A request gets a thread only once its body has come, so a stalled phone holds up nobody."""

import asyncio
from tempfile import SpooledTemporaryFile
from typing import IO

from django.conf import settings

from vedaclass.rooms.stream import Application, Message, Receive, Send, refuse
from vedaclass.system.addresses import is_this_computer
from vedaclass.system.uploads import LARGEST

SILENCE_SECONDS = 60
CHUNK = 2**16


class WholeBodies:
    def __init__(self, pages: Application) -> None:
        self.pages = pages

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        length = int(dict(scope.get("headers", ())).get(b"content-length", 0))
        # Django reads more than LARGEST only from the first teacher, as a backup.
        if not length or length > LARGEST:
            return await self.pages(scope, receive, send)
        # Pupils upload nothing, so a phone cannot fill the laptop's disk.
        may_upload = settings.PUBLIC_URL or is_this_computer(scope["client"][0], scope["server"][0])
        if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not may_upload:
            return await refuse(send, 413)
        with SpooledTemporaryFile(CHUNK) as body:
            failure = None
            try:
                if not await _receive_into(body, receive):
                    return None
            except TimeoutError:
                return await refuse(send, 408)
            except OSError as error:
                failure = error

            async def replay() -> Message:
                # Raised inside Django, a full disk gets its own page.
                if failure:
                    raise failure
                chunk = body.read(CHUNK)
                return {"type": "http.request", "body": chunk, "more_body": body.tell() < length}

            return await self.pages(scope, replay, send)


async def _receive_into(body: IO[bytes], receive: Receive) -> bool:
    """False if the sender hung up before the end."""
    while True:
        async with asyncio.timeout(SILENCE_SECONDS):
            message = await receive()
        if message["type"] == "http.disconnect":
            return False
        body.write(message.get("body", b""))
        if not message.get("more_body"):
            body.seek(0)
            return True
