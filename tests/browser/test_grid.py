import pytest
from playwright.sync_api import expect

from quiz.rounds.starting import start_quiz
from tests.cast import make_class
from tests.quiz.rounds.classroom import RED, RINGS, make_set
from vedaclass.rooms.models import Room

pytestmark = pytest.mark.slow

FITS = """() => [...document.querySelectorAll('.seats button, #next')].every((each) => {
    const box = each.getBoundingClientRect();
    return box.height >= 30 && box.bottom <= innerHeight && box.right <= innerWidth;
}) && document.documentElement.scrollHeight <= innerHeight"""


@pytest.mark.parametrize(
    ("screen", "size", "children"), [("board", (1024, 768), 28), ("desk", (360, 640), 40)]
)
def test_eight_who_differ_take_twelve_taps_and_none_is_lost(
    teacher, open_page, screen, size, children
):
    room = Room.open(teacher, make_class(teacher, [f"Pupil{n:02}" for n in range(children)]))
    quiz = start_quiz(room, make_set(teacher, [RED, RINGS]).questions.all(), "Space")
    page = open_page(f"/rooms/{room.pk}/{screen}/", teacher, size=size)
    page.locator("#next").click()
    letters, seats = page.locator(".brushes .letter"), page.locator(".seats button")
    expect(letters).to_have_count(4)
    page.wait_for_load_state("load")
    page.evaluate("import(document.querySelector('[data-module*=grid]').dataset.module)")
    page.route("**/grid/", lambda route: route.abort(), times=1)
    names = [seats.nth(n) for n in range(8)]
    taps = [letters.nth(0), *names[:3], letters.nth(2), *names[3:6], letters.nth(3), *names[6:]]
    taps[0].dblclick(delay=50)
    for each in taps[1:]:
        each.click()
    assert page.evaluate(FITS) and len(taps) + 1 == 12
    page.locator("#next").click()
    expect(page.locator(".quiz-reveal")).to_be_visible()
    picked = [each.picked[0] for each in quiz.answers.order_by("pupil__name")]
    assert "".join(picked) == "11122233".ljust(children, "0")

    page.get_by_role("button", name="Correct an answer").click()
    expect(page.locator(".slide")).to_be_hidden()
    with page.expect_response("**/grid/"):
        names[0].click()
    assert quiz.answers.get(pupil__name="Pupil00").picked == ["0"]
