from typing import Any

from django.db import migrations, models


def key_to(model: str) -> "models.Field[Any, Any]":
    return models.ForeignKey(model, models.SET_NULL, null=True, related_name="answers")


FIELDS: dict[str, "models.Field[Any, Any]"] = {
    "activity": key_to("live.activity"),
    "session_key": models.CharField(max_length=40, null=True),
    "number": models.PositiveIntegerField(null=True),
    "attempt": models.PositiveIntegerField(default=1),
    "playing_team": key_to("live.team"),
    "member": key_to("live.member"),
    "phone": models.CharField(blank=True, default="", max_length=8),
    "entered": models.BooleanField(default=False),
}


class Migration(migrations.Migration):
    dependencies = [("bank", "0008_tolerant_sets"), ("live", "0010_drop_labels")]

    operations = [migrations.AddField("answer", name, field) for name, field in FIELDS.items()]
