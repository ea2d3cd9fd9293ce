import pytest

from games.decks.models import Deck
from tests.pasting import look_and_save


@pytest.fixture
def standard(db):
    return Deck.objects.starter().get(key="veda-universe", language="en")


@pytest.fixture
def her_copy(standard, owner):
    return standard.copy_for(owner)


@pytest.fixture
def look(owner_client):
    """The form behind the reading of a paste or upload."""

    def look(pasted="", **more):
        sent = {"language": "en", "pasted": pasted, **more}
        return owner_client.post("/decks/new/", sent, headers={"HX-Request": "1"}).context["form"]

    return look


@pytest.fixture
def make(owner_client, owner):
    """Looks at the reading, and makes the deck. The answer's `.deck` is the deck, or None."""

    def make(pasted="", **more):
        answer = look_and_save(
            owner_client, "/decks/new/", {"language": "en", "pasted": pasted, **more}
        )
        answer.deck = Deck.objects.owned_by(owner).last()
        return answer

    return make
