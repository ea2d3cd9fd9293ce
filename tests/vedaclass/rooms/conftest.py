import pytest

from tests.cast import make_class
from vedaclass.rooms.models import Room


@pytest.fixture
def room(owner):
    """The room of a class of four: Аня, Борис, Вера and Ян."""
    return Room.open(owner, make_class(owner))


@pytest.fixture
def tap(owner_client, room):
    """The teacher's tap. Gives the notice that it drew, if any."""

    def tap(path, **data):
        response = owner_client.post(f"/rooms/{room.pk}/{path}/", data, HTTP_HX_REQUEST="true")
        assert response.status_code in (200, 204)
        room.refresh_from_db()
        return response.text

    return tap
