"""A pupil alone on a phone, against a bot that the real server moves."""

import pytest
from playwright.sync_api import expect

from games.tables.models import Table
from games.tables.session import GameSession
from games.tables.veda.questions import asking_now
from quiz.asking.models import Answer
from tests.browser.screens import PHONE, assert_fits, shot
from tests.browser.test_underwood import wait_for_the_keys
from tests.browser.veda_player import click
from tests.cast import make_class, phone_of
from tests.games.tables.seating import fresh, moves_of, redeal

pytestmark = pytest.mark.slow


@pytest.fixture
def begin(open_page, teacher):
    def begin(game, deal, **options):
        pupil = make_class(teacher).pupils.get(name="Ян")
        phone = open_page("/practice/", phone_of(pupil), size=PHONE, has_touch=True, is_mobile=True)
        phone.locator("[href='/games/solo/']").tap()
        phone.locator(f"[aria-labelledby=game-{game}]").get_by_text("Easy bot").tap()
        phone.wait_for_url("**/hand/")
        table = Table.objects.get()
        # The bot may have been drawn to start.
        with table.room.changing():
            table.moves.all().delete()
            table = redeal(fresh(table), deal, **options)
            table.room.wake_in(None)
        phone.reload()
        return phone, table

    return begin


def assert_won_and_offered_another(phone, name):
    expect(phone.locator("#finish h2")).to_have_text("The winner: Ян!", timeout=30_000)
    assert_fits(phone)
    shot(phone, f"solo-{name}-end")
    phone.get_by_role("link", name="Play again").tap()
    expect(phone.locator("h1")).to_have_text("Play against a bot")


def test_veda_with_the_judge_marking(begin):
    phone, table = begin("veda", "radio sombrero sombrero andromeda  andromeda", columns=4)
    click(phone, ".cell[value='0']")
    phone.get_by_role("textbox").fill(
        asking_now(GameSession(fresh(table))).question.right[0].upper()
    )
    shot(phone, "solo-veda-question")
    click(phone, "#answer button")
    shot(phone, "solo-veda-marked")
    click(phone, "#marks button")
    click(phone, ".cell[value='1']")
    expect(phone.locator("#teams .score").last).to_have_text("10", timeout=30_000)
    shot(phone, "solo-veda-bot")
    expect(phone.locator(".cells:enabled")).to_be_visible(timeout=30_000)
    expect(phone.locator("#veda")).to_have_attribute("data-phase", "lingering")
    click(phone, "#go-on button")
    for _ in range(2):
        click(phone, ".cell:enabled:not(.up)")
    assert_won_and_offered_another(phone, "veda")
    assert list(Answer.objects.values_list("pupil__name", "right")) == [("Ян", True)]


def test_uno_with_a_race(begin):
    own = "red-1 red-skip red-skip red-draw2 red-draw2 blue-draw2 blue-1"
    bots = "red-5 green-2 green-3 green-4 green-6 green-7 green-8"
    stock = " ".join(f"yellow-{number} yellow-{number}" for number in range(2, 8))
    phone, table = begin("uno", f"{own} {bots} red-0 {stock}")
    for card in own.split():
        phone.locator(f"#held-{card}:enabled").wait_for()
        head = fresh(table).head
        if card == "blue-draw2":
            shot(phone, "solo-uno")
            # So that a slow test machine cannot lose the race.
            Table.objects.update(bots_paused=True)
        phone.locator(f"#held-{card}").click()
        expect(phone.locator(f"[name=head][value='{head}']")).to_have_count(0)
        if card == "blue-draw2":
            phone.locator("#call").click()
    assert_won_and_offered_another(phone, "uno")
    assert moves_of(table)[1] == "1 play red-5"


def test_underwood(begin):
    deal = "c a t s t o n  d o g x z q j  r  e k w  v y y  s b a  f f h"
    phone, table = begin("underwood", deal, letters="en")
    for word, spare in (("cat", "k"), ("stones", "w")):
        phone.locator("[data-ends-turn]").wait_for()
        wait_for_the_keys(phone)
        for letter in word:
            phone.locator(f"#hand [data-letter={letter}]").first.tap()
        expect(phone.locator(".plan .key:not(.prize) > b")).to_have_text(list(word))
        shot(phone, f"solo-underwood-{word}")
        phone.locator("#lay").tap()
        phone.locator(f"#give:visible [data-gives={spare}]").tap()
        expect(phone.locator("#give")).to_have_count(0)
    phone.locator("#screen-menu summary").tap()
    phone.locator("#end").tap()
    phone.locator("#ending .primary").tap()
    assert_won_and_offered_another(phone, "underwood")
    assert any(move.startswith("1 word ") for move in moves_of(table))
