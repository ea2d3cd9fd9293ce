import secrets
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

from django.db import models
from django.utils import translation
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.rules.veda.cards import MOST_CARDS, CardKind, Role
from quiz.bank.models import BankQuestion, QuestionSet
from quiz.faults import ROOM_FOR_MARKS
from vedaclass.database import writing
from vedaclass.richtext.text import readable
from vedaclass.school.content import LONGEST_TITLE, Content, ContentQuerySet
from vedaclass.school.models import Teacher
from vedaclass.ui.colours import Colour

STANDARD_DECK = "veda-universe"
LONGEST_CARD_NAME = 80
LONGEST_TWIN_NAME = 140
LONGEST_FACT = 160
QUESTION_LINKS = ("term_question", "meaning_question")

# Groups, sequences and cards as plain data, in the shape of `fixtures/decks`.
PlainData = dict[str, Any]


class Deck(Content):
    back = models.CharField(max_length=32, blank=True)
    # Where its action cards' questions are kept.
    question_set = models.ForeignKey(QuestionSet, models.SET_NULL, null=True, related_name="+")

    objects: ClassVar[ContentQuerySet["Deck"]] = ContentQuerySet.as_manager()  # type: ignore[assignment]

    class Meta(Content.Meta):
        abstract = False
        verbose_name = _("deck")
        verbose_name_plural = _("decks")

    def frozen(self) -> dict[str, Any]:
        """The copy that a table and a record keep: what the rules need, and what cards show."""
        cards = self.cards.select_related("group", "sequence").prefetch_related("facts")
        return {
            "title": self.title,
            "language": self.language,
            "back": self.back,
            **self.frozen_families(),
            "cards": {card.key: card.frozen() for card in cards},
        }

    def frozen_families(self) -> dict[str, Any]:
        return {
            "groups": {
                group.key: _values(group, "name", "colour", "role", "points", "position")
                for group in self.groups.all()
            },
            "sequences": {
                each.key: _values(each, "name", "colour") for each in self.sequences.all()
            },
        }

    def plain(self) -> PlainData:
        return plain_parts(self.groups.all(), self.sequences.all(), self.cards.all())

    def copy_for(self, teacher: Teacher) -> Self:
        """A copy with questions of its own, judged as the original's are."""
        contents = self.plain()
        with writing():
            copy = super().copy_for(teacher)
            tolerant = bool(copy.question_set and copy.question_set.tolerant)
            copy.question_set = None
            copy.save()
            questions = questions_in(contents)
            for question in questions.values():
                question.pk, question._state.adding = None, True
                question.question_set = copy.own_questions(tolerant=tolerant)
                question.save()
            copy.fill(contents, questions)
        return copy

    def fill(self, contents: PlainData, questions: Mapping[Any, BankQuestion]) -> None:
        """Adds the cards, and those of the groups and sequences that the deck lacks."""
        links: dict[str, Mapping[Any, Any]] = {
            "group": _families(self.groups, contents.get("groups", ())),
            "sequence": _families(self.sequences, contents.get("sequences", ())),
            **dict.fromkeys(QUESTION_LINKS, questions),
        }
        first = next_position(self.cards)

        def card_of(entry: PlainData, position: int) -> "Card":
            values = {
                name: links[name].get(value) if name in links else value
                for name, value in entry.items()
                if name != "facts"
            }
            return Card(deck=self, **{"position": position, **values})

        entries = contents["cards"]
        cards = Card.objects.bulk_create(
            card_of(entry, n) for n, entry in enumerate(entries, first)
        )
        Fact.objects.bulk_create(
            Fact(card=card, **{"position": n, **fact})
            for card, entry in zip(cards, entries, strict=True)
            for n, fact in enumerate(entry.get("facts", ()))
        )

    def is_stale(self) -> bool:
        """Whether it has been changed since it was loaded. Call it while writing."""
        return bool(self.pk) and not Deck.objects.filter(pk=self.pk, changed_at=self.changed_at)

    def free_colours(self) -> list[str]:
        """The colours that no group has, with those of sequences last."""
        of_groups = {group.colour for group in self.groups.all()}
        of_sequences = {sequence.colour for sequence in self.sequences.all()}
        free = (colour for colour in Colour.values if colour not in of_groups)
        return sorted(free, key=lambda colour: colour in of_sequences)

    def own_questions(self, *, tolerant: bool = False) -> QuestionSet:
        """The set of a teacher's deck's action-card questions, made when first needed."""
        if self.question_set is None:
            with translation.override(self.language):
                text = gettext("%(deck)s: action cards")
            title = text % {"deck": self.title[: LONGEST_TITLE - 30]}
            self.question_set = QuestionSet.objects.create(
                owner=self.owner, language=self.language, title=title, tolerant=tolerant
            )
            self.save(update_fields=["question_set"])
        return self.question_set


class DeckPart(models.Model):
    # Its id in game records: one word, and the same in every copy of the deck.
    key = models.SlugField(max_length=40, db_index=False)
    position = models.PositiveIntegerField(default=0)
    name = models.CharField(max_length=LONGEST_CARD_NAME)

    class Meta:
        abstract = True
        ordering = ["position", "pk"]
        constraints = [models.UniqueConstraint(fields=["deck", "key"], name="%(class)s_key")]

    def __str__(self) -> str:
        return readable(self.name)


class Group(DeckPart):
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="groups")
    colour = models.CharField(max_length=10, choices=Colour)
    role = models.CharField(max_length=10, default=Role.NONE.value)
    points = models.PositiveSmallIntegerField(default=3)


class Sequence(DeckPart):
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="sequences")
    colour = models.CharField(max_length=10, choices=Colour)


class Card(DeckPart):
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="cards")
    name = models.CharField(max_length=LONGEST_CARD_NAME * ROOM_FOR_MARKS)
    kind = models.CharField(max_length=10, default=CardKind.OBJECT.value)
    picture = models.CharField(max_length=32, blank=True)
    picture_description = models.CharField(max_length=LONGEST_FACT, blank=True)
    # An object's line for the youngest; on other cards, the science behind them.
    line = models.CharField(max_length=LONGEST_FACT * ROOM_FOR_MARKS, blank=True)

    # Objects. With a twin's name or picture, the second copy shows only those.
    group = models.ForeignKey(Group, models.RESTRICT, null=True, related_name="cards")
    twin_name = models.CharField(max_length=LONGEST_TWIN_NAME * ROOM_FOR_MARKS, blank=True)
    twin_picture = models.CharField(max_length=32, blank=True)
    # The first copy shows its picture without its name, as in "picture and word".
    picture_only = models.BooleanField(default=False)

    # The other kinds; an object's points are its group's.
    points = models.PositiveSmallIntegerField(default=0)
    sequence = models.ForeignKey(Sequence, models.CASCADE, null=True, related_name="cards")
    stage = models.PositiveSmallIntegerField(default=0)
    action = models.CharField(max_length=10, blank=True)
    term_question = models.ForeignKey(BankQuestion, models.SET_NULL, null=True, related_name="+")
    meaning_question = models.ForeignKey(BankQuestion, models.SET_NULL, null=True, related_name="+")

    def frozen(self) -> dict[str, Any]:
        shown = ("name", "picture", "picture_description", "line", "twin_name", "twin_picture")
        values = {
            **_values(self, "kind", "stage", "action", "picture_only", *shown),
            "group": self.group and self.group.key,
            "sequence": self.sequence and self.sequence.key,
            "facts": [fact.text for fact in self.facts.all()] if self.pk else [],
        }
        kept = {name: value for name, value in values.items() if value}
        return {**kept, **_values(self, "points", "position")}


class Fact(models.Model):
    card = models.ForeignKey(Card, models.CASCADE, related_name="facts")
    position = models.PositiveIntegerField(default=0)
    text = models.CharField(max_length=LONGEST_FACT * ROOM_FOR_MARKS)
    # Facts with one measure and unit can be compared: "diameter", 6779, "km".
    measure = models.CharField(max_length=40, blank=True)
    value = models.FloatField(null=True, blank=True)
    unit = models.CharField(max_length=20, blank=True)
    about = models.BooleanField(default=False)
    as_of = models.CharField(max_length=20, blank=True)
    source = models.CharField(max_length=200, blank=True)

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.text


class Removal(models.Model):
    """A deleted card, group or sequence, as `plain_parts` gives it, kept for an undo."""

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="removals")
    name = models.CharField(max_length=LONGEST_CARD_NAME)
    contents = models.JSONField()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return readable(self.name)


def _values(row: models.Model, *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}


def deck_is_full() -> str:
    return gettext("A deck holds at most %(most)s cards.") % {"most": MOST_CARDS}


def new_key() -> str:
    """A random key, which reveals nothing of a card and cannot clash with a deleted one's."""
    return f"c{secrets.token_hex(5)}"


def next_position(parts: models.Manager[Any]) -> int:
    last = parts.aggregate(last=models.Max("position"))["last"]
    return 0 if last is None else int(last) + 1


def plain_parts(
    groups: Iterable[Group], sequences: Iterable[Sequence], cards: models.QuerySet[Card]
) -> PlainData:
    """Plain data for `Deck.fill`, with pictures by stored name and questions by id."""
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
            for card in cards.select_related("group", "sequence").prefetch_related("facts")
        ],
    }


def questions_in(contents: PlainData) -> dict[int, BankQuestion]:
    ids = {card[link] for card in contents["cards"] for link in QUESTION_LINKS}
    return BankQuestion.objects.in_bulk(ids - {None})


def _families(parts: models.Manager[Any], entries: Iterable[PlainData]) -> dict[str, Any]:
    known = {part.key: part for part in parts.all()}
    for position, entry in enumerate(entries, next_position(parts)):
        if entry["key"] not in known:
            known[entry["key"]] = parts.create(**{"position": position, **entry})
    return known


def _plain(row: models.Model) -> PlainData:
    own = (field for field in row._meta.fields if not field.is_relation and not field.primary_key)
    return {field.name: getattr(row, field.name) for field in own}
