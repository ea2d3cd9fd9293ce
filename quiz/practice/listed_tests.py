"""Tests stand in the same lists as practice."""

from quiz.exams import listing
from quiz.practice.slots import Slot, register

register(Slot.TASKS, "exams/pupil_list.html", listing.of_pupil)
register(Slot.CLASS_ROWS, "exams/class_rows.html", listing.of_class)
