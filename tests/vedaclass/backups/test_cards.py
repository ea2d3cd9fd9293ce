"""What was printed or sent still opens on a new laptop, which has another secret key."""

import pytest

from quiz.practice.models import GuestLink
from tests.cast import make_class
from tests.quiz.practice.cast import VERBATIM, make_set
from tests.vedaclass.backups.files import members_in
from tests.vedaclass.backups.test_restoring import checked_and_restored
from vedaclass.backups.writer import save_backup
from vedaclass.school.entry import class_key
from vedaclass.school.models import Teacher


def card_of(school_class):
    return f"/practice/class/{class_key(school_class)}/"


@pytest.fixture
def old_class(owner):
    """As the migration leaves a class of 0.1.0."""
    school_class = make_class(owner, ["Ян"])
    school_class.card_token = ""
    school_class.save()
    return school_class


def test_cards_and_guest_links_outlast_the_key(data, owner, old_class, client, settings, tmp_path):
    guests = GuestLink.objects.create(teacher=owner, question_set=make_set(owner, [VERBATIM]))
    links = [card_of(make_class(owner, name="6Б")), card_of(old_class), guests.get_absolute_url()]
    save_backup(file := tmp_path / "stick.vedaclass")
    assert settings.SECRET_KEY.encode() not in b"".join(members_in(file).values())
    Teacher.objects.all().delete()
    settings.SECRET_KEY = "the new laptop's"
    checked_and_restored(file)
    assert [client.get(link, follow=True).status_code for link in links] == [200] * 3


def test_a_made_up_card_is_no_way_round_the_limit_on_codes(old_class, owner, client):
    new = make_class(owner, name="6Б")
    assert client.get(f"/practice/class/{new.code}{'0' * 16}/").status_code == 404
    for n in range(20):
        client.get(f"/practice/class/{n:024}/")
    assert "Too many tries" in client.get(f"/practice/class/{old_class.code}{'0' * 16}/").text
    assert client.get(card_of(old_class)).status_code == 200


def test_a_new_code_ends_the_old_cards(old_class, client):
    printed = card_of(old_class)
    old_class.take_free_code()
    assert old_class.card_token and client.get(printed).status_code == 404
