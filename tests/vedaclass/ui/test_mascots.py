import pytest
from django.contrib.staticfiles import finders
from django.utils import translation

from vedaclass.rooms.teams import NAMES
from vedaclass.ui.colours import Colour
from vedaclass.ui.mascots import MASCOTS, mascot


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_usual_name_has_its_animal_in_any_colour(language):
    with translation.override(language):
        for name, animal in zip(NAMES, MASCOTS, strict=True):
            assert all(f"mascot {animal}" in mascot(str(name), colour) for colour in Colour.values)


def test_another_name_has_its_colours_animal():
    assert "whale" in mascot("Rockets", "blue")
    assert "owl" in mascot("Мудрые Совы 2", "blue")


def test_every_mascot_is_drawn_in_both_sizes():
    assert all(finders.find(f"ui/mascots/{a}{s}.webp") for a in MASCOTS for s in ("", "-small"))
