import pytest
from playwright.sync_api import expect

from quiz.bank.models import QuestionSet
from quiz.formats import read
from tests.browser.screens import PHONE, PROJECTORS, assert_accessible, assert_fits, shot
from tests.cast import make_set
from tests.quiz.bank.questions import EVERY_KIND, cards, plain
from vedaclass.folders import FIXTURES

TABLE = """Вопрос;Вариант 1;Вариант 2;Вариант 3;Ответ
Какую планету называют красной?;Венера;Марс;Нептун;2
Какая звезда ближе всех к Земле?;Сириус;Вега;Солнце;3
Что вращается вокруг Земли?;Ио;Луна;Титан;2
Какие планеты — гиганты?;Юпитер;Земля;Сатурн;
Расскажите о Луне;;;;
"""


def upload(page, text):
    file = {"name": "Планеты.csv", "mimeType": "text/csv", "buffer": text.encode("cp1251")}
    page.locator("[name=file]").set_input_files(file)
    page.locator("main .primary").click()
    expect(page.locator("#import")).to_be_visible()


@pytest.mark.slow
def test_writing_a_question_on_a_phone(open_page, teacher):
    made = make_set(teacher, "Our sky", "en", [])
    page = open_page(made.get_absolute_url(), teacher, size=PHONE)
    page.get_by_role("link", name="Add a question").click()
    page.get_by_label("Question", exact=True).fill("Which planet is red?")
    page.get_by_label("Option 1", exact=True).focus()
    page.keyboard.type("Venus\nMars\nEarth\nSaturn\nNeptune")
    page.get_by_label("Typed answer").check()
    page.get_by_label("The right answer").fill("Mars")
    page.get_by_label("Picture", exact=True).set_input_files(
        min((FIXTURES / "pictures").rglob("*.webp"))
    )
    expect(page.locator("#preview img")).to_be_visible()
    page.get_by_label("The answer, in words").fill("mars")
    page.get_by_role("button", name="Try this answer").click()
    expect(page.locator("#tried")).to_contain_text("Right!")
    page.get_by_label("One choice").check()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".errorlist")).to_have_text("No right answer is given.")
    expect(page.get_by_label("The right answer")).to_have_value("Mars")
    assert_fits(page)
    shot(page, "editor-error-phone")
    page.get_by_role("radio", name="Option 2 is right").check()
    page.get_by_label("Several choices").check()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Question 1 is saved.")).to_be_visible()
    (question,) = plain(made)
    assert (question.kind, question.right, len(question.wrong)) == ("multi", ["Mars"], 4)
    assert question.picture


@pytest.mark.slow
def test_from_a_russian_file_to_a_set_and_out_again(open_page, teacher):
    page = open_page("/questions/import/", teacher, language="ru")
    upload(page, TABLE)
    page.get_by_label("Название").fill("Небо")
    giants = page.locator(".import-entry", has_text="гиганты")
    giants.get_by_label("Верных несколько").check()
    giants.get_by_role("checkbox", name="Юпитер").check()
    giants.get_by_role("checkbox", name="Сатурн").check()
    expect(page.locator("#outcome")).to_contain_text("Новых вопросов: 4")
    page.reload()
    page.locator(".corrections summary").click()
    page.locator("#box-encoding").select_option("koi8-r")
    expect(page.get_by_text("Какую планету называют красной?")).to_have_count(0)
    page.locator("#box-encoding").select_option("")
    expect(page.get_by_label("Сатурн")).to_be_checked()
    page.locator("#confirm").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Небо")
    texts = page.locator(".question-text")
    page.get_by_role("button", name="Ниже").first.click()
    expect(texts.first).to_contain_text("звезда")
    expect(page.get_by_role("button", name="Ниже").nth(1)).to_be_focused()
    page.locator(".question-tools .danger").first.click()
    expect(texts).to_have_count(3)
    page.locator(".note button").click()
    expect(texts).to_have_count(4)
    page.locator(".more summary").click()
    page.get_by_role("link", name="Скачать", exact=True).click()
    page.get_by_label("GIFT").check()
    expect(page.locator("#account")).to_contain_text("Небо.gift.txt")
    with page.expect_download() as download:
        page.get_by_role("link", name="Скачать файл").click()
    keys = [each.right for each in read(download.value.path().read_bytes()).questions]
    assert list(map(sorted, keys)) == [["Солнце"], ["Марс"], ["Луна"], ["Сатурн", "Юпитер"]]


@pytest.mark.slow
def test_paging_through_a_preview_and_moving_ticked_questions(open_page, teacher):
    made = make_set(teacher, "Many", "en", cards(3))
    page = open_page(f"/questions/import/?set={made.pk}", teacher)
    upload(
        page,
        "Question;Option 1;Option 2;Answer\n" + "".join(f"Q{n}?;cat;dog;\n" for n in range(30)),
    )
    page.get_by_label("dog").first.check()
    expect(page.locator("#outcome")).to_contain_text("New questions: 1")
    page.get_by_role("link", name="Next page").click()
    expect(page.get_by_text("Page 2 of 2")).to_be_visible()
    page.get_by_label("cat").last.check()
    page.locator("#confirm").click()
    page.get_by_role("checkbox", name="Question 4").check()
    page.get_by_role("checkbox", name="Question 5").check()
    page.get_by_role("spinbutton").fill("1")
    shot(page, "ticked")
    page.keyboard.press("Enter")
    expect(page.locator(".question-text").first).to_have_text("Q0?")
    assert [each.right for each in plain(made)[:3]] == [["dog"], ["cat"], ["answer 1"]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "size", "theme"),
    [("en", PROJECTORS[1], "light"), ("ru", PHONE, "night")],
)
def test_every_page_fits_and_is_accessible(open_page, teacher, language, size, theme):
    made = make_set(teacher, "Our sky", "en", EVERY_KIND)
    made.questions.get(kind="text").overrules.create(teacher=teacher, given="Helios", right=True)
    starter = QuestionSet.objects.starter().filter(language=language).first()
    addresses = {
        "set": made.get_absolute_url(),
        "starter": f"{starter.get_absolute_url()}?q={'луна' if language == 'ru' else 'moon'}",
        "try": f"/questions/{starter.questions.first().pk}/",
        "new": f"/questions/sets/{made.pk}/new/",
        **{each.kind: f"/questions/{each.pk}/" for each in made.questions.all()},
        "export": f"/questions/sets/{made.pk}/export/?format=kahoot",
        "import": "/questions/import/",
        "preview": "",
    }
    page = open_page("/questions/", teacher, language=language, size=size, theme=theme)
    for name, address in addresses.items():
        if address:
            page.goto(address)
        else:
            upload(page, TABLE)
        shot(page, f"{name}-{language}-{size[0]}")
        assert_fits(page)
        assert_accessible(page)
