from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("exams", "0001_initial"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="response",
            name="by_hand",
        ),
        migrations.AddField(
            model_name="examquestion",
            name="declined",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="response",
            name="parts",
            field=models.JSONField(default=list),
        ),
    ]
