from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("practice", "0002_flash_cards_in_the_log")]

    operations = [
        migrations.AddField("assignment", "withdrawn", models.BooleanField(default=False)),
        migrations.AddField("guestlink", "turned_off", models.BooleanField(default=False)),
        migrations.AddField(
            "storedsitting", "touched_at", models.DateTimeField(auto_now=True, null=True)
        ),
    ]
