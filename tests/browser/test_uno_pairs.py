import pytest
from playwright.sync_api import expect

from games.decks.models import Deck
from games.tables.uno.pairs import Pairing
from tests.browser.screens import PHONE, assert_fits, assert_fits_projectors, shot
from tests.games.tables.seating import open_table, phone_at, redeal

HAND = "yellow-3 green-5 blue-6 red-9 blue-skip wild4 green-3 "


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "language", "teams"), [("first-words", "ru", 6), ("veda-universe", "en", 3)]
)
def test_a_look_a_wrong_try_and_a_match(open_page, teacher, key, language, teams):
    deck = Deck.objects.get(key=key, language=language)
    table = open_table(teacher, "uno", language, teams=teams, deck=deck.pk)
    others = " ".join(
        f"{c}-{n}" for n in (1, 2, 4, 7, 8) for c in ("red", "blue", "green", "yellow")
    )
    rest = (others.split() * 2)[: 7 * (teams - 1)]
    table = redeal(table, f"{HAND} {' '.join(rest)} red-3 red-0")
    alias = Pairing.of(table.content).alias_of
    board = open_page(table.room.get_absolute_url(), teacher, language=language)
    for step, button, then in (
        ("look", "#begin button", ".in-hand"),
        ("hand", f"#held-{alias('green-5')}", ".mismatch"),
    ):
        shot(board, f"uno-pairs-{step}-{language}")
        assert_fits_projectors(board)
        board.locator(button).click()
        expect(board.locator(then)).to_be_visible()
    shot(board, f"uno-pairs-wrong-{language}")
    assert_fits_projectors(board)
    hand = f"/rooms/{table.room_id}/hand/"
    phone = open_page(hand, phone_at(table, 0), size=PHONE, language=language)
    shot(phone, f"uno-pairs-phone-wrong-{language}")
    assert_fits(phone)
    phone.locator(f"#held-{alias('yellow-3')}").click()
    expect(phone.locator(".top .colour-yellow")).to_be_visible()
    shot(phone, f"uno-pairs-phone-{language}")
    assert_fits(phone)
