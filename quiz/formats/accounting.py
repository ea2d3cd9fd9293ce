"""A file read whole: each line, cell and picture ends in an item's `source` or in an aside."""

from collections.abc import Iterator
from dataclasses import replace

from quiz.formats.corrections import Corrections
from quiz.formats.parsing.ledger import line_text, row_text
from quiz.formats.parsing.source import SourceFile
from quiz.formats.registry import READERS
from quiz.formats.results import Aside, AsideRole, Found, Item, Note, Place
from quiz.formats.typed.sections import is_for_paper, is_instruction
from quiz.questions import Question
from vedaclass.files import FileProblem, UnreadableFile
from vedaclass.richtext import markup


def holding(item: Item, question: Question) -> Item:
    """The item with this for its question or its draft."""
    if isinstance(item, Found):
        return replace(item, question=question)
    return replace(item, draft=question)


def _format_of(source: SourceFile) -> str:
    chosen = source.corrections.format.replace("-", "_") or next(
        key for key, reader in READERS.items() if reader.recognises(source)
    )
    if chosen not in READERS:
        raise UnreadableFile(FileProblem.WRONG_FORMAT, format=chosen)
    return chosen


class Account:
    """Runs a file's reader, and then goes through all that the reader did not claim."""

    def __init__(self, source: SourceFile) -> None:
        self.source = source
        self.format = _format_of(source)
        # Whether a second sheet gave items too.
        self.read_further = False
        # The pictures that sources and asides show.
        self.shown: set[str] = set()
        self._asides: list[Aside] = []

    def items(self) -> Iterator[Item]:
        source = self.source
        yield from self._read(source, self.format)
        self._asides += self._unclaimed(source)
        if source.content.kind == "word" and not source.by_line.is_used:
            self._asides += self._around_tables()
        if source.sheets and (source.content.kind == "workbook" or not source.by_line.is_used):
            yield from self._other_sheets()

    def asides(self) -> tuple[Aside, ...]:
        """Complete once `items` has run out."""
        asides = [replace(each, source=self._shown(each.source)) for each in self._asides]
        unseen = (self.source.kept_name(name) for name in self.source.content.pictures)
        if names := [name for name in dict.fromkeys(unseen) if name and name not in self.shown]:
            marks = self._shown(tuple(map(markup.picture, names)))
            asides.append(Aside(Place("item", 1), AsideRole.LEFT_OUT, marks))
        return tuple(asides)

    def _read(self, source: SourceFile, format: str) -> Iterator[Item]:
        for item in READERS[format].read(source):
            lines = item.source
            if not lines and item.place.unit != "item":
                ledger = source.by_row if item.place.unit == "row" else source.by_line
                lines = ledger.take([item.place.number])
            lines = self._shown(lines)
            yield self._with_pictures(item if lines is item.source else replace(item, source=lines))

    def _with_pictures(self, item: Item) -> Item:
        question = item.question if isinstance(item, Found) else item.draft
        if not question or not (names := question.pictures):
            return item
        self.shown.update(kept := [self.source.kept_name(name) for name in names])
        notes = item.notes if all(kept) else (*item.notes, Note.MEDIA_LEFT_OUT)
        return holding(replace(item, notes=notes), question.with_pictures(self.source.kept_name))

    def _shown(self, lines: tuple[str, ...]) -> tuple[str, ...]:
        if not any("⟦" in line for line in lines):
            return lines
        # A picture that cannot be shown still leaves a sign of where it stood.
        lines = tuple(markup.rename_pictures(x, self.source.kept_name) or "\ufffd" for x in lines)
        self.shown.update(name for line in lines for name in markup.pictures_in(line))
        return lines

    def _unclaimed(self, source: SourceFile) -> list[Aside]:
        used = (ledger for ledger in (source.by_line, source.by_row) if ledger.is_used)
        return [*(aside for ledger in used for aside in ledger.asides()), *source.asides]

    def _around_tables(self) -> Iterator[Aside]:
        """The paragraphs of a Word file of which only tables were read."""
        source = self.source
        outside = [x for x in source.lines if not x.table and x.text.strip()]
        if (
            outside
            and not source.title
            and outside[0].number
            < min((x.first for x in source.content.tables.values()), default=0)
        ):
            source.title = markup.plain(outside[0].text)
            title = outside.pop(0)
            yield Aside(Place("line", title.number), AsideRole.TITLE, (line_text(title),))
        for line in outside if source.table.sheet else ():
            instructs = is_instruction(line.text) or is_for_paper(line.text.strip())
            role = (
                AsideRole.INSTRUCTION if instructs and "⟦" not in line.text else AsideRole.LEFT_OUT
            )
            yield Aside(Place("line", line.number), role, (line_text(line),))

    def _other_sheets(self) -> Iterator[Item]:
        """Those with a header are read too, unless the teacher has chosen one sheet."""
        source = self.source
        last = source.table.rows[-1].number if source.table.sheet and source.table.rows else 0
        for name in source.sheets if source.table.sheet else ():
            if name == source.sheet:
                continue
            other = source.on_sheet(name, Corrections())
            rows = source.content.sheets[name]
            place = Place("row", last + rows[0].number, name, rows[0].number)
            if other.header and not source.corrections.sheet:
                if source.header and other.header.roles == source.header.roles:
                    other = source.on_sheet(name, Corrections(columns=source.corrections.columns))
                self.read_further = True
                format = _format_of(other) if source.content.kind == "workbook" else self.format
                for item in self._read(other, format):
                    yield replace(item, place=_further(item.place, name, last))
                for aside in self._unclaimed(other):
                    self._asides.append(replace(aside, place=_further(aside.place, name, last)))
            else:
                self._asides.append(Aside(place, AsideRole.LEFT_OUT, tuple(map(row_text, rows))))
            last += rows[-1].number


def _further(place: Place, sheet: str, last: int) -> Place:
    return Place(place.unit, last + place.number, sheet, place.number)
