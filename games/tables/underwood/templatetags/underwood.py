from django import template
from django.utils.safestring import SafeString

from vedaclass.ui.jinja import render_macro

register = template.Library()


@register.simple_tag
def draw(name: str, *args: object) -> SafeString:
    return render_macro("underwood/components.html", name, *args)
