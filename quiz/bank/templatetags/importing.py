"""`{% load importing %}`: the parts of a question, for the import's preview."""

from functools import partial

from django import template
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from quiz.bank.names import AGES
from quiz.kinds.components import UI
from quiz.kinds.display import show_text
from quiz.questions import Question
from vedaclass.ui.jinja import render_macro

register = template.Library()
register.simple_tag(partial(render_macro, "kinds/parts.html", "option"), name="lettered_option")
register.filter("every_line", lambda text, limit=0: show_text(text, limit, every_line=True))


@register.simple_tag
def question_key(question: Question) -> SafeString:
    return render_macro(f"{question.kind}/parts.html", "key", question)


@register.filter
def details_in_words(question: Question) -> str:
    verbatim = question.verbatim and gettext("Word for word")
    details = (UI[question.kind].label, verbatim, question.topic, AGES.get(question.age))
    return " · ".join(map(str, filter(None, details)))
