"""Practice never cancelled an answer, so each of its void ones was a flash card or a drill.

Its other empty answers were "I don't know".
"""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def split(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    answers = apps.get_model("bank", "Answer").objects.using(schema_editor.connection.alias)
    answers.filter(source="practice", void=True).update(void=False, helped=True)
    answers.filter(source="practice", helped=False, right=False, given="").update(silent=True)


def join(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    answers = apps.get_model("bank", "Answer").objects.using(schema_editor.connection.alias)
    answers.filter(helped=True).update(void=True)


class Migration(migrations.Migration):
    dependencies = [("bank", "0006_helped")]

    operations = [migrations.RunPython(split, join)]
