from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from quiz.practice.progress import tasks_of
from quiz.practice.slots import FILLERS, Slot

register = template.Library()
register.simple_tag(tasks_of)


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str, *about: object) -> SafeString:
    """What other apps have registered for this place."""
    filled = ((path, fill(*about)) for path, fill in FILLERS[Slot(name)])
    drawn = (render_to_string(path, dict(own), context["request"]) for path, own in filled if own)
    return SafeString("".join(drawn).strip())
