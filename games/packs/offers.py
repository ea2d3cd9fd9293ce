"""What a pack offers one teacher: a preview, which of it she has already, and adding the rest."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.db.models import Count

from games.decks.faces import Face, different_faces
from games.packs.archive import Pack
from games.packs.fields import Entry, Fields, InvalidEntry
from games.packs.materials import MATERIALS, MaterialType
from games.packs.word_lists import kept_words
from games.wordfiles.parser import as_played
from games.words.forms import PURPOSES
from games.words.models import WordList
from quiz.bank.models import unique_title
from quiz.kinds.components import in_words
from quiz.kinds.registry import kind_of
from quiz.questions import Question
from vedaclass.school.content import Content
from vedaclass.school.models import Teacher

SHOWN_FACES = 12
SHOWN_QUESTIONS = 5
SHOWN_WORDS = 60


@dataclass(frozen=True)
class PackOffer:
    # Such as "decks-0".
    name: str
    material: MaterialType
    entry: Entry
    # The teacher's item with the same contents, whatever its title.
    same: Content | None
    # The entry's title, with a number if the teacher already uses it.
    title: str

    @property
    def tick(self) -> str:
        """The checkbox's value. It differs for a copy, so a stale page adds nothing twice."""
        return f"{self.name}-again" if self.same else self.name

    def pictures(self) -> Collection[str]:
        self.material.validate(fields := Fields(self.entry))
        return fields.gathered.pictures

    def add(self, teacher: Teacher) -> Content:
        """Call it while writing, once its pictures are stored."""
        entry = {**self.entry, "title": unique_title(self.title, _titles(self.material, teacher))}
        if asked := entry.get("question_set"):
            taken = _titles(MATERIALS["question_sets"], teacher)
            entry["question_set"] = {**asked, "title": unique_title(asked["title"], taken)}
        return self.material.add(entry, teacher)


def offers_in(pack: Pack, teacher: Teacher) -> Iterator[PackOffer]:
    for key, material in MATERIALS.items():
        taken = _titles(material, teacher)
        for number, entry in enumerate(pack.entries[key]):
            taken.add(title := unique_title(entry["title"], taken))
            yield PackOffer(
                f"{key}-{number}", material, entry, _same(material, entry, teacher), title
            )


def _same(material: MaterialType, entry: Entry, teacher: Teacher) -> Content | None:
    owned = material.MODEL.objects.owned_by(teacher).filter(language=entry["language"])
    if counted := material.COUNTED:
        owned = owned.annotate(size=Count(counted)).filter(size=len(entry[counted]))
    comparable = material.comparable(entry)
    items: list[Content] = list(owned)
    for item in sorted(items, key=lambda each: (each.title != entry["title"], each.pk)):
        with suppress(InvalidEntry):
            stored = material.validate(Fields(material.serialize(item, teacher)))
            if material.comparable(stored) == comparable:
                return item
    return None


def _titles(material: MaterialType, teacher: Teacher) -> set[str]:
    return set(material.MODEL.objects.owned_by(teacher).values_list("title", flat=True))


def preview_of(offer: PackOffer) -> dict[str, Any]:
    entry, meta = offer.entry, offer.material.MODEL._meta
    preview = {"offer": offer, "noun": meta.verbose_name, "summary": offer.material.summary(entry)}
    if "cards" in entry:
        cards = _cards(entry)
        return preview | {"cards": cards, "more": entry["cards"][len(cards) :]}
    if "questions" in entry:
        shown = map(_question, entry["questions"][:SHOWN_QUESTIONS])
        return preview | {"questions": list(shown), "more": entry["questions"][SHOWN_QUESTIONS:]}
    words = kept_words(entry)
    return preview | {
        "words": words[:SHOWN_WORDS],
        "more": words[SHOWN_WORDS:],
        "purpose": PURPOSES[WordList.Kind(entry["kind"])],
        "left_out": len(set(map(as_played, entry["words"]))) - len(words),
    }


def _cards(deck: Entry) -> list[list[Face]]:
    """A sample of cards from all through the deck."""
    frozen = {
        parts: {each["key"]: {**each, "facts": ()} for each in deck[parts]}
        for parts in ("groups", "sequences", "cards")
    }
    cards = [different_faces(frozen, key) for key in frozen["cards"]]
    return cards[:: max(1, -(-sum(map(len, cards)) // SHOWN_FACES))]


def _question(entry: Entry) -> tuple[Question, str]:
    question = Question.from_json({key: entry[key] for key in entry.keys() - {"source"}})
    return question, "; ".join(
        in_words(each, question.kind) if kind_of(question).one_tap else each
        for each in question.right
    )
