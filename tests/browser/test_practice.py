import re
from datetime import timedelta

import pytest
from django.db.models import F
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from quiz.asking.models import Answer
from quiz.bank.models import QuestionSet
from quiz.practice.models import Assignment, GuestLink
from tests.browser.screens import PHONE, PROJECTORS, assert_accessible, assert_fits, resize, shot
from tests.cast import make_class
from tests.quiz.practice.cast import CHOICE, EVERY_KIND, VERBATIM, make_set

SMALL_PHONE = (320, 568)


def tap(page, what):
    """Taps, and waits for the next screen of the session."""
    step = page.locator("[name=step]")
    before = step.input_value()
    page.locator(what).first.click()
    expect(step).not_to_have_value(before)


def test_a_child_signs_in_and_practises_on_a_small_phone(open_page, teacher):
    school_class = make_class(teacher)
    Assignment.give(school_class, make_set(teacher, [CHOICE]))
    yan = school_class.pupils.get(name="Ян")
    phone = open_page("/practice/", size=SMALL_PHONE, language="ru", has_touch=True)
    phone.get_by_label("Код класса").fill(school_class.spaced_code)
    phone.get_by_role("button", name="Дальше").tap()
    phone.get_by_role("link", name="Ян").tap()
    phone.wait_for_url(f"**/{yan.pk}/")
    assert phone.evaluate("document.documentElement.scrollHeight") == SMALL_PHONE[1]
    pictures = yan.password.split()
    phone.locator(f".keys [value={pictures[3]}]").tap()
    phone.get_by_role("button", name="Убрать последнюю картинку").tap()
    phone.locator(f".keys [value={pictures[0]}]").dblclick()
    for picture in pictures[1:]:
        phone.locator(f".keys [value={picture}]").tap()
    phone.get_by_role("link", name="The sky").tap()
    phone.get_by_text("Другие тренировки").tap()
    phone.get_by_role("button", name="Викторина").tap()
    phone.wait_for_url("**/quiz/")
    phone.get_by_role("button", name="Venus").dblclick()
    expect(phone.locator(".verdict.wrong")).to_be_visible()
    phone.reload()
    tap(phone, "[value=next]")
    tap(phone, "button:has-text('Mars')")
    tap(phone, "[value=next]")
    assert_fits(phone)
    phone.get_by_role("link", name="Закончить").tap()
    expect(phone.locator(".stages .learning b")).to_have_text("1")
    logged = Answer.objects.filter(pupil=yan).order_by("pk").values_list("given", "right")
    assert list(logged) == [("Venus", False), ("Mars", True)]


def test_a_reload_keeps_an_answer_that_is_half_made(open_page, teacher):
    chosen = make_set(teacher, [VERBATIM, EVERY_KIND[-1]])
    link = GuestLink.objects.create(teacher=teacher, question_set=chosen)
    phone = open_page(link.get_absolute_url(), size=PHONE)
    phone.get_by_text("Other ways").click()
    phone.get_by_role("button", name="Test").click()
    phone.wait_for_url("**/test/")
    values = "(all) => all.map((each) => each.value)"
    for _ in range(2):
        fields = phone.locator("[name=given]")
        if fields.count() == 1:
            fields.fill("A ball of")
        else:
            phone.locator("[data-moves=down]").first.click()
        made = fields.evaluate_all(values)
        phone.reload()
        assert fields.evaluate_all(values) == made
        tap(phone, "[value=answer]")
    expect(phone.locator("ins").first).to_contain_text("hot")


@pytest.mark.slow
@pytest.mark.parametrize(("language", "theme"), [("ru", "night"), ("en", "light")])
def test_every_page_fits_and_is_accessible(open_page, teacher, language, theme):
    def check(page, name):
        page.wait_for_load_state()
        assert_fits(page)
        shot(page, f"{language}-{name}")
        assert_accessible(page)

    listed = "Аня,Борис,Вера,Ян,Александра Константинопольская,Гриша,Даша,Ёсиф,Женя,Зоя"
    school_class = make_class(teacher, listed.split(","))
    starter = QuestionSet.objects.starter().filter(language=language)
    chosen = make_set(teacher, [], "Космос")
    for kind in (each.kind for each in EVERY_KIND):
        question = starter.get(key="astronomy-8-11").questions.filter(kind=kind).first()
        chosen.questions.create(**question.plain().to_json())
    chosen.language = language
    chosen.save()
    assignment = Assignment.give(school_class, chosen)
    by_heart = Assignment.give(school_class, starter.get(key="action-cards"))
    pupil = school_class.pupils.get(name="Ян")
    look = {"language": language, "theme": theme}

    phone = open_page("/practice/", size=PHONE, **look)
    check(phone, "code")
    phone.locator("#code").fill(school_class.code)
    phone.keyboard.press("Enter")
    phone.wait_for_url("**/class/*/")
    check(phone, "names")
    phone.get_by_role("link", name="Ян").click()
    phone.wait_for_url(f"**/{pupil.pk}/")
    for at, picture in enumerate(pupil.password.split()):
        if at == 2:
            check(phone, "password")
        phone.locator(f".keys [value={picture}]").click()
    phone.wait_for_url("**/practice/")

    def begin(given, mode):
        phone.goto(f"/practice/sets/{given.pk}/")
        phone.locator(".other-ways").evaluate("(ways) => ways.open = true")
        phone.locator(f"[formaction$='{mode}/']").click()
        phone.wait_for_url(f"**/{mode}/")

    begin(assignment, "test")
    for at in range(len(EVERY_KIND)):
        check(phone, f"test-{at}")
        tap(phone, "[value=pass]")
    check(phone, "summary")
    for given, mode in ((assignment, "quiz"), (assignment, "cards"), (by_heart, "drill")):
        begin(given, mode)
        check(phone, mode)
        if mode == "drill":
            phone.locator("[name=given]").first.fill("кот")
        tap(phone, "[value=answer]" if mode == "drill" else "[value=pass], [value=flip]")
        check(phone, f"{mode}-answer")
    Answer.objects.update(at=F("at") - timedelta(days=1))
    Assignment.objects.update(assigned_at=F("assigned_at") - timedelta(days=2))
    for name, path in (("set", f"sets/{by_heart.pk}/"), ("home", "")):
        phone.goto(f"/practice/{path}")
        check(phone, name)

    GuestLink.objects.create(teacher=teacher, question_set=chosen)
    laptop = open_page("/classes/", teacher, **look)
    of_class = school_class.get_absolute_url()
    hers = ["/classes/", f"/classes/pupils/{pupil.pk}/", assignment.get_absolute_url()]
    hers += ["/practice/assign/", f"/practice/share/{chosen.pk}/"]
    for path in hers + [of_class + end for end in ("", "settings/", "erase/", "cards/")]:
        laptop.goto(path)
        name = re.sub(r"[\d/]+", "-", path.replace(of_class, "/class/")).strip("-")
        check(laptop, f"t-{name}")
        resize(laptop, PHONE)
        check(laptop, f"p-{name}")
        resize(laptop, PROJECTORS[0])
    assert len(PdfDocument(laptop.pdf(format="A4"))) == 2
