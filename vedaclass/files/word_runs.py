"""What is in a Word paragraph: its characters and objects, each with the look that it has."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from vedaclass.files.content import BOLD, COLOURED, HIGHLIGHTED, ITALIC, STRUCK, UNDERLINED
from vedaclass.files.embedded import Embedded, text_boxes
from vedaclass.files.lost import Lost
from vedaclass.files.package import Package
from vedaclass.files.symbol_fonts import in_font, symbol
from vedaclass.files.word_equations import equation
from vedaclass.files.word_numbering import setting

# The settings of a run or a paragraph, by their tags.
Look = dict[str, Element]

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = {"pPr", "del", "moveFrom", "Fallback", "sdtPr"}
_OBJECTS = {"drawing", "pict", "object", "AlternateContent"}
_OFF = ("0", "false", "off", "none")
_SWITCHES = {"b": BOLD, "i": ITALIC, "u": UNDERLINED, "strike": STRUCK, "dstrike": STRUCK}
_MONOSPACE = re.compile(r"courier|consol|\bmono\b|menlo|monaco|\bcode\b|cascadia", re.IGNORECASE)
_PRIVATE = re.compile("[\uf020-\uf0ff]")


class Run(NamedTuple):
    text: str
    emphasis: int = 0
    alignment: str = ""
    # Above the line, in half points.
    position: int = 0
    monospace: bool = False
    is_mark: bool = False


class Styles:
    def __init__(self, styles: Iterable[Element]) -> None:
        self._styles = {style.get("styleId", ""): style for style in styles}
        self._looks: dict[tuple[str, str], Look] = {}

    def look(self, name: str, group: str) -> Look:
        """A style's `rPr` or `pPr`, with what it inherits."""
        if name not in self._styles:
            return {}
        if (name, group) not in self._looks:
            look: Look = {}
            parent = name
            for _ in range(10):
                if (style := self._styles.get(parent)) is not None:
                    look = look_of(style.find(group)) | look
                    parent = setting(style, "basedOn")
            self._looks[name, group] = {tag: look[tag] for tag in list(look)[:60]}
        return self._looks[name, group]


class RunReader:
    def __init__(self, package: Package, main: str, rich: bool) -> None:
        self.links = package.links(main)
        self.rich = rich
        self.embedded = Embedded(package)
        self.styles = Styles(package.trees(self.links.get("styles", ""), {"style"}))
        # Text boxes met since the caller last took them.
        self.boxes: list[Element] = []
        self._notes: dict[tuple[str, str], str] = {}
        for kind in ("footnote", "endnote") if rich else ():
            notes = package.trees(self.links.get(f"{kind}s", ""), {kind})
            self._notes |= {(kind, note.get("id", "")): self._note(note) for note in notes}

    def runs(self, parent: Element, inherited: Look) -> Iterator[Run]:
        for child in parent:
            if child.tag == "oMath":
                looks = (look_of(each) for each in child.iterfind(".//r/rPr"))
                # Equations are italic by nature.
                bits = max(map(_emphasis, looks), default=0) & ~ITALIC
                yield Run(equation(child), bits, is_mark=True)
            elif child.tag == "oMathPara":
                for at, run in enumerate(self.runs(child, inherited)):
                    yield run._replace(text="\n" * bool(at) + run.text)
            elif child.tag == "r":
                own = look_of(child.find("rPr"))
                style = self.styles.look(setting(own.get("rStyle")), "rPr") if own else own
                yield from self._run(child, inherited | style | own)
            elif child.tag == "fldSimple" and _is_equation(child.get("instr")):
                yield Run(Lost.OLD_EQUATION.mark, is_mark=True)
            elif child.tag not in _UNSEEN:
                yield from self.runs(child, inherited)

    def _run(self, run: Element, look: Look) -> Iterator[Run]:
        if _is_on(look, "vanish"):
            return
        font = look["rFonts"].get("ascii", "") if "rFonts" in look else ""
        height = setting(look.get("position"))
        manner = (
            _emphasis(look) if look else 0,
            setting(look.get("vertAlign")),
            int(height) if height and re.fullmatch(r"-?\d{1,4}", height) else 0,
            bool(font and _MONOSPACE.search(font[:60])),
        )
        for child in run:
            if text := _characters(child, font):
                yield Run(text, *manner)
            elif child.tag != "rPr" and (mark := self._mark(child)):
                yield Run(mark, manner[0], is_mark=True)

    def _mark(self, element: Element) -> str:
        if element.tag in _OBJECTS:
            self.boxes += text_boxes(element)
            mark = self.embedded.mark(element, self.links)
            return mark if self.rich else "\ufffd" * (element.tag == "object")
        if element.tag == "instrText" and _is_equation(element.text):
            return Lost.OLD_EQUATION.mark
        note = self._notes.get((element.tag.removesuffix("Reference"), element.get("id", "")))
        return f" [{note}]" if note else ""

    def _note(self, note: Element) -> str:
        # A note's pictures are linked from its own part, which is not read.
        links, self.links = self.links, {}
        texts = ["".join(run.text for run in self.runs(each, {})) for each in note.findall("p")]
        self.links = links
        return " ".join(" ".join(texts).split())


def look_of(settings: Element | None) -> Look:
    return {} if settings is None else {each.tag: each for each in settings}


def is_shaded(shading: Element | None) -> bool:
    """Text pasted from the web comes on near-whites, which nobody chose."""
    if shading is None:
        return False
    fill = shading.get("color" if shading.get("val") == "solid" else "fill", "")
    if not re.fullmatch("[0-9A-Fa-f]{6}", fill):
        return shading.get("val", "").startswith("pct")
    return min(bytes.fromhex(fill)) < 0xE8


def _is_on(look: Look, tag: str) -> bool:
    return tag in look and look[tag].get("val") not in _OFF


def _is_equation(field: str | None) -> bool:
    return bool(re.match(r"\s*+eq(?:\s|\\|$)", field or "", re.IGNORECASE))


def _emphasis(look: Look) -> int:
    bits = sum({bit for tag, bit in _SWITCHES.items() if _is_on(look, tag)})
    if setting(look.get("highlight")) not in ("", "none", "white") or is_shaded(look.get("shd")):
        bits += HIGHLIGHTED
    # Text pasted from the web comes in greys and blues: only red and green are a teacher's.
    if "color" in look and re.fullmatch("[0-9A-Fa-f]{6}", colour := setting(look["color"])):
        red, green, blue = bytes.fromhex(colour)
        bits += COLOURED * (max(red, green) - blue > 80 and abs(red - green) > 60)
    return bits


def _characters(element: Element, font: str) -> str:
    if element.tag == "t":
        text = in_font(element.text or "", font)
        # Symbol's codes outlive their font when a teacher sets one font for the whole test.
        return _PRIVATE.sub(lambda found: in_font(found[0], "Symbol"), text)
    if element.tag == "sym":
        return symbol(element.get("char", "0"), element.get("font", ""))
    if element.tag == "fldChar" and (box := element.find("ffData/checkBox")) is not None:
        ticked = setting(box, "checked") or setting(box, "default")
        return "☐" if ticked in ("", *_OFF) else "☒"
    return _CHARACTERS.get(element.tag, "")
