"""Whether a word may be laid at this table, by the dictionary, the lists and the teacher."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.engine.game import Refused
from games.rules.underwood.cards import TOPICS, Word
from games.tables.session import GameSession
from games.tables.underwood.lists import Copy, lists_in
from games.words.rulings import Addition, Rulings
from vedaclass.language.obscenity import is_obscene
from vedaclass.language.playable import Unplayable, dictionary_form, why_unplayable
from vedaclass.language.wordlists import is_listed

DOUBTS: Mapping[str, StrOrPromise] = {
    Unplayable.UNKNOWN: _("The dictionary does not know this word."),
    Unplayable.NAME: _("That is a name, and names do not count."),
    Unplayable.ABBREVIATION: _("That is an abbreviation, and those do not count."),
    Unplayable.NOT_A_NOUN: _("Only nouns count in Russian."),
    Unplayable.INFLECTED: _("A noun must be in its dictionary form: “%(about)s”."),
    Unplayable.OBSCENE: _("We do not play that word. Try another."),
    Unplayable.INDELICATE: _("We do not play that word. Try another."),
    "banned": _("The teacher has ruled that word out. Try another."),
    "not_in_list": _("Today only words from the list “%(about)s” count."),
    "off_topic": _("This word is not in the list “%(about)s”."),
}


@dataclass(frozen=True)
class WordDoubt:
    code: str
    about: str = ""
    prize: str = ""

    @property
    def is_final(self) -> bool:
        """No appeal, and no screen repeats the word."""
        return self.code in (Unplayable.OBSCENE, Unplayable.INDELICATE, "banned")

    @property
    def refusal(self) -> Refused:
        return Refused(self.code, about=self.about)

    def __str__(self) -> str:
        return str(DOUBTS[self.code]) % {"about": self.about}


class Referee:
    def __init__(self, session: GameSession) -> None:
        self.session = session
        self.language = session.table.language
        self.lists = lists_in(session.position.content)
        self.rulings = Rulings(session.table.room.teacher_id, self.language)

    def word_laid_by(self, move: str) -> Word | None:
        """Found by trying the move, so that no way of spelling it gets past. Raises Refused."""
        before = self.session.position
        words: tuple[Word, ...] = before.after(move).state.words
        return words[-1] if len(words) > len(before.state.words) else None

    def doubts(self, word: Word) -> list[WordDoubt]:
        found = [doubt] if (doubt := self._doubt(word.text)) else []
        topics = [prize for prize in word.prizes if prize in TOPICS]
        return found + [
            WordDoubt("off_topic", self.lists.titles[prize], prize)
            for prize in topics
            if prize not in self.topics_of(word.text)
        ]

    def topics_of(self, text: str) -> list[str]:
        return [prize for prize, words in self._topics.items() if self._listed(text, words)]

    def remember(self, word: Word) -> list[Addition]:
        """The teacher has allowed it. Call it while writing."""
        added = []
        for doubt in self.doubts(word):
            if doubt.prize:
                added.append(self.rulings.add_to(self.lists.topics[doubt.prize].list_id, word.text))
            elif why_unplayable(word.text, self.language):
                added.append(self.rulings.allow(word.text))
        return list(filter(None, added))

    def _doubt(self, text: str) -> WordDoubt | None:
        if is_obscene(text):
            return WordDoubt(Unplayable.OBSCENE)
        if self._listed(text, self.rulings.banned()):
            return WordDoubt("banned")
        if text in self.lists.todays:
            return None
        if only := self.lists.only:
            return (
                None
                if self._listed(text, self._now(only))
                else WordDoubt("not_in_list", only.title)
            )
        why = why_unplayable(text, self.language)
        if why is None or self.topics_of(text) or self._listed(text, self.rulings.allowed()):
            return None
        if why is Unplayable.INFLECTED and (form := dictionary_form(text, self.language)):
            return WordDoubt(why, form)
        return WordDoubt(
            why if why in DOUBTS and why != Unplayable.INFLECTED else Unplayable.UNKNOWN
        )

    @cached_property
    def _topics(self) -> dict[str, frozenset[str]]:
        return {prize: self._now(copy) for prize, copy in self.lists.topics.items()}

    def _now(self, copy: Copy) -> frozenset[str]:
        return copy.words | self.rulings.added_to(copy.list_id)

    def _listed(self, text: str, words: frozenset[str]) -> bool:
        return is_listed(text, words, self.language)
