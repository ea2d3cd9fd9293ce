from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0004_secret_hands"), ("live", "0008_activity")]

    operations = [
        migrations.AddField(
            "table",
            "activity",
            models.OneToOneField(
                "live.activity", models.CASCADE, null=True, related_name="%(class)s"
            ),
        ),
    ]
