from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rounds", "0004_shared_activity")]

    operations = [
        migrations.AddField("quiz", "interlude", models.BooleanField(default=False)),
        migrations.AddField("quiz", "invites", models.BooleanField(default=True)),
        migrations.AddField("quiz", "repeats_missed", models.BooleanField(default=False)),
        migrations.AddField("round", "is_repeat", models.BooleanField(default=False)),
        migrations.AddField("round", "talked_from", models.PositiveSmallIntegerField(default=0)),
    ]
