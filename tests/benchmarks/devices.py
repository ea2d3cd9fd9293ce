"""Phones and boards as the server meets them. Bare sockets, so that the load costs little."""

import asyncio
import zlib
from contextlib import asynccontextmanager
from time import perf_counter
from urllib.parse import urlencode

from django.utils.crypto import get_random_string

PATIENCE_SECONDS = 20
BROWSER = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36"
# The end of an event's packed blocks, then of its HTTP chunk.
EVENT_END = b"\x00\x00\xff\xff\r\n"


class Device(asyncio.Protocol):
    """A page that is open on a room's screen. `client` is the test client whose cookies it has."""

    def __init__(self, port, room, screen, client):
        self.port, self.page = port, f"/rooms/{room.pk}/{screen}/"
        token, site = get_random_string(32), f"127.0.0.1:{port}"
        cookies = {name: each.value for name, each in client.cookies.items()} | {"csrftoken": token}
        self.headers = {
            "Host": site,
            "User-Agent": BROWSER,
            "Accept-Language": "ru-RU,ru;q=0.9,en;q=0.8",
            "Accept-Encoding": "gzip, deflate",
            "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
            "Origin": f"http://{site}",
            "Referer": f"http://{site}{self.page}",
            "HX-Request": "true",
            "X-CSRFToken": token,
            "X-Screen": screen,
        }
        self.shown, self.unread, self.waiting, self.transport = b"", b"", None, None
        self.unpacker, self.packed_size = None, 0

    async def post(self, address, **data):
        """Whether it was taken. Taps are seconds apart in a lesson, so each opens a connection."""
        head = await self._send("POST", address, data)
        return head.startswith(b"HTTP/1.1 204") and b"x-stale" not in head.lower()

    async def status_of(self, method, address, **data):
        return int((await self._send(method, address, data))[9:12] or 0)

    async def _send(self, method, address, data):
        """The head of the response, or nothing if none came."""
        body = urlencode(data)
        form = {"Content-Type": "application/x-www-form-urlencoded", "Content-Length": len(body)}
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
                writer.write(self._head(method, address, form) + body.encode())
                head = await reader.readuntil(b"\r\n\r\n")
                writer.close()
        except (OSError, asyncio.IncompleteReadError):
            return b""
        return head

    def next_event(self):
        """A future of the time at which the stream next brings something to show."""
        self.waiting = asyncio.get_running_loop().create_future()
        return self.waiting

    def connection_made(self, transport):
        self.transport, self.unpacker = transport, None
        transport.write(self._head("GET", f"{self.page}stream/", {"Accept": "text/event-stream"}))

    def data_received(self, data):
        *chunks, self.unread = (self.unread + data).split(EVENT_END)
        for chunk in chunks:
            if self.unpacker is None:
                self.unpacker = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)
                chunk = chunk.partition(b"\r\n\r\n")[2]
            packed = chunk.partition(b"\r\n")[2] + EVENT_END[:-2]
            if (event := self.unpacker.decompress(packed)).startswith(b"data: "):
                self.shown, self.packed_size = event, len(packed)
                if self.waiting and not self.waiting.done():
                    self.waiting.set_result(perf_counter())

    def _head(self, method, address, more):
        lines = "".join(f"{name}: {value}\r\n" for name, value in (self.headers | more).items())
        return f"{method} {address} HTTP/1.1\r\n{lines}\r\n".encode()


@asynccontextmanager
async def streaming(devices):
    """Their streams are open, and each has had its first snapshot."""
    loop, first = asyncio.get_running_loop(), [each.next_event() for each in devices]
    try:
        for device in devices:
            await loop.create_connection(lambda device=device: device, "127.0.0.1", device.port)
        await asyncio.wait_for(asyncio.gather(*first), PATIENCE_SECONDS * 3)
        yield
    finally:
        for device in devices:
            if device.transport:
                device.transport.close()


async def to_all_screens(devices, tap):
    """Seconds from sending a tap until the last screen has it; None if it failed or missed one."""
    arrivals, began = [each.next_event() for each in devices], perf_counter()
    if not await tap:
        return None
    _, missed = await asyncio.wait(arrivals, timeout=PATIENCE_SECONDS)
    return None if missed else max(each.result() for each in arrivals) - began
