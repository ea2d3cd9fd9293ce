"""A biology teacher makes a deck, teaches with it, prints it and sends it to a colleague."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from playwright.sync_api import expect

from games.decks.models import Deck
from games.packs.archive import NAME
from games.tables.veda.phase import Phase
from quiz.practice.models import Assignment
from tests.browser.screens import PHONE, assert_accessible, assert_fits, shot
from tests.browser.test_decks import BIOLOGY, chosen
from tests.browser.test_printing import download
from tests.browser.test_settings import choose_password
from tests.browser.veda_player import click, moment_of, next_click
from tests.cast import make_class
from tests.games.packs.materials import members_of
from tests.photos import photo
from tests.server import Server
from tests.vedaclass.install.laptop import greeting_of, link_in
from tests.vedaclass.rooms.visits import door
from vedaclass.files import write_xlsx

TERMS = [term for term, *_ in BIOLOGY[1:]]


def make_deck(page):
    table = SimpleUploadedFile("Биология.xlsx", write_xlsx({"1": BIOLOGY}))
    page.set_input_files("[name=table]", chosen(table))
    page.set_input_files("[name=photos]", chosen(photo("лягушка.jpg"), photo("Ёж.jpg", "brown")))
    expect(page.locator(".read-pairs img")).to_have_count(2)
    page.get_by_role("button", name="Сделать карточки").click()
    expect(page.locator(".card")).to_have_count(16)


def look(page, name):
    page.wait_for_load_state()
    assert_fits(page)
    shot(page, f"own-{name}")


def run_quiz(board, phone, room, right):
    """The phone answers every question, and a clicker does the rest."""
    expect(board.locator("#ready")).to_be_visible()
    quiz = room.quizzes.latest("pk")
    while not board.locator("#onward").count():
        seen = board.locator("[name=seen]").input_value()
        quiz.refresh_from_db()
        if quiz.stage == "asking":
            current = quiz.current()
            is_right = [text in current.question.right for text in current.shown.options]
            phone.locator(f"#hand-{quiz.number}\\.1 [value='{is_right.index(right)}']").click()
            expect(phone.locator("#answered")).to_be_visible()
        board.keyboard.press("PageDown")
        expect(board.locator(f"[name=seen][value='{seen}']")).to_have_count(0)
    return [each.question for each in quiz.rounds.all()]


def cards_on(page):
    for picture in page.locator(".card img").all():
        picture.scroll_into_view_if_needed()
        expect(picture).not_to_have_js_property("naturalWidth", 0)
    return page.locator(".card").all_inner_texts(), page.locator(".card img").count()


def pack_of(page):
    page.locator(".more summary").click()
    page.get_by_role("link", name="Собрать пакет").click()
    with page.expect_download() as saving:
        page.click("main .primary")
    return saving.value.path().read_bytes()


@pytest.mark.slow
def test_from_a_spreadsheet_to_a_lesson_paper_and_another_laptop(
    open_page, server, teacher, tmp_path, request
):
    make_class(teacher)
    board = open_page("/decks/new/", teacher, language="ru")
    make_deck(board)
    deck = Deck.objects.get(owner=teacher)
    cards = cards_on(board)
    assert cards[1] == 2

    board.goto("/lessons/new/")
    board.get_by_label("Колода").select_option(label=deck.title)
    expect(board.locator("[name=cards]:checked")).to_have_value("16")
    expect(board.locator("[name=match]:checked")).to_have_value("exact")
    assert_accessible(board)
    look(board, "1-plan")
    board.get_by_role("button", name="Сохранить", exact=True).click()
    board.get_by_role("button", name="Начать урок").click()
    expect(board.locator("#onward")).to_have_text("Дальше: Разминка")
    room = teacher.rooms.get()
    phone = open_page(door(room), size=PHONE, language="ru")
    phone.get_by_role("button", name="Вера").click()
    expect(board.locator("#crowd")).to_contain_text("Вера")

    board.locator("#onward").dblclick()
    warm_up = run_quiz(board, phone, room, right=True)
    look(board, "2-warm-up")
    board.keyboard.press("Space")
    expect(phone.locator(".cell")).to_have_count(16)
    table = room.tables.get()
    click(board, next_click(moment_of(table)))

    server.kill()
    server.start()
    board.goto("/")
    look(board, "3-home")
    board.get_by_role("button", name="Продолжить урок").click()
    expect(board.locator("#lesson-clock")).to_be_visible()
    assert table.moves.count() == 1
    look(board, "4-game")
    while (moment := moment_of(table)).phase is not Phase.OVER:
        click(board, next_click(moment))
    look(board, "5-finish")
    board.keyboard.press("Space")

    recap = run_quiz(board, phone, room, right=False)
    assert len(recap) == 5 and not any(each in warm_up for each in recap)
    assert all(each.right[0] in {cell for row in BIOLOGY for cell in row} for each in recap)
    board.keyboard.press("Space")
    expect(board.locator("#took-part")).to_contain_text("Вера")
    assert_accessible(board)
    look(board, "6-summary")
    board.get_by_role("button", name="Задать для тренировки").click()
    expect(phone.locator("#farewell a")).to_be_visible()
    practice = Assignment.objects.get().question_set.questions.all()
    assert {each.plain() for each in practice} == set(recap)
    assert room.members.with_phones().count() == 1

    board.goto(deck.get_absolute_url())
    board.get_by_role("link", name="Печать").click()
    printed = " ".join(download(board, "Скачать PDF")[1])
    assert all(term in printed for term in TERMS)

    board.goto(deck.get_absolute_url())
    pack = pack_of(board)
    empty = Server(tmp_path / "data", DATABASE_URL="")
    request.addfinalizer(empty.kill)
    empty.start()
    colleague = open_page(empty.url + link_in(greeting_of(empty)), language="ru")
    colleague.fill("[name=name]", "Коллега")
    choose_password(colleague)
    expect(colleague.locator(".today")).to_be_visible()
    colleague.goto(f"{empty.url}/packs/open/")
    colleague.set_input_files("#pack", chosen(SimpleUploadedFile("Биология.vedapack", pack)))
    colleague.click("main .primary")
    colleague.get_by_role("button", name="Добавить в мои материалы").click()
    expect(colleague.locator("h1")).to_have_text(deck.title)
    assert cards_on(colleague) == cards
    sent, kept = members_of(pack), members_of(pack_of(colleague))
    assert json.loads(kept.pop(NAME))["decks"] == json.loads(sent.pop(NAME))["decks"]
    assert kept == sent and "Traceback" not in empty.output()
