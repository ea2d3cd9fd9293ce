"""What a pack offers one teacher: which of it she has already, and adding the rest."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass

from django.db.models import Count

from games.packs.archive import Pack
from games.packs.fields import Entry, Fields, Flaw
from games.packs.kinds import KINDS, MaterialKind
from quiz.bank.models import unique_title
from vedaclass.school.content import Content
from vedaclass.school.models import Teacher


@dataclass(frozen=True)
class PackOffer:
    # Such as "decks-0".
    name: str
    kind: MaterialKind
    entry: Entry
    # Hers with the same contents, whatever she calls it.
    same: Content | None
    # The entry's own, unless she has something of that name.
    title: str

    @property
    def tick(self) -> str:
        """A page drawn before she had it must not add it twice, so a copy is another tick."""
        return f"{self.name}-again" if self.same else self.name

    def pictures(self) -> Collection[str]:
        self.kind.checked(fields := Fields(self.entry))
        return fields.pictures

    def add(self, teacher: Teacher) -> Content:
        """Call it while writing, once its pictures are stored."""
        entry = {**self.entry, "title": unique_title(self.title, _titles(self.kind, teacher))}
        if asked := entry.get("question_set"):
            taken = _titles(KINDS["question_sets"], teacher)
            entry["question_set"] = {**asked, "title": unique_title(asked["title"], taken)}
        return self.kind.add(entry, teacher)


def offers_in(pack: Pack, teacher: Teacher) -> Iterator[PackOffer]:
    for key, kind in KINDS.items():
        taken = _titles(kind, teacher)
        for number, entry in enumerate(pack.entries[key]):
            taken.add(title := unique_title(entry["title"], taken))
            yield PackOffer(f"{key}-{number}", kind, entry, _same(kind, entry, teacher), title)


def _same(kind: MaterialKind, entry: Entry, teacher: Teacher) -> Content | None:
    hers = kind.MODEL.objects.owned_by(teacher).filter(language=entry["language"])
    if size := kind.size_filter(entry):
        hers = hers.annotate(size=Count(size[0])).filter(size=size[1])
    essence = kind.essence(entry)
    items: list[Content] = list(hers)
    for item in sorted(items, key=lambda each: (each.title != entry["title"], each.pk)):
        with suppress(Flaw):
            if kind.essence(kind.checked(Fields(kind.described(item, teacher)))) == essence:
                return item
    return None


def _titles(kind: MaterialKind, teacher: Teacher) -> set[str]:
    return set(kind.MODEL.objects.owned_by(teacher).values_list("title", flat=True))
