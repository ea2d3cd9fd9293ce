"""One room through a game and a quiz, with all that goes wrong in a lesson."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from games.tables.models import Table
from games.tables.veda.phase import Phase
from quiz.asking.models import Answer
from quiz.rounds.models import Quiz
from tests.browser.screens import PHONE, assert_fits, shot
from tests.browser.veda_player import click, moment_of, next_click, wait_for_the_table
from tests.cast import make_class
from tests.games.tables.seating import moves_of, redeal
from tests.quiz.rounds.classroom import RED, make_set
from tests.vedaclass.rooms.visits import door
from vedaclass.rooms.models import Room

DEAL = """mars sun earth io  sirius titan jupiter saturn
          light crab ring radio  halley halley light radio"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def join(open_page, room, name):
    phone = open_page(door(room), size=PHONE)
    press(phone, name)
    phone.wait_for_url("**/hand/")
    return phone


def pair_a_desk(open_page, board, room):
    press(board, "Teacher’s desk")
    expect(board.locator("#desk-number")).to_be_focused()
    room.refresh_from_db()
    desk = open_page(f"/desk/?code={room.desk_code}", size=PHONE, theme="light")
    press(desk, "Pair this phone")
    board.locator("#desk-number").fill(desk.locator("#number").inner_text())
    press(board, "Pair this phone")
    desk.wait_for_url(lambda url: urlsplit(url).path == f"/rooms/{room.pk}/desk/")
    press(board, "Close")
    return desk


def kill_and_restart(server, pages):
    server.kill()
    for page in pages:
        expect(page.locator("#offline")).to_be_visible()
    server.start()
    for page in pages:
        expect(page.locator("#offline")).to_be_hidden()


def play_to_the_end(table, phones, board, desk):
    """Teams with phones move on them, the other at the board, and the desk marks."""
    while (moment := moment_of(table)).phase is not Phase.OVER:
        if isinstance(Room.objects.get(pk=table.room_id).playing(), Quiz):
            # An action card's question goes to everyone, and she skips that.
            desk.locator("#void").click()
            expect(desk.locator(".quiz")).to_have_count(0)
            continue
        page = desk if moment.phase is Phase.QUESTION else phones.get(moment.actor.team_id, board)
        wait_for_the_table(page, table)
        assert_fits(page)
        click(page, next_click(moment))
    return moment.session.outcome


@pytest.mark.slow
def test_a_game_and_a_quiz_with_every_mishap(open_page, teacher, server):
    room = Room.open(teacher, make_class(teacher, ("Anya", "Boris", "Vera", "Yan", "Zoe", "Ivan")))
    questions = make_set(teacher, [RED], title="One question")
    board = open_page(room.get_absolute_url(), teacher)
    desk = pair_a_desk(open_page, board, room)
    early = {name: join(open_page, room, name) for name in ("Anya", "Boris")}
    press(desk, "3")
    expect(board.locator("#crowd .group")).to_have_count(3)
    phones = {room.members.get(name=name).team_id: page for name, page in early.items()}
    no_phone = room.teams.exclude(pk__in=phones).get()

    board.get_by_role("link", name="Veda-Universe").click()
    board.locator("[name=cards][value='16']").check()
    press(board, "Start the game")
    expect(board.locator("#briefing")).to_be_visible()
    table = redeal(Table.objects.get(), DEAL)
    click(desk, "text=Skip to the game")
    while (team := moment_of(table).actor.team_id) not in phones:
        click(desk, "#skip button")
    first = phones[team]
    wait_for_the_table(first, table)
    first.locator(".cell[value='0']").dblclick()
    expect(board.locator("#spotlight")).to_contain_text("Mars")
    first.reload()
    expect(first.locator(".cell.up")).to_have_count(1)

    late_name = room.members.filter(team=team, device="").get().name
    latecomer = join(open_page, room, late_name)
    expect(latecomer.locator("#spotlight")).to_contain_text("Mars")
    everyone = [board, desk, latecomer, *early.values()]
    kill_and_restart(server, everyone)
    click(latecomer, ".cell[value='2']")
    assert [move.split(" ", 1)[1] for move in moves_of(table) if move != "t skip"] == [
        "open 0",
        "open 2",
    ]

    outcome = play_to_the_end(table, phones, board, desk)
    assert all(outcome.scores)
    on_the_podium = sum(score > min(outcome.scores) for score in outcome.scores) or 3
    assert Answer.objects.filter(activity=table.activity_id, right=True).count() == 4
    for page in everyone:
        expect(page.locator(".podium li")).to_have_count(on_the_podium)
    shot(desk, "class-desk-podium"), shot(latecomer, "class-phone-podium")

    press(board, "Another game")
    board.locator("#next").get_by_role("link", name="uiz").click()
    board.locator("select").first.select_option(str(questions.pk))
    expect(board.locator("#estimate")).to_contain_text("1 question")
    press(board, "Start the quiz")
    expect(desk.locator("#stage")).to_contain_text("1 question")
    desk.locator("[data-key~=next]").click()
    latecomer.get_by_role("button", name="Mars").dblclick()
    expect(board.locator("#stage")).to_contain_text("Answered: 1 of 3")
    kill_and_restart(server, everyone)
    first.reload()
    expect(first.locator("#stage")).to_contain_text("The answer is in")
    (other,) = (page for page in early.values() if page is not first)
    other.get_by_role("button", name="Venus").click()
    quiz = Quiz.objects.get(interlude=False)
    mars = "ABCD"[quiz.current().shown.options.index("Mars")]
    press(desk.get_by_role("form", name=no_phone.name), mars)
    expect(board.locator("#stage")).to_contain_text("Answered: 3 of 3")
    press(desk, "Show the answer")
    expect(other.locator("#stage")).to_contain_text("Not quite")
    assert sorted(quiz.answers.values_list("right", flat=True)) == [False, True, True]
    expect(board.locator(".slide[id^=reveal]")).to_be_visible()
    board.keyboard.press("PageDown")
    expect(board.locator("#second-go")).to_contain_text("comes back")
    press(board, "Skip")
    expect(board.locator(".podium")).to_contain_text(no_phone.name)
