from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("school", "0002_codes_and_passwords"),
    ]

    operations = [
        migrations.AddField(
            model_name="spenttries",
            name="spent_at",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="teacher",
            name="link_made_at",
            field=models.DateTimeField(editable=False, null=True),
        ),
    ]
