from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rounds", "0002_presence_and_undo"), ("live", "0008_activity")]

    operations = [
        migrations.AddField(
            "quiz",
            "activity",
            models.OneToOneField(
                "live.activity", models.CASCADE, null=True, related_name="%(class)s"
            ),
        ),
        migrations.RenameField("quiz", "interrupted", "earlier"),
        migrations.AddField(
            "quiz",
            "interrupted",
            models.ForeignKey("live.activity", models.SET_NULL, null=True, related_name="+"),
        ),
        migrations.AddField("quiz", "wake_after", models.FloatField(null=True)),
    ]
