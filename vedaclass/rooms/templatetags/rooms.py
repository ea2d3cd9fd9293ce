from typing import Any

from django import template
from django.http import HttpRequest

from vedaclass.school.access import teacher_of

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
