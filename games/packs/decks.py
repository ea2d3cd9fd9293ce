"""A deck in a pack, with its action cards' questions."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext, ngettext, pgettext

from games.decks.duplicates import Faces
from games.decks.forms.facts import MOST_FACTS
from games.decks.labels import POWERS
from games.decks.models import (
    LONGEST_CARD_NAME,
    LONGEST_FACT,
    LONGEST_TWIN_NAME,
    QUESTION_LINKS,
    Deck,
    questions_in,
)
from games.packs import question_sets
from games.packs.fields import Entry, Fields, InvalidEntry, heading_of, validate_heading
from games.rules.veda.cards import MOST_CARDS, POINTS, STAGES, Action, CardKind, Role
from quiz.bank.models import QuestionSet
from vedaclass.school.models import Teacher
from vedaclass.ui.colours import Colour

MODEL, COUNTED = Deck, "cards"
# "new" is an editor's address.
_KEY = r"(?!new$)[A-Za-z0-9_-]{1,40}"


def serialize(deck: Deck, teacher: Teacher) -> Entry:
    contents = deck.plain()
    # Of a set that she may not see, only what the cards themselves ask.
    visible = QuestionSet.objects.visible_to(teacher).filter(pk=deck.question_set_id or 0).first()
    questions = {each.pk: each for each in visible.questions.all()} if visible else {}
    questions |= dict(sorted(questions_in(contents).items()))
    places = {pk: place for place, pk in enumerate(questions)}
    for card in contents["cards"]:
        card |= {link: places.get(card[link]) for link in QUESTION_LINKS}
    tolerant = visible is not None and visible.tolerant
    asked = question_sets.with_questions(
        heading_of(vars(visible or deck)), questions.values(), tolerant
    )
    return {
        **heading_of(vars(deck)),
        **contents,
        "back": deck.back,
        "question_set": asked if questions else None,
    }


def validate(fields: Fields) -> Entry:
    asked = fields.given.get("question_set")
    if asked is not None:
        asked = question_sets.validate(fields.part(asked, pgettext("in a pack", "action cards")))
    groups = fields.parts("groups", len(Colour), pgettext("in a pack", "group"))
    sequences = fields.parts("sequences", MOST_CARDS, pgettext("in a pack", "sequence"))
    deck = {
        **validate_heading(fields),
        "back": fields.picture("back"),
        "question_set": asked,
        "groups": list(map(_group, groups)),
        "sequences": list(map(_family, sequences)),
    }
    faces, cards = Faces(()), []
    for part in fields.parts("cards", MOST_CARDS, pgettext("in a pack", "card")):
        cards.append(card := _card(part, deck))
        if card["kind"] == CardKind.OBJECT:
            if rival := faces.rival_of(card):
                said = gettext("It looks the same as “%(rival)s”.")
                raise InvalidEntry(part.place, said % {"rival": rival})
            faces.add(card)
    deck["cards"] = cards
    for parts in ("groups", "sequences", "cards"):
        _each_once(fields, (each["key"] for each in deck[parts]))
    _each_once(fields, (group["colour"] for group in deck["groups"]))
    _whole_sequences(fields, deck)
    return deck


def _family(fields: Fields) -> Entry:
    return {
        "key": fields.like("key", _KEY),
        "name": fields.line("name", LONGEST_CARD_NAME, needed=True),
        "colour": fields.one_of("colour", Colour.values),
    }


def _group(fields: Fields) -> Entry:
    return {
        **_family(fields),
        "role": fields.one_of("role", list(Role), Role.NONE.value),
        "points": fields.one_of("points", POINTS),
    }


def _card(fields: Fields, deck: Entry) -> Entry:
    card = {
        "key": fields.like("key", _KEY),
        "kind": fields.one_of("kind", list(CardKind)),
        "name": fields.rich_line("name", LONGEST_CARD_NAME, needed=True),
        "picture": fields.picture("picture"),
        "picture_description": fields.line("picture_description", LONGEST_FACT),
        "line": fields.rich_line("line", LONGEST_FACT),
        "facts": list(map(_fact, fields.parts("facts", MOST_FACTS, pgettext("in a pack", "fact")))),
    }
    # The editors find a card with a power by its key, so only that card may have the key.
    if card["key"] in POWERS and card["kind"] in (CardKind.OBJECT, CardKind.SEQUENCE):
        raise fields.wrong("key")
    if card["kind"] == CardKind.OBJECT:
        return card | {
            "group": fields.one_of("group", [each["key"] for each in deck["groups"]]),
            "twin_name": fields.rich_line("twin_name", LONGEST_TWIN_NAME),
            "twin_picture": fields.picture("twin_picture"),
            "picture_only": fields.flag("picture_only"),
        }
    card["points"] = fields.one_of("points", POINTS)
    if card["kind"] == CardKind.SEQUENCE:
        return card | {
            "sequence": fields.one_of("sequence", [each["key"] for each in deck["sequences"]]),
            "stage": fields.one_of("stage", STAGES),
        }
    if card["kind"] == CardKind.ACTION:
        card["action"] = fields.one_of("action", list(Action))
        places = [None, *range(len(_questions(deck)))]
        card |= {link: fields.one_of(link, places) for link in QUESTION_LINKS}
    # So a deck has each power once.
    fields.one_of("key", [card.get("action", CardKind.GRAVITY)])
    return card


def _fact(fields: Fields) -> Entry:
    return {
        "text": fields.rich_line("text", LONGEST_FACT, needed=True),
        "source": fields.line("source", 200),
        "measure": fields.line("measure", 40),
        "value": fields.number("value"),
        "unit": fields.line("unit", 20),
        "about": fields.flag("about"),
        "as_of": fields.line("as_of", 20),
    }


def _each_once(fields: Fields, values: Iterable[str]) -> None:
    for value, count in Counter(values).items():
        if count > 1:
            said = gettext("“%(value)s” is used twice.")
            raise InvalidEntry(fields.place, said % {"value": value})


def _whole_sequences(fields: Fields, deck: Entry) -> None:
    for sequence in deck["sequences"]:
        stages = [c["stage"] for c in deck["cards"] if c.get("sequence") == sequence["key"]]
        if tuple(sorted(stages)) != STAGES:
            said = gettext("The sequence “%(name)s” needs each of its three stages once.")
            raise InvalidEntry(fields.place, said % sequence)


def _questions(deck: Entry) -> list[Entry]:
    return deck["question_set"]["questions"] if deck["question_set"] else []


def add(entry: Entry, teacher: Teacher) -> Deck:
    asked = entry["question_set"] and question_sets.add(entry["question_set"], teacher)
    deck = Deck.objects.create(
        owner=teacher, back=entry["back"], question_set=asked, **heading_of(entry)
    )
    deck.fill(entry, dict(enumerate(asked.questions.all())) if asked else {})
    return deck


def comparable(entry: Entry) -> Any:
    asked = question_sets.comparable(entry["question_set"]) if _questions(entry) else None
    return [*(entry[name] for name in ("back", "groups", "sequences", "cards")), asked]


def summary(entry: Entry) -> str:
    pairs = sum(card["kind"] == CardKind.OBJECT for card in entry["cards"])
    said = [ngettext("%(count)s pair", "%(count)s pairs", pairs) % {"count": pairs}]
    if others := len(entry["cards"]) - pairs:
        special = ngettext("%(count)s special card", "%(count)s special cards", others)
        said.append(special % {"count": others})
    if entry["question_set"]:
        said.append(question_sets.summary(entry["question_set"]))
    return " · ".join(said)
