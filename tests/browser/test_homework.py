"""Homework goes home as a file, is done on a small phone, and comes back into the report."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from quiz.asking.models import Answer
from quiz.homework.models import Homework
from quiz.questions import Kind, Option, Question
from tests.cast import make_class, make_set
from tests.photos import photo
from tests.quiz.bank.questions import COMET, EVERY_KIND
from vedaclass.pictures.uploads import keep_upload

PHONE = (320, 568)
SUM = Question(
    Kind.NUMBER, r"\(\frac{1}{2}+\frac{3}{2}\) </script>", (Option("2"),), passage="Read <b>this"
)
ESSAY = Question(Kind.OPEN, "Why is Mars red?", (Option("It is rusty."),))
WRITTEN = "Ржавчина *ё* 🙂\nhttp://a.b"


def words_for(task):
    """The right answer, as the file tells a child to write it."""
    chosen = task.chosen([str(each) for each in task.key()])
    return "; ".join(x if isinstance(x, str) else x.letter.lower() or x.text for x in chosen)


def answer(section, task):
    key = [WRITTEN] if task.question == ESSAY else task.key()
    for at, entry in enumerate(key):
        if task.shape in ("one", "several"):
            section.locator("label").nth(entry).tap()
        elif isinstance(entry, int):
            section.locator("input, select").nth(at).select_option(str(entry))
        else:
            section.locator("input, select, textarea").nth(at).fill(entry)


@pytest.mark.slow
def test_homework_goes_home_and_comes_back(open_page, teacher, tmp_path):
    comet = replace(COMET, picture=keep_upload(photo("sky.jpg", "green"), "sky.jpg"))
    sky = make_set(teacher, "Небо", "en", [*EVERY_KIND, comet, SUM, ESSAY])
    make_class(teacher, ["Анна Иванова", "Анна Петрова", "Борис", "Вера"])
    laptop = open_page(f"/homework/send/{sky.pk}/", teacher, language="ru")
    laptop.get_by_role("button", name="Создать файл").click()
    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Скачать файл").click()
    download.value.save_as(file := tmp_path / "home.html")
    tasks = Homework.objects.get().tasks

    phone, loaded = open_page("about:blank", size=PHONE, has_touch=True), []
    phone.on("request", lambda request: loaded.append(request.url))
    phone.goto(file.as_uri())
    phone.locator("#finish").tap()
    expect(phone.get_by_text("Сначала напиши своё имя")).to_be_visible()
    phone.get_by_label("Твои имя и фамилия").fill("*Аня*")
    for section, task in zip(phone.locator("section").all(), tasks, strict=True):
        answer(section, task)
    phone.reload()
    expect(phone.get_by_text("Its dust is rusty")).to_have_count(0)
    phone.locator("#finish").tap()
    phone.reload()
    expect(phone.get_by_text("Its dust is rusty")).to_be_visible()
    expect(phone.locator("section :enabled:not(option)")).to_have_count(0)
    expect(phone.locator("section").first.locator(".key")).to_contain_text("Mars")
    phone.get_by_role("button", name="Скопировать").tap()
    expect(phone.get_by_role("button", name="Скопировано")).to_be_visible()
    reply = phone.locator("#reply").input_value()
    assert re.fullmatch("Аня [A-Za-z-]+", reply)
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    phone.get_by_role("button", name="другой ученик").tap()
    expect(phone.locator(".key, .why, .chosen")).to_have_count(0)
    phone.locator("#name").fill("аня")
    phone.locator("#finish").tap()
    expect(phone.get_by_text("Ответ с таким именем уже есть")).to_be_visible()
    expect(phone.locator("#earlier textarea")).to_have_value(reply)
    assert set(loaded) == {file.as_uri()}

    preview = open_page(file.as_uri(), size=PHONE, java_script_enabled=False)
    expect(preview.get_by_text("Аня 1б 2а 3 Марс")).to_be_visible()
    expect(preview.locator("section:visible")).to_have_count(len(tasks))
    assert "rusty" not in preview.content()
    worded = " ".join(f"{task.number} {words_for(task)}" for task in tasks)

    chat = [
        f"Мама: {reply}",
        "Ян: а что задали?",
        f"Папа: Боря {worded}",
        f"Вера: Вера{reply[3:40]}",
    ]
    laptop.get_by_label("Вставьте переписку").fill("\n".join(f"[16:05] {line}" for line in chat))
    laptop.get_by_role("button", name="Найти ответы").click()
    expect(laptop.get_by_text("Ответ оборван")).to_be_visible()
    laptop.get_by_label("Чей это ответ? Аня").select_option(label="Анна Петрова")
    laptop.get_by_role("button", name="Внести в отчёты").click()
    expect(laptop.get_by_text("верно 11 из 11")).to_have_count(2)
    expect(laptop.get_by_text("Пока нет ответа: Анна Иванова, Вера")).to_be_visible()
    assert Answer.objects.awaiting().get(pupil__name="Анна Петрова").given == WRITTEN
    laptop.get_by_role("link", name="Открыть отчёт").click()
    expect(laptop.get_by_role("row", name="Борис").first).to_contain_text("100")
