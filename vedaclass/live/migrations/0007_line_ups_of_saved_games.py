from django.db import migrations


def note_line_ups(apps, schema_editor):
    """A stored game knows its teams by its seats. All else is as the room now stands."""
    names = ("live.Room", "live.Team", "live.Member", "live.LineUp", "tables.Seat", "rounds.Quiz")
    rooms, teams, members, line_ups, seats, quizzes = (
        apps.get_model(name)._base_manager.using(schema_editor.connection.alias) for name in names
    )
    for room in rooms.filter(solo=False):
        sitting = members.filter(room=room, admitted=True).values_list("pk", "team")
        common = {"room": room, "seats": {str(pk): team for pk, team in sitting}}
        games = {}
        for seat in seats.filter(table__room=room).order_by("number"):
            game = games.setdefault(seat.table_id, {"teams": [], "bots": []})
            game["teams"].append(seat.team_id)
            game["bots"] += [seat.team_id] if seat.player in ("easy", "hard") else []
        for pk, game in games.items():
            line_ups.create(kind="tables.Table", activity_id=pk, **game, **common)
        playing = teams.filter(room=room, retired=False).order_by("pk")
        bots = playing.filter(is_bot=True).exclude(pk__in=[team for _, team in sitting if team])
        now = {"teams": [team.pk for team in playing], "bots": [team.pk for team in bots]}
        for quiz in quizzes.filter(room=room):
            line_ups.create(kind="rounds.Quiz", activity_id=quiz.pk, **now, **common)


class Migration(migrations.Migration):
    dependencies = [
        ("live", "0006_line_ups_and_phones"),
        ("rounds", "0001_initial"),
        ("tables", "0002_table_last_circle_at"),
    ]

    operations = [migrations.RunPython(note_line_ups, migrations.RunPython.noop)]
