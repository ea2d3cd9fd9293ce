from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0002_table_last_circle_at")]

    operations = [
        migrations.AddField("seat", "secret", models.BooleanField(default=False)),
        migrations.AddField("move", "traces", models.JSONField(default=dict)),
    ]
