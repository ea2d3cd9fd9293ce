"""Lines of a typed test, sorted into questions, their options and their keys."""

import re
from collections.abc import Sequence
from itertools import pairwise

from quiz.formats.parsing.labels import BULLET, Label, follows, inline_starts, label_of
from quiz.formats.results import MOST_QUESTIONS
from quiz.formats.typed import key_lists, sections
from quiz.formats.typed.entries import SERIES, TypedEntry, part_of, series_of, variant_of
from quiz.formats.typed.pasted import piece, regular
from vedaclass.files import FileProblem, Line, UnreadableFile

KEY_LINE = re.compile(
    r"(?:(?:правильны[йе]|верны[йе]|correct|right)\s)?(?:ответы?|answers?|ans|ключ|key|correct)"
    r"(?:\s*+[:=]|\s*+[-–—.]\s|\s(?=\w\)?\.?$))\s*+",
    re.IGNORECASE,
)
_EXPLANATION = re.compile(r"(?:пояснение|объяснение|комментарий|explanation|feedback)\s*:\s*", re.I)
_NAMED = re.compile(
    r"(?:(?:вопрос|задание|задача|question|task|q)\s?№?|№)\s?(\d{1,5})(?![.,]\d)\b[.):]?\s*"
    r"|(?:вопрос|question|q|в):\s*|\?\s+(?=\w)",
    re.IGNORECASE,
)
IN_SERIES = re.compile(rf"({SERIES}) ?(\d{{1,2}})(?:[.)](?!\d)\s*|\s(?=[A-ZА-Я][a-zа-я]))")
_OPTIONS_HEADING = re.compile(r"(?:варианты(?: ответ\w+)?|options|choices):?$", re.IGNORECASE)
_INITIALS = re.compile(r"[A-ZА-Я]\. ?[A-ZА-Я]\. ?\w\w")
_TWO_COLUMNS = ("авбг", "acbd", "1324", "агбдве", "adbecf", "142536")
_BARE_KEYS = re.compile(r"\w(?:[,; ]{1,3}\w){1,200}\.?")
_INLINE_FIRST = re.compile(r"(?<=\s)[*+]?[aаAА1]\)")


def outline(lines: Sequence[Line]) -> list[TypedEntry]:
    entries = _Outliner(lines).run()
    numbered = any(entry.number for entry in entries)
    for at, entry in enumerate(entries):
        # A title or an instruction, as opposed to a question that has lost its answers.
        if entry.is_prose and entry.parts and not any(BULLET.match(p.text) for p in entry.parts):
            asks = any("?" in part.text for part in entry.parts)
            entry.is_heading = not asks and (numbered or not at) and len(entries) > 1
    return entries


class _Outliner:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines: list[Line] = []
        self.gaps: list[bool] = []
        gap = False
        for line in regular(lines):
            if sections.is_for_paper(line.text.strip()):
                line = Line(line.number, "", b"", line.pictures)
            if line.text.strip() or line.pictures:
                self.lines.append(piece(line))
                self.gaps.append(gap)
            gap = not (line.text.strip() or line.pictures)
        self.entries: list[TypedEntry] = []
        self.entry = TypedEntry(0, closed=True)
        # The questions before this one have had their key list.
        self.keyed = 0
        self.at = self.variant = self.asked = 0
        self.instruction = ""

    def run(self) -> list[TypedEntry]:
        while self.at < len(self.lines):
            if not self._key_list():
                line = self.lines[self.at]
                if line.text:
                    self._take(line)
                if self.entry.groups:
                    self.entry.other_pictures |= bool(line.pictures)
                else:
                    self.entry.pictures += line.pictures
                self.at += 1
            if len(self.entry.groups) + len(self.entry.options) > MOST_QUESTIONS:
                raise UnreadableFile(FileProblem.TOO_COMPLEX)
        return self.entries

    def _text(self, at: int) -> str:
        return self.lines[at].text if at < len(self.lines) else ""

    def _begin(self, line: Line, number: int = 0, sign: str = "") -> None:
        self.asked += not self.entry.is_prose
        if self.asked > MOST_QUESTIONS + 1 or len(self.entries) > 2 * MOST_QUESTIONS:
            raise UnreadableFile(FileProblem.TOO_MANY_QUESTIONS, limit=MOST_QUESTIONS)
        self.entry = TypedEntry(line.number, number, sign, variant=self.variant)
        self.entry.instruction = self.instruction
        self.entries.append(self.entry)

    def _take(self, line: Line) -> None:
        text, below = line.text, label_of(self._text(self.at + 1))
        label = label_of(text)
        if not label and "?" not in text:
            self.variant = variant_of(text) or self.variant
        if _OPTIONS_HEADING.match(text) or self._section(text):
            return
        if key := KEY_LINE.match(text):
            self._key(line, text[key.end() :], below)
        elif (remark := _EXPLANATION.match(text)) and self.entries:
            self.entry.explanation.append(text[remark.end() :])
            self.entry.closed = True
        elif named := _NAMED.match(text):
            self._begin(line, int(named[1] or 0), "named")
            self._question_text(piece(line, named.end()))
        elif named := IN_SERIES.match(text):
            self._begin(line, int(named[2]), "named")
            self.entry.series = series_of(named[1])
            self._question_text(piece(line, named.end()))
        elif label and self._is_option(label, text, below):
            self._options(line, label, below)
        elif label and label.is_number:
            self._begin(line, int(label.name), label.sign)
            self._question_text(piece(line, label.end))
        else:
            self._plain(line, below)

    def _section(self, text: str) -> bool:
        # "Answer: b" above the next question is a key, and not an instruction.
        if (key := KEY_LINE.match(text)) and text[key.end() :].strip():
            return False
        below, further = self._text(self.at + 1), self._text(self.at + 2)
        # Under a bare "Question 3", the instruction is the question itself.
        bare = self.entry.number and not self.entry.parts
        # "I)" may be the ninth option.
        if bare or (
            (last := self.entry.last_label)
            and follows(last.name, text[0])
            and text[1:2] == last.sign
        ):
            below = ""
        told = sections.instruction_in(text, below, further, self.entry.number)
        if told is not None:
            if told or not self.entry.is_prose:
                self.entry = TypedEntry(0, closed=True)
            self.instruction = told
        return told is not None

    def _key(self, line: Line, key: str, below: Label | None) -> None:
        key = key.strip(" _…")
        if not key and below and below.is_first and not self.entry.groups:
            return
        orphan = not self.entry.parts and self.gaps[self.at]
        if not self.entries or (key and orphan):
            self._begin(line)
        entry = self.entry
        entry.key_in_doubt |= bool(entry.key and key and key != entry.key)
        entry.key, entry.closed = entry.key or (key if key.strip(".") else ""), True

    def _is_option(self, label: Label, text: str, below: Label | None) -> bool:
        entry, last = self.entry, self.entry.last_label
        heads_a_list = bool(below and below.is_first)
        if not label.is_number:
            # "J. Verne wrote" and "А. С. Пушкин" begin questions too.
            if last and follows(last.name, label.name):
                return True
            if label.sign == ")":
                return True
            if _INITIALS.match(text) and not (below and follows(label.name, below.name)):
                return False
            if heads_a_list and not (below and below.is_number):
                return False
            return bool(last) or (label.is_first and not entry.closed)
        if entry.closed:
            return False
        asks = text.endswith(("?", ":")) or bool(
            below and below.is_first and (below.is_number or label.sign == entry.sign)
        )
        if last and last.is_number:
            in_turn = follows(last.name, label.name) and label.sign == last.sign
            could_ask = int(label.name) == entry.number + 1 and label.sign == entry.sign
            could_be_option = below and below.is_number and below.name == label.name
            return in_turn and (bool(could_be_option) or not (could_ask and asks))
        if not label.is_first:
            return False
        if entry.groups:
            return label.sign != entry.sign and not asks and not heads_a_list
        if entry.number or entry.sign:
            return True
        answered = KEY_LINE.match(self._text(self.at + 1)) and not inline_starts(text, label, None)
        listed = below and follows("1", below.name) and below.sign == label.sign
        alone = entry.parts and entry.parts[-1].text.endswith("?")
        return not asks and not heads_a_list and not answered and bool(listed or alone)

    def _options(self, line: Line, label: Label, below: Label | None) -> None:
        if self.entry.closed:
            self._begin(line)
        for start, end in pairwise([0, *inline_starts(line.text, label, below), len(line.text)]):
            option = piece(line, start, end)
            own, last = label_of(option.text) or label, self.entry.last_label
            if not last or own.is_number != last.is_number or own.is_first:
                self.entry.groups.append([])
            self.entry.options.append(part_of(option, own))
        # Options typed in two columns arrive as а, в, б, г.
        options = self.entry.options
        names = "".join(part.label.name for part in options[:7] if part.label)
        if names.lower() in _TWO_COLUMNS:
            options[:] = options[::2] + options[1::2]

    def _question_text(self, line: Line) -> None:
        first = _INLINE_FIRST.search(line.text)
        rest = piece(line, first.start()) if first else line
        label = label_of(rest.text) if first else None
        if first and label and inline_starts(rest.text, label, None):
            self.entry.parts.append(part_of(piece(line, 0, first.start()), None))
            self._options(rest, label, None)
        elif line.text:
            self.entry.parts.append(part_of(line, None))

    def _plain(self, line: Line, below: Label | None) -> None:
        entry, last, gap = self.entry, self.entry.last_label, self.gaps[self.at]
        next_text = self._text(self.at + 1)
        heads_a_list = bool(below and below.is_first)
        if last:
            wrapped = line.text[0].islower() or bool(KEY_LINE.match(next_text))
            resumes = below and follows(last.name, below.name) and below.sign == last.sign
            if (resumes and not last.is_number) or (
                not gap and not heads_a_list and (wrapped or resumes)
            ):
                if len(entry.options[-1].text) < 2000:
                    entry.options[-1].text += f" {line.text}"
                return
        elif entry.explanation and not gap and not heads_a_list and "?" not in line.text:
            entry.explanation.append(line.text)
            return
        elif key_lists.HEADING.fullmatch(line.text) and "key" in line.text.lower():
            pass  # Keys that could not be read are no part of the last question.
        elif not entry.closed and self._continues(line.text, next_text, gap):
            self._question_text(line)
            return
        self._begin(line)
        self._question_text(line)

    def _continues(self, text: str, next_text: str, gap: bool) -> bool:
        parts = self.entry.parts
        if not parts or BULLET.match(text):
            return True
        listed = len(parts) > 2 and any(BULLET.match(part.text) for part in parts[-2:])
        if listed and (text.endswith(("?", ":")) or all(BULLET.match(p.text) for p in parts[-2:])):
            return False
        return bool(self.entry.number) or not gap

    def _key_list(self) -> bool:
        """Take the list of keys that begins here, if one does."""
        text, entry = self._text(self.at), self.entry
        waiting = len(self.entries) - self.keyed
        if heading := key_lists.HEADING.match(text):
            rest = text[heading.end() :]
            # Under one question, "Answers:" may head its options, or its own key.
            own = not entry.groups and not entry.closed and (waiting < 2 or not self._awaits_keys())
            if own or (len(entry.groups) == 2 and not entry.key and rest):
                return False
            keys, end = key_lists.listed(self._text, self.at, rest)
            if not keys and _BARE_KEYS.fullmatch(rest) and self._none_keyed():
                keys, end = self._in_turn(re.findall(r"\w", rest)), self.at + 1
        elif (entry.groups or entry.closed) and waiting > 1 and text[:1] in "1№вВqQ":
            keys, end = key_lists.listed(self._text, self.at, None)
            if len(keys) < 2 or keys[0].number != 1:
                return False
        else:
            return False
        if keys:
            key_lists.assign_keys(keys, self.entries[self.keyed :])
            self.at, self.keyed, entry.closed = end, len(self.entries), True
        return bool(keys)

    def _none_keyed(self) -> bool:
        before = self.entries[max(self.keyed, len(self.entries) - 3) : -1]
        return any(each.groups for each in before) and not any(each.key for each in before)

    def _in_turn(self, names: list[str]) -> list[key_lists.ListedKey]:
        """ "Ответы: а, б, а" is for all the questions, unless it could be the last one's own."""
        asked = [each for each in self.entries[self.keyed :] if each.number or each.groups]
        if len(names) != len(asked) or names == sorted(set(names)):
            self.entry.key_in_doubt = True
            return []
        return [
            key_lists.ListedKey(each.number or at, name, each.series)
            for at, (each, name) in enumerate(zip(asked, names, strict=True), 1)
        ]

    def _awaits_keys(self) -> bool:
        before, below = self.entries[-2], self._text(self.at + 1)
        if re.search("ключ|key", self._text(self.at).lower()):
            return True
        if before.number and not before.key and not before.groups:
            return True
        lettered = key_lists.pairs_in(below) and below[-1:].isalpha()
        return bool(
            lettered or re.match(rf"{SERIES}\d", below) or variant_of(below) or "\t" in below
        )
