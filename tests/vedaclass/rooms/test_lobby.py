import pytest

from tests.cast import make_class, phone_in
from tests.vedaclass.rooms.visits import door, joins, sees, start_playing
from vedaclass.rooms.models import Room
from vedaclass.school import reach


@pytest.fixture
def invitation(owner_client, room, monkeypatch):
    """What the board shows, on a laptop with these addresses."""

    def invitation(*addresses):
        monkeypatch.setattr(reach, "own_addresses", lambda: list(addresses))
        return owner_client.get(f"/rooms/{room.pk}/invitation/", HTTP_HOST="localhost:8000").text

    return invitation


def test_a_new_room_shows_its_lobby(owner, owner_client):
    board = owner_client.post("/rooms/open/", {"class": make_class(owner).pk}, follow=True)
    room = owner.rooms.get()
    assert room.school_class.name == "5А"
    assert room.spaced_code in board.text
    assert f"/quiz/new/?room={room.pk}" in board.text


def test_a_room_opens_only_for_her_own_class(colleague, owner_client, client):
    for chosen in (make_class(colleague).pk, "x"):
        assert owner_client.post("/rooms/open/", {"class": chosen}).status_code == 404
    assert client.post("/rooms/open/").url.startswith("/sign-in/")


def test_a_room_gets_only_her_class_and_another_only_until_it_is_in_use(
    owner, colleague, owner_client
):
    room = Room.open(owner)

    def choose(school_class):
        owner_client.post(f"/rooms/{room.pk}/class/", {"class": school_class.pk})
        room.refresh_from_db()
        return room.school_class

    wrong, right = make_class(owner, name="5Б"), make_class(owner)
    assert choose(make_class(colleague)) is None
    assert choose(wrong) == wrong
    owner_client.post(f"/rooms/{room.pk}/teams/split/", {"count": 2, "who": "class"})
    assert 'id="other-class"' in owner_client.get(f"/rooms/{room.pk}/children/").text
    assert choose(right) == right
    assert {each.pupil for each in room.members.exclude(team=None)} == set(right.pupils.all())
    assert room.members.count() == 4
    joins(room, "Аня")
    assert choose(wrong) == right


def test_going_back_to_the_lobby_stops_the_clock(room, tap):
    phone = phone_in(room)
    start_playing(room)
    with room.changing():
        room.wake_in(5)
    tap("lobby")
    assert room.due_at is None
    assert "you are in" in sees(phone, room)


def test_the_qr_code_holds_the_network_address_not_localhost(room, invitation):
    shown = invitation("192.168.1.5")
    assert f'data-link="http://192.168.1.5:8000{door(room)}"' in shown
    assert reach.qr_code(f"http://192.168.1.5:8000{door(room)}") in shown
    assert "192.168.1.5:8000/join<" in shown
    assert "Another address" not in shown


def test_she_switches_among_several_addresses(invitation, tap):
    assert "Another address" in invitation("192.168.1.5", "10.0.0.7")
    tap("address", address="10.0.0.7")
    assert "http://10.0.0.7:8000/join/" in invitation("192.168.1.5", "10.0.0.7")
    assert "http://192.168.1.5:8000/join/" in invitation("192.168.1.5")


def test_a_server_shows_its_public_address(invitation, settings):
    settings.PUBLIC_URL = "https://class.example.org"
    assert 'data-link="https://class.example.org/join/' in invitation("192.168.1.5")


def test_with_no_network_there_is_advice_and_no_qr_code(room, owner_client, invitation):
    shown = invitation()
    assert "on no network" in shown
    assert "data-link" not in shown
    page = owner_client.get(f"/rooms/{room.pk}/help/", HTTP_HOST="localhost:8000").text
    assert "on no network" in page
    assert "firewall" in page
