from typing import Any

from django.db import migrations
from django.db.models import Q


def note_secret_hands(apps: Any, schema_editor: Any) -> None:
    """A room that has forgotten its phones does not say which teams had them, so all count."""
    database = schema_editor.connection.alias
    members = apps.get_model("live", "Member")._base_manager.using(database)
    teams = members.filter(admitted=True).exclude(device="").exclude(team=None).values("team")
    on_phones = Q(team__in=teams) | Q(table__notes__has_key="phones_gone")
    seats = apps.get_model("tables", "Seat")._base_manager.using(database).exclude(player="board")
    seats.filter(on_phones | ~Q(player="team")).update(secret=True)


def note_line_ups(apps: Any, schema_editor: Any) -> None:
    """A saved game gets its own teams back, however the room is split before it goes on."""
    database = schema_editor.connection.alias
    line_ups = apps.get_model("live", "LineUp")._base_manager.using(database)
    members = apps.get_model("live", "Member")._base_manager.using(database)
    tables = apps.get_model("tables", "Table")._base_manager.using(database)
    for table in tables.only("room").prefetch_related("seats"):
        players = {seat.team_id: seat.player for seat in table.seats.all()}
        seated = members.filter(team__in=list(players)).values_list("pk", "team")
        line_ups.get_or_create(
            room_id=table.room_id,
            kind="tables.Table",
            activity_id=table.pk,
            defaults={
                "teams": list(players),
                "bots": [team for team, player in players.items() if player in ("easy", "hard")],
                "seats": {str(pk): team for pk, team in seated},
            },
        )


class Migration(migrations.Migration):
    dependencies = [("tables", "0003_secret_and_traces"), ("live", "0006_line_ups_and_phones")]

    operations = [
        migrations.RunPython(note_secret_hands, migrations.RunPython.noop),
        migrations.RunPython(note_line_ups, migrations.RunPython.noop),
    ]
