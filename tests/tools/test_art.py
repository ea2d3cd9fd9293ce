from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from tools.art.__main__ import main
from tools.art.deck import DRAWINGS, PICTURES

CARDS = """
    milky-way andromeda black-eye sombrero orion crab horsehead ring
    sun alnitak betelgeuse sirius proxima jupiter saturn uranus neptune
    mercury venus earth mars pluto luna rhea titania io titan halley hale-bopp
    zero hole light belt optical radio xray
    lilac-1 lilac-2 lilac-3 azure-1 azure-2 azure-3 gravity back
""".split()  # noqa: SIM905


def saved(card, side=512):
    with Image.open(PICTURES / f"{card}.webp") as picture:
        return np.asarray(picture.convert("RGB").resize((side, side)), float)


def test_every_card_has_a_drawing_and_a_file():
    assert sorted(DRAWINGS) == sorted(CARDS)
    assert sorted(path.stem for path in PICTURES.glob("*.webp")) == sorted(CARDS)


@pytest.mark.parametrize("card", CARDS)
def test_picture_is_a_small_square(card):
    path = PICTURES / f"{card}.webp"
    with Image.open(path) as picture:
        assert (picture.format, picture.size) == ("WEBP", (512, 512))
    assert path.stat().st_size < 40_000


def test_no_two_pictures_are_alike_when_small():
    small = {card: saved(card, 32) for card in CARDS}
    alike = [(a, b) for a, b in combinations(CARDS, 2) if abs(small[a] - small[b]).mean() < 10]
    assert alike == []


def test_the_middle_of_the_back_is_dark_enough_for_a_white_coordinate():
    assert saved("back")[156:356, 126:386].mean(axis=2).max() < 90


def test_a_picture_redraws_to_what_is_saved():
    fresh = np.asarray(DRAWINGS["sombrero"]().image(), float)
    assert abs(fresh - saved("sombrero")).mean() < 2  # of 255: what WebP loses


def test_an_unknown_card_is_named(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["art", "vulcan"])
    with pytest.raises(SystemExit):
        main()
    assert "no such card: vulcan" in capsys.readouterr().err
