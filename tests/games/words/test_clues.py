from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from games.packs import word_lists
from games.packs.fields import Fields, InvalidEntry
from games.wordfiles.parser import read_words
from games.words.clues import Clue
from games.words.models import WordList
from tests.pasting import look_and_save


@pytest.fixture
def trip(owner, owner_client):
    typed = {"text": "map — карта, план\ncheck in — отметиться\ngate", "kind": "vocabulary"}
    look_and_save(owner_client, "/words/new/", typed)
    return WordList.objects.owned_by(owner).get()


def clues_of(word_list):
    word_list.refresh_from_db()
    return {word: word_list.clue_of(word).text for word in word_list.words}


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("dog", "Dogs bark; a dog's life", "… bark; a …'s life"),
        ("cat", "not cattle", "not cattle"),
        ("bake", "what a baker does", "what a … does"),
        ("check in", "to check your bags in", "to … your bags in"),
        ("ёж", "У ежа иголки", "У … иголки"),
        ("клетка", "Из кле́ток и клеткой", "Из … и …"),
        ("table", "⟦b⟧ta⟦/b⟧ble for two", "… for two"),
        ("taxi", "Taxi!", ""),
    ],
)
def test_a_clue_does_not_give_its_word_away(word, clue, shown):
    assert Clue(clue).hiding(word).text == shown


def test_clues_outlast_editing_the_words_and_an_undone_removal(owner_client, trip):
    edited = {"text": f"{trip.text}\ngate — выход\nbag".replace("gate\n", ""), "opened": trip.text}
    look_and_save(owner_client, f"/words/{trip.pk}/edit/", edited)
    whole = {"bag": "", "check in": "отметиться", "gate": "выход", "map": "карта, план"}
    assert clues_of(trip) == whole
    page = owner_client.post(f"/words/{trip.pk}/remove/", {"word": "check in"}, follow=True).text
    assert "check in" not in clues_of(trip)
    way_back = page[page.index(f"/words/{trip.pk}/put-back/") :].partition('"')[0]
    owner_client.post(way_back.replace("&amp;", "&"))
    assert clues_of(trip) == whole


def test_only_the_clues_that_she_changed_are_saved_and_a_pack_carries_them(
    owner_client, trip, colleague
):
    Image.new("RGB", (40, 40), "red").save(file := BytesIO(), "PNG")
    sent = {"text-map": "stale", "initial-text-map": "stale", "text-gate": "выход"}
    sent["picture-gate"] = SimpleUploadedFile("gate.png", file.getvalue())
    owner_client.post(f"/words/{trip.pk}/clues/", sent)
    assert clues_of(trip) == {"check in": "отметиться", "gate": "выход", "map": "карта, план"}
    fields = Fields(entry := word_lists.serialize(trip, trip.owner))
    assert word_lists.add(word_lists.validate(fields), colleague).clues == trip.clues
    assert list(fields.gathered.pictures) == [trip.clue_of("gate").picture]
    assert fields.gathered.format == 2
    with pytest.raises(InvalidEntry, match="Clue 1"):
        word_lists.validate(Fields({**entry, "clues": [{"word": "other"}]}))


@pytest.mark.parametrize("extension", ["txt", "csv", "xlsx"])
def test_an_export_keeps_the_clues(owner_client, trip, extension):
    reading = read_words(owner_client.get(f"/words/{trip.pk}/export.{extension}").content)
    assert reading.words == trip.words
    assert reading.clues == {"checkin": "отметиться", "map": "карта, план"}


def test_a_clue_hides_the_lists_other_words_unless_they_are_all_it_says():
    assert Clue("Спутник Урана").without(["уран"]).text == "Спутник …"
    assert Clue("a vegetable on tables").without(["table"]).text == "a vegetable on …"
    assert Clue("large").without(["large"]).text == "large"
