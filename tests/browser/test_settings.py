import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, PROJECTORS, assert_accessible, assert_fits, resize, shot
from tests.cast import PASSWORD, make_class, make_teacher
from vedaclass.school.passwords import LENGTH, PICTURES
from vedaclass.school.teachers.accounts import first_run_path


def look(page, name):
    for size in (PHONE, PROJECTORS[0]):
        resize(page, size)
        assert_fits(page)
        shot(page, f"{name}-{size[0]}")


def choose_password(page):
    page.fill("[name=password]", PASSWORD)
    page.fill("[name=again]", PASSWORD)
    page.click("main .primary")


def test_the_first_run_changes_language_as_she_picks_it(open_page):
    look(open_page("/settings/", language="ru"), "not-set-up")
    page = open_page(f"{first_run_path()}?next=/settings/")
    page.get_by_role("radio", name="Русский").click()
    expect(page.locator("h1")).to_have_text("Добро пожаловать!")
    look(page, "welcome")
    page.fill("[name=name]", "Анна Петровна")
    choose_password(page)
    expect(page.locator("h1")).to_have_text("Настройки")


def test_each_picture_of_a_password_holds_its_name_on_a_phone(open_page, teacher):
    pupil, keys = make_class(teacher).pupils.first(), list(PICTURES)
    page = open_page("about:blank", teacher, size=PHONE, language="ru")
    for first in range(0, len(keys), LENGTH):
        pupil.password = " ".join(keys[first : first + LENGTH])
        pupil.save()
        page.goto(f"/classes/pupils/{pupil.pk}/")
        page.evaluate("document.fonts.ready")
        shot(page, f"picture-password-{first}")
        spill = "(tiles) => tiles.map((tile) => tile.scrollWidth - tile.clientWidth)"
        assert page.eval_on_selector_all(".password li", spill) == [0] * LENGTH


@pytest.mark.slow
@pytest.mark.parametrize(("language", "theme"), [("ru", "night"), ("en", "light")])
def test_she_invites_a_colleague_and_checks_a_backup(open_page, teacher, language, theme):
    def inspect(page, name):
        look(page, f"{name}-{language}")
        assert_accessible(page)

    make_class(teacher), make_teacher("Константин Константинович Преображенский")
    device = {"language": language, "theme": theme}
    inspect(open_page("/sign-in/", **device), "sign-in")
    inspect(open_page("/no/such/page/", **device), "not-found")
    inspect(open_page("/settings/password/", teacher, **device), "password")
    inspect(page := open_page("/settings/", teacher, **device), "settings")

    page.click("a[href$='colleagues/']")
    inspect(page, "colleagues")
    page.fill("[name=name]", "Мария Ивановна")
    page.click("main .primary")
    page.click("[data-copies]")
    expect(page.locator("[data-copies]")).to_contain_text(
        "скопирована" if language == "ru" else "copied"
    )
    inspect(page, "invitation")
    choose_password(maria := open_page(page.input_value("#link") + "?next=/settings/", **device))
    expect(maria.locator("[name=name]")).to_have_value("Мария Ивановна")

    page.goto("/settings/backups/")
    with page.expect_download() as download:
        page.click("[action$='new/'] button")
    teacher.classes.all().delete()
    page.set_input_files("#backup", download.value.path())
    page.click("[action$='upload/'] button")
    expect(page.locator("tbody td")).to_have_text(["3", "3", "0", "1", "0", "4"])
    inspect(page, "restore")
    page.click("main .primary")
    expect(page.locator(".note.success")).to_be_visible(timeout=60_000)
    inspect(page, "backups")
    assert teacher.classes.get().pupils.count() == 4
