from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("lessons", "0004_activity_and_parts_left"), ("live", "0009_fill_activities")]

    operations = [
        migrations.RemoveField("lesson", "trail"),
    ]
