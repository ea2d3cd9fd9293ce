"""Questions from a deck: name the picture, find the pair, which is larger, put in order."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from django.utils import translation
from django.utils.translation import gettext

from games.decks.measures import measure_of
from games.decks.models import Card, Deck, Fact
from games.engine.chance import Chance
from games.rules.veda.cards import CardKind
from quiz.questions import Kind, Option, Question
from vedaclass.language.letters import plain_word
from vedaclass.richtext.text import readable

# Two values are told apart when the smaller falls short by this share of the larger.
GAP, GAP_IF_ABOUT = 0.1, 0.2
GAP_IN_YEARS = 10
_ABSOLUTE_ZERO = {"°C": -273.15, "°С": -273.15}
_WRONG_OPTIONS = 3
_IN_ORDER = 4


def questions_from(deck: Deck) -> list[Question]:
    pairs = deck.cards.filter(kind=CardKind.OBJECT)
    objects = list(pairs.select_related("group").prefetch_related("facts"))
    chance = Chance(0, "questions")
    with translation.override(deck.language):
        made = [*_pictures(objects, chance), *_pairs(objects, chance)]
        for facts in _comparable(objects):
            made += [*_which_is_more(facts, chance), *_in_order(facts)]
        for sequence in deck.sequences.all():
            stages = sequence.cards.order_by("stage", "position", "pk")
            text = gettext("%(process)s: put the stages in order.") % {"process": sequence.name}
            options = tuple(Option(card.name) for card in stages)
            if len(set(options)) == len(options) > 1:
                made.append(Question(Kind.ORDER, text, options, topic=sequence.name))
    return made


def clearly_apart(less: Fact, more: Fact) -> bool:
    zero = _ABSOLUTE_ZERO.get(less.unit, 0)
    low, high = _value(less) - zero, _value(more) - zero
    if less.unit == "year" or less.measure == "discovered":
        return high - low >= GAP_IN_YEARS
    share = GAP_IF_ABOUT if less.about or more.about else GAP
    return high > low and high - low >= share * max(abs(low), abs(high))


def _pictures(cards: list[Card], chance: Chance) -> Iterator[Question]:
    shown = Counter(card.picture for card in cards)
    for card in cards:
        if card.picture and shown[card.picture] == 1 and len(cards) > 1:
            description = card.picture_description
            if not description or _gives_away(
                description, readable(f"{card.name} {card.twin_name}")
            ):
                description = gettext("The picture on a card")
            yield Question(
                Kind.CHOICE,
                gettext("What is in this picture?"),
                _options(card, cards, "name", chance),
                explanation=next((fact.text for fact in card.facts.all()), card.line),
                topic=_topic(card),
                picture=card.picture,
                picture_description=description,
            )


def _gives_away(description: str, answer: str) -> bool:
    said, secret = (re.findall(r"\w+", plain_word(text)) for text in (description, answer))
    # By stems, since Russian words change their endings.
    stems = tuple(word[: max(3, len(word) - 2)] for word in secret if len(word) > 2)
    return any(word in secret or word.startswith(stems) for word in said)


def _pairs(cards: list[Card], chance: Chance) -> Iterator[Question]:
    twins = [card for card in cards if card.twin_name not in ("", card.name)]
    for card in twins if len(twins) > 1 else ():
        text = gettext("What goes with “%(name)s”?") % {"name": card.name}
        options = _options(card, twins, "twin_name", chance)
        yield Question(Kind.CHOICE, text, options, topic=_topic(card))


def _options(card: Card, cards: list[Card], side: str, chance: Chance) -> tuple[Option, ...]:
    """Wrong options from the same group are the believable ones."""
    right = getattr(card, side)
    others = sorted(chance.shuffled(cards), key=lambda other: other.group_id != card.group_id)
    wrong = [text for text in dict.fromkeys(getattr(o, side) for o in others) if text != right]
    return chance.shuffled([Option(right), *(Option(t, False) for t in wrong[:_WRONG_OPTIONS])])


def _comparable(cards: list[Card]) -> Iterator[list[Fact]]:
    """Facts measured in one way, least first. A comet's nucleus is not set against a planet."""
    alike = defaultdict(list)
    for card in cards:
        facts = [fact for fact in card.facts.all() if fact.measure and fact.value is not None]
        measured = Counter((fact.measure.casefold(), fact.unit) for fact in facts)
        for fact in facts:
            way = (fact.measure.casefold(), fact.unit)
            if measured[way] == 1:
                alike[*way, fact.as_of, card.group and card.group.role].append(fact)
    return (sorted(facts, key=_value) for facts in alike.values())


def _which_is_more(facts: list[Fact], chance: Chance) -> Iterator[Question]:
    for at, less in enumerate(facts):
        if more := next((fact for fact in facts[at:] if clearly_apart(less, fact)), None):
            options = chance.shuffled([Option(more.card.name), Option(less.card.name, False)])
            asked = str(measure_of(less.measure).which_is_more)
            yield _about([more, less], Kind.CHOICE, asked, options)


def _in_order(facts: list[Fact]) -> Iterator[Question]:
    ladder = facts[:1]
    for fact in facts:
        if clearly_apart(ladder[-1], fact):
            ladder.append(fact)
    for start in range(0, len(ladder) - 2, _IN_ORDER):
        rungs = ladder[start : start + _IN_ORDER]
        options = tuple(Option(fact.card.name) for fact in rungs)
        yield _about(rungs, Kind.ORDER, str(measure_of(rungs[0].measure).least_first), options)


def _about(facts: Sequence[Fact], kind: Kind, text: str, options: tuple[Option, ...]) -> Question:
    explanation = " ".join(fact.text for fact in facts)
    return Question(kind, text, options, explanation=explanation, topic=gettext("Comparing"))


def _topic(card: Card) -> str:
    return card.group.name if card.group else ""


def _value(fact: Fact) -> float:
    return fact.value or 0
