from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("live", "0004_desk_and_resting_rooms"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="agenda_id",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="room",
            name="agenda_kind",
            field=models.CharField(blank=True, default="", max_length=40),
        ),
    ]
