"""HTML and Markdown as plain text that means the same, in one pass whatever the nesting."""

import re
from collections.abc import Callable, Mapping
from html import escape, unescape
from typing import NamedTuple

from vedaclass.files.superscripts import lowered, raised

_TAG = re.compile(r"""<(/?)([a-zA-Z][\w:-]*+)((?:\s(?:"[^"<]*+"|[^<>])*+)?/?)>""")
_UNSEEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style)\b[^<>]*>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE
)
_SIGNS = re.compile(
    r"</(?:[abipu]|div|span|su[bp]|strong|em|font|li|code)>|<br\s?/?>|<img\s|&(?:nbsp|[lg]t|amp);",
    re.IGNORECASE,
)
_BLOCKS = {"br", "p", "div", "li", "tr", "ul", "ol", "hr", "pre", "blockquote", "h1", "h2", "h3"}
_PLAYERS = {"audio", "video", "object", "embed", "iframe", "svg"}
_SHIFTS = {"sup": raised, "sub": lowered}
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,2}|__|`)(?=[^\s_*])([^*`\n]{1,300}?)(?<=\S)\1(?![\w*])")
_SHOUTED = re.compile("&(?:NBSP|[LR]AQUO|[MN]DASH|HELLIP|APOS|[LR][SD]QUO);")
_MOST_TAGS = 10_000


class Plain(NamedTuple):
    text: str
    # The address and description of each picture; a sound or a film has an empty address.
    media: tuple[tuple[str, str], ...] = ()


Converters = Mapping[str, Callable[[str], Plain]]


def looks_like_html(text: str) -> bool:
    return _SIGNS.search(text) is not None


def to_html(text: str) -> str:
    return escape(text, quote=False).replace("\n", "<br>")


def from_markdown(text: str) -> Plain:
    return from_either(_EMPHASIS.sub(r"\2", text))


def from_either(text: str) -> Plain:
    """Text that may or may not be HTML. An option that is only "<br>" is about the tag."""
    plain = from_html(text.replace("\n", "<br>")) if looks_like_html(text) else Plain(text)
    return plain if plain.text or plain.media else Plain(text)


def from_html(html: str) -> Plain:
    if html.count("<") > _MOST_TAGS:
        return Plain(html)
    pieces = _TAG.split(_UNSEEN.sub("", html))
    # The text so far, then that of each open <sup> or <sub>; and a count for each open list.
    levels: list[list[str]] = [[_words(pieces[0])]]
    counts: list[int | None] = []
    media = []
    for at in range(1, len(pieces), 4):
        closing, tag, attributes, after = pieces[at : at + 4]
        tag = tag.lower()
        if tag in _SHIFTS and not closing and len(levels) < 5:
            levels.append([])
        elif tag in _SHIFTS and closing and len(levels) > 1:
            inner = "".join(levels.pop())
            levels[-1].append(_SHIFTS[tag](inner))
        elif tag == "img":
            media.append((_attribute(attributes, "src"), _attribute(attributes, "alt")))
        elif tag in _PLAYERS or (tag == "a" and "@@PLUGINFILE@@" in attributes):
            media.append(("", ""))
        elif tag in _BLOCKS:
            levels[-1].append("\n" + _list_label(tag, bool(closing), counts))
        elif tag in ("td", "th"):
            levels[-1].append(" ")
        levels[-1].append(_words(after))
    return Plain("^".join("".join(level) for level in levels).strip(), tuple(media))


def _words(html: str) -> str:
    html = _SHOUTED.sub(lambda entity: entity[0].lower(), html)
    # Python refuses to read a number of thousands of digits, even in a character reference.
    return unescape(re.sub(r"&#\d{12,}", "", html).replace("\n", " "))


def _attribute(attributes: str, name: str) -> str:
    found = re.search(rf"""\s{name}=(?:"([^"]*)"|'([^']*)'|(\S+))""", attributes, re.IGNORECASE)
    return _words(found[1] or found[2] or found[3] or "") if found else ""


def _list_label(tag: str, closing: bool, counts: list[int | None]) -> str:
    if tag in ("ol", "ul"):
        if not closing:
            counts.append(0 if tag == "ol" else None)
        elif counts:
            counts.pop()
    elif tag == "li" and not closing and counts and counts[-1] is not None:
        counts[-1] += 1
        return f"{counts[-1]}. "
    return ""
