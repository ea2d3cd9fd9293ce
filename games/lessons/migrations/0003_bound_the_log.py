"""A lesson's answers were found by their times, and are now found by their keys."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Max, Min


def bound_the_log(apps: Apps, schema_editor: BaseDatabaseSchemaEditor | None) -> None:
    answers = apps.get_model("bank", "Answer").objects
    last = answers.aggregate(last=Max("pk"))["last"] or 0
    for lesson in apps.get_model("lessons", "Lesson").objects.exclude(begun_at=None):
        occasions = [
            f"{name}:{pk}"
            for name, model in (("table", "tables.Table"), ("quiz", "rounds.Quiz"))
            for pk in apps.get_model(model)
            .objects.filter(room=lesson.room_id)
            .values_list("pk", flat=True)
        ]
        its = answers.filter(occasion__in=occasions, at__gte=lesson.begun_at)
        if lesson.ended_at:
            its = its.filter(at__lte=lesson.ended_at)
        keys = its.aggregate(first=Min("pk"), last=Max("pk"))
        lesson.log_start = keys["first"] - 1 if keys["first"] else last
        lesson.log_end = (keys["last"] or 0) if lesson.ended_at else None
        lesson.save(update_fields=["log_start", "log_end"])


class Migration(migrations.Migration):
    dependencies = [("lessons", "0002_picks_and_trail"), ("rounds", "0001_initial")]

    operations = [migrations.RunPython(bound_the_log, migrations.RunPython.noop)]
