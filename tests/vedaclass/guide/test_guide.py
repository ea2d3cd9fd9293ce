import lxml.html
import polib
import pytest

from tests.screenshots.scenes import SCENES
from vedaclass.guide.text import guide_in
from vedaclass.ui.translations import catalogue_files

both_languages = pytest.mark.parametrize("language", ["ru", "en"])


def tree_of(language):
    return lxml.html.fromstring(guide_in(language).html)


@both_languages
def test_every_name_in_bold_is_a_phrase_of_the_product(language):
    entries = [entry for file in catalogue_files() for entry in polib.pofile(str(file))]
    phrases = {entry.msgstr if language == "ru" else entry.msgid for entry in entries}
    names = {" ".join(each.text_content().split()) for each in tree_of(language).iter("strong")}
    assert len(names) > 50
    assert names - phrases == set()


@both_languages
def test_the_pictures_are_those_that_the_command_remakes(language):
    shown = {each.split("/images/")[1] for each in tree_of(language).xpath("//img/@src")}
    assert shown == {f"{language}/{name}.webp" for name in SCENES}


def test_both_languages_have_the_same_parts():
    russian, english = (
        [each.tag for each in tree_of(language).iter("h2", "h3", "img", "li", "tr")]
        for language in ("ru", "en")
    )
    assert russian == english


@pytest.mark.parametrize(
    ("language", "title"), [("ru", "Руководство для учителя"), ("en", "Teacher’s guide")]
)
def test_anyone_reads_it_in_the_language_of_the_page(client, db, language, title):
    response = client.get("/guide/", headers={"Accept-Language": language})
    page = lxml.html.fromstring(response.text)
    assert page.xpath("//h1/text()") == [title]
    assert len(links := page.xpath("//main//nav//a/@href")) == len(page.xpath("//h2"))
    assert {link.removeprefix("#") for link in links} <= set(page.xpath("//@id"))
    pictures = [client.get(each) for each in page.xpath("//article//img[@alt!='']/@src")]
    assert [each["Content-Type"] for each in pictures] == ["image/webp"] * len(SCENES)


def test_the_menu_and_the_sign_in_page_lead_to_it(client, owner_client):
    assert 'href="/guide/"' in owner_client.get("/").text
    assert 'href="/guide/"' in client.get("/sign-in/").text
