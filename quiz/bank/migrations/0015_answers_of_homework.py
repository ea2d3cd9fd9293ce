from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bank", "0014_answers_of_tests"),
    ]

    operations = [
        migrations.AlterField(
            model_name="answer",
            name="source",
            field=models.CharField(
                choices=[
                    ("game", "Game"),
                    ("quiz", "Quiz"),
                    ("practice", "Practice"),
                    ("homework", "Homework"),
                    ("test", "Test"),
                ],
                max_length=10,
            ),
        ),
    ]
