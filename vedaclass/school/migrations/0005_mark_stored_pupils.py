from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from vedaclass.school.marks import derived_marks


def mark(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    for each in apps.get_model("school", "SchoolClass").objects.select_related("teacher"):
        joined = each.teacher.date_joined
        each.marks = derived_marks(joined, f"{each.pk}", each.name, each.code)
        # Its printed cards carry a signature instead.
        each.card_token = ""
        each.save()
        for pupil in each.pupils.all():
            pupil.marks = derived_marks(joined, f"{each.pk}/{pupil.pk}", pupil.name, pupil.password)
            pupil.save()


class Migration(migrations.Migration):
    dependencies = [("school", "0004_marks_and_card_tokens")]

    operations = [migrations.RunPython(mark, migrations.RunPython.noop)]
