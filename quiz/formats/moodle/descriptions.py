"""Moodle's descriptions: texts among the questions, which may be the passage of those below."""

import re
from collections.abc import Iterable
from dataclasses import replace

from quiz.formats.moodle import conventions
from quiz.formats.parsing.source import SourceFile
from quiz.formats.results import Aside, AsideRole, Found, Item, Place
from vedaclass.richtext import markup

_OF_THE_TEST = re.compile(
    r"\b(?:this|the) (?:test|quiz|exam)\b|good luck|\bтест(?:[аеу]|ирован\w+)?\b|\bудачи\b|\bбалл",
    re.IGNORECASE,
)


class Descriptions:
    """One holds until the next or, unless our own export has tagged it, to the category's end."""

    def __init__(self, source: SourceFile) -> None:
        self._source = source
        self._passage = self._topic = ""
        self._is_tagged = False
        self._unused: Aside | None = None

    def meet(
        self, text: str, place: Place, lines: tuple[str, ...], topic: str, tags: Iterable[str]
    ) -> None:
        aside = Aside(place, AsideRole.LEFT_OUT, lines)
        text = conventions.without_extras(text)
        self._is_tagged = conventions.PASSAGE in tags
        is_passage = self._is_tagged or _is_passage(text)
        if is_passage and self._unused and self._passage and topic == self._topic:
            # Two in a row are one passage, such as a text and then its picture.
            text = f"{self._passage[:50_000]}\n{text}"
            aside = replace(self._unused, source=self._unused.source[:500] + aside.source)
        else:
            self.close()
        self._passage, self._topic, self._unused = text * is_passage, topic, aside

    def given_to(self, item: Item, topic: str, tags: Iterable[str]) -> Item:
        question = item.question if isinstance(item, Found) else item.draft
        wanted = conventions.WITH_PASSAGE in tags if self._is_tagged else topic == self._topic
        if not (question and self._passage and wanted):
            self.close()
            return item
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


def _is_passage(text: str) -> bool:
    if any(mark in text for mark in ("⟦picture:", "⟦table⟧", "⟦pre⟧", "\ufffd")):
        return True
    words = markup.plain(text[:3000])
    sentences = len(re.findall(r"\w[.!?:](?:\s|$)", words))
    is_short = len(words) < 100 and sentences < 2 and "\\(" not in words
    return not is_short and (len(words) > 400 or not _OF_THE_TEST.search(words))
