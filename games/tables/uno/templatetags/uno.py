from django import template
from django.utils.safestring import SafeString

from games.tables.uno.cards import UnoFace
from vedaclass.ui.jinja import render_macro

register = template.Library()


@register.filter
def uno_card(card: str) -> SafeString:
    return render_macro("uno/components.html", "card", UnoFace(card))
