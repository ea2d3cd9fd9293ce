"""What a teacher has ruled about words. It holds in all her games, from the moment she rules."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import translation
from django.utils.translation import gettext

from games.words.models import WordList
from vedaclass.school.content import LONGEST_TITLE


class Addition(NamedTuple):
    """A word that a ruling put in one of the teacher's lists."""

    list_id: int
    word: str
    list_is_new: bool


@dataclass(frozen=True)
class Rulings:
    teacher_id: int
    language: str

    def allowed(self) -> frozenset[str]:
        kinds = (WordList.Kind.ALLOWED, WordList.Kind.VOCABULARY)
        return _words_of(self._lists().filter(kind__in=kinds))

    def banned(self) -> frozenset[str]:
        return _words_of(self._lists().filter(kind=WordList.Kind.BANNED))

    def added_to(self, list_id: int) -> frozenset[str]:
        """The teacher's words for a topic: her own list, or her additions to another's."""
        return _words_of(self._for_topic(list_id))

    def allow(self, word: str) -> Addition | None:
        """Call this, `add_to` and `take_back` while writing. None if nothing was added."""
        word_list = self._lists().filter(kind=WordList.Kind.ALLOWED).order_by("pk").first()
        with translation.override(self.language):
            title = gettext("Allowed in play")
        return _add(word_list or self._new(title, WordList.Kind.ALLOWED), word)

    def add_to(self, list_id: int, word: str) -> Addition | None:
        word_list = self._for_topic(list_id).first()
        if word_list is None and (topic := WordList.objects.filter(pk=list_id).first()):
            with translation.override(self.language):
                title = gettext("%(topic)s: my additions") % {"topic": topic.title[:90]}
            word_list = self._new(title[:LONGEST_TITLE], WordList.Kind.TOPIC)
            word_list.adds_to = topic
        return _add(word_list, word) if word_list else None

    def take_back(self, addition: Addition) -> None:
        """Removes the word, and a list made for it alone."""
        for word_list in WordList.objects.filter(pk=addition.list_id, owner_id=self.teacher_id):
            if addition.list_is_new and word_list.words == [addition.word]:
                word_list.delete()
            else:
                word_list.remove(addition.word)

    def _lists(self) -> QuerySet[WordList]:
        return WordList.objects.filter(
            owner_id=self.teacher_id, language=self.language, archived=False, deleted_at=None
        )

    def _for_topic(self, list_id: int) -> QuerySet[WordList]:
        return self._lists().filter(pk=list_id) | self._lists().filter(adds_to=list_id)

    def _new(self, title: str, kind: str) -> WordList:
        return WordList(owner_id=self.teacher_id, language=self.language, title=title, kind=kind)


def _add(word_list: WordList, word: str) -> Addition | None:
    if word in word_list.played_words:
        return None
    is_new = word_list.pk is None
    word_list.add([word])
    return Addition(word_list.pk, word, is_new)


def _words_of(lists: QuerySet[WordList]) -> frozenset[str]:
    return frozenset().union(*(word_list.played_words for word_list in lists))
