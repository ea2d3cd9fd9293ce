"""Rich text as the HTML that Moodle and Anki show."""

import re
from html import escape

from markupsafe import Markup

from vedaclass.richtext import markup
from vedaclass.richtext.parsing import INLINE, Block, Cell, Span, is_rich, parse

_IMAGE = Markup('<img src="@@PLUGINFILE@@/{}" alt="{}">')
# What would begin a formula or one of Moodle's gaps.
_ACTIVE = re.compile(r"\$|(?<=[\\\[])\[|\[(?=/)|\{(?=\d*:)")


def to_html(text: str) -> str:
    """A gap stays as its mark, for the caller to write out."""
    if not is_rich(text):
        return _escaped(text).replace("\n", "<br>")
    return "".join(map(_block, parse(text)))


def file_name(picture: str) -> str:
    return re.sub(r"[^A-Za-z0-9.]", "_", picture.rpartition("/")[2])


def tagged(tag: str, html: str, attributes: str = "") -> str:
    return str(Markup("<{0}{1}>{2}</{0}>").format(tag, Markup(attributes), Markup(html)))


def _escaped(text: str) -> str:
    return _ACTIVE.sub(lambda sign: f"&#{ord(sign[0])};", escape(text, quote=False))


def _block(block: Block) -> str:
    rows = [[_cell(cell) for cell in row] for row in block.rows]
    if block.kind == "table":
        cells = ("".join(tagged("td", cell) for cell in row) for row in rows)
        return tagged("table", "".join(tagged("tr", row) for row in cells), ' border="1"')
    lines = [row[0] for row in rows]
    if block.kind in ("list", "numbers"):
        items = "".join(tagged("li", line) for line in lines)
        return tagged("ul" if block.kind == "list" else "ol", items)
    return tagged("pre", "\n".join(lines)) if block.kind else "<br>".join(lines)


def _cell(cell: Cell) -> str:
    return "".join(map(_span, cell))


def _span(span: Span) -> str:
    match span.kind:
        case "picture":
            html = str(_IMAGE.format(file_name(span.text), span.description))
        case "formula":
            html = markup.formula(escape(span.text, quote=False))
        case "gap":
            html = markup.gap(int(span.text))
        case _:
            html = _escaped(span.text)
    for style in reversed(INLINE):
        html = tagged(style, html) if style in span.styles else html
    return html
