import os
import time

import pytest
from django.utils import timezone

from games.decks.models import Deck
from quiz.asking.models import Asked
from tests.vedaclass.backups.files import members_in, rewrite
from tests.vedaclass.backups.test_restoring import checked_and_restored
from vedaclass.backups import daily, storage
from vedaclass.backups.manifest import NAME
from vedaclass.backups.scrubber import releasing_pictures, sweep_pictures
from vedaclass.pictures import store

PHOTO = store.name_of(b"a photo")
MEMBER = f"pictures/{PHOTO}.webp"


@pytest.fixture
def deck(data, owner):
    return Deck.objects.create(owner=owner, title="Наш класс", back=store.keep(b"a photo"))


def test_a_photo_goes_with_the_last_row_that_names_it(deck, client):
    with releasing_pictures():
        deck.delete()
    assert client.get(f"/{MEMBER}").status_code == 404
    assert MEMBER not in members_in(storage.keep_backup(storage.Occasion.DAILY))


@pytest.mark.parametrize("holder", ["bin", "undo", "result"])
def test_a_photo_stays_for_whatever_may_still_show_it(deck, holder):
    with releasing_pictures():
        if holder == "bin":
            deck.deleted_at = timezone.now()
        else:
            deck.back = ""
        deck.save()
        if holder == "undo":
            deck.removals.create(name="Ян", contents={"cards": [{"picture": PHOTO}]})
        if holder == "result":
            Asked.objects.create(digest="1", wording={"text": "Кто это?", "picture": PHOTO})
    assert store.is_stored(PHOTO)
    assert MEMBER in members_in(storage.keep_backup(storage.Occasion.DAILY))


def test_a_replaced_photo_goes_at_the_next_daily_backup(deck):
    daily.back_up()
    Deck.objects.filter(pk=deck.pk).update(back="")
    daily.back_up()
    assert not store.is_stored(PHOTO)
    assert [MEMBER in members_in(each.file) for each in storage.kept_backups()] == [False]


def test_an_upload_in_an_open_editor_has_a_week_to_be_saved(data, db):
    for days, is_kept in ((0, True), (6, True), (8, False)):
        store.keep(b"a photo")
        os.utime(store.path_of(PHOTO), (time.time() - days * 24 * 3600,) * 2)
        sweep_pictures()
        assert store.is_stored(PHOTO) == is_kept


def test_uploading_a_deleted_photo_again_saves_it_from_the_sweep(deck):
    sweep_pictures()
    deck.delete()
    store.keep(b"a photo")
    sweep_pictures()
    assert store.is_stored(PHOTO)


def test_a_backup_keeps_a_photo_only_if_its_own_rows_need_it(deck):
    def as_the_first_release_did(members):
        members[MEMBER] = b"a photo"
        members[NAME]["pictures"] += 1

    needs = storage.keep_backup(storage.Occasion.DAILY)
    with releasing_pictures():
        deck.delete()
        rewrite(spare := storage.keep_backup(storage.Occasion.UPGRADE), as_the_first_release_did)
    assert MEMBER not in members_in(spare)
    checked_and_restored(spare), checked_and_restored(needs)
    assert store.is_stored(PHOTO)
