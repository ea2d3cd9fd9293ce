import pytest
from django.test import Client, RequestFactory
from django.utils import timezone

from tests.vedaclass.rooms.visits import sees
from vedaclass.rooms.access import actor_or_404
from vedaclass.rooms.models import Room


def asks(code):
    """A phone that sent the code; `.number` is what it was shown."""
    phone = Client()
    phone.page = phone.post("/desk/", {"code": code}, follow=True)
    phone.number = phone.page.context.get("number")
    return phone


@pytest.fixture
def desk(room, tap):
    tap("pairing/offer")
    phone = asks(room.desk_code)
    assert "Your phone is the desk now" in tap("pairing/confirm", number=phone.number)
    return phone


def test_a_pupil_who_reads_the_projector_gets_no_desk(room, tap):
    tap("pairing/offer")
    code = room.desk_code
    quick_pupil, teacher = asks(code), asks(code)
    assert quick_pupil.number != teacher.number
    assert sees(quick_pupil, room, "desk") is None
    confirm = f"/rooms/{room.pk}/pairing/confirm/"
    assert quick_pupil.post(confirm, {"number": quick_pupil.number}).status_code == 404
    tap("pairing/confirm", number=teacher.number)
    assert teacher.get(f"/rooms/{room.pk}/pairing/number/").url == f"/rooms/{room.pk}/desk/"
    assert "Teacher’s desk" in sees(teacher, room, "desk")
    assert sees(quick_pupil, room, "desk") is None
    assert "wrong, used or old" in asks(code).page.text
    assert "No phone shows" in tap("pairing/confirm", number=quick_pupil.number)


def test_an_old_code_pairs_nothing(room, tap):
    tap("pairing/offer")
    phone = asks(room.desk_code)
    Room.objects.update(desk_code_until=timezone.now())
    assert "wrong, used or old" in asks(room.desk_code).page.text
    assert "No phone shows" in tap("pairing/confirm", number=phone.number)


def test_no_code_is_not_a_code(room):
    assert "wrong, used or old" in asks("").page.text


def test_the_desk_runs_its_room(room, desk):
    desk.post(f"/rooms/{room.pk}/lock/", {"locked": "yes"})
    room.refresh_from_db()
    assert room.locked
    request = RequestFactory().post("/", headers={"X-Screen": "board"})
    request.COOKIES = {name: morsel.value for name, morsel in desk.cookies.items()}
    request.user = desk.get("/health/").wsgi_request.user
    assert actor_or_404(request, room).screen == "desk"


def test_the_desk_has_nothing_else_of_hers(room, owner, desk):
    assert sees(desk, room, "board") is None
    assert sees(desk, Room.objects.create(teacher=owner), "desk") is None
    assert desk.post(f"/rooms/{room.pk}/pairing/offer/").status_code == 404
    assert desk.post("/rooms/open/").url.startswith("/sign-in/")
    assert desk.get("/admin/").status_code == 302


def test_she_unpairs_it(room, desk, tap):
    tap("pairing/end")
    assert sees(desk, room, "desk") is None
    assert desk.post(f"/rooms/{room.pk}/lock/").status_code == 404


def test_guessing_the_code_is_limited(room, client):
    client.get("/desk/")
    statuses = [client.post("/desk/", {"code": "1"}).status_code for _ in range(11)]
    assert statuses == [200] * 10 + [429]


def test_the_desk_follows_her_to_the_next_room_and_back(room, owner, owner_client, colleague, desk):
    Room.open(colleague)
    assert sees(desk, room, "desk")
    following = Room.open(owner)
    assert sees(desk, room, "desk") is None
    assert desk.get(f"/rooms/{room.pk}/desk/").url == f"/rooms/{following.pk}/desk/"
    assert sees(desk, following, "desk")
    owner_client.get(room.get_absolute_url())
    assert desk.get(f"/rooms/{following.pk}/desk/").url == f"/rooms/{room.pk}/desk/"


def test_a_pupils_game_against_a_bot_does_not_take_the_desk(room, owner, desk):
    solo = Room.objects.create(teacher=owner, solo=True)
    solo.fetch_desk()
    assert (solo.desk_device, bool(sees(desk, room, "desk"))) == ("", True)
