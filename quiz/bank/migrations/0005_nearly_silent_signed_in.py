from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_practice_as_signed_in(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    answers = apps.get_model("bank", "Answer").objects.using(schema_editor.connection.alias)
    answers.filter(source="practice", pupil__isnull=False).update(signed_in=True)


class Migration(migrations.Migration):
    dependencies = [("bank", "0004_answers_with_no_class")]

    operations = [
        migrations.AddField("answer", "nearly", models.BooleanField(default=False)),
        migrations.AddField("answer", "silent", models.BooleanField(default=False)),
        migrations.AddField("answer", "signed_in", models.BooleanField(default=False)),
        migrations.RunPython(mark_practice_as_signed_in, migrations.RunPython.noop),
    ]
