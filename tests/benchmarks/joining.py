"""What one more phone costs the server, from the list of names to its first snapshot."""

import asyncio
import secrets
from contextlib import AsyncExitStack

import psutil
from django.test import Client

from tests.benchmarks.devices import Device, streaming
from tests.benchmarks.playing import TEAMS, devices_in, room_with_phones
from vedaclass.rooms import teams
from vedaclass.rooms.access import DEVICE_COOKIE
from vedaclass.rooms.codes import room_key

# Longer than the hub waits for a lull, so that each join is painted by itself.
BETWEEN_JOINS_SECONDS = 0.35


class Gathering:
    """A lobby with teams, its board and phones open, and `joins` more names on the class list."""

    def __init__(self, port, present, joins):
        room, clients = room_with_phones(present)
        with room.changing():
            teams.split(room, TEAMS)
        self.board, self.phones = devices_in(port, room, clients)
        self.door, self.late = f"/join/{room_key(room)}/", []
        for number in range(joins):
            pupil, client = room.school_class.pupils.create(name=f"Новичок {number}"), Client()
            client.cookies[DEVICE_COOKIE] = secrets.token_urlsafe()
            self.late.append((pupil.pk, Device(port, room, "hand", client)))

    async def join(self, streams):
        pupil, phone = self.late.pop()
        shown = self.board.next_event()
        assert await phone.status_of("GET", self.door) == 200
        assert await phone.status_of("POST", self.door, pick=f"p{pupil}") == 302
        assert await phone.status_of("GET", phone.page) == 200
        await streams.enter_async_context(streaming([phone]))
        await asyncio.wait_for(shown, 20)
        await asyncio.sleep(BETWEEN_JOINS_SECONDS)


def milliseconds_a_join(server, sizes, joins):
    """The server's processor time for each size of room. The rooms take turns."""
    # The first join in each warms the server up, and is not counted.
    rooms = [Gathering(server.port, size, joins + 1) for size in sizes]
    process = psutil.Process(server.process.pid)

    async def gather():
        spent = [0.0] * len(rooms)
        async with AsyncExitStack() as streams:
            for room in rooms:
                await streams.enter_async_context(streaming([room.board, *room.phones]))
                await room.join(streams)
            for _ in range(joins):
                for number, room in enumerate(rooms):
                    before = sum(process.cpu_times()[:2])
                    await room.join(streams)
                    spent[number] += sum(process.cpu_times()[:2]) - before
        return [round(1000 * seconds / joins, 1) for seconds in spent]

    return asyncio.run(gather())
