from dataclasses import replace

import pytest

from quiz.bank.exporting import file_name
from quiz.bank.importing.uploads import with_stored_pictures
from quiz.bank.models import BankQuestion
from quiz.formats import WRITERS, read
from quiz.questions import Kind
from tests.cast import make_set
from tests.quiz.bank.questions import RED, STAR, plain


@pytest.mark.parametrize("name", WRITERS)
def test_the_file_has_as_many_questions_as_the_page_promised(sky, owner_client, name):
    page = owner_client.get(f"/questions/sets/{sky.pk}/export/", {"format": name})
    file = owner_client.get(f"/questions/sets/{sky.pk}/export/{name}/")
    assert len(read(file.content).found) == page.context["kept"] > 0
    assert file["Content-Disposition"] == f'attachment; filename="{page.context["file_name"]}"'


def test_the_page_says_what_a_format_cannot_hold(sky, owner, owner_client):
    address = f"/questions/sets/{sky.pk}/export/"
    assert "holds the whole set" in owner_client.get(address).text
    page = owner_client.get(address, {"format": "kahoot"}).text
    said = [
        "3 of 9",
        "no such kind of question",
        "Questions: 4, 5, 6, 7",
        "explanation is not kept",
    ]
    assert [text for text in said if text not in page] == []
    typed = make_set(owner, "Typed", "en", [STAR])
    page = owner_client.get(f"/questions/sets/{typed.pk}/export/", {"format": "kahoot"}).text
    assert "none of these questions" in page and "Download" not in page
    assert owner_client.get(f"{address}pdf/").status_code == 404


@pytest.mark.parametrize("name", ["xlsx", "moodle-xml"])
def test_an_export_with_pictures_comes_back_as_the_same_questions(sky, owner_client, name):
    picture = BankQuestion.objects.exclude(picture="").first().picture
    sky.add_questions([replace(RED, picture=picture)])
    file = owner_client.get(f"/questions/sets/{sky.pk}/export/{name}/")
    back = with_stored_pictures(read(file.content), {}).questions
    assert len(back) == len(plain(sky))
    assert sky.add_questions(back) == 0


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ('5А: "Планеты" / итог?', "5А Планеты итог.csv"),
        ("../..\\notes\r\nagain", "notes again.csv"),
        ("con", "_con.csv"),
        ("???", "questions.csv"),
        ("я" * 120, "я" * 60 + ".csv"),
    ],
)
def test_file_names_suit_every_system(title, name):
    assert file_name(title, ".csv") == name


@pytest.mark.parametrize(("language", "word"), [("en", "Question"), ("ru", "Вопрос")])
def test_the_sample_sheet_imports_with_one_question_of_each_kind(owner_client, language, word):
    file = owner_client.get("/questions/import/sample/", headers={"Accept-Language": language})
    reading = read(file.content)
    assert [each.kind for each in reading.questions] == [x for x in Kind if x is not Kind.LABELS]
    assert (reading.skipped, reading.columns[0].heading) == ([], word)
