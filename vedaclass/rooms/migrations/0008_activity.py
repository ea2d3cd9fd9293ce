from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):
    dependencies = [("live", "0007_line_ups_of_saved_quizzes"), ("tables", "0004_secret_hands")]

    operations = [
        migrations.CreateModel(
            "Activity",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("room", models.ForeignKey("live.room", models.CASCADE, related_name="activities")),
                ("kind", models.CharField(max_length=20)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("over", models.BooleanField(default=False)),
                ("played_at", models.DateTimeField(default=timezone.now)),
            ],
        ),
        migrations.RenameField("room", "activity_id", "shown_id"),
        migrations.RenameField("lineup", "activity_id", "shown_id"),
        migrations.AddField(
            "room",
            "activity",
            models.ForeignKey("live.activity", models.SET_NULL, null=True, related_name="+"),
        ),
        migrations.AddField(
            "room",
            "led_by",
            models.ForeignKey("live.activity", models.SET_NULL, null=True, related_name="+"),
        ),
        migrations.AddField(
            "lineup",
            "activity",
            models.OneToOneField(
                "live.activity", models.CASCADE, null=True, related_name="line_up"
            ),
        ),
    ]
