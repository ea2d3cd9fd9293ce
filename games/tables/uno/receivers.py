"""What UNO's pairs owe to the answer log."""

from django.db.models.signals import post_save
from django.dispatch import receiver

from games.tables.models import Table
from games.tables.uno.tries import TAKEN_BACK
from quiz.asking.models import Answer


@receiver(post_save, sender=Table)
def void_an_undone_try(instance: Table, using: str, raw: bool, **kwargs: object) -> None:
    """A wrong try is no move, so Undo only puts back the notes, which name its answer."""
    if not raw and (pk := instance.notes.get(TAKEN_BACK)):
        Answer.objects.using(using).filter(pk=pk, activity=instance.activity_id).update(void=True)
