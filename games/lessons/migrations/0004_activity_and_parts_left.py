from django.db import migrations, models

PARTS = [
    ("planned", "Planned"),
    ("gathering", "Getting into teams"),
    ("warm-up", "Warm-up"),
    ("game", "Game"),
    ("recap", "Recap quiz"),
    ("summary", "Summing up"),
]


class Migration(migrations.Migration):
    dependencies = [
        ("lessons", "0003_bound_the_log"),
        ("live", "0008_activity"),
        ("rounds", "0003_activity"),
        ("tables", "0005_activity"),
    ]

    operations = [
        migrations.AddField(
            "lesson",
            "activity",
            models.OneToOneField(
                "live.activity", models.SET_NULL, null=True, related_name="lesson"
            ),
        ),
        migrations.CreateModel(
            "PartLeft",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "lesson",
                    models.ForeignKey("lessons.lesson", models.CASCADE, related_name="parts_left"),
                ),
                ("part", models.CharField(max_length=10, choices=PARTS)),
                (
                    "activity",
                    models.ForeignKey(
                        "live.activity", models.SET_NULL, null=True, related_name="+"
                    ),
                ),
                (
                    "table",
                    models.ForeignKey("tables.table", models.SET_NULL, null=True, related_name="+"),
                ),
                ("ended", models.ManyToManyField("rounds.quiz", related_name="ended_by")),
            ],
            options={"ordering": ["pk"]},
        ),
    ]
