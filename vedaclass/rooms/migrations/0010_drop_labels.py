from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("live", "0009_fill_activities")]

    operations = [
        migrations.RemoveField("room", "activity_kind"),
        migrations.RemoveField("room", "shown_id"),
        migrations.RemoveField("room", "agenda_kind"),
        migrations.RemoveField("room", "agenda_id"),
        migrations.RemoveField("lineup", "kind"),
        migrations.RemoveField("lineup", "shown_id"),
    ]
