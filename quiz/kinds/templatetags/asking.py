"""`{% load asking %}`: the macros of `kinds/question.html`, for Django's templates."""

from functools import partial

from django import template

from quiz.kinds.components import in_words
from quiz.kinds.display import show_text
from quiz.kinds.registry import kind_of
from quiz.questions import Question
from vedaclass.ui.jinja import render_macro

register = template.Library()
for each in (in_words, kind_of, show_text):
    register.filter(each.__name__, each)


@register.filter
def compared(question: Question) -> str:
    return kind_of(question).compared(question)


macro = partial(render_macro, "kinds/question.html")
for name in ("assets", "prompt", "answer_inputs", "shown_options", "reveal"):
    register.simple_tag(partial(macro, name), name=name)
