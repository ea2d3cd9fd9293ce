import io
import os
from base64 import b64encode

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from quiz.bank.importing import uploads
from quiz.bank.models import QuestionSet
from quiz.formats import Corrections
from tests.quiz.bank.questions import EVERY_KIND, plain
from vedaclass import work_queue
from vedaclass.files import MOST_BYTES
from vedaclass.folders import ROOT
from vedaclass.pictures.store import path_of

PUBLIC_FILES = sorted(
    file for file in (ROOT.parent / "shared/imports").glob("*/*") if file.name != "index.json"
)
TABLE = """Вопрос;Вариант 1;Вариант 2;Вариант 3;Ответ
Красная планета?;Венера;Марс;Нептун;2
Планеты-гиганты?;Юпитер;Земля;Сатурн;
Спутник Земли?;Ио;Луна;Титан;Фобос
"""


class Preview:
    """The preview's form, sent back as a browser would send it."""

    def __init__(self, client, data, name="Планеты.csv", query=""):
        self.client = client
        sent = (
            {"pasted": data} if isinstance(data, str) else {"file": SimpleUploadedFile(name, data)}
        )
        self.address = client.post(f"/questions/import/{query}", sent)["Location"]
        self.page, self.chosen = client.get(self.address), {}

    def change(self, **fields):
        shown, self.chosen = self.page.context, self.chosen | fields
        hidden = {"columns_of": shown["columns_of"]}
        hidden |= {f"suggested_{name}": value for name, value in shown["suggested"].items()}
        sent = hidden | shown["destination"].data
        self.page = self.client.post(self.address, sent | self.chosen, follow=True)
        return self.page.text

    def confirm(self, **fields):
        return self.change(confirm="", **fields)

    def reload(self, query=""):
        self.page = self.client.get(self.address + query)
        return self.page.text

    def entry(self, words):
        """The address of the entry on the page that has these words."""
        rows = (row for each in self.page.context["sections"] for row in each["rows"])
        has = (x for x in rows if words in x["source"] + getattr(x["question"], "text", ""))
        return f"{self.address.partition('?')[0]}{next(has)['entry'].name}/"

    def tap(self, words, do="key", **fields):
        return self.client.post(self.entry(words), {"do": do, **fields}).text

    def write(self, words, **fields):
        return self.client.post(self.entry(words) + "mend/", fields)


@pytest.fixture
def hers(owner):
    return QuestionSet.objects.filter(owner=owner)


def moodle(*pictures):
    question = """<question type="shortanswer"><questiontext format="html">
      <text><![CDATA[What is this? <img src="@@PLUGINFILE@@/a.png">]]></text>
      <file name="a.png" path="/" encoding="base64">{}</file></questiontext>
      <answer fraction="100"><text>Mars</text></answer></question>"""
    inside = "".join(question.format(b64encode(picture).decode()) for picture in pictures)
    return f"<quiz>{inside}</quiz>".encode()


def png(colour):
    Image.new("RGB", (60, 60), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_the_preview_comes_first_and_names_what_is_skipped(owner_client, hers):
    preview = Preview(owner_client, TABLE.encode("cp1251"))
    shown = ["Красная планета?", "row 3", "No right answer", "row 4", "“Фобос” is not among"]
    assert [text for text in shown if text not in preview.page.text] == []
    assert not hers.exists()
    assert "Questions added: 1. Skipped: 2." in preview.confirm()
    made = hers.get()
    assert (made.title, made.language, plain(made)[0].right) == ("Планеты", "ru", ["Марс"])


def test_she_corrects_the_header_and_the_columns(owner_client, hers):
    preview = Preview(owner_client, "Land,Seat\nFrance,Paris\nPeru,Lima\n")
    preview.change(header=1, title="Capitals")
    preview.confirm(**{"column-0": "answer", "column-1": "question"})
    made = hers.get(title="Capitals", language="en")
    assert [(q.text, *q.right) for q in plain(made)] == [("Paris", "France"), ("Lima", "Peru")]


def test_a_wrong_correction_can_be_corrected(owner_client, hers):
    preview = Preview(owner_client, TABLE.encode("koi8-r"))
    assert "Красная" not in preview.change(encoding="cp1251")
    assert "cannot be read in the encoding" in preview.change(encoding="utf-8")
    assert "Красная" in preview.change(encoding="koi8-r")
    preview.change(format="nonsense", header="x", **{"column-0": "nonsense"})
    preview.confirm()
    assert plain(hers.get())[0].text == "Красная планета?"


def test_importing_twice_makes_no_duplicates(owner_client, hers):
    first, double_click = (Preview(owner_client, TABLE.encode()) for _ in range(2))
    first.confirm()
    assert "Questions added: 0. Already in the set: 1." in double_click.confirm()
    hers.update(title="Renamed")
    again = Preview(owner_client, TABLE.encode("utf-16"), "copy.txt")
    assert "it will not be added again" in again.page.text
    again.confirm()
    assert hers.get().questions.count() == 1


def test_different_texts_make_different_sets(owner_client, hers):
    for text in ("cat\tкот", "dog\tпёс"):
        Preview(owner_client, text).confirm()
    assert [each.title for each in hers] == ["Imported questions", "Imported questions (2)"]


def test_importing_more_into_a_set(sky, owner_client):
    Preview(owner_client, "cat\tкот", query=f"?set={sky.pk}").confirm()
    assert [each.text for each in plain(sky)[len(EVERY_KIND) :]] == ["cat"]


def test_a_new_set_needs_a_title(owner_client, hers):
    assert "Give the new set a title." in Preview(owner_client, TABLE).confirm(title=" ")
    assert not hers.exists()


def test_pictures_are_stored_and_tell_questions_apart(owner_client, hers):
    data = moodle(png("red"), png("blue"), png("green")[:60])
    preview = Preview(owner_client, data, "planets.xml")
    assert "A picture could not be read." in preview.page.text
    preview.confirm()
    Preview(owner_client, data, "planets.xml").confirm()
    red, blue = plain(hers.get())
    assert Image.open(path_of(red.picture)).getpixel((5, 5))[0] > 240
    assert Image.open(path_of(blue.picture)).getpixel((5, 5))[2] > 240


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "The file is empty."),
        (b"%PDF-1.7 and so on", "A PDF cannot be read."),
        (b"x" * (MOST_BYTES + 1), "larger than 20 MB"),
    ],
    ids=["empty", "pdf", "large"],
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(owner_client, data, message):
    sent = {"file": SimpleUploadedFile("test.txt", data)}
    assert message in owner_client.post("/questions/import/", sent, follow=True).text


def test_refused_text_is_still_in_the_box(owner_client):
    page = owner_client.post("/questions/import/", {"pasted": r"{\rtf1 my work}"}, follow=True).text
    assert "cannot be read" in page and "my work" in page
    assert "Choose a file, or paste" in owner_client.post("/questions/import/").text


def test_markup_in_a_file_stays_text(owner_client):
    data = b"Question,<i>x,Option 1,Option 2,Answer\n<i>x?,<i>x,<i>x,b,1\n<i>x!,,<i>x,b,<i>y\n"
    page = Preview(owner_client, data, "<i>x.csv").page.text
    assert "<i>" not in page and "&lt;i&gt;x?" in page


def test_a_busy_server_says_so_and_keeps_the_upload(owner_client, monkeypatch):
    preview = Preview(owner_client, TABLE)
    with monkeypatch.context() as patch:
        patch.setattr(work_queue, "_admitted", work_queue.threading.Semaphore(0))
        assert owner_client.get(preview.address).status_code == 503
    assert "Questions added: 1." in preview.confirm()


def test_old_uploads_are_thrown_away(owner, colleague, tmp_path, monkeypatch):
    monkeypatch.setattr(settings, "DATA", tmp_path)
    old = uploads.Upload.keep(colleague, b"a", "a.txt")
    os.utime(old.folder, (0, 0))
    for _ in range(uploads.MOST_KEPT + 2):
        latest = uploads.Upload.keep(owner, b"b", "b.txt")
    assert uploads.Upload.find(colleague, old.token) is None
    assert uploads.Upload.find(owner, latest.token) == latest
    assert len(list(latest.folder.parent.iterdir())) == uploads.MOST_KEPT


def test_the_example_on_the_page_is_read_in_both_languages(owner_client):
    for language, key in (("en", "Mars"), ("ru", "Марс")):
        page = owner_client.get("/questions/import/", headers={"Accept-Language": language}).text
        example = page.partition("</figcaption>")[2].partition("</p>")[0].strip()[len("<p>") :]
        reading = Preview(owner_client, example.replace("<br>", "\n")).page.context["reading"]
        assert [each.right for each in reading.questions] == [[key]]


@pytest.mark.slow
@pytest.mark.parametrize("file", PUBLIC_FILES, ids=lambda file: file.name)
def test_a_public_file_imports_once_and_its_questions_open(owner_client, hers, file):
    first = Preview(owner_client, file.read_bytes(), file.name)
    ready = first.page.context["new"]
    first.confirm()
    Preview(owner_client, file.read_bytes(), file.name).confirm()
    assert [each.questions.count() for each in hers] == ([ready] if ready else [])
    for stored in hers.get().questions.all()[:3] if ready else ():
        assert owner_client.get(f"/questions/{stored.pk}/").status_code == 200


def test_cards_can_be_asked_the_other_way_round(owner_client, hers):
    preview = Preview(owner_client, "cat\tкошка\ndog\tсобака")
    assert preview.page.context["suggested"]["language"] == "en"
    assert "see <b>cat</b> and answer <b>кошка</b>" in preview.page.text
    assert "see <b>кошка</b> and answer <b>cat</b>" in preview.change(turned="on")
    preview.confirm()
    assert [(q.text, q.plain().right) for q in hers.get().questions.all()] == [
        ("кошка", ["cat"]),
        ("собака", ["dog"]),
    ]


def test_a_reading_is_forgotten_after_a_while(owner):
    upload = uploads.Upload.keep(owner, b"Ice floats.{T}", "a.gift")
    first = upload.read(Corrections())
    assert upload.read(Corrections()) is first
    (timer,) = uploads._timers
    timer.function()
    assert not uploads._timers and upload.read(Corrections()) is not first
