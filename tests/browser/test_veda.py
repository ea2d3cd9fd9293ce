import json

import pytest
from playwright.sync_api import expect

from games.engine.records import read_record, replay
from games.rules import GAMES
from games.tables.models import Table
from games.tables.veda.phase import Phase
from quiz.questions import LONGEST_ANSWER, LONGEST_TEXT
from tests.browser.screens import PHONE, assert_fits, assert_fits_projectors, resize, shot
from tests.browser.veda_player import click, moment_of, next_click
from tests.games.tables.seating import fresh, moves_of, open_table, phone_at, play, redeal, veda
from tests.quiz.rounds.classroom import choice, make_set

PLAYABLE = {"zero", "hole", "light", "belt", "optical", "radio", "xray", "gravity"}


@pytest.mark.slow
@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_phase_of_a_full_game_fits_with_eight_teams(open_page, teacher, language):
    table = redeal(open_table(teacher, language=language, teams=8))
    board = open_page(table.room.get_absolute_url(), teacher, language=language)
    looked_at = set()
    while True:
        moment = moment_of(table)
        sight = (moment.phase, moment.aiming, *moment.notes, len(moment.view.face_up))
        if sight not in looked_at or moment.session.position.moves % 20 == 0:
            looked_at.add(sight)
            assert_fits_projectors(board)
            shot(board, f"veda-{language}-{fresh(table).revision:03}-{moment.phase}")
        if moment.phase is Phase.OVER:
            break
        click(board, next_click(moment))


@pytest.mark.slow
def test_a_whole_game_by_clicking_uses_every_kind_of_card(open_page, teacher):
    table = redeal(open_table(teacher, teams=2))
    board = open_page(table.room.get_absolute_url(), teacher)
    click(board, "text=Skip to the game")
    expect(board.locator(".cell")).to_have_count(81)
    while (moment := moment_of(table)).phase is not Phase.OVER:
        click(board, next_click(moment))

    assert {move.split()[2] for move in moves_of(table) if " play " in move} == PLAYABLE
    won = {card for seat in moment.view.seats for card in seat.pile}
    assert {"lilac-3", "azure-3"} <= won
    expect(board.locator(".podium li")).to_have_count(1)
    expect(board.locator("#learned")).to_contain_text("Right answers: 14 of 14")
    assert_fits_projectors(board)
    board.click("#screen-menu summary")
    with board.expect_download() as download:
        board.get_by_role("link", name="Game record").click()
    file = download.value.path().read_bytes()
    state = replay(GAMES["veda"], read_record(file, GAMES))
    assert json.loads(file)["moves"] == moves_of(table)
    assert state.scores == moment.session.outcome.scores


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.slow
def test_the_board_fits_with_eight_teams_and_long_names(open_page, teacher, language):
    names = {f"name{n}": f"Широкоплечие шмели {n}"[n // 2 :] for n in range(8)}
    table = redeal(open_table(teacher, language=language, teams=8, briefing=False, **names))
    board = open_page(table.room.get_absolute_url(), teacher, language=language, theme="light")
    for _ in range(6):
        click(board, next_click(moment_of(table)))
        assert_fits_projectors(board)
    shot(board, f"veda-eight-{language}")
    resize(board, PHONE)
    shot(board, f"veda-eight-{language}-narrow")


def test_two_clicks_start_a_game_and_one_resumes_it_after_a_restart(open_page, teacher, server):
    page = open_page("/", teacher, language="ru")
    shot(page, "home")
    page.get_by_role("link", name="Играть : Веда-Вселенная").click()
    expect(page.locator("#summary")).to_contain_text("Примерно 37 минут")
    shot(page, "veda-setup")
    page.get_by_role("button", name="Начать игру").click()
    click(page, "text=Сразу к игре")
    table = play(Table.objects.get(), "t skip")
    server.kill()
    server.start()
    page.goto("/")
    shot(page, "home-unfinished")
    page.get_by_role("button", name="Продолжить").click()
    expect(page.locator("#turn")).to_contain_text(moment_of(table).actor.name)
    expect(page.locator("#news")).to_contain_text("Ход пропущен")


def test_the_keyboard_alone_plays_and_a_second_screen_follows(open_page, teacher):
    table = veda(teacher, "mars sun earth io  sun io mars earth")
    board = open_page(table.room.get_absolute_url(), teacher)
    other = open_page(table.room.get_absolute_url(), teacher)
    board.keyboard.type("a1")
    expect(board.locator(".cell.called")).to_have_text("A1")
    board.keyboard.press("Enter")
    expect(other.locator("#spotlight")).to_contain_text("Mars")
    expect(board.locator("#announcer")).to_contain_text("A1 Mars")
    board.keyboard.type("b1\n")
    expect(board.locator(".cell.up")).to_have_count(2)
    board.keyboard.press("Space")
    expect(other.locator(".cell.up")).to_have_count(0)
    expect(board.locator(".cell.up")).to_have_count(0)
    board.keyboard.press("Control+z")
    expect(other.locator(".cell.up")).to_have_count(1)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_rules_page_shows_its_cards(open_page, language):
    page = open_page("/games/veda/rules/", language=language)
    assert page.locator(".rulings li").count() == 9
    assert page.evaluate("[...document.images].every((each) => each.naturalWidth > 0)")
    shot(page, f"veda-rules-{language}")
    resize(page, PHONE)
    assert_fits(page)


def test_all_81_cards_are_in_sight_on_a_phone(open_page, teacher):
    table = redeal(open_table(teacher, language="ru", briefing=False))
    address = f"/rooms/{table.room_id}/hand/"
    phone = open_page(address, phone_at(table, 0), size=PHONE, language="ru", theme="light")
    for card in ("mars", "sun"):
        click(phone, f".cell[value='{table.setup['deal'].index(card)}']")
    assert_fits(phone)
    shot(phone, "veda-phone")
    expect(phone.locator(".cell").last).to_be_in_viewport(ratio=1)
    assert phone.locator(".cell").last.bounding_box()["width"] >= 38


@pytest.mark.slow
# 200 is the longest that is still set large, beside the whole side panel.
@pytest.mark.parametrize("length", [200, LONGEST_TEXT])
def test_the_longest_answers_fit_on_an_action_card(open_page, teacher, length):
    prose = "Широкая полоса межзвёздной пыли закрывает центр. " * 30
    answers = (f"{number} {prose}"[:LONGEST_ANSWER] for number in range(4))
    longest = choice(prose[:length], *answers, explanation=f"! {prose}"[:1000])
    chosen = make_set(teacher, [longest], language="ru")
    table = play(veda(teacher, "light light", language="ru", questions=chosen.pk), "0 open 0")
    board = open_page(table.room.get_absolute_url(), teacher, language="ru")
    assert_fits_projectors(board)
    shot(board, "veda-longest-question")
    click(board, "#reveal button")
    expect(board.locator("#revealed")).to_contain_text("! Широкая")
    assert_fits_projectors(board)
    shot(board, "veda-longest-reveal")


def test_a_field_with_no_action_cards_keeps_only_the_set_for_everyone(open_page, teacher):
    page = open_page("/games/veda/new/", teacher)
    asked = page.locator("[name=questions]:visible, [name=briefing]:visible")
    expect(asked).to_have_count(2)
    page.locator("[name=cards][value='56']").check()
    expect(asked).to_have_count(1)
    expect(asked).to_have_attribute("name", "questions")
    shot(page, "veda-simple-set-up")
    page.locator("[name=cards][value='81']").check()
    expect(asked).to_have_count(2)


def test_one_tick_sets_the_game_up_for_the_youngest(open_page, teacher):
    page = open_page("/games/veda/new/", teacher, language="ru")
    questions = page.locator("[name=questions] :checked")
    page.check("[name=young]")
    expect(questions).to_have_text("Астрономия, 5–7 лет")
    expect(page.locator("#summary")).to_contain_text("14 минут")
    expect(page.locator("[name=briefing]")).to_be_hidden()
    page.select_option("[name=questions]", label="Астрономия, 8–11 лет")
    page.uncheck("[name=young]")
    expect(page.locator("[name=cards]:checked")).to_have_value("81")
    expect(questions).to_have_text("Астрономия, 8–11 лет")

    page.check("[name=young]")
    page.get_by_role("button", name="Начать игру").click()
    expect(page.locator(".cell")).to_have_count(16)
    expect(page.locator("html")).to_have_attribute("data-voice", "on")
    page.click("#screen-menu summary")
    page.keyboard.press("Escape")
    expect(page.locator("#end")).to_be_hidden()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Первооткрыватели", "Ж" * 19])
def test_long_names_fit_on_the_podium(open_page, teacher, name):
    names = {f"name{seat}": f"{name}{seat}" for seat in range(4)}
    table = veda(teacher, "mars mars io io", teams=4, language="ru", **names)
    board = open_page(play(table, "t end").room.get_absolute_url(), teacher, language="ru")
    expect(board.locator(".podium li")).to_have_count(4)
    assert_fits_projectors(board)
    shot(board, f"veda-podium-{len(name)}")
    desk = open_page(f"/rooms/{table.room_id}/desk/", teacher, size=PHONE, language="ru")
    assert_fits(desk)


def test_the_desks_menu_fits_a_phone(open_page, teacher):
    table = veda(teacher, "mars mars io io", language="ru")
    desk = open_page(f"/rooms/{table.room_id}/desk/", teacher, size=PHONE, language="ru")
    desk.click("#screen-menu summary")
    shot(desk, "veda-desk-menu")
    assert_fits(desk)
