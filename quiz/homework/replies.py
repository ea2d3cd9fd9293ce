"""Finding a homework's replies among a chat's messages."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum, auto

from quiz.homework.chat import Message, messages_in
from quiz.homework.codes import CODE, TAG_LENGTH, decode
from quiz.homework.names import NameMatch, match
from quiz.homework.tasks import HomeworkTask
from quiz.homework.worded import numbers_in, read_worded

_NAME_THEN_FIRST = re.compile(r"([^\W\d][^\d]{0,60}?)(?:(?<=[\s,:])1(?!\d).*)?")


class Doubt(StrEnum):
    # These two cannot be read at all.
    CUT_OFF = auto()
    FOREIGN = auto()
    OLDER = auto()
    MISFIT = auto()
    UNREADABLE = auto()
    AMBIGUOUS = auto()
    SHORT = auto()


@dataclass
class Reply:
    name: str
    sender: str
    text: str
    who: NameMatch
    # By question number. What cannot be read as an answer is in `unread`.
    entries: dict[int, list[str]] = field(default_factory=dict)
    unread: dict[int, str] = field(default_factory=dict)
    doubt: Doubt | None = None
    # Of a reply that a file made.
    tag: str = ""
    # The same whenever this chat is pasted.
    key: str = ""

    @property
    def is_lost(self) -> bool:
        return self.doubt in (Doubt.CUT_OFF, Doubt.FOREIGN)


@dataclass(frozen=True)
class ReplyReader:
    tasks: Sequence[HomeworkTask]
    tag: str
    sent_on: date
    # The pupils' names, by id.
    roll: Mapping[int, str]

    def read(self, chat: str) -> list[Reply]:
        messages, replies, quotes = messages_in(chat), list[Reply](), list[Reply]()
        for at, message in enumerate(messages):
            # A messenger cuts a long message into several.
            following = [x for x in messages[at + 1 : at + 9] if x.sender == message.sender]
            (quotes if message.quoted else replies).extend(self._coded(message, following))
        for message in self._joined(messages):
            (quotes if message.quoted else replies).extend(self._worded(message))
        originals = "\n".join(each.text for each in replies)
        replies += [each for each in quotes if each.text.rstrip(".… ") not in originals]
        seen: Counter[str] = Counter()
        for reply in replies:
            said = " ".join([reply.sender, *reply.text.split()])
            seen[said] += 1
            reply.key = hashlib.sha256(f"{said} {seen[said]}".encode()).hexdigest()[:16]
        return replies

    def _coded(self, message: Message, following: list[Message]) -> Iterator[Reply]:
        """Takes what it reads out of the messages."""
        while found := CODE.search(message.text):
            above, _, name = message.text[: found.start()].rpartition("\n")
            tag, rest = found[1] or "", message.text[found.end() :]
            after = "\n".join([rest, *(each.text for each in following)])
            decoded, used = decode(tag, found[2] or "", after) or (None, 0)
            message.text = f"{above}\n\n{rest[used:]}"
            used -= len(rest)
            for each in following:
                each.text, used = each.text[max(used - 1, 0) :], used - 1 - len(each.text)
            text = f"{name}{found[0]}"
            name = decoded.name if decoded else name.strip()
            reply = Reply(
                name, message.sender, text, match(name, message.sender, self.roll), tag=tag
            )
            if len(tag) == TAG_LENGTH and tag != self.tag:
                reply.doubt = Doubt.FOREIGN
            elif decoded and len(decoded.answers) == len(self.tasks):
                reply.entries = {n: x for n, x in enumerate(decoded.answers, 1) if any(x)}
            else:
                reply.doubt = Doubt.CUT_OFF
            yield reply

    def _joined(self, messages: list[Message]) -> list[Message]:
        """A child may send the name, and each answer, as a message of its own."""
        joined: list[Message] = []
        latest: dict[str, Message] = {}
        for message in messages:
            last = latest.get(message.sender) if message.sender and not message.quoted else None
            if last and (start := re.match(r"\s*(\d{1,3})(?!\d)", message.text)):
                number, had = int(start[1]), numbers_in(last.text)
                is_name = number == 1 and not had and match(last.text, "", self.roll).likely
                if is_name or (
                    {1, number - 1} <= had and number not in had and number <= len(self.tasks)
                ):
                    last.text = f"{last.text.strip()}\n{message.text.strip()}"
                    continue
            joined.append(message)
            if not message.quoted:
                latest[message.sender] = message
        return joined

    def _worded(self, message: Message) -> Iterator[Reply]:
        for text in self._blocks(message.text):
            if not (worded := read_worded(text, self.tasks)):
                continue
            name = worded.heading.strip().rpartition("\n")[2].strip(" ,.:-–—*_~")
            sender, colon, after = name.partition(": ")
            sender, name = (
                (sender, after) if colon and not message.sender else (message.sender, name)
            )
            reply = Reply(name, sender, text, match(name, sender, self.roll))
            for number, entries in worded.entries.items():
                if entries is None:
                    reply.unread[number] = worded.written[number]
                elif entries:
                    reply.entries[number] = entries
            named, count = match(name, "", self.roll).sure, len(self.tasks)
            if len(reply.entries) < min(2, count) and not (
                (named or not name) and (len(worded.written) > 1 or (named and 1 in reply.entries))
            ):
                continue
            last = max(worded.written)
            misplaced = {n for n in numbers_in(text) if 0 < n < last} - worded.written.keys()
            runs_on = re.search(
                rf"\s{count + 1}[). ]*[^\W\d]", text[text.rfind(worded.written[last]) :]
            )
            doubts = {
                Doubt.OLDER: message.is_before(self.sent_on),
                Doubt.MISFIT: len(reply.unread) > len(reply.entries) or runs_on,
                Doubt.UNREADABLE: reply.unread,
                Doubt.AMBIGUOUS: worded.ambiguous or misplaced,
                Doubt.SHORT: last < count or text.endswith(("…", "...")),
            }
            yield replace(reply, doubt=next(filter(doubts.__getitem__, doubts), None))

    def _blocks(self, text: str) -> list[str]:
        """A paste with no senders has several replies in one piece. Each begins with a name."""
        blocks, lines = [""], [*text.splitlines(), ""]
        for at, line in enumerate(lines[:-1]):
            heading = _NAME_THEN_FIRST.fullmatch(line)
            begins = heading and (heading[1] != line or re.match(r"1(?!\d)", lines[at + 1]))
            if heading and begins:
                is_apart = not lines[at - 1] or 2 in numbers_in(line) or heading[1] == line
                if is_apart or match(heading[1], "", self.roll).likely:
                    blocks.append("")
            elif re.match(r"1(?!\d)", line) and not lines[at - 1] and numbers_in(blocks[-1]):
                blocks.append("")
            blocks[-1] += f"{line}\n"
        return [each.strip() for each in blocks]
