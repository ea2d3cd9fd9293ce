from typing import Any, ClassVar, Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.rules.veda.cards import CardKind, Role
from quiz.bank.models import BankQuestion, QuestionSet
from vedaclass.database import writing
from vedaclass.school.content import Content, ContentQuerySet
from vedaclass.school.models import Teacher
from vedaclass.ui.colours import Colour

STANDARD_DECK = "veda-universe"
LONGEST_CARD_NAME = 80
LONGEST_TWIN_NAME = 140
LONGEST_FACT = 160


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

    def copy_for(self, teacher: Teacher) -> Self:
        from games.decks.contents import all_written, fill_copy  # It imports this module.

        contents = all_written(self)
        with writing():
            copy = super().copy_for(teacher)
            fill_copy(copy, contents)
        return copy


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
        return self.name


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
    kind = models.CharField(max_length=10, default=CardKind.OBJECT.value)
    picture = models.CharField(max_length=32, blank=True)
    picture_description = models.CharField(max_length=LONGEST_FACT, blank=True)
    # An object's line for the youngest; on other cards, the science behind them.
    line = models.CharField(max_length=LONGEST_FACT, blank=True)

    # Objects. With a twin's name or picture, the second copy shows only those.
    group = models.ForeignKey(Group, models.RESTRICT, null=True, related_name="cards")
    twin_name = models.CharField(max_length=LONGEST_TWIN_NAME, blank=True)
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
    text = models.CharField(max_length=LONGEST_FACT)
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
    """A deleted card, group or sequence, as `contents.written` gives it, kept for an undo."""

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="removals")
    name = models.CharField(max_length=LONGEST_CARD_NAME)
    contents = models.JSONField()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name


def _values(row: models.Model, *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}
