from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bank", "0007_helped_is_not_void"),
    ]

    operations = [
        migrations.AddField(
            model_name="questionset",
            name="tolerant",
            field=models.BooleanField(default=False, editable=False),
        ),
    ]
