"""Moodle's descriptions: texts among the questions, which may be the passage of those below."""

import re
from collections.abc import Iterable
from dataclasses import replace

from quiz.formats.moodle import conventions
from quiz.formats.parsing.source import SourceFile
from quiz.formats.results import Aside, AsideRole, Found, Item, Note, Place
from quiz.formats.typed.passages import is_referred_to
from vedaclass.richtext import markup

_OF_THE_TEST = re.compile(
    r"\b(?:this|the) (?:test|quiz|exam)\b|good luck|\bтест(?:[аеу]|ирован\w+)?\b|\bудачи\b|\bбалл",
    re.IGNORECASE,
)
_COMMON = re.compile(
    r"(?:the[ny]?|wh\w+|how|th[ia][st]|with|from|have|does|were|это\w*|как\w*|что|кто|был\w)$", re.I
)


class Descriptions:
    """One holds until the next or, unless our own export has tagged it, to the category's end."""

    def __init__(self, source: SourceFile) -> None:
        self._source = source
        self._passage = self._topic = ""
        self._is_tagged = self._is_passage = False
        self._stems: set[str] = set()
        self._unused: Aside | None = None

    def meet(
        self, text: str, place: Place, lines: tuple[str, ...], topic: str, tags: Iterable[str]
    ) -> None:
        aside = Aside(place, AsideRole.LEFT_OUT, lines)
        text = conventions.without_extras(text)
        self._is_tagged = conventions.PASSAGE in tags
        is_passage = self._is_tagged or _is_passage(text)
        if is_passage and self._unused and self._is_passage and topic == self._topic:
            # Two in a row are one passage, such as a text and then its picture.
            text = f"{self._passage[:50_000]}\n{text}"
            aside = replace(self._unused, source=self._unused.source[:500] + aside.source)
        else:
            self.close()
        self._passage, self._topic, self._unused = text, topic, aside
        self._is_passage, self._stems = is_passage, _stems(text)

    def given_to(self, item: Item, topic: str, tags: Iterable[str]) -> Item:
        question = item.question if isinstance(item, Found) else item.draft
        wanted = conventions.WITH_PASSAGE in tags if self._is_tagged else topic == self._topic
        if not (question and self._passage and wanted):
            self.close()
            return item
        words = " ".join([question.text, *question.right, *question.wrong])
        shared = len(self._stems & _stems(words))
        # One sentence, such as "Ann has 5 apples.", is a passage only while questions echo it.
        if not self._is_passage and (shared < 2 or not self._passage.endswith(".")):
            self._passage = ""
            self.close()
            return item
        if not (self._is_tagged or (self._is_passage and (shared or is_referred_to(words)))):
            item = replace(item, notes=(*item.notes, Note.PASSAGE_UNSURE))
        source = (self._unused.source if self._unused else ()) + item.source
        question, self._unused = replace(question, passage=self._passage), None
        if isinstance(item, Found):
            return replace(item, question=question, source=source)
        return replace(item, draft=question, source=source)

    def close(self) -> None:
        """Lists a description that no question took."""
        if self._unused:
            self._source.asides.append(self._unused)
        self._unused = None


def _stems(text: str) -> set[str]:
    """How its names and longer words begin, so that «Маша» meets «Маши»."""
    words = re.findall(r"\b[A-ZА-Я][^\W\d]{2,}|[^\W\d]{4,}", markup.plain(text[:6000]))
    return {word.lower()[: 3 if len(word) < 5 else 4] for word in words if not _COMMON.match(word)}


def _is_passage(text: str) -> bool:
    if any(mark in text for mark in ("⟦picture:", "⟦table⟧", "⟦pre⟧", "\ufffd")):
        return True
    words = markup.plain(text[:3000])
    sentences = len(re.findall(r"\w[.!?:](?:\s|$)", words))
    is_short = len(words) < 100 and sentences < 2 and "\\(" not in words
    return not is_short and (len(words) > 400 or not _OF_THE_TEST.search(words))
