import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from games.wordfiles.parser import read_words
from games.words import starter
from games.words.models import WordList
from games.words.rulings import Rulings
from quiz.formats.parsing.keys import typed_answer
from tests.cast import make_set
from tests.pasting import look_and_save
from vedaclass.files import write_xlsx


@pytest.fixture
def pets(owner):
    return WordList.objects.create(owner=owner, title="Pets", language="ru", text="ёж\nкот")


def words_of(word_list):
    word_list.refresh_from_db()
    return word_list.words


def test_five_topics_in_each_language_survive_a_second_load(db):
    starter.load()
    lists = WordList.objects.starter()
    assert len(lists) == 10
    assert min(len(each.words) for each in lists) >= 100


def test_the_preview_names_what_is_skipped_and_stores_nothing(owner_client, owner):
    sent = {"text": "кот — cat\nр2д2\nкарова", "kind": "topic"}
    page = owner_client.post("/words/new/", sent, headers={"HX-Request": "true"}).text
    for part in ("2 words", "line 2", "digits or signs", "кот — cat", 'lang="ru">карова</b>'):
        assert part in page
    assert not WordList.objects.owned_by(owner)


def test_a_file_and_typed_words_make_one_list_named_after_the_file(owner_client, owner):
    file = SimpleUploadedFile("Week 3.txt", b"Dog\r\nCAT\r\n")
    look_and_save(
        owner_client, "/words/new/", {"text": "cat, ant", "file": file, "kind": "vocabulary"}
    )
    made = WordList.objects.owned_by(owner).get()
    assert (made.title, made.language, made.words) == ("Week 3", "en", ["ant", "cat", "dog"])


def test_an_unreadable_file_keeps_what_was_typed(owner_client):
    sent = {"text": "comet", "file": SimpleUploadedFile("a.txt", b"%PDF-1.4"), "kind": "topic"}
    page = owner_client.post("/words/new/", sent).text
    assert "PDF" in page
    assert "comet</textarea>" in page


def test_adding_editing_removing_and_putting_back(owner_client, pets):
    look_and_save(owner_client, f"/words/{pets.pk}/add/", {"text": "еж, пёс"})
    assert words_of(pets) == ["ёж", "кот", "пёс"]
    owner_client.post(f"/words/{pets.pk}/remove/", {"word": "кот"})
    assert words_of(pets) == ["ёж", "пёс"]
    owner_client.post(f"/words/{pets.pk}/put-back/?word=кот")
    assert "кот" in words_of(pets)
    look_and_save(owner_client, f"/words/{pets.pk}/edit/", {"text": "хомяк", "opened": pets.text})
    assert words_of(pets) == ["хомяк"]


@pytest.mark.parametrize("extension", ["txt", "csv", "xlsx"])
def test_an_export_reads_back_the_same(owner_client, extension):
    animals = WordList.objects.get(key="animal", language="ru")
    data = owner_client.get(f"/words/{animals.pk}/export.{extension}").content
    assert read_words(data).words == animals.words


def test_a_colleague_can_neither_see_nor_change_a_private_list(colleague_client, pets):
    assert colleague_client.get(f"/words/{pets.pk}/export.txt").status_code == 404
    for action in ("add", "edit", "remove", "put-back"):
        assert colleague_client.post(f"/words/{pets.pk}/{action}/").status_code == 404


def test_rulings_are_hers_alone_and_leave_the_starter_list_as_it_is(owner, colleague):
    animals = WordList.objects.get(key="animal", language="ru")
    hers, theirs = Rulings(owner.pk, "ru"), Rulings(colleague.pk, "ru")
    for word in ("квокка", "капибарка"):
        hers.allow(word)
        hers.add_to(animals.pk, word)
    assert hers.allowed() == hers.added_to(animals.pk) == {"квокка", "капибарка"}
    assert not theirs.allowed() | theirs.added_to(animals.pk)
    assert "капибарка" not in words_of(animals)
    assert WordList.objects.owned_by(owner).count() == 2


def test_the_dry_run_prints_json_and_needs_no_database(tmp_path, capsys):
    (file := tmp_path / "a.txt").write_text("1. Cat\n2. R2D2\n3. dog — пёс")
    call_command("import_words", file, "--dry-run", "--json")
    report = json.loads(capsys.readouterr().out)
    assert report["words"] == ["cat", "dog"]
    assert [(each["at"], each["text"]) for each in report["skipped"]] == [("line 2", "R2D2")]
    assert report["clues"] == {"dog": "пёс"}


def test_the_command_imports_for_the_first_teacher_or_the_named_one(tmp_path, owner, colleague):
    (file := tmp_path / "pets.txt").write_text("cat, dog")
    call_command("import_words", file)
    call_command("import_words", file, "--teacher", "Colleague", "--kind", "banned")
    assert WordList.objects.owned_by(owner).get().title == "pets"
    assert Rulings(colleague.pk, "en").banned() == {"cat", "dog"}
    with pytest.raises(CommandError, match="No teacher is named"):
        call_command("import_words", file, "--teacher", "Nobody")
    with pytest.raises(CommandError, match=r"gone\.txt"):
        call_command("import_words", tmp_path / "gone.txt")


def test_the_command_works_before_the_first_run(tmp_path, db):
    (file := tmp_path / "pets.txt").write_text("cat, dog")
    call_command("import_words", file)
    assert WordList.objects.get(title="pets").owner.username == "Teacher"


def test_a_question_set_fills_the_box_with_its_english_words(owner_client, owner, colleague):
    cards = [typed_answer("cat", ["кошка"]), typed_answer("собака", ["dog"])]
    page = owner_client.get(f"/words/new/?set={make_set(owner, 'Pets', 'ru', cards).pk}")
    assert page.context["form"].initial == {"text": "cat — кошка\ndog — собака", "title": "Pets"}
    assert (
        owner_client.get(
            f"/words/new/?set={make_set(colleague, 'His', 'ru', cards).pk}"
        ).status_code
        == 404
    )


def test_words_are_saved_only_as_she_has_seen_them(owner_client, pets):
    assert "Not saved yet" in owner_client.post(f"/words/{pets.pk}/add/", {"text": "пёс"}).text
    assert words_of(pets) == ["ёж", "кот"]


def test_notes_and_sheets_are_listed_and_she_has_the_last_word(owner_client, pets):
    first = [["Слово", "Значение"], ["лиса (плутовка)", "зверь"], ["медведь 2"], ["волк"]]
    book = write_xlsx({"Звери": first, "Еда": [["молоко"]]})
    address = f"/words/{pets.pk}/add/"
    form = owner_client.post(address, {"file": SimpleUploadedFile("a.xlsx", book)}).context["form"]
    left_out = {part.text: part.key for part in form.parts if not part.kept}
    assert set(left_out) == {"Слово, Значение", "(плутовка)", "медведь 2"}
    ticks = {"take": [left_out["(плутовка)"], left_out["медведь 2"]]}
    ticks["drop"] = [form.sheets[1].key, "1:волк"]
    look_and_save(owner_client, address, {"file": SimpleUploadedFile("a.xlsx", book), **ticks})
    assert words_of(pets) == ["ёж", "кот", "лиса", "медведь", "плутовка"]
    assert pets.clue_of("лиса").text == "зверь"


def test_two_tabs_edit_one_list_and_neither_undoes_the_other(owner_client, pets):
    for text in ("ёж, пёс", "ёж кот лис"):
        look_and_save(
            owner_client, f"/words/{pets.pk}/edit/", {"text": text, "opened": "ёж\r\nкот"}
        )
    assert words_of(pets) == ["ёж", "лис", "пёс"]


def test_a_word_that_looks_like_a_heading_can_be_put_back(owner_client, owner):
    words = WordList.objects.create(owner=owner, title="A", language="en", text="cat")
    owner_client.post(f"/words/{words.pk}/put-back/?word=word")
    assert words_of(words) == ["cat", "word"]
