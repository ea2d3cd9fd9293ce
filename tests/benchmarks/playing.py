"""Rooms with children in them, and stored games whose moves bots have worked out beforehand."""

import re
import secrets
from collections import deque
from unittest import mock

from django.utils import translation

from games.engine.bots import Level
from games.engine.simulation import play_out
from games.tables.host import hosts
from games.tables.session import GameSession, changing
from tests.benchmarks.devices import Device, to_all_screens
from tests.cast import client_of, make_class, phone_in
from vedaclass.rooms.models import Room
from vedaclass.school.models import Teacher

TEAMS = 5
_PHASE = re.compile(rb'data-phase="([a-z-]+)"')
_SEEN = re.compile(rb'name="seen" value="([0-9]+)"')


def new_teacher():
    return Teacher.objects.create_user(secrets.token_hex(8))


def room_with_phones(count):
    """A teacher's room, and a test client for each pupil of her class."""
    teacher = new_teacher()
    school_class = make_class(teacher, [f"Ученик {number}" for number in range(count)])
    room = Room.open(teacher, school_class)
    return room, [phone_in(room, each.name, pupil=each) for each in school_class.pupils.all()]


def devices_in(port, room, phones):
    board = Device(port, room, "board", client_of(room.teacher))
    return board, [Device(port, room, "hand", phone) for phone in phones]


def open_table(game, seed, teacher, room=None, **choices):
    with (
        translation.override("ru"),
        mock.patch("games.tables.setup.secrets", randbits=lambda _: seed, randbelow=lambda _: 0),
    ):
        form = hosts()[game].form.usual(hosts()[game], teacher, room, **choices)
        assert form.is_valid(), form.errors
        return form.open_table()


def whole_game(table, level):
    position = GameSession(table).position
    levels, wordbook = [level] * position.setup.seats, table.host.wordbook(position)
    return play_out(position.game, position.setup, levels, wordbook).record.moves


def store(table, moves):
    with changing(table, None) as sitting:
        for move in moves:
            sitting.play(move)


class LateGame:
    """A game on a board and its phones, `moves` short of its last move."""

    game, choices = "", {}

    def __init__(self, port, screens, seed, moves):
        self.room, phones = room_with_phones(screens - 1)
        self.table = open_table(
            self.game, seed, self.room.teacher, self.room, teams=TEAMS, **self.choices
        )
        script = whole_game(self.table, Level.EASY)[:-1]
        assert len(script) > moves
        store(self.table, script[:-moves])
        self.script, self.moves_stored = deque(script[-moves:]), len(script) - moves
        self.board, self.phones = devices_in(port, self.room, phones)
        self.screens = [self.board, *self.phones]
        seats = dict(self.table.seats.values_list("team", "number"))
        teams = self.room.members.values_list("team", flat=True)
        self.movers = {seats[team]: phone for team, phone in zip(teams, self.phones, strict=True)}

    async def move(self):
        """Seconds until every screen has the next move, or None if it was lost."""
        self.moves_stored += 1
        return await self._tap(self.board, "move", move=self.script.popleft())

    def moves_missing(self):
        return abs(self.moves_stored - self.table.moves.count())

    async def _tap(self, device, address, **data):
        seen = int(_SEEN.search(self.board.shown)[1])
        tap = device.post(f"/tables/{self.table.pk}/{address}/", seen=seen, **data)
        seconds = await to_all_screens(self.screens, tap)
        # A phone that has no button just now names no revision.
        revisions = {int(found[1]) for each in self.screens if (found := _SEEN.search(each.shown))}
        return seconds if revisions == {seen + 1} else None


class LateUno(LateGame):
    game = "uno"


class LateUnderwood(LateGame):
    game, choices = "underwood", {"target": 100}


class LateVeda(LateGame):
    game, choices = "veda", {"cards": 81, "briefing": False}

    async def move(self):
        while (phase := _PHASE.search(self.board.shown)[1]) in (b"looked", b"look-away"):
            if await self._tap(self.board, "veda/go-on") is None:
                return None
        move = self.script.popleft()
        seat, verb, *rest = move.split()
        mover = self.movers.get(int(seat), self.board)
        self.moves_stored += 1
        if verb in ("right", "wrong"):
            return await self._tap(self.board, "veda/mark", right="yes" * (verb == "right"))
        if verb in ("open", "look") and phase != b"lingering":
            return await self._tap(mover, "veda/pick", cell=rest[0])
        return await self._tap(mover, "move", move=move)
