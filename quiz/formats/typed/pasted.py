"""Lines of a typed test made regular: Markdown becomes emphasis, and a key gets its own line."""

import re
from collections.abc import Iterator, Sequence

from quiz.formats.parsing.labels import label_of
from vedaclass.files import Line
from vedaclass.files.content import BOLD

_MARKDOWN = re.compile("[-*=#•✅✔👉]")
_LEAD = re.compile(
    r"\s{0,9}+(?:#{1,6}\s++|[-•]\s++(?=(?:\*\*)?[A-Za-zА-Еа-е]\)\s)"
    r"|[✅✔👉]\ufe0f?\s*+(?=(?:\*\*)?(?:правильн|ответ|correct|answer)))",
    re.IGNORECASE,
)
_STRONG = re.compile(r"(?<![\w*)])\*\*(?=\S)([^*]++)(?<=\S)\*\*(?![\w*])")
_RULE = re.compile(r"\s*+[-*=]{3,}+\s*+")
_KEY_AFTER = re.compile(
    r"(?<=\S)\s{1,9}+(\(?)((?:Правильный ответ|Ответ|Correct answer|Answer|ANSWER)\s?:\s*+[^\s_].*)"
)
_IN_BRACKETS = re.compile(r"(?<=[?.!…])\s{0,3}\(([^()]{1,150})\)\.?\s*+$")
# What else stands in brackets after a question: marks, advice, or a choice to make.
_NO_ANSWER = re.compile(
    r"\d\s?(?:балл|б\b|очк|point|pts?\b|mark|мин|min)|\D/\D|\b(?:или|or)\b|ответ|answer|слайд"
    r"|\b(?:стр|рис|см)\.|\b(?:выбер|укаж|объясн|привед|запиш|choose|select|explain|give|show|see)",
    re.IGNORECASE,
)
_SHORT_KEY = re.compile(r"[AaАаОо]:\s")
_SHORT_QUESTION = re.compile(r"(?:\d+\.\s?)?[QqВв]\d{0,4}:\s")
_LONGEST = 3000


def piece(line: Line, start: int = 0, end: int | None = None) -> Line:
    text = line.text[start:end]
    if text == line.text == text.strip() and "\xa0" not in text:
        return line
    start += len(text) - len(text.lstrip())
    text = text.strip().replace("\xa0", " ")
    return Line(line.number, text, line.emphasis[start : start + len(text)], line.pictures)


def regular(lines: Sequence[Line]) -> Iterator[Line]:
    lines = [_without_markdown(line) if _MARKDOWN.search(line.text) else line for line in lines]
    bracketed = _answers_in_brackets(lines)
    above = ""
    for at, line in enumerate(lines):
        text = line.text[:_LONGEST]
        below = lines[at + 1].text if at + 1 < len(lines) else ""
        if ":" in text and (found := _KEY_AFTER.search(text)) and found.start() > 12:
            key = found[2].rstrip(". ").removesuffix(")") if found[1] else found[2]
            yield from (piece(line, 0, found.start()), Line(line.number, key))
        elif bracketed and (found := _bracketed(text)):
            yield from (piece(line, 0, found.start()), Line(line.number, f"Key: {found[1]}"))
        elif _SHORT_QUESTION.match(above) and _SHORT_KEY.match(text) and below[:2] != "B:":
            yield Line(line.number, f"Key{line.text[1:]}")
        else:
            yield line
        above = text or above


def _without_markdown(line: Line) -> Line:
    if _RULE.fullmatch(line.text):
        return Line(line.number, "", b"", line.pictures)
    if lead := _LEAD.match(line.text):
        line = piece(line, lead.end())
    if "**" not in line.text or len(line.text) > _LONGEST:
        return line
    parts = _STRONG.split(line.text)
    emphasis = b"".join(bytes([BOLD * (at % 2)]) * len(part) for at, part in enumerate(parts))
    return Line(line.number, "".join(parts), emphasis, line.pictures) if parts[1:] else line


def _bracketed(text: str) -> re.Match[str] | None:
    found = _IN_BRACKETS.search(text) if ")" in text[-5:] else None
    # After a gap, the word in brackets is the one to put into the right form.
    has_gap = "__" in text or (text.isascii() and "..." in text) or re.search("[a-z] ?…", text)
    return None if not found or has_gap or _NO_ANSWER.search(found[1]) else found


def _answers_in_brackets(lines: Sequence[Line]) -> bool:
    """As in "Спутник Земли? (Луна)": only where most lines are so, and none is an option."""
    texts = [text for line in lines[:300] if (text := line.text[:_LONGEST].strip())]
    answers = [found[1].lower() for text in texts if (found := _bracketed(text))]
    lettered = any(
        label.sign == ")" and not label.is_number for label in filter(None, map(label_of, texts))
    )
    return len(set(answers)) > 1 and len(answers) * 2 > len(texts) and not lettered
