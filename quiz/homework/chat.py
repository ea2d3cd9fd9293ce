"""A pasted chat as messages, without the messengers' times, senders and notices. No Django."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from vedaclass.language.letters import visible

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[APap]\.? ?[Mm]\.?)?"
_DATE = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{2,4})?"
_STAMP = rf"\[(?P<when>[^\[\]]{{0,40}}?{_TIME}[^\[\]]{{0,30}})\]"
_WHO = r"(?P<who>[^:]{1,80})"
_NAME = r"(?P<who>[^\W\d][^\d:,]{0,60}?)"
_MONTHS = (
    *("янв|jan", "фев|feb", "мар|mar", "апр|apr", "ма[йя]|may", "июн|jun"),
    *("июл|jul", "авг|aug", "сен|sep", "окт|oct", "ноя|nov", "дек|dec"),
)
_MONTH = (
    r"(?:янв(?:аря)?|фев(?:р|раля)?|мар(?:та)?|апр(?:еля)?|мая|июня?|июля?|авг(?:уста)?"
    r"|сен(?:т|тября)?|окт(?:ября)?|ноя(?:б|бря)?|дек(?:абря)?|jan(?:uary)?|feb(?:ruary)?"
    r"|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = (
    rf"(?:сегодня|вчера|today|yesterday|(?:\d\d? {_MONTH}|{_MONTH} \d\d?,?)(?: \d{{4}})?(?: г\.)?)"
)
_WHEN = rf"(?P<when>(?:(?:{_DAY}|{_DATE}),? (?:в |at )?)?{_TIME})"
_HEADERS = [
    re.compile(each, re.IGNORECASE)
    for each in (
        # WhatsApp, Viber, MAX and the newer Telegram.
        rf"{_STAMP} ?(?:{_WHO}:(?: |$))?(?P<text>.*)",
        # WhatsApp's export on Android, and Viber's.
        rf"(?P<when>{_DATE},? {_TIME}) [-–—] (?:{_WHO}:(?: |$))?(?P<text>.*)",
        rf"(?P<when>{_DATE}, ?{_TIME}),\"?(?P<who>[^,\"]*)\"?,\"?\+?\d*\"?,\"?(?P<text>.*?)\"?",
        # Telegram.
        rf"(?P<who>.{{1,80}}?), {_STAMP}:?(?P<text>.*)",
        r"> (?P<who>[^\d:]{1,60}):",
        # VK and MAX.
        rf"{_NAME},? \(?{_WHEN}\)?:?",
        rf"{_NAME} \({_WHEN}\):(?P<text>.*)",
    )
]
_ONLY_WHEN = re.compile(_WHEN, re.IGNORECASE)
_ONLY_DAY = re.compile(_DAY, re.IGNORECASE)
_FORWARD = re.compile(
    r"\[?(?:forwarded(?: messages?)?|переслано|пересланн\w+ сообщени\w+)(?:(?: from| от| из|:) ?"
    r"(?P<who>[^\]]*))?\]?",
    re.IGNORECASE,
)
_NOTICE = re.compile(
    r"^\[(?:in reply to|в ответ на)[^\]]*\]|<(?:this message was edited|сообщение изменено"
    r"|media omitted|без медиафайлов)>|\((?:ред\.|edited|изменено)\)|^(?:edited|изменено)\b",
    re.IGNORECASE,
)


@dataclass
class Message:
    sender: str = ""
    when: str = ""
    text: str = ""
    quoted: bool = False

    def is_before(self, day: date) -> bool:
        """True only if every sensible way to read its date gives an earlier day."""
        when = re.sub(_TIME, "", self.when).lower()
        numbers = [int(each) for each in re.findall(r"\d+", when)]
        months = [n for n, name in enumerate(_MONTHS, 1) if re.search(rf"\b(?:{name})", when)]
        numbers[1:1] = months[:1]
        if len(numbers) not in (2, 3):
            return False
        if numbers[0] > 31:
            numbers.reverse()
        first, second, *year = numbers
        days = []
        for d, m in [(first, second), (second, first)][: 2 if "/" in when else 1]:
            for y in [2000 + each % 100 for each in year] or range(day.year - 1, day.year + 2):
                with suppress(ValueError, OverflowError):
                    days.append(date(y, m, d))
        near = [each for each in days if abs((each - day).days) < 183] or days
        return bool(near) and max(near) < day


def messages_in(chat: str) -> list[Message]:
    messages = [Message()]
    for raw in chat.splitlines():
        line, last = _NOTICE.sub("", " ".join(visible(raw).split())).strip(), messages[-1]
        if header := next(filter(None, (each.fullmatch(line) for each in _HEADERS)), None):
            parts = {name: text.strip() for name, text in header.groupdict("").items()}
            messages.append(Message(parts["who"], parts.get("when", ""), parts.get("text", "")))
        elif _ONLY_WHEN.fullmatch(line) and not re.search(r"(?m)^\d+\W?\Z", last.text):
            # A line with no figures above the time is the sender.
            above, _, name = last.text.rstrip().rpartition("\n")
            is_name = re.fullmatch(_NAME, name)
            last.text = above if is_name else last.text
            messages.append(Message(name if is_name else "", line))
        elif _ONLY_DAY.fullmatch(line) and not last.text.rpartition("\n")[2]:
            messages.append(Message())
        elif forward := _FORWARD.fullmatch(line):
            messages.append(Message(forward["who"] or "", last.when))
        elif line.startswith(">") != last.quoted:
            messages.append(Message(last.sender, last.when, line.lstrip("> "), not last.quoted))
        else:
            last.text += "\n" + line.lstrip("> ")
    return [each for each in messages if each.text.strip()]
