import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from quiz.bank.models import BankQuestion, QuestionSet
from quiz.questions import LONGEST_ANSWER, LONGEST_TEXT
from quiz.rounds.models import Quiz
from quiz.rounds.starting import start_quiz
from tests.browser.screens import PHONE, assert_fits, assert_fits_projectors, resize, shot
from tests.quiz.rounds.classroom import EVERY_KIND, GALAXY, RED, YEAR, Classroom, choice
from vedaclass.pictures.store import keep_starter
from vedaclass.rooms.teams import MOST_TEAMS


def hand(open_page, class_, phone, **more):
    return open_page(f"/rooms/{class_.room.pk}/hand/", phone, size=PHONE, **more)


def stage(page):
    return page.locator("#stage")


def record(page):
    """Every snapshot and response that the page gets from now on, its own reloading included."""
    sent, wire = [], page.context.new_cdp_session(page)
    wire.send("Network.enable")
    wire.on("Network.eventSourceMessageReceived", lambda event: sent.append(event["data"]))

    def keep(route):
        response = route.fetch()
        sent.append(response.text())
        route.fulfill(response=response)

    page.route(re.compile(r"/(quiz/.*|board/|hand/|desk/|now/)$"), keep)
    page.reload()
    return sent


def test_a_teacher_with_no_phones_runs_a_quiz_by_clicker(open_page, teacher):
    board = open_page("/quiz/new/", teacher, language="ru")
    shot(board, "quiz-setup")
    board.get_by_label("Только вопросы для карточек").check()
    board.get_by_role("group", name="Сколько вопросов").get_by_label("3", exact=True).check()
    expect(board.locator("#estimate")).to_contain_text("3 вопроса")
    board.get_by_role("button", name="Начать викторину").click()
    expect(stage(board)).to_contain_text("Викторина: 3 вопроса")
    board.wait_for_load_state()
    shot(board, "quiz-ready")
    board.keyboard.press("PageDown")
    for team, letter in enumerate("АБ"):
        board.locator(".entry").nth(team).get_by_role("button", name=letter, exact=True).click()
    expect(stage(board)).to_contain_text("Ответили: 2 из 3")
    shot(board, "quiz-cards-question")
    board.keyboard.press("Space")
    expect(stage(board)).to_contain_text("из 2")
    board.keyboard.press("PageUp")
    expect(stage(board)).to_contain_text("Викторина: 3 вопроса")
    board.keyboard.press("ArrowRight")
    expect(board.locator(".tally .is-right")).to_be_visible()
    assert Quiz.objects.get().answers.count() == 2
    board.get_by_role("button", name="Задать заново").click()
    expect(stage(board)).to_contain_text("Ответили: 0 из 3")
    board.locator("#screen-menu summary").click()
    board.get_by_role("button", name="Закончить викторину").click()
    expect(stage(board)).to_contain_text("Спасибо за игру!")
    board.get_by_role("button", name="Выбрать игру").click()
    expect(board.locator(".lobby")).to_be_visible()
    board.goto("/quiz/cards/")
    assert len(re.findall(rb"/Type\s*/Page\b", board.pdf(format="A4"))) == 1
    shot(board, "quiz-cards")


@pytest.mark.slow
def test_a_mixed_class_with_every_mishap(open_page, teacher, server):
    class_ = Classroom(teacher, [RED, GALAXY], teams=["Foxes", "Owls", "Lions"])
    foxes, owls, _ = class_.teams
    board = open_page(class_.room.get_absolute_url(), teacher)
    desk = open_page(f"/rooms/{class_.room.pk}/desk/", teacher, size=PHONE)
    anya = hand(open_page, class_, class_.phone("Anya", foxes))
    board.keyboard.press("PageDown")
    anya.get_by_role("button", name="Mars").dblclick()
    expect(stage(anya)).to_contain_text("The answer is in")
    anya.reload()
    expect(stage(anya)).to_contain_text("The answer is in")
    latecomer = hand(open_page, class_, class_.phone("Boris", owls))
    latecomer.get_by_role("button", name="Venus").click()
    expect(stage(board)).to_contain_text("Answered: 2 of 3")
    mars = "ABCD"[int(class_.values("Mars")[0])]
    desk.get_by_role("form", name="Lions").get_by_role("button", name=mars, exact=True).click()
    expect(stage(desk)).to_contain_text("Answered: 3 of 3")
    shot(desk, "quiz-desk")
    desk.get_by_role("button", name="Show the answer").click()
    expect(stage(latecomer)).to_contain_text("Not quite")
    for then in ("In the lead", GALAXY.text):
        board.keyboard.press("PageDown")
        expect(stage(board)).to_contain_text(then)

    anya.get_by_role("textbox").fill("The Galaxy")
    server.kill()
    expect(anya.locator("#offline")).to_be_visible()
    server.start()
    expect(anya.locator("#offline")).to_be_hidden()
    anya.get_by_role("button", name="Send the answer").click()
    expect(stage(board)).to_contain_text("Answered: 1 of 3")
    board.keyboard.press("PageDown")
    board.get_by_role("form", name="Lions").get_by_role("button", name="Wrong").click()
    board.get_by_role("button", name="Typed answers").click()
    board.get_by_role("button", name="Accept").click()
    expect(stage(anya)).to_contain_text("200 points")
    shot(board, "quiz-typed")
    board.keyboard.press("Escape")
    board.keyboard.press("PageDown")
    expect(stage(board)).to_contain_text("The winner: Foxes!")
    expect(stage(board)).not_to_contain_text("Owls")
    shot(board, "quiz-podium-teams")
    assert class_.quiz.answers.filter(silent=False).count() == 5
    assert class_.quiz.answers.get(silent=True).team == "Owls"
    board.keyboard.press("PageUp")
    expect(stage(board)).to_contain_text("Milky Way")
    board.get_by_role("button", name="Do not count").click()
    expect(stage(anya)).to_contain_text("100 points")
    assert_fits_projectors(board)
    shot(board, "quiz-void")


def test_nothing_sent_before_the_reveal_holds_the_answer(open_page, teacher):
    question = replace(YEAR, explanation="Mercury hurries.")
    class_ = Classroom(teacher, [question, GALAXY], seconds=120)
    board = open_page(class_.room.get_absolute_url(), teacher)
    phone = hand(open_page, class_, class_.phone())
    sent = record(board), record(phone)
    class_.answer(class_.phone("Quick"), "88")
    board.keyboard.press("PageDown")
    expect(phone.get_by_role("timer")).to_have_text(re.compile(r"1\d\d"))
    phone.get_by_role("textbox").fill("87.5")
    phone.keyboard.press("Enter")
    expect(stage(board)).to_contain_text("Answered: 1 of 2")
    expect(stage(phone)).to_contain_text("The answer is in")
    for each in sent:
        assert "How long is" in "".join(each)
        assert not re.search(r"87\.97|87\.5|hurries|Milky|Right", "".join(each))
    board.keyboard.press("PageDown")
    for page, each in zip((board, phone), sent, strict=True):
        expect(stage(page)).to_contain_text("Mercury hurries.")
        assert "87.97" in "".join(each) and "Milky" not in "".join(each)
        page.unroute_all(behavior="ignoreErrors")


def test_the_longest_question_fits_the_smallest_projector(open_page, teacher):
    def words(first, length):
        return (f"{first} " + "Широкая полоса межзвёздной пыли закрывает центр. " * 30)[:length]

    answers = (words(n, LONGEST_ANSWER) for n in range(4))
    picture = keep_starter("veda-universe/saturn.webp")
    longest = choice(
        words("?", LONGEST_TEXT), *answers, picture=picture, explanation=words("!", 1000)
    )
    class_ = Classroom(teacher, [longest], teams=[""] * MOST_TEAMS)
    board = open_page(class_.room.get_absolute_url(), teacher, language="ru")
    for name in ("question", "reveal"):
        board.keyboard.press("PageDown")
        expect(board.locator(f".slide[id^={name}] img")).to_have_js_property("complete", True)
        assert_fits_projectors(board)
        shot(board, f"quiz-longest-{name}")


@pytest.mark.slow
@pytest.mark.parametrize(("language", "theme"), [("ru", "night"), ("en", "light")])
def test_every_kind_is_answered_on_a_phone_and_fits(open_page, teacher, language, theme):
    class_ = Classroom(teacher, [RED])
    starter = QuestionSet.objects.starter().filter(language=language, key__startswith="astronomy")
    bank = BankQuestion.objects.filter(question_set__in=starter).order_by("-picture", "pk")
    questions = [bank.filter(kind=each.kind).first() for each in EVERY_KIND]
    class_.quiz = start_quiz(class_.room, questions, starter[0].title, by_teams=False, seconds=120)
    others = [class_.phone(name) for name in ("Борис", "Вера", "Ян", "Александра")]
    looks = {"language": language, "theme": theme}
    board = open_page(class_.room.get_absolute_url(), teacher, **looks)
    phone = hand(open_page, class_, class_.phone(), **looks)

    def look(name, slide):
        expect(board.locator(f".slide[id^={slide}]")).to_be_visible()
        for page, screen in ((board, "board"), (phone, "hand")):
            assert_fits(page)
            shot(page, f"quiz-{language}-{name}-{screen}")

    expect(board.locator("#invitation > *").first).to_be_visible()
    look("ready", "ready")
    for number, question in enumerate(questions):
        board.keyboard.press("PageDown")
        expect(phone.locator(f'[id="hand-{number + 1}.1"] #answer')).to_be_visible()
        for other in others[: number % 5]:
            class_.post("answer", other, round=f"{number + 1}.1", given=class_.right_values())
        look(question.kind, "question")
        for box in phone.get_by_role("textbox").all():
            box.fill("12")
        for pair in phone.get_by_role("combobox").all():
            pair.select_option("0")
        for tick in phone.get_by_role("checkbox").all():
            tick.check()
        phone.locator("#answer button:not([type])").first.click()
        expect(phone.locator("#answered")).to_be_visible()
        board.keyboard.press("PageDown")
        expect(phone.locator("#revealed")).to_be_visible()
        look(f"{question.kind}-reveal", "reveal")
        if number + 1 < len(questions) and class_.quiz.answers.filter(right=True).exists():
            board.keyboard.press("PageDown")
            look("standings", "standings")
    for name in ("podium", "recap"):
        board.keyboard.press("PageDown")
        look(name, name)
        assert_fits_projectors(board)
    resize(board, PHONE)
    assert board.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
