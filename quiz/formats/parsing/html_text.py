"""HTML and Markdown as rich text that means the same, in one pass whatever the nesting."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from html import escape, unescape

from quiz.formats.parsing.html_writing import tagged
from quiz.formats.parsing.rich_builder import RichBuilder
from vedaclass.files.lost import Lost
from vedaclass.files.mathml import from_mathml
from vedaclass.files.symbol_fonts import in_font
from vedaclass.richtext import markup
from vedaclass.richtext.text import with_pasted_tex

# The name under which the picture at an address is kept; nothing if it is absent.
FindPicture = Callable[[str], str]
Converters = Mapping[str, Callable[[str, FindPicture], str]]

_TAG = re.compile(r"""<(/?)([a-zA-Z][\w:-]*+)((?:\s(?:"[^"<]*+"|[^<>])*+)?/?)>""")
_WHOLE = re.compile(
    r"<!--.*?(?:-->|\Z)|<((?:\w{1,9}:)?math|script|style|svg|audio|video|object|iframe|tex"
    r"|anki-mathjax)(?=[\s>])([^<>]*+)>(.*?)(?:</\1>|\Z)|«math\b.*?(?:«/math»|\Z)",
    re.DOTALL | re.IGNORECASE,
)
_FORMULA = re.compile(r"\\\((?:(?!\\\(|</(?:p|div|td|li|code|pre)>).)*?\\\)", re.DOTALL)
_IN_FORMULA = re.compile(r"</?(?:br|span|font|em|strong)\b[^<>]*+>|&nbsp;", re.IGNORECASE)
_BRACKETED_TEX = re.compile(r"\[(\$\$?|tex|latex)\]((?:(?!\[\1\]).){1,2000}?)\[/\1\]", re.DOTALL)
_SIGNS = re.compile(
    r"</(?:[abipsu]|div|span|su[bp]|strong|em|font|li|code|pre|table|math|del|strike|anki-mathjax)>"
    r"|<br\s?/?>|<img\s|<hr id|«/math»|&(?:nbsp|[lg]t|amp);",
    re.IGNORECASE,
)
_LINES = {"br", "p", "div", "hr", "blockquote", "dt", "dd", "figcaption"}
_LINES |= {f"h{level}" for level in range(1, 7)}
_STYLES = {
    tag: style
    for style, tags in {
        "b": "b strong mark",
        "i": "i em var cite",
        "u": "u ins",
        "s": "s strike del",
        "code": "code tt kbd samp",
        "sub": "sub",
        "sup": "sup",
    }.items()
    for tag in tags.split()
}
_CSS = {
    "b": r"font-weight:\s*(?:bold|[6-9]00)",
    "i": r"font-style:\s*italic",
    "u": r"text-decoration[\w-]*:[^;]{0,40}underline",
    "s": r"text-decoration[\w-]*:[^;]{0,40}line-through",
    "sub": r"vertical-align:\s*sub",
    "sup": r"vertical-align:\s*super",
    "symbol": r"(?:font-family:|face=)[\s'\"]*symbol\b",
    "hidden": r"display:\s*none|class=.katex-html",
}
_MARKDOWN = re.compile(
    r"^```\w*+\n(?P<pre>(?s:.*?))(?:\n```|\Z)|`(?P<code>[^`\n]{1,300})`"
    r"|\\\([^\n]{1,300}?\\\)|\$\$[^$]{1,300}\$\$"
    r"|!\[(?P<alt>[^\[\]\n]{0,200})\]\((?P<address>[^()\s]++)\)"
    r"|(?<![\w*])(?P<sign>\*{1,2}|__|~~)(?=[^\s_*])(?P<words>[^*`\n]{1,300}?)(?<=\S)(?P=sign)(?![\w*])",
    re.MULTILINE,
)
_SHOUTED = re.compile("&(?:NBSP|[LR]AQUO|[MN]DASH|HELLIP|APOS|[LR][SD]QUO);")
# Written as references, these signs begin no formula. They hide as surrogates until the end.
_LITERAL = {"&#36;": "\ud900", "&#91;": "\ud901"}
_MOST_TAGS = 10_000


def looks_like_html(text: str) -> bool:
    return _SIGNS.search(text) is not None


def as_written(text: str, find: FindPicture) -> str:
    return text


def from_markdown(text: str, find: FindPicture) -> str:
    def as_html(found: re.Match[str]) -> str:
        if found["pre"] or found["code"]:
            tag, inside = found.lastgroup, escape(found["pre"] or found["code"])
        elif found["sign"]:
            tag, inside = {"*": "i", "~~": "s"}.get(found["sign"], "b"), found["words"]
        elif found["address"]:
            return '<img src="{}" alt="{}">'.format(escape(found["address"]), escape(found["alt"]))
        else:
            return found[0]
        return tagged(tag or "", inside)

    return from_either(_MARKDOWN.sub(as_html, text), find)


def from_either(text: str, find: FindPicture) -> str:
    """Text that may or may not be HTML. An option that is only "<br>" is about the tag."""
    if looks_like_html(text):
        return from_html(text, find, line_end="\n") or text
    return _with_formulas(text)


def from_html(html: str, find: FindPicture, line_end: str = " ") -> str:
    if html.count("<") > _MOST_TAGS:
        return html
    if "<" not in html and "&" not in html and "«math" not in html:
        return _with_formulas(html.replace("\n", line_end).strip())
    html = _WHOLE.sub(_replaced, _FORMULA.sub(_shielded, html))
    for reference, hidden in _LITERAL.items():
        html = html.replace(reference, hidden)
    page = _Page(find, line_end)
    pieces = _TAG.split(html)
    page.words(pieces[0])
    for at in range(1, len(pieces), 4):
        closing, tag, attributes, after = pieces[at : at + 4]
        page.tag(tag.lower(), attributes, bool(closing))
        page.words(after)
    return _with_formulas(page.built.text()).replace("\ud900", "$").replace("\ud901", "[")


class _Page:
    def __init__(self, find: FindPicture, line_end: str) -> None:
        self.built = RichBuilder()
        self._find = find
        self._line_end = line_end
        # The styles that each open tag has set, by the tag's name.
        self._opened: dict[str, list[list[str]]] = {}
        self._styles: Counter[str] = Counter()

    def words(self, html: str) -> None:
        if html and not self._styles["hidden"]:
            text = _unescaped(html)
            if self.built.block != "pre":
                text = text.replace("\n", " " if self.built.block else self._line_end)
            self.built.add(
                in_font(text, "Symbol") if self._styles["symbol"] else text, self._styles
            )

    def tag(self, tag: str, attributes: str, closing: bool) -> None:
        if closing:
            self._styles.subtract(self._opened[tag].pop() if self._opened.get(tag) else ())
        elif tag == "img":
            self.built.add(self._picture(attributes), self._styles)
        elif tag == "embed" or (tag == "a" and "@@PLUGINFILE@@" in attributes):
            self.built.add(Lost.MEDIA.mark, {})
        elif tag not in ("br", "hr", "input") and not attributes.endswith("/"):
            styles = [_STYLES[tag]] if tag in _STYLES else []
            if attributes:
                styles += [x for x, css in _CSS.items() if re.search(css, attributes, re.I)]
            self._opened.setdefault(tag, []).append(styles)
            self._styles.update(styles)
        if tag in _LINES:
            self.built.end_line(always=tag == "br")
        else:
            self._structure(tag, attributes, closing)

    def _structure(self, tag: str, attributes: str, closing: bool) -> None:
        if tag in ("pre", "table", "ul", "ol") and closing:
            self.built.close(tag)
        elif tag in ("pre", "table", "ul", "ol"):
            self.built.open(tag, _first_label(attributes) if tag == "ol" else "")
        elif tag == "caption" and closing:
            self.built.end_caption()
        elif tag in ("li", "tr") and not closing:
            self.built.next_row()
        elif tag in ("td", "th") and not closing:
            span = _attribute(attributes, "colspan")
            self.built.next_cell(int(span) if re.fullmatch("[1-9]", span) else 1)

    def _picture(self, attributes: str) -> str:
        address, description = _attribute(attributes, "src"), _attribute(attributes, "alt")
        if name := self._find(address):
            return markup.picture(name, description.replace("\ud900", "$").replace("\ud901", "["))
        if "«math" in (mathml := _attribute(attributes, "data-mathml")):
            return _from_wiris(mathml)
        if description and re.search("texrender|equation_image|filter/tex", attributes):
            return markup.formula(description)
        return (Lost.VECTOR_PICTURE if ".svg" in address[-40:] else Lost.PICTURE).mark


def _first_label(attributes: str) -> str:
    kind, start = _attribute(attributes, "type"), _attribute(attributes, "start")
    if kind in ("a", "A") or re.search("(?:lower|upper)-(?:alpha|latin)", attributes):
        return "A" if kind == "A" or "upper-" in attributes else "a"
    return start if re.fullmatch("[0-9]{1,4}", start) else "1"


def _replaced(found: re.Match[str]) -> str:
    """An element that is read, or lost, as a whole."""
    tag = (found[1] or "").lower()
    if found[0].startswith("«"):
        return escape(_from_wiris(found[0]))
    if tag.endswith("math"):
        return escape(from_mathml(found[0]))
    if tag in ("tex", "anki-mathjax") or (tag == "script" and "math/tex" in found[2]):
        return markup.formula(found[3].strip().replace("<", "&lt;"))
    if tag in ("", "script", "style"):
        return ""
    return (Lost.DRAWING if tag == "svg" else Lost.MEDIA).mark


def _from_wiris(mathml: str) -> str:
    """MathType's editor for Moodle stores MathML with other brackets."""
    return from_mathml(mathml.translate(str.maketrans("«»¨§", '<>"&')))


def _shielded(formula: re.Match[str]) -> str:
    """In TeX, < is a sign and begins no tag."""
    if re.search(r"</[a-z]+>", tex := _IN_FORMULA.sub(" ", formula[0])):
        return formula[0]
    return tex.replace("<", "&lt;")


def _with_formulas(text: str) -> str:
    if "[/" in text:
        text = _BRACKETED_TEX.sub(
            lambda x: x[2] if "$" in x[2] or "\\(" in x[2] else markup.formula(x[2].strip()), text
        )
    return with_pasted_tex(text)


def _unescaped(html: str) -> str:
    if "&" not in html:
        return html
    html = _SHOUTED.sub(lambda entity: entity[0].lower(), html)
    # Python refuses to read a number of thousands of digits, even in a character reference.
    return unescape(re.sub(r"&#\d{12,}", "", html))


def _attribute(attributes: str, name: str) -> str:
    found = re.search(rf"""\s{name}=(?:"([^"]*)"|'([^']*)'|(\S+))""", attributes, re.IGNORECASE)
    return _unescaped(found[1] or found[2] or found[3] or "") if found else ""
