import pytest
from django.forms import model_to_dict
from django.utils import timezone

from tests.cast import make_class
from tests.games.tables.seating import open_table
from vedaclass import rows
from vedaclass.rooms.models import Member, Room, Team


def test_rows_are_read_as_the_orm_reads_them(owner):
    table = open_table(owner)
    Team.objects.filter(pk=table.room.teams.first().pk).update(retired=True)
    for manager in (Team.objects, Team.with_retired):
        assert rows.select(manager, room=table.room_id) == list(manager.filter(room=table.room))
    tables = type(table).objects
    read, usual = rows.first(tables, room=table.room_id, pk=table.pk), tables.get()
    assert read.get_deferred_fields() == {"setup", "content"}
    assert (model_to_dict(read), read.played_at) == (model_to_dict(usual), usual.played_at)


@pytest.mark.parametrize("pk", [0, 2**63, 10**40])
def test_a_key_that_no_row_has(db, pk):
    assert rows.first(Room.objects, pk=pk) is None


def test_writing_changes_only_the_row_and_the_fields_named(owner):
    room, now = Room.open(owner), timezone.now()
    for name in ("O'Hara %s", "Ян"):
        rows.insert(Member(room=room, name=name))
    member = room.members.first()
    member.name, member.spoke_at = "Other", now
    rows.update(member, "spoke_at")
    assert list(room.members.values_list("name", "spoke_at")) == [("O'Hara %s", now), ("Ян", None)]


def test_a_refreshed_row_forgets_what_it_pointed_to(owner):
    room = Room.open(owner, make_class(owner))
    other = make_class(owner, name="6Б")
    Room.objects.update(school_class=other)
    rows.refresh(room, lock=True)
    assert room.school_class == other
    Room.objects.all().delete()
    with pytest.raises(Room.DoesNotExist):
        rows.refresh(room)
