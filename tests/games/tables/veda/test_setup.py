import pytest

from games.decks.models import Deck
from games.tables.models import Table
from games.tables.session import GameSession
from tests.games.tables.seating import open_table

NEW = "/games/veda/new/"


def small_deck(teacher, pairs):
    deck = Deck.objects.create(owner=teacher, title="My words", language="en")
    group = deck.groups.create(key="all", name="All", colour="red")
    for n in range(pairs):
        deck.cards.create(key=f"w{n}", name=f"word {n}", twin_name=f"слово {n}", group=group)
    return deck


@pytest.mark.parametrize("cards", [16, 24, 36, 56, 81])
def test_every_board_is_dealt(owner, cards):
    assert len(GameSession(open_table(owner, cards=cards)).view(None).cells) == cards


def test_the_estimate_follows_the_choices(owner_client):
    usual = owner_client.get(NEW).context["form"].data

    def estimate(**changes):
        page = owner_client.post(NEW, {**usual, **changes}, headers={"HX-Request": "true"})
        return page.context["form"].minutes()

    assert estimate(cards=16) < estimate() < 45 < estimate(match="exact")
    assert not Table.objects.exists()


def test_a_link_to_a_deck_chooses_what_suits_it(owner, owner_client):
    chosen = owner_client.get(NEW, {"deck": small_deck(owner, 12).pk}).context["form"].cleaned_data
    assert (chosen["cards"], chosen["match"]) == (24, "exact")


def test_a_deck_too_small_says_at_once_what_it_lacks(owner, owner_client):
    page = owner_client.get(NEW, {"deck": small_deck(owner, 12).pk, "cards": 36}).text
    assert "Add 6 more pairs. Or choose 24." in page
    assert "Add 8 more pairs." in owner_client.get(NEW, {"deck": small_deck(owner, 0).pk}).text


def test_a_colleagues_private_deck_is_not_offered(colleague, owner_client):
    deck = small_deck(colleague, 12)
    page = owner_client.get(NEW, {"deck": deck.pk})
    assert "deck" in page.context["form"].errors and "My words" not in page.text
