"""The questions whose keys a running quiz or game has yet to show. Practice holds them back.

An activity connects a receiver to `collecting` in its `AppConfig.ready()`:

    def unrevealed(teacher_id: int, pupil_id: int | None, **kwargs: object) -> Iterable[Asked]: ...

`pupil_id` is whoever wants to practise, or None for a guest. A solo game binds only its own player.
"""

from typing import Any

from django.dispatch import Signal

from quiz.asking.models import Asked

collecting = Signal()


def unrevealed_questions(teacher_id: int, pupil_id: int | None) -> list[Asked]:
    replies: list[tuple[Any, Any]] = collecting.send(
        Asked, teacher_id=teacher_id, pupil_id=pupil_id
    )
    return [asked for _, reply in replies for asked in reply]
