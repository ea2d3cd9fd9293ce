"""Rich text where only characters will do: spreadsheets, titles, attributes and lengths."""

import re

from vedaclass.richtext import linear, markup
from vedaclass.richtext.parsing import BLOCKS, Span, is_rich, marks_in

_CODE = r"⟦code⟧.*?(?:⟦/code⟧|\Z)|⟦pre⟧.*?(?:⟦/pre⟧|\Z)"
_DELIMITED = re.compile(
    rf"{_CODE}|\\\((?:(?!\\\().)*?\\\)|\$\$(?P<shown>[^$⟦⟧]+)\$\$|\\\[(?P<block>(?:(?!\\\[)[^⟦⟧])+?)\\\]"
    r"|(?<![\\\w$])\$(?P<inline>(?![\s$])[^$\n⟦⟧]+(?<![\s\\]))\$(?![\w$])",
    re.DOTALL,
)
_SURELY_TEX = re.compile(
    r"\\[A-Za-z]{2}|[\w)}]\^[\w{+-]|(?<![A-Za-z]{2})[A-Za-z]_(?:\{|\w(?![a-z]))"
)
_ALGEBRA = re.compile(
    r"(?!.*(?:[A-Za-z]{4}|[\w,;] [a-z]{2,} \w))(?=.*[A-Za-z=<>+*/])"
    r"[-(|\w][-+*/=<>()|.,;' A-Za-z\d]*(?<![-+*/=<>(,;])"
)


def readable(text: str) -> str:
    """One line with no marks and no TeX. A picture is its description."""
    return " ".join((markup.flattened(text, _readable) if is_rich(text) else text).split())


def seen_length(text: str) -> int:
    """About how many characters a reader sees."""
    return len(readable(text) if is_rich(text) else text)


def shortened(text: str, limit: int) -> str:
    """Still rich, and at most `limit` characters to the eye. No mark or formula is cut."""
    if seen_length(text) <= limit:
        return text
    room, at, opened = limit - 1, 0, []
    for found in marks_in(text):
        if found.start() - at > room:
            break
        room, at = room - (found.start() - at), found.start()
        length = 0 if found["style"] else max(1, seen_length(found[0]))
        # A long formula that is all there is to show is better than a lone ellipsis.
        if length > room and room < limit - 1:
            room = 0
            break
        room, at = max(0, room - length), found.end()
        if (style := found["style"]) and not found["closes"]:
            opened.append(style)
        elif style in opened:
            opened.remove(style)
    if at + room >= len(text):
        return text
    closing = sorted(opened, key=BLOCKS.__contains__)
    return text[: at + room] + "…" + "".join(f"⟦/{style}⟧" for style in closing)


def with_pasted_tex(text: str) -> str:
    """Turns `$…$`, `$$…$$` and `\\[…\\]` into formulas, where they surely hold TeX."""

    def converted(found: re.Match[str]) -> str:
        tex = (found["shown"] or found["block"] or found["inline"] or "").strip()
        if found["block"] and re.fullmatch(r"[\w ,.-]+", tex) and "_" not in tex:
            # Markdown and patterns escape their square brackets so.
            return found[0]
        is_number = re.fullmatch(r"-?\d+(?:[.,]\d+)?", tex)
        sure = _SURELY_TEX.search(tex) or _ALGEBRA.fullmatch(tex) or is_number
        return markup.formula(" ".join(tex.split())) if sure else found[0]

    return _DELIMITED.sub(converted, text) if "$" in text or "\\[" in text else text


def _readable(span: Span) -> str:
    if span.kind == "picture":
        return f" {span.description} "
    if span.kind != "text":
        return markup.BLANK if span.kind == "gap" else linear.one_line(span.text)
    if span.styles & {"sub", "sup"} and (index := span.text.strip()):
        return span.text.replace(index, linear.index(index, raised="sup" in span.styles))
    return span.text
