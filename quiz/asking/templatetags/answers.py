"""`{% load answers %}`: logged answers and their marking, for Django's templates."""

from functools import partial

from django import template

from quiz.asking.showing import show_given
from vedaclass.ui.jinja import render_macro

register = template.Library()
register.filter("show_given", show_given)
for name in ("marking_assets", "marking_keys", "to_mark"):
    register.simple_tag(partial(render_macro, "asking/marking.html", name), name=name)
