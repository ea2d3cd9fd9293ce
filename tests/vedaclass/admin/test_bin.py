"""Deleting for good."""

import pytest
from django.utils import timezone

from games.decks.models import STANDARD_DECK, Deck
from quiz.asking.models import Answer, Asked
from quiz.bank.models import BankQuestion, QuestionSet
from quiz.practice.models import Assignment
from tests.cast import make_class, make_set
from tests.games.tables.seating import play, snapshot, veda
from tests.office_files import png
from tests.quiz.bank.questions import RED, STAR
from vedaclass.pictures.store import is_stored
from vedaclass.pictures.uploads import keep_upload
from vedaclass.rooms.models import Room

EMPTY = "/admin/bin/empty/"


def into_bin(item):
    type(item).objects.filter(pk=item.pk).update(deleted_at=timezone.now())
    return item


def asking(client, query=""):
    """Opens the page that asks, and returns its red button."""
    listed = " ".join(each.name for each in client.get(EMPTY + query).context["binned"])
    return lambda: client.post(EMPTY + query, {"listed": listed})


def titles(teacher):
    return [each.title for each in QuestionSet.objects.filter(owner=teacher).order_by("pk")]


@pytest.fixture
def sky(owner):
    return make_set(owner, "Sky", "en", [RED, STAR])


def test_emptying_takes_only_what_she_was_shown(owner_client, owner, colleague, sky):
    into_bin(make_set(colleague, "Theirs", "en", [RED]))
    into_bin(make_set(owner, "Old", "en", [RED]))
    back = into_bin(make_set(owner, "Brought back", "en", [RED]))
    press = asking(owner_client)
    owner_client.post(f"/admin/bank/questionset/{back.pk}/restore/")
    into_bin(sky)
    press()
    assert (titles(owner), titles(colleague)) == (["Sky", "Brought back"], ["Theirs"])


def test_one_item_goes_and_its_results_stay_as_asked(owner_client, colleague_client, owner, sky):
    red, star = sky.questions.all()
    answer = Answer.objects.create(teacher=owner, asked=Asked.of(red), right=True, source="quiz")
    earlier = sky.bin_questions([star.pk])
    only = f"?only=questionset-{into_bin(sky).pk}"
    colleague_client.post(EMPTY + only, {"listed": f"questionset-{sky.pk}"})
    assert len(titles(owner)) == 2
    asking(owner_client, only)()
    assert titles(owner) == [earlier.title]
    assert not BankQuestion.objects.filter(pk=red.pk).exists()
    assert Answer.objects.get(pk=answer.pk).asked.plain() == RED


def test_a_picture_goes_with_its_last_question(owner_client, sky):
    sky.questions.update(picture=(picture := keep_upload(png("teal"), "")))
    into_bin(sky)
    asking(owner_client)()
    assert not is_stored(picture)


@pytest.mark.parametrize("over", [True, False])
@pytest.mark.parametrize("as_pool", [True, False])
def test_a_dealt_questions_picture_stays_only_for_a_game_that_can_go_on(
    owner_client, owner, sky, over, as_pool
):
    sky.questions.update(picture=(picture := keep_upload(png("teal"), "")))
    pk = Asked.of(sky.questions.first()).pk
    content = {"pool": [pk]} if as_pool else {"questions": {"hole": [None, pk]}}
    room = Room.objects.create(teacher=owner)
    room.tables.create(
        activity=room.activities.create(kind="table", over=over),
        game="veda",
        rules_version=1,
        setup={},
        content=content,
    )
    into_bin(sky)
    asking(owner_client)()
    assert is_stored(picture) == Asked.objects.filter(pk=pk).exists() == (not over)


@pytest.mark.parametrize("over", [True, False])
def test_a_played_cards_photo_stays_only_for_an_unfinished_game(owner_client, owner, over):
    deck = Deck.objects.starter().get(key=STANDARD_DECK, language="en").copy_for(owner)
    deck.cards.filter(key="mars").update(picture=(photo := keep_upload(png("teal"), "")))
    table = play(veda(owner, "mars mars sun sun", deck=deck.pk), "0 open 0", "0 open 1")
    if over:
        play(table, "t end")
    into_bin(deck)
    asking(owner_client)()
    assert is_stored(photo) == (photo in snapshot(owner_client, table)) == (not over)


def test_deleted_cards_go_too(owner_client, owner):
    deck = Deck.objects.create(owner=owner, title="Ours", language="en")
    deck.removals.create(name="Mars", contents={})
    assert "Empty the bin" in owner_client.get("/admin/bin/").text
    asking(owner_client)()
    assert not deck.removals.exists() and Deck.objects.filter(pk=deck.pk).exists()


def test_a_set_stays_as_long_as_a_deck_asks_from_it(owner_client, owner, sky):
    deck = Deck.objects.create(owner=owner, title="Ours", language="en")
    deck.cards.create(key="hole", name="Hole", term_question=sky.questions.first())
    into_bin(sky)
    assert "“Sky” stays" in owner_client.get(EMPTY).text
    owner_client.post(EMPTY, {"listed": f"questionset-{sky.pk}"})
    assert titles(owner) == ["Sky"]
    into_bin(deck)
    asking(owner_client)()
    assert titles(owner) == []


@pytest.mark.parametrize("way", ["unshare", "archive", "delete", "empty"])
def test_a_colleague_keeps_her_assignment(owner_client, colleague, sky, way):
    address = f"/admin/bank/questionset/{sky.pk}/"
    owner_client.post(f"{address}shelve/", {"shared": "1"})
    Assignment.give(fifth := make_class(colleague), sky)
    if way == "empty":
        into_bin(sky)
        asking(owner_client)()
    else:
        sent = {"unshare": {"shared": "0"}, "archive": {"archived": "1"}}.get(way)
        owner_client.post(address + ("shelve/" if sent else "delete/"), sent)
    assert fifth.assignments.standing().get().question_set.questions.count() == 2
