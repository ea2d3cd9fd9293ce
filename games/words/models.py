from collections.abc import Iterable
from typing import ClassVar

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from vedaclass.school.content import Content, ContentQuerySet


def as_played(spelling: str) -> str:
    return spelling.replace("ё", "е")


class WordList(Content):
    class Kind(models.TextChoices):
        TOPIC = "topic", _("A topic")
        VOCABULARY = "vocabulary", _("This week’s vocabulary")
        ALLOWED = "allowed", _("Allowed words")
        BANNED = "banned", _("Banned words")

    FOR_PRIZES = (Kind.TOPIC, Kind.VOCABULARY)

    kind = models.CharField(_("Kind of list"), max_length=10, choices=Kind, default=Kind.TOPIC)
    # One word a line, as `parser` leaves it: lower case and unstressed, but with its ё.
    text = models.TextField(blank=True, editable=False)
    # Words that the teacher allowed in play for a topic whose list she cannot change.
    adds_to = models.ForeignKey(
        "self", models.SET_NULL, null=True, editable=False, related_name="+"
    )

    objects: ClassVar[ContentQuerySet["WordList"]] = ContentQuerySet.as_manager()  # type: ignore[assignment]

    class Meta(Content.Meta):
        abstract = False
        verbose_name = _("word list")
        verbose_name_plural = _("word lists")

    @property
    def words(self) -> list[str]:
        return self.text.split()

    @property
    def played_words(self) -> frozenset[str]:
        return frozenset(as_played(self.text).split())

    def summary(self) -> str:
        count = len(self.words)
        size = ngettext("%(count)s word", "%(count)s words", count) % {"count": count}
        return f"{self.get_kind_display()} · {size}"

    def set_words(self, words: Iterable[str]) -> None:
        """In alphabetical order, each once. Of еж and ёж, the spelling with ё stays."""
        by_play = {as_played(word): word for word in sorted(words)}
        self.text = "\n".join(by_play[word] for word in sorted(by_play))

    def add(self, words: Iterable[str]) -> None:
        """Call this and `remove` while writing."""
        if self.pk:
            self.refresh_from_db(fields=["text"])
        self.set_words([*self.words, *words])
        self.save()

    def remove(self, word: str) -> None:
        self.refresh_from_db(fields=["text"])
        self.set_words(each for each in self.words if each != word)
        self.save()
