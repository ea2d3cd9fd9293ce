from django import template

from quiz.exams.register import written_points

register = template.Library()
register.filter("points", written_points)
