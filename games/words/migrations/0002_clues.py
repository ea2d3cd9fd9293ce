from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("words", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="wordlist",
            name="clues",
            field=models.JSONField(blank=True, default=dict, editable=False),
        ),
    ]
