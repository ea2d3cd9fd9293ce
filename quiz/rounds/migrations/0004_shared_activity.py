from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rounds", "0003_activity"), ("live", "0009_fill_activities")]

    operations = [
        migrations.AlterField(
            "quiz",
            "activity",
            models.OneToOneField("live.activity", models.CASCADE, related_name="%(class)s"),
        ),
        migrations.RemoveField("quiz", "revision"),
        migrations.RemoveField("quiz", "over"),
        migrations.RemoveField("quiz", "played_at"),
        migrations.RemoveField("quiz", "earlier"),
    ]
