"""Starting a game from its set-up page. Back or a double tap sends that page a second time."""

import hashlib
import json

from django.http import QueryDict
from django.utils import timezone

from games.tables.models import Table
from games.tables.session import GameSession
from games.tables.setup import GameSetupForm
from vedaclass.database import writing
from vedaclass.rooms.models import STILL_HERE, Room
from vedaclass.school.models import Teacher

# A hidden field, drawn by lot each time that the page is opened.
PAGE = "page"


def start_once(form: GameSetupForm, data: QueryDict) -> Room:
    """The same choices lead back to their game. Others deal a new one, for the same phones."""
    sent = {name: data[name] for name in data if name != "csrfmiddlewaretoken"}
    page, choices = _digest(data.get(PAGE)), _digest(sent)
    with writing():
        # Two taps take turns here.
        Teacher.objects.select_for_update(no_key=True).get(pk=form.teacher.pk)
        earlier = _started_from(page, form) if data.get(PAGE) else None
        if earlier and not earlier.over and earlier.content["sent"] == choices:
            with earlier.changing():
                if not earlier.is_on_board:
                    GameSession(earlier).show()
            return earlier.room
        if earlier and earlier.room.school_class == form.class_playing:
            form.room = form.room or earlier.room
        return form.open_table(remember=True, page=page, sent=choices).room


def _started_from(page: str, form: GameSetupForm) -> Table | None:
    lately = Table.objects.filter(
        room__teacher=form.teacher,
        game=form.host.name,
        activity__played_at__gt=timezone.now() - STILL_HERE,
    )
    return lately.filter(content__page=page).order_by("pk").last()


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
