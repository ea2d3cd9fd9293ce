"""Streams bypass Django's routes, so they are walked on the real server."""

import re
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest

from tests.cast import client_of, make_teacher, phone_in
from tests.site.routes.rooms import SCREENS
from tests.site.routes.visitors import ANYONE
from tests.site.school import COLLEAGUES, MARKUP, School
from vedaclass.rooms.models import Room
from vedaclass.school.models import Teacher

STATIC = re.compile(r"/static/(v\w{10}/)?")


@contextmanager
def listening(server, client, room, screen, method="GET", **headers):
    cookies = "; ".join(f"{name}={each.value}" for name, each in client.cookies.items())
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection:
        address = f"/rooms/{room.pk}/{screen}/stream/"
        connection.request(method, address, headers={"Cookie": cookies, **headers})
        with connection.getresponse() as response:
            yield response


def next_event(response):
    while (line := response.readline().decode()) in ("\n", "event: ping\n", "data:\n"):
        pass
    return line.strip()


def test_a_stream_lets_in_whom_its_page_does_and_sends_the_same(server):
    school, colleague = School(), make_teacher(COLLEAGUES)
    neighbour = phone_in(next_door := Room.open(colleague))
    Room.objects.filter(pk=next_door.pk).update(desk_device=neighbour.member.device)
    visitors = school.visitors() | {"colleague": client_of(colleague), "neighbour": neighbour}
    assert set(visitors) == ANYONE
    room = school.lobby
    for screen, rule in SCREENS.items():
        for who, client in visitors.items():
            for method in ("GET", "POST"):
                with listening(server, client, room, screen, method) as response:
                    if who not in rule:
                        assert (response.status, response.read()) == (404, b""), (screen, who)
                        continue
                    sent = next_event(response)
                # So all that `test_pages` finds true of the screens is true of their streams.
                polled = client.get(f"/rooms/{room.pk}/{screen}/now/").text
                assert STATIC.sub("", sent) == STATIC.sub("", f"data: {polled}".strip())
                assert MARKUP not in sent
    with listening(server, visitors["owner"], room, "board", Host="unknown.invalid") as response:
        assert response.status == 404


@pytest.mark.slow
def test_an_open_board_ends_with_her_session(server, teacher):
    first, leaver, forgetful, dismissed = map(client_of, (teacher, *map(make_teacher, "ABC")))
    rooms = [Room.open(each) for each in Teacher.objects.order_by("pk")]
    with (
        listening(server, first, rooms[0], "board") as stays,
        listening(server, leaver, rooms[1], "board") as signed_out,
        listening(server, forgetful, rooms[2], "desk") as reset,
        listening(server, dismissed, rooms[3], "board") as switched_off,
    ):
        ending = (signed_out, reset, switched_off)
        assert all(next_event(each).startswith("data: ") for each in (stays, *ending))
        leaver.post("/sign-out/")
        Teacher.objects.filter(pk=rooms[2].teacher_id).update(password="a new one")
        first.post(f"/settings/colleagues/{rooms[3].teacher_id}/switch/", {"to": "off"})
        assert [next_event(each) for each in ending] == ["event: gone"] * 3
        assert [stays.readline() for _ in "12"][-1] == b"event: ping\n"
