"""A deck's groups, sequences and cards as plain data, in the shape of `fixtures/decks`."""

import secrets
from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import Manager, Max, Model
from django.utils import translation
from django.utils.translation import gettext

from games.decks.models import Card, Deck, Fact, Group, Sequence
from quiz.bank.models import BankQuestion, QuestionSet
from vedaclass.school.content import LONGEST_TITLE
from vedaclass.ui.colours import Colour

Written = dict[str, Any]

QUESTION_LINKS = ("term_question", "meaning_question")


def new_key() -> str:
    """It says nothing of the card, and is never one that a deleted card may come back with."""
    return f"c{secrets.token_hex(5)}"


def next_position(parts: "Manager[Any]") -> int:
    last = parts.aggregate(last=Max("position"))["last"]
    return 0 if last is None else int(last) + 1


def free_colours(deck: Deck) -> list[str]:
    """Those that no group has; those of sequences come last."""
    of_groups = {group.colour for group in deck.groups.all()}
    of_sequences = {sequence.colour for sequence in deck.sequences.all()}
    free = (colour for colour in Colour.values if colour not in of_groups)
    return sorted(free, key=lambda colour: colour in of_sequences)


def written(
    groups: Iterable[Group], sequences: Iterable[Sequence], cards: Iterable[Card]
) -> Written:
    """Pictures go by their stored names, and questions by their ids."""
    return {
        "groups": [_plain(group) for group in groups],
        "sequences": [_plain(sequence) for sequence in sequences],
        "cards": [
            {
                **_plain(card),
                "group": card.group and card.group.key,
                "sequence": card.sequence and card.sequence.key,
                **{link: getattr(card, f"{link}_id") for link in QUESTION_LINKS},
                "facts": [_plain(fact) for fact in card.facts.all()],
            }
            for card in cards
        ],
    }


def fill(deck: Deck, contents: Written, questions: Mapping[Any, BankQuestion]) -> None:
    """Adds the cards, and those of the groups and sequences that the deck lacks."""
    links: dict[str, Mapping[Any, Any]] = {
        "group": _families(deck.groups, contents.get("groups", ())),
        "sequence": _families(deck.sequences, contents.get("sequences", ())),
        **dict.fromkeys(QUESTION_LINKS, questions),
    }
    first = next_position(deck.cards)

    def card_of(entry: Written, position: int) -> Card:
        values = {
            name: links[name].get(value) if name in links else value
            for name, value in entry.items()
            if name != "facts"
        }
        return Card(deck=deck, **{"position": position, **values})

    entries = contents["cards"]
    cards = Card.objects.bulk_create(card_of(entry, n) for n, entry in enumerate(entries, first))
    Fact.objects.bulk_create(
        Fact(card=card, **{"position": n, **fact})
        for card, entry in zip(cards, entries, strict=True)
        for n, fact in enumerate(entry.get("facts", ()))
    )


def all_written(deck: Deck) -> Written:
    cards = deck.cards.select_related("group", "sequence").prefetch_related("facts")
    return written(deck.groups.all(), deck.sequences.all(), cards)


def fill_copy(copy: Deck, contents: Written) -> None:
    """The copy gets questions of its own, judged as the original's are."""
    tolerant = bool(copy.question_set and copy.question_set.tolerant)
    copy.question_set = None
    copy.save()
    questions = questions_in(contents)
    for question in questions.values():
        question.pk, question._state.adding = None, True
        question.question_set = own_questions(copy, tolerant=tolerant)
        question.save()
    fill(copy, contents, questions)


def questions_in(contents: Written) -> dict[int, BankQuestion]:
    ids = {card[link] for card in contents["cards"] for link in QUESTION_LINKS}
    return BankQuestion.objects.in_bulk(ids - {None})


def own_questions(deck: Deck, *, tolerant: bool = False) -> QuestionSet:
    """The set of a teacher's deck's action-card questions, made when first needed."""
    if deck.question_set is None:
        with translation.override(deck.language):
            title = gettext("%(deck)s: action cards") % {"deck": deck.title[: LONGEST_TITLE - 30]}
        deck.question_set = QuestionSet.objects.create(
            owner=deck.owner, language=deck.language, title=title, tolerant=tolerant
        )
        deck.save(update_fields=["question_set"])
    return deck.question_set


def _families(parts: "Manager[Any]", entries: Iterable[Written]) -> dict[str, Any]:
    known = {part.key: part for part in parts.all()}
    for position, entry in enumerate(entries, next_position(parts)):
        if entry["key"] not in known:
            known[entry["key"]] = parts.create(**{"position": position, **entry})
    return known


def _plain(row: Model) -> Written:
    own = (field for field in row._meta.fields if not field.is_relation and not field.primary_key)
    return {field.name: getattr(row, field.name) for field in own}
