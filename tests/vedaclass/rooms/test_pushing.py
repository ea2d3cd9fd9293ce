import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from tests.cast import phone_in
from tests.vedaclass.rooms.visits import joins, sees, start_playing
from vedaclass.rooms import lobby, timers
from vedaclass.rooms.hub import HANG_UP, PING_SECONDS, STREAMS_FOR_A_BROWSER, Hub, Stream
from vedaclass.rooms.models import Room
from vedaclass.rooms.painting import GONE, paint
from vedaclass.rooms.registry import ACTIVITY_KINDS
from vedaclass.rooms.teams import make_teams


def hand_stream(member):
    return Stream(member.room_id, "hand", "en", member.pk, device=member.device)


def test_an_open_stream_ends_when_its_place_goes_to_another_phone(room):
    stream = hand_stream(phone_in(room).member)
    assert b"you are in" in paint(room.pk, [stream])[0]
    room.members.update(device="another")
    assert paint(room.pk, [stream]) == [GONE]


def test_an_open_stream_ends_when_its_desk_is_unpaired(room):
    paired, signed_in = (Stream(room.pk, "desk", "en", device=each) for each in ("hers", ""))
    Room.objects.update(desk_device="hers")
    assert GONE not in paint(room.pk, [paired, signed_in])
    Room.objects.update(desk_device="")
    assert [each == GONE for each in paint(room.pk, [paired, signed_in])] == [True, False]


def test_screens_of_one_audience_share_a_rendering(room, monkeypatch):
    rendered = []
    monkeypatch.setattr(lobby.Lobby, "render", lambda _, viewer: rendered.append(viewer) or "")
    paint(room.pk, [Stream(room.pk, "board", language) for language in ("en", "en", "en", "ru")])
    assert len(rendered) == 2


def test_a_browsers_oldest_stream_makes_way_and_its_neighbours_stay():
    hub = Hub()
    neighbours = [Stream(1, "hand", "en", browser=str(n)) for n in range(35)]
    own = [Stream(1, "hand", "en", browser="own") for _ in range(STREAMS_FOR_A_BROWSER + 1)]
    for stream in (*neighbours, *own):
        hub.add(stream)
    own[0].offer(b"late")
    assert own[0].newest == HANG_UP
    assert hub.streams[1] == {*neighbours, *own[1:]}
    hub.remove(own[0])


def test_only_a_quiet_stream_is_woken_for_a_ping():
    hub, quiet, busy = Hub(), Stream(1, "board", "en"), Stream(1, "desk", "en")
    hub.add(quiet)
    hub.add(busy)
    woken = []
    for second in range(1, 2 * PING_SECONDS + 1):
        busy.offer(b"%d" % (second // 3))
        busy.fresh.clear()
        hub.count_a_second()
        woken += [(each.screen, second) for each in (quiet, busy) if each.fresh.is_set()]
        quiet.fresh.clear()
    assert woken == [("board", PING_SECONDS), ("board", 2 * PING_SECONDS)]


def test_changes_are_painted_together_and_only_for_those_named():
    board, hand = Stream(1, "board", "en"), Stream(1, "hand", "en", team_id=3)
    painted = []

    async def painter(room_id, streams, loaded):
        painted.append({each.screen for each in streams})
        return [str(len(painted)).encode()] * len(streams)

    async def lesson():
        hub = Hub()
        hub.add(board)
        hub.add(hand)
        painting = asyncio.create_task(hub.keep_painting(painter))
        await hand.fresh.wait()
        hand.fresh.clear()
        for _ in range(30):
            hub.changed(1, ["team:3"])
        await hand.fresh.wait()
        painting.cancel()

    # In a thread, since a browser test may have left its event loop running in this one.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, lesson()).result()
    assert painted == [{"board", "hand"}, {"hand"}]


@pytest.mark.parametrize(
    ("meanwhile", "painted_from"),
    [
        (lambda hub: None, "the move"),
        (lambda hub: hub.changed(1), None),
        (lambda hub: hub.changed(1, ["desk"]), None),
        (lambda hub: hub.loop.call_soon(hub.add, Stream(1, "desk", "en")), None),
    ],
)
def test_a_moves_rows_are_painted_once_and_only_if_nothing_came_after(meanwhile, painted_from):
    async def lesson():
        hub, painted = Hub(), asyncio.Queue()

        async def painter(room_id, streams, loaded):
            painted.put_nowait(loaded)
            return [b""] * len(streams)

        hub.add(Stream(1, "board", "en"))
        painting = asyncio.create_task(hub.keep_painting(painter))
        await painted.get()
        hub.changed(1, loaded="the move")
        meanwhile(hub)
        assert await painted.get() == painted_from
        hub.add(Stream(1, "board", "ru"))
        assert await painted.get() is None
        painting.cancel()

    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, lesson()).result()


@pytest.fixture
def due(room, monkeypatch):
    """Makes the room due, with this as what its activity does."""

    def due(act):
        phone_in(room)
        start_playing(room)
        with room.changing():
            room.wake_in(0)
        monkeypatch.setitem(ACTIVITY_KINDS, "quiz", replace(ACTIVITY_KINDS["quiz"], on_due=act))

    return due


def test_a_timer_acts_once_though_two_saw_it_due(room, due):
    acted = []
    due(lambda activity: acted.append(activity))
    seen_by_another = Room.objects.get()
    timers.run_due()
    timers._wake(seen_by_another)
    assert len(acted) == 1


def test_a_broken_activity_is_not_tried_for_ever(room, due):
    def breaks(activity):
        activity.room.wake_in(0)
        raise ValueError

    due(breaks)
    timers.run_due()
    assert Room.objects.get().due_at is None


def test_a_timer_outlasts_a_failure_of_the_database(room, due):
    def fails(activity):
        raise OperationalError

    due(fails)
    with pytest.raises(OperationalError):
        timers.run_due()
    assert Room.objects.get().due_at is not None


@pytest.fixture
def told_of_a_join(room, monkeypatch):
    """The streams that go stale when Ян joins. None stands for all."""

    def told_of_a_join():
        told = []
        monkeypatch.setattr(Room, "announce", lambda _, only=None: told.append(only))
        joins(room, "Ян")
        [only] = told
        return only and only - {"board", "desk", f"member:{room.members.get(name='Ян').pk}"}

    return told_of_a_join


@pytest.mark.parametrize("teammates", [3, lobby.MOST_TEAMMATES + 1])
def test_a_join_repaints_only_the_phones_that_list_the_newcomer(room, told_of_a_join, teammates):
    [team] = make_teams(room, [""])
    phones = [phone_in(room, f"Гость {number}", team) for number in range(teammates)]
    before = sees(phones[0], room)
    told = told_of_a_join()
    assert told == ({f"team:{team.pk}"} if teammates == 3 else set())
    assert bool(told) == (sees(phones[0], room) != before)


@pytest.mark.parametrize(("device", "told"), [("", None), ("a phone", set())])
def test_in_play_only_a_teams_first_phone_repaints_the_rest(room, told_of_a_join, device, told):
    room.members.create(name="Гость", device=device, team=make_teams(room, [""])[0])
    start_playing(room)
    assert told_of_a_join() == told


def test_a_join_costs_the_board_no_query_for_each_name(room, owner_client):
    phone_in(room, "Гость")
    with CaptureQueriesContext(connection) as with_one:
        sees(owner_client, room, "board")
    few = len(with_one)
    for number in range(29):
        phone_in(room, f"Гость {number}")
    joins(room, "Ян")
    with CaptureQueriesContext(connection) as with_all:
        board = owner_client.get(f"/rooms/{room.pk}/board/now/")
    assert len(with_all) == few
    assert board.text.count('<li id="name-') == 31
