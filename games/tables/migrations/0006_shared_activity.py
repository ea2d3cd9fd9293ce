from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0005_activity"), ("live", "0009_fill_activities")]

    operations = [
        migrations.AlterField(
            "table",
            "activity",
            models.OneToOneField("live.activity", models.CASCADE, related_name="%(class)s"),
        ),
        migrations.RemoveField("table", "revision"),
        migrations.RemoveField("table", "over"),
        migrations.RemoveField("table", "played_at"),
    ]
