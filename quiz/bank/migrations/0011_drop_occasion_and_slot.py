from django.db import migrations
from django.db.models import Q, UniqueConstraint

PLACE = ("activity", "number", "attempt", "asked")
CONSTRAINTS = [
    UniqueConstraint(
        fields=(*PLACE, "playing_team"),
        condition=Q(playing_team__isnull=False),
        name="team_answers_once",
    ),
    UniqueConstraint(
        fields=(*PLACE, "member"),
        condition=Q(member__isnull=False, playing_team=None),
        name="member_answers_once",
    ),
    UniqueConstraint(fields=("session_key", "number", "asked"), name="session_answers_once"),
]


class Migration(migrations.Migration):
    # The lessons' migration still reads `occasion`.
    dependencies = [("bank", "0010_answers_find_their_players"), ("lessons", "0003_bound_the_log")]

    operations = [
        migrations.RemoveConstraint("answer", "answered_once"),
        migrations.RemoveField("answer", "occasion"),
        migrations.RemoveField("answer", "slot"),
        *(migrations.AddConstraint("answer", each) for each in CONSTRAINTS),
    ]
