from datetime import timedelta

import pytest
from django.utils import timezone

from tests.cast import make_class, phone_in
from tests.games.lessons.teaching import Teaching, sums
from vedaclass.rooms.models import Room
from vedaclass.rooms.teams import make_teams


@pytest.mark.parametrize("page", ["/quiz/new/?count=5", "/games/uno/new/?teams=2"])
def test_a_set_up_page_offers_the_phones_that_have_joined(
    page, owner, owner_client, colleague_client
):
    room, offer = Room.open(owner), "Keep these phones"
    assert offer not in owner_client.get(page).text
    phone_in(room)
    assert f'href="?{page.partition("?")[2]}&amp;room={room.pk}"' in owner_client.get(page).text
    assert offer not in owner_client.get(f"{page}&room={room.pk}").text
    assert offer not in colleague_client.get(page).text
    Room.objects.update(used_at=timezone.now() - timedelta(hours=1))
    assert offer not in owner_client.get(page).text


@pytest.mark.parametrize("same_class", [True, False])
def test_a_lesson_keeps_the_phones_and_teams_of_its_own_class(owner, same_class):
    room = Room.open(owner, make_class(owner))
    make_teams(room, ["Cats", "Dogs"])
    phone = phone_in(room, team=room.teams.first())
    school_class = room.school_class if same_class else make_class(owner, name="6B")
    teaching = Teaching(owner, school_class=school_class, question_set=sums(owner), game="uno")
    teaching.go_to("game")
    assert (teaching.now.room == room) is same_class
    if same_class:
        assert [seat.team.name for seat in teaching.now.table.seats.all()] == ["Cats", "Dogs"]
        assert "Cats" in teaching.html(phone)
