import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, assert_fits, assert_fits_projectors, shot
from tests.cast import make_class, phone_in
from tests.games.lessons.teaching import Teaching, log, sums
from tests.games.tables.seating import play
from vedaclass.rooms import line_ups
from vedaclass.rooms.members import add_class_list

NAMES = [
    f"{name} {letter}." for name in ("Александра", "Ян", "Константин") for letter in "АБВГДЕЖЗИК"
]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["ru", "en"])
def test_she_plans_the_evening_before(open_page, teacher, language):
    school_class = make_class(teacher)
    for question in sums(teacher).questions.all()[:2]:
        log(school_class, question, False)
    page = open_page("/", teacher, language=language)
    shot(page, f"home-{language}")
    page.locator("[href='/lessons/new/']").click()
    expect(page.locator("#plan-warm-up li")).to_have_count(2)
    assert_fits(page)
    shot(page, f"plan-{language}")
    page.select_option("[name=minutes]", "20")
    expect(page.locator("[name=cards]:checked")).to_have_value("16")
    page.check("[name=game][value=underwood]")
    expect(page.locator("[name=target]:checked")).to_have_value("0")
    shot(page, f"plan-underwood-{language}")
    page.locator("[name=keep]").click()
    expect(page.locator(".today .kicker")).to_be_visible()
    shot(page, f"today-{language}")
    for path in ("/", "/lessons/new/"):
        phone = open_page(path, teacher, language=language, size=PHONE)
        assert_fits(phone)
        shot(phone, f"phone-{len(path)}-{language}")


@pytest.mark.parametrize(
    ("game", "teams", "language"),
    [("veda", 8, "ru"), ("uno", 10, "ru"), ("underwood", 10, "en")],
)
@pytest.mark.slow
def test_the_clock_fits_every_board_with_the_most_teams(open_page, teacher, game, teams, language):
    school_class = make_class(teacher, NAMES)
    choices = {"school_class": school_class, "question_set": sums(teacher), "minutes": 90}
    teaching = Teaching(teacher, game=game, teams=teams, recap=7, **choices)
    room = teaching.now.room
    with room.changing():
        add_class_list(room)
        line_ups.find_teams(room)
    board = open_page(room.get_absolute_url(), teacher, language=language)
    desk = open_page(f"/rooms/{room.pk}/desk/", teacher, language=language, size=PHONE)
    child = phone_in(room, "Гость", room.teams.first())
    hand = open_page(f"/rooms/{room.pk}/hand/", child, language=language, size=PHONE)

    def catch_up():
        """What the test itself changes is not pushed, since the server is another process."""
        for page in (board, desk, hand):
            page.reload()

    def look(name, shown):
        expect(board.locator(shown)).to_be_visible()
        expect(board.locator("#lesson-clock .dial")).to_be_visible()
        assert_fits_projectors(board)
        assert board.evaluate(
            "(({scrollWidth, clientWidth}) => scrollWidth <= clientWidth)"
            "(document.querySelector('#bar h1'))"
        ), name
        for screen, page in (("board", board), ("desk", desk), ("hand", hand)):
            assert_fits(page)
            shot(page, f"{game}-{name}-{screen}")

    look("1-gathering", "#onward")
    board.keyboard.press("Space")
    look("2-warm-up", "#ready")
    teaching.answer(right=False)
    catch_up()
    look("3-reveal", "#void")
    desk.click("#lesson")
    desk.click("#lesson-next")
    look("4-game", "#undo")
    board.click("#lesson")
    look("5-controls", "#lesson-circle")
    board.click("#lesson-circle")
    look("6-circle", "#last-circle")
    play(teaching.activity, *["t skip"] * teams)
    look("7-finish", "#finish #onward")
    board.keyboard.press("PageDown")
    expect(board.locator("#ready")).to_be_visible()
    for _ in range(6):
        teaching.answer(right=False)
    teaching.go_to("summary")
    catch_up()
    look("8-summary", "#assign")
    board.click("#assign")
    expect(hand.locator("#farewell a")).to_be_visible()
    look("9-assigned", "#assigned")
    board.goto(f"/lessons/{teaching.pk}/")
    assert_fits(board)
    shot(board, f"{game}-page")


@pytest.mark.parametrize(("screen", "language"), [("board", "ru"), ("desk", "ru"), ("home", "en")])
@pytest.mark.slow
def test_ending_a_lesson_is_taken_back(open_page, teacher, screen, language):
    teaching = Teaching(teacher, game="uno")
    teaching.go_to("game")
    address = "/" if screen == "home" else f"/rooms/{teaching.now.room_id}/{screen}/"
    size = {"size": PHONE} if screen == "desk" else {}
    page = open_page(address, teacher, language=language, **size)
    if screen != "home":
        page.click("#lesson")
    shot(page, f"ending-{screen}")
    page.click("#lesson-finish, [value=finish]")
    expect(page.locator("#took-part")).to_be_visible()
    shot(page, f"ended-{screen}")
    page.click("#lesson-reopen, [value=back]")
    expect(page.locator("#lesson")).to_be_visible()
    assert teaching.now.part == "game"


@pytest.mark.slow
def test_back_after_beginning_leads_to_the_same_lesson_and_its_plan(open_page, teacher):
    page = open_page("/lessons/new/", teacher)
    for name, value in (("cards", 81), ("recap", 10)):
        page.click(f"label:has([name={name}][value='{value}'])")
        expect(page.locator(f"[name=was_{name}]")).to_have_value(str(value))
    page.click("[name=begin]")
    expect(page.locator("#lesson")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("This lesson has already begun.")).to_be_visible()
    shot(page, "back-home")
    page.click("[value=replan]")
    expect(page.locator("[name=cards][value='81']")).to_be_checked()
    page.click("[name=begin]")
    expect(page.locator("#lesson")).to_be_visible()
    assert (teacher.lessons.get().recap, teacher.rooms.count()) == (10, 1)
