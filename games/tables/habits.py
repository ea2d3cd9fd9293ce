"""The set-up page opens as the teacher left it for her last game of that kind."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import get_language

from games.tables.host import Host
from games.tables.models import Table
from games.tables.setup import CHOSEN, GameSetupForm
from vedaclass.rooms.models import Room
from vedaclass.school.models import Teacher


def as_last_time(
    host: Host, teacher: Teacher, room: Room | None, wishes: Mapping[str, str]
) -> GameSetupForm:
    """A link's wishes, such as ?deck=7, are laid over the usual choices instead."""
    wished = {name: value for name, value in wishes.items() if name != "room"}
    last = {} if wished else last_chosen(host, teacher)
    if room:
        # It has its own teams and class.
        last.pop("teams", None)
    elif only := teacher.only_class():
        wished = {"school_class": str(only.pk), **wished}
    # What she chose may since have been deleted.
    if last and (form := host.form.usual(host, teacher, room, **last | wished)).is_valid():
        return form
    return host.form.usual(host, teacher, room, **wished)


def last_chosen(host: Host, teacher: Teacher) -> dict[str, Any]:
    tables = Table.objects.filter(
        game=host.name, room__teacher=teacher, content__has_key=CHOSEN
    ).order_by("-pk")
    chosen = tables.values_list(f"content__{CHOSEN}", flat=True).first()
    # Starter content is offered in the page's language.
    return chosen["choices"] if chosen and chosen["language"] == get_language() else {}
