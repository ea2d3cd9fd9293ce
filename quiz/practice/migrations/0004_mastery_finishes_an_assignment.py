"""An assignment that exists by now remembers until when answering was enough to finish it."""

from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):
    dependencies = [("practice", "0003_undoable_taps")]

    operations = [
        migrations.AddField(
            "assignment",
            "attempts_until",
            models.DateTimeField(default=timezone.now, editable=False, null=True),
            preserve_default=False,
        )
    ]
