"""The album, and the games with an assigned set, on the smallest phone."""

import pytest
from playwright.sync_api import expect

from games.album.models import Album
from games.solo.models import BestRace
from games.tables.models import Table
from quiz.asking.models import Answer
from tests.browser.screens import assert_accessible, assert_fits, shot
from tests.browser.test_small_phone import _TRANSFERRED, HEAVIEST, SMALL_PHONE
from tests.browser.test_underwood import wait_for_the_keys
from tests.browser.veda_player import click
from tests.cast import phone_of
from tests.games.solo.words import WORDS, assigned
from tests.games.tables.seating import fresh
from tests.quiz.practice.cast import Thumb

pytestmark = pytest.mark.slow


@pytest.fixture
def home(open_page, teacher):
    pupil, assignment = assigned(teacher)

    def home(path="/practice/", language="ru"):
        touch = {"has_touch": True, "is_mobile": True}
        return open_page(path, phone_of(pupil), size=SMALL_PHONE, language=language, **touch)

    home.pupil, home.assignment = pupil, assignment
    return home


def look(phone, name):
    assert_fits(phone)
    assert_accessible(phone)
    shot(phone, name)


def hold_the_bot():
    """It may have been drawn to start."""
    table = Table.objects.get()
    with table.room.changing():
        table.moves.all().delete()
        Table.objects.update(setup={**table.setup, "first": 0}, head="mine", bots_paused=True)
        table.room.wake_in(None)
    return fresh(table)


def test_the_album(home):
    address = f"/practice/sets/{home.assignment.pk}/quiz/"
    Thumb(phone_of(home.pupil), address).knows_the_rest()
    phone = home(address)
    expect(phone.locator(".new-cards a")).to_have_count(3)
    expect(phone.locator(".next-card")).to_contain_text("Выучи ещё 4")
    look(phone, "album-round")
    Album.objects.all().delete()
    phone = home()
    shot(phone, "album-home")
    phone.get_by_text("Тебя ждёт новая карточка").tap()
    expect(phone.locator(".new-cards a")).to_have_count(4)
    look(phone, "album-new")
    phone.locator(".album-cards a").first.tap()
    expect(phone.locator(".album-card li").first).to_be_visible()
    look(phone, "album-card")
    Album.objects.update(learnt=332)
    phone = home("/album/", "en")
    expect(phone.locator(".album-cards .gold")).to_have_count(4)
    assert phone.evaluate(_TRANSFERRED) < HEAVIEST
    look(phone, "album-full")


def test_the_race_by_touch_and_keys(home):
    phone = home(f"/play/{home.assignment.pk}/race/")
    assert phone.evaluate(_TRANSFERRED) < HEAVIEST
    shot(phone, "race-start")
    assert phone.evaluate("document.documentElement.scrollHeight") <= SMALL_PHONE[1]
    board = phone.locator(".race-board:visible")
    for _ in range(5):
        board.locator(".side-1[data-pair='0']").tap()
        board.locator(".side-2[data-pair='1']").tap()
    shot(phone, "race-miss")
    for number in range(14):
        left = board.locator(".side-1:enabled").first
        word = left.inner_text().strip()
        left.tap()
        if number == 2:
            look(phone, "race")
        board.get_by_role("button", name=WORDS[word]).tap()
    for key in ("Enter", "ArrowRight", "Enter"):
        phone.keyboard.press(key)
    expect(phone.locator("#again")).to_be_focused()
    look(phone, "race-end")
    assert BestRace.objects.get().seconds > 10 and not Answer.objects.exists()


def test_the_memory_game(home):
    phone = home()
    phone.get_by_text("Мемори").tap()
    phone.wait_for_url("**/hand/")
    table = hold_the_bot()
    phone.reload()
    expect(phone.locator(".cell")).to_have_count(12)
    box = phone.locator(".cell").last.bounding_box()
    assert box["width"] > 80 and box["y"] + box["height"] <= SMALL_PHONE[1]
    deal = table.setup["deal"]
    for cell in sorted(range(12), key=deal.__getitem__)[:2]:
        click(phone, f".cell[value='{cell}']")
    expect(phone.locator("#teams .score").first).to_have_text("2")
    first, second = [x.replace("\xad", "") for x in phone.locator(".won .name").all_inner_texts()]
    assert {first, second} in [set(pair) for pair in WORDS.items()]
    look(phone, "memory")
    phone.locator("#screen-menu summary").tap()
    phone.locator("#end").tap()
    phone.locator("#ending .primary").tap()
    expect(phone.locator("#finish h2")).to_contain_text("Ян")
    look(phone, "memory-end")
    phone.locator("#finish .primary").tap()
    expect(phone.locator(".cell")).to_have_count(12)
    assert Table.objects.get().pk != table.pk and not Answer.objects.exists()


def test_underwood_with_her_words(home):
    phone = home()
    phone.locator("[action$='/underwood/'] button").tap()
    phone.wait_for_url("**/hand/")
    hold_the_bot()
    phone.reload()
    wait_for_the_keys(phone)
    expect(phone.locator("#stage")).to_contain_text("лягушка")
    assert "frog" not in phone.content()
    look(phone, "underwood")
    phone.locator("#screen-menu summary").tap()
    phone.locator("#screen-menu a[href*=from]").tap()
    expect(phone.locator("h1")).to_contain_text("Animals")
