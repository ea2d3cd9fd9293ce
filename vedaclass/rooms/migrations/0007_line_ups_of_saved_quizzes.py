from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def note_line_ups(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A stored quiz keeps its room's teams as they now stand."""
    names = ("live.Room", "live.Team", "live.Member", "live.LineUp", "rounds.Quiz")
    rooms, teams, members, line_ups, quizzes = (
        apps.get_model(name)._base_manager.using(schema_editor.connection.alias) for name in names
    )
    for room in rooms.filter(solo=False):
        sitting = members.filter(room=room, admitted=True).values_list("pk", "team")
        common = {"room": room, "seats": {str(pk): team for pk, team in sitting}}
        playing = teams.filter(room=room, retired=False).order_by("pk")
        bots = playing.filter(is_bot=True).exclude(pk__in=[team for _, team in sitting if team])
        now = {"teams": [team.pk for team in playing], "bots": [team.pk for team in bots]}
        for quiz in quizzes.filter(room=room):
            line_ups.create(kind="rounds.Quiz", activity_id=quiz.pk, **now, **common)


class Migration(migrations.Migration):
    dependencies = [
        ("live", "0006_line_ups_and_phones"),
        ("rounds", "0001_initial"),
    ]

    operations = [migrations.RunPython(note_line_ups, migrations.RunPython.noop)]
