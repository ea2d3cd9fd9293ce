"""The streams open in this process, and which of them are out of date.

All of it runs on the event loop but `changed`, `heard_from` and `seconds_away`, which any thread
may call.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal

from vedaclass.rooms.outages import report

Screen = Literal["board", "desk", "hand"]

RETRY_SECONDS = 1
# A quiet stream is pinged this often. Its page gives it up after 25 seconds of silence.
PING_SECONDS = 10
# Answers come in bursts, and painting after each would cost more than storing them. So a change
# for some screens only waits for a lull, or for a few ticks at most.
TICK_SECONDS = 0.15
MOST_TICKS = 6
# A browser opens six connections at most; the rest are ones that a lost Wi-Fi left behind.
STREAMS_FOR_A_BROWSER = 8
MOST_PHONES_AWAY = 20_000
HANG_UP = b": replaced\n\n"


@dataclass(eq=False)
class Stream:
    room_id: int
    screen: Screen
    language: str
    member_id: int | None = None
    team_id: int | None = None
    # The phone that was let in. Empty for a teacher who is signed in.
    device: str = ""
    # Tells one browser from another, signed in or not.
    browser: str = ""
    opened: int = field(default_factory=count().__next__)
    # Only the newest snapshot is kept, so a stalled phone delays nobody.
    newest: bytes | None = None
    fresh: asyncio.Event = field(default_factory=asyncio.Event)
    quiet_seconds: int = 0

    def is_among(self, names: Collection[str]) -> bool:
        own = (self.screen, f"team:{self.team_id}", f"member:{self.member_id}")
        return any(name in names for name in own)

    def offer(self, snapshot: bytes) -> None:
        if self.newest not in (snapshot, HANG_UP):
            self.newest = snapshot
            self.wake()

    def wake(self) -> None:
        self.quiet_seconds = 0
        self.fresh.set()


Painter = Callable[[int, list[Stream], Any], Awaitable[list[bytes]]]


class Hub:
    def __init__(self) -> None:
        self.streams: dict[int, set[Stream]] = {}
        self._stale: dict[int, set[Stream]] = {}
        # Stale rooms as a move left them. Any later change, or a new stream, drops the copy.
        self._loaded: dict[int, object] = {}
        self._gathered: dict[int, list[str]] = {}
        # When each phone was last heard of, by the monotonic clock; None while it has a stream.
        self._left_at: dict[str, float | None] = {}
        self._started_at = time.monotonic()
        self.loop: asyncio.AbstractEventLoop | None = None
        self._work = asyncio.Event()

    def add(self, stream: Stream) -> None:
        room = self.streams.setdefault(stream.room_id, set())
        room.add(stream)
        self._left_at[stream.device] = None
        own = [each for each in room if each.browser == stream.browser]
        if len(own) > STREAMS_FOR_A_BROWSER:
            oldest = min(own, key=lambda each: each.opened)
            oldest.offer(HANG_UP)
            room.remove(oldest)
        self._outdate(stream.room_id, [stream])

    def remove(self, stream: Stream) -> None:
        room = self.streams.get(stream.room_id, set())
        room.discard(stream)
        if not room:
            self.streams.pop(stream.room_id, None)
        if stream.device and all(each.device != stream.device for each in room):
            self._left_at[stream.device] = time.monotonic()
            if len(self._left_at) > MOST_PHONES_AWAY:
                del self._left_at[next(iter(self._left_at))]

    def heard_from(self, device: str) -> None:
        """A phone that polls is here too."""
        if self._left_at.get(device) is not None:
            self._left_at[device] = time.monotonic()

    def seconds_away(self, device: str, joined_seconds_ago: float = 0) -> float:
        """0 unless the phone is known to have gone."""
        # One that joined before a restart is away until it comes back.
        is_older = time.monotonic() - joined_seconds_ago < self._started_at
        left_at = self._left_at.get(device, self._started_at if is_older else None)
        return 0 if left_at is None else time.monotonic() - left_at

    def changed(
        self, room_id: int, only: Collection[str] | None = None, loaded: object = None
    ) -> None:
        if self.loop is not None and room_id in self.streams:
            self.loop.call_soon_threadsafe(self._changed, room_id, only, loaded)

    def all_changed(self) -> None:
        for room_id in list(self.streams):
            self.changed(room_id)

    def _changed(self, room_id: int, only: Collection[str] | None, loaded: object = None) -> None:
        self._loaded.pop(room_id, None)
        if only is None:
            self._outdate(room_id, list(self.streams.get(room_id, ())), loaded)
        elif room_id in self._gathered:
            self._gathered[room_id] += only
        else:
            self._gathered[room_id] = list(only)
            self._wait_for_lull(room_id, MOST_TICKS, had=0)

    def _wait_for_lull(self, room_id: int, ticks: int, had: int) -> None:
        has = len(self._gathered[room_id])
        if ticks and has > had:
            loop = asyncio.get_running_loop()
            loop.call_later(TICK_SECONDS, self._wait_for_lull, room_id, ticks - 1, has)
            return
        names, streams = set(self._gathered.pop(room_id)), self.streams.get(room_id, ())
        self._outdate(room_id, [each for each in streams if each.is_among(names)])

    def _outdate(self, room_id: int, streams: list[Stream], loaded: object = None) -> None:
        if streams:
            self._loaded[room_id] = loaded
            self._stale.setdefault(room_id, set()).update(streams)
            self._work.set()

    async def keep_pinging(self) -> None:
        """One clock for all, since a timer for each stream would be set anew by every move."""
        while True:
            await asyncio.sleep(1)
            self.count_a_second()

    def count_a_second(self) -> None:
        for room in self.streams.values():
            for stream in room:
                stream.quiet_seconds += 1
                if stream.quiet_seconds >= PING_SECONDS:
                    stream.wake()

    async def keep_painting(self, paint: Painter) -> None:
        """Rooms take turns, and changes that come while one waits are painted together."""
        self.loop = asyncio.get_running_loop()
        while await self._work.wait():
            self._work.clear()
            while self._stale:
                room_id = next(iter(self._stale))
                await self._paint(paint, room_id, list(self._stale.pop(room_id)))

    async def _paint(self, paint: Painter, room_id: int, streams: list[Stream]) -> None:
        try:
            snapshots = await paint(room_id, streams, self._loaded.pop(room_id, None))
        except Exception as error:
            report(f"Room {room_id} could not be shown", error)
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._changed, room_id, None)
            return
        for stream, snapshot in zip(streams, snapshots, strict=True):
            stream.offer(snapshot)


hub = Hub()
