"""Enough of each offer for a teacher to know what she is taking."""

from typing import Any

from games.decks.faces import Face, different_faces
from games.packs.fields import Entry
from games.packs.offers import PackOffer
from games.packs.word_lists import kept_words
from games.words.forms import PURPOSES
from games.words.models import WordList, as_played
from quiz.kinds.components import in_words
from quiz.kinds.registry import kind_of
from quiz.questions import Question

SHOWN_FACES = 12
SHOWN_QUESTIONS = 5
SHOWN_WORDS = 60


def preview_of(offer: PackOffer) -> dict[str, Any]:
    entry, meta = offer.entry, offer.material.MODEL._meta
    preview = {"offer": offer, "noun": meta.verbose_name, "summary": offer.material.summary(entry)}
    if "cards" in entry:
        cards = _cards(entry)
        return preview | {"cards": cards, "more": entry["cards"][len(cards) :]}
    if "questions" in entry:
        shown = map(_question, entry["questions"][:SHOWN_QUESTIONS])
        return preview | {"questions": list(shown), "more": entry["questions"][SHOWN_QUESTIONS:]}
    words = kept_words(entry)
    return preview | {
        "words": words[:SHOWN_WORDS],
        "more": words[SHOWN_WORDS:],
        "purpose": PURPOSES[WordList.Kind(entry["kind"])],
        "left_out": len(set(map(as_played, entry["words"]))) - len(words),
    }


def _cards(deck: Entry) -> list[list[Face]]:
    """A sample of cards from all through the deck."""
    frozen = {
        parts: {each["key"]: {**each, "facts": ()} for each in deck[parts]}
        for parts in ("groups", "sequences", "cards")
    }
    cards = [different_faces(frozen, key) for key in frozen["cards"]]
    return cards[:: max(1, -(-sum(map(len, cards)) // SHOWN_FACES))]


def _question(entry: Entry) -> tuple[Question, list[str]]:
    question = Question.from_json({key: entry[key] for key in entry.keys() - {"source"}})
    return question, [
        in_words(each, question.kind) if kind_of(question).one_tap else each
        for each in question.right
    ]
