import pytest
from playwright.sync_api import expect

from quiz.practice.models import Assignment
from tests.browser.screens import assert_accessible, assert_fits, shot
from tests.cast import make_class, phone_of
from tests.quiz.practice.cast import let_pass, make_set, pairs

ENGLISH = """cat dog horse cow sheep goat pig hen duck goose fox wolf bear hare mouse frog fish bird
owl snake apple pear plum bread milk water cheese egg salt sugar table chair door window wall floor
book pen school friend"""
RUSSIAN = """кошка собака лошадь корова овца коза свинья курица утка гусь лиса волк медведь заяц
мышь лягушка рыба птица сова змея яблоко груша слива хлеб молоко вода сыр яйцо соль сахар стол стул
дверь окно стена пол книга ручка школа друг"""
WORDS = dict(zip(ENGLISH.split(), RUSSIAN.split(), strict=True))
# Plays a round inside the page: two hundred taps from outside would take minutes.
PLAY = """async (other) => {
  const one = (what) => document.querySelector(what), rungs = [];
  while (!one(".score")) {
    rungs.push(one(".word-card").className.split("rung-")[1]);
    const key = other[one(".prompt-text").textContent.trim()];
    const option = [...document.querySelectorAll("button.option")]
      .find((each) => each.querySelector(".option-text").textContent === key);
    if (one("input[name=given]")) one("input[name=given]").value = key;
    const next = new Promise((go) => addEventListener("htmx:afterSettle", go, { once: true }));
    (option ?? one(".acts .primary")).click();
    await next;
    await new Promise((go) => setTimeout(go));
  }
  return rungs;
}"""


@pytest.mark.slow
def test_forty_words_go_from_new_to_known_over_several_days(open_page, teacher):
    school_class = make_class(teacher)
    words = make_set(teacher, pairs(*map(" = ".join, WORDS.items())), "Мои первые слова")
    given = Assignment.give(school_class, words)
    anya = phone_of(school_class.pupils.get(name="Аня"))
    phone = open_page("/practice/", anya, size=(320, 568), language="ru", has_touch=True)
    expect(phone.locator(".stages b")).to_have_text(["0", "0", "40"])
    phone.get_by_role("link", name="Мои первые слова").tap()
    both_ways, rungs, days = WORDS | {key: word for word, key in WORDS.items()}, [], 0
    while not phone.get_by_text("Готово").count():
        for _ in range(3):
            if not (learn := phone.get_by_role("button", name="Учить")).count():
                break
            learn.tap()
            phone.wait_for_url("**/learn/")
            rungs += phone.evaluate(PLAY, both_ways)
            phone.goto(f"/practice/sets/{given.pk}/")
        assert days or phone.locator(".stages b").all_inner_texts() == ["0", "18", "22"]
        let_pass(days=1)
        days += 1
        phone.reload()
    assert 3 <= days <= 6
    assert [rungs.count(each) for each in ("see", "choose", "hint", "back")] == [40] * 4
    assert rungs.count("check") > 40, "what was due came back"
    phone.goto("/practice/")
    expect(phone.locator(".stages b")).to_have_text(["40", "0", "0"])
    assert_fits(phone)
    assert_accessible(phone)
    shot(phone, "forty-words")
    laptop = open_page(given.get_absolute_url(), teacher)
    expect(laptop.get_by_role("row", name="Аня")).to_contain_text("Done")
