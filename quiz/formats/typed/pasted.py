"""Lines of a typed test made regular: Markdown becomes emphasis, and a key gets its own line."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from quiz.formats.parsing.labels import label_of
from vedaclass.files import Line
from vedaclass.files.content import BOLD
from vedaclass.files.emphasis import without_struck
from vedaclass.language.units import unit_of
from vedaclass.richtext import markup
from vedaclass.richtext.text import with_pasted_tex

_MARKDOWN = re.compile("[-*=#•✅✔👉]")
_LEAD = re.compile(
    r"\s{0,9}+(?:#{1,6}\s++|[-•]\s++(?=(?:\*\*)?[A-Za-zА-Еа-е]\)\s)"
    r"|[✅✔👉]\ufe0f?\s*+(?=(?:\*\*)?(?:правильн|ответ|correct|answer)))",
    re.IGNORECASE,
)
_STRONG = re.compile(r"(?<![\w*)])\*\*(?=\S)([^*]++)(?<=\S)\*\*(?![\w*])")
_KEY_AFTER = re.compile(
    r"(?<=\S)\s{1,9}+(\(?)"
    r"((?:Правильный ответ|Ответ|Correct answer|Answer|ANSWER|(?<=\()(?:ответ|answer))"
    r"\s?:\s*+[^\s_].*)"
)
_IN_BRACKETS = re.compile(r"(?<=[?.!…])\s{0,3}\(([^()]{1,150})\)\.?\s*+$")
# What else stands in brackets after a question: marks, advice, or a choice to make.
_NO_ANSWER = re.compile(
    r"\d\s?(?:балл|б\b|очк|point|pts?\b|mark|мин|min)|\D/\D|\b(?:или|or)\b|ответ|answer|слайд"
    r"|\b(?:стр|рис|см)\.|\b(?:выбер|укаж|объясн|привед|запиш|округл|выраз"
    r"|choose|select|explain|give|show|see|round (?:to|your))",
    re.IGNORECASE,
)
_SHORT_KEY = re.compile(r"[AaАаОо]:\s")
_SHORT_QUESTION = re.compile(r"(?:\d+\.\s?)?[QqВв]\d{0,4}:\s")
_CODE = re.compile(
    r"\s*+(?:(?:for|while|if|elif|else|def|return|import|print|var|begin|end|program|int|write(?:ln)?"
    r"|read(?:ln)?|repeat|until|алг|нач|кон|нц|кц|если|то|иначе|все|вывод|ввод)\b"
    r"|[A-Za-z_][\w.\[\]]{0,40}\s?(?:[-+*/:%]{0,2}=|\()|[{}])"
)
_OPENS_A_BLOCK = re.compile(r"[:{]$|\b(?:begin|do|then)$|^\s*(?:нц|нач)\b")
_LONGEST = 3000


def piece(line: Line, start: int = 0, end: int | None = None) -> Line:
    text = line.text[start:end]
    if text == line.text == text.strip() and "\xa0" not in text:
        return line
    start += len(text) - len(text.lstrip())
    text = text.strip().replace("\xa0", " ")
    return Line(line.number, text, line.emphasis[start : start + len(text)])


def joined(lines: Sequence[Line], between: str) -> Line:
    marks = (line.emphasis.ljust(len(line.text), b"\0")[: len(line.text)] for line in lines)
    text = between.join(line.text for line in lines)
    return Line(lines[0].number, text, bytes(len(between)).join(marks))


def with_code(lines: Sequence[Line], merged: dict[int, list[int]]) -> list[Line]:
    """A fenced or indented program becomes one line, so that nothing in it reads as an option."""
    result, at = [], 0
    while at < len(lines):
        end, fenced = at + 1, lines[at].text.startswith("```") and at > 0
        while end < len(lines) and fenced and not lines[end].text.startswith("```"):
            end += 1
        while (
            end < len(lines)
            and not fenced
            and _CODE.match(lines[at].text)
            and _CODE.match(lines[end].text)
        ):
            end += 1
        fenced = fenced and at + 1 < end < len(lines)
        code = [line.text.rstrip() for line in lines[at + fenced : end]]
        nested = (b[:1].isspace() and _OPENS_A_BLOCK.search(a[-200:]) for a, b in pairwise(code))
        end += fenced
        if fenced or any(nested):
            merged.setdefault(lines[at].number, []).extend(x.number for x in lines[at + 1 : end])
            result.append(Line(lines[at].number, markup.styled("pre", "\n".join(code))))
        else:
            result += lines[at:end]
        at = end
    return result


def _is_advice(text: str) -> bool:
    """ "(в дупле)" may be an answer, but "(в км)" says how to give one."""
    word, _, rest = text.partition(" ")
    return bool(_NO_ANSWER.search(text) or (word.lower() in ("в", "in") and unit_of(rest)))


def _with_tex(line: Line) -> Line:
    is_plain = len(line.text) < _LONGEST and not line.emphasis.strip(b"\0")
    return Line(line.number, with_pasted_tex(line.text)) if is_plain else line


def regular(lines: Sequence[Line]) -> Iterator[Line]:
    lines = [_with_tex(x) if "$" in x.text or "\\[" in x.text else x for x in lines]
    lines = [_without_markdown(line) if _MARKDOWN.search(line.text) else line for line in lines]
    bracketed = _answers_in_brackets(lines)
    above = ""
    for at, line in enumerate(lines):
        text = line.text[:_LONGEST]
        below = lines[at + 1].text if at + 1 < len(lines) else ""
        if text.startswith(("⟦pre⟧", "⟦table⟧")):
            yield line
        elif ":" in text and (found := _KEY_AFTER.search(text)) and found.start() > 12:
            key = without_struck(piece(line, found.start(2))).text
            key = key.rstrip(". ").removesuffix(")") if found[1] else key
            yield from (piece(line, 0, found.start()), Line(line.number, key))
        elif bracketed and (found := _bracketed(text)):
            key = without_struck(piece(line, *found.span(1))).text
            yield from (piece(line, 0, found.start()), Line(line.number, f"Key: {key}"))
        elif _SHORT_QUESTION.match(above) and _SHORT_KEY.match(text) and below[:2] != "B:":
            yield Line(line.number, f"Key{without_struck(line).text[1:]}")
        else:
            yield line
        above = text or above


def _without_markdown(line: Line) -> Line:
    if "⟦pre⟧" in line.text or "⟦code⟧" in line.text:
        return line
    if lead := _LEAD.match(line.text):
        line = piece(line, lead.end())
    if "**" not in line.text or len(line.text) > _LONGEST:
        return line
    parts = _STRONG.split(line.text)
    emphasis = b"".join(bytes([BOLD * (at % 2)]) * len(part) for at, part in enumerate(parts))
    return Line(line.number, "".join(parts), emphasis) if parts[1:] else line


def _bracketed(text: str) -> re.Match[str] | None:
    found = _IN_BRACKETS.search(text) if ")" in text[-5:] else None
    # After a gap, the word in brackets is the one to put into the right form.
    has_gap = "__" in text or (text.isascii() and "..." in text) or re.search("[a-z] ?…", text)
    return None if not found or has_gap or _is_advice(found[1]) else found


def _answers_in_brackets(lines: Sequence[Line]) -> bool:
    """As in "Спутник Земли? (Луна)": only where most lines are so, and none is an option."""
    texts = [text for line in lines[:300] if (text := line.text[:_LONGEST].strip())]
    answers = [found[1].lower() for text in texts if (found := _bracketed(text))]
    lettered = any(
        label.sign == ")" and not label.is_number for label in filter(None, map(label_of, texts))
    )
    return len(set(answers)) > 1 and len(answers) * 2 > len(texts) and not lettered
