from collections.abc import Iterable
from typing import Any

from django import template
from django.http import HttpRequest
from django.utils.safestring import SafeString

from vedaclass.rooms.models import Room
from vedaclass.rooms.roster import Roster
from vedaclass.school.access import teacher_of
from vedaclass.school.models import SchoolClass
from vedaclass.ui.jinja import render, render_macro

register = template.Library()


@register.inclusion_tag("rooms/phones_at_hand.html")
def phones_at_hand(request: HttpRequest) -> dict[str, Any]:
    """On a set-up page that would open a new room, where every phone would have to join again."""
    if request.GET.get("room") or not (room := teacher_of(request).rooms.latest_with_phones()):
        return {}
    query = request.GET.copy()
    query["room"] = str(room.pk)
    return {
        "phones": room.members.with_phones().count(),
        "school_class": room.school_class,
        "query": query.urlencode(),
    }


@register.simple_tag
def which_class(room: Room, classes: Iterable[SchoolClass], html_id: str) -> SafeString:
    return render_macro("rooms/components.html", "which_class", room, classes, html_id)


@register.simple_tag
def split_into_teams(roster: Roster) -> SafeString:
    return render("rooms/split.html", {"room": roster.room, "roster": roster})
