"""The games that a set suits, on its own page and, for this week's set, on the pupil's home."""

from typing import Any

from games.solo.material import AssignedMaterial
from games.solo.models import BestRace
from quiz.practice.models import Assignment
from quiz.practice.slots import Slot, register
from vedaclass.school.models import Pupil

# So many of the latest assignments are tried for the home page.
LATEST = 3


def games_with(pupil: Pupil, assignment: Assignment) -> dict[str, Any] | None:
    material = AssignedMaterial(pupil, assignment)
    suits = {"race": material.race(), "memory": material.memory(), "words": material.words()[1]}
    if not any(suits.values()):
        return None
    best = BestRace.objects.filter(pupil=pupil, assignment=assignment).first()
    return {"assignment": assignment, "best": best} | {x: bool(y) for x, y in suits.items()}


def this_weeks_games(pupil: Pupil) -> dict[str, Any] | None:
    assigned = pupil.school_class.assignments.standing().select_related("question_set")
    latest = assigned.order_by("-assigned_at")[:LATEST]
    return next(filter(None, (games_with(pupil, each) for each in latest)), None)


register(Slot.HOME, "solo/tiles.html", this_weeks_games)
register(Slot.SET, "solo/tiles.html", games_with)
