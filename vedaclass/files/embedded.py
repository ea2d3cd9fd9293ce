"""Pictures and other objects in Office files, each as the mark that stands in its place."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from vedaclass.files.lost import Lost
from vedaclass.files.package import Package
from vedaclass.richtext import markup

_RASTER = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|BM", re.DOTALL)
_VECTOR = re.compile(r"\.(?:[ew]m[fz]|svg|eps|pict?)$", re.IGNORECASE)
_GROUPS = {"wgp", "wpc", "group", "grpSp", "lockedCanvas", "relIds"}
_SHAPES = {"wsp", "sp", "cxnSp", "shape", "rect", "roundrect", "oval", "line", "polyline", "arc"}


class Embedded:
    """The pictures of one file, by their names in it."""

    def __init__(self, package: Package) -> None:
        self.package = package
        self.pictures: dict[str, bytes] = {}

    def picture(self, name: str, description: str = "") -> str:
        if _VECTOR.search(name):
            return Lost.VECTOR_PICTURE.mark
        if name not in self.package or re.search("[⟦⟧|\n]", name):
            return Lost.PICTURE.mark
        if name not in self.pictures:
            self.pictures[name] = self.package.read(name)
        if not _RASTER.match(self.pictures[name]):
            return Lost.PICTURE.mark
        # Office writes a description of its own, or the picture's path, where there was none.
        made = re.search(
            r"^Picture$|://|:\\|\.(?:png|jpe?g|gif)$|(?i:автоматически|automatically)", description
        )
        return markup.picture(name, "" if made else description[:300])

    def mark(self, drawing: Element, links: Mapping[str, str]) -> str:
        """Empty for a text box or a rule, which are only layout."""
        parts = _parts(drawing)
        tags = {part.tag for part in parts}
        program = "".join(part.get("ProgID", "") + part.get("progId", "") for part in parts)
        if re.search("Equation|MathType|DSMT|Math", program):
            return Lost.OLD_EQUATION.mark
        if "chart" in tags or "Chart" in program:
            return Lost.CHART.mark
        images = [part for part in parts if part.tag in ("blip", "imagedata")]
        if tags & _GROUPS and (tags & _SHAPES or not images):
            return Lost.DRAWING.mark
        if images:
            about = next(filter(None, (part.get("descr") or part.get("alt") for part in parts)), "")
            names = (links.get(each.get("embed") or each.get("id", ""), "") for each in images)
            return "".join(self.picture(name, about) for name in names)
        if "txbxContent" in tags or any(part.get("hr") for part in parts):
            return ""
        return Lost.DRAWING.mark if tags & _SHAPES else Lost.OBJECT.mark


def _parts(element: Element) -> list[Element]:
    """All within it, but for a text box's content and the copies kept for older programs."""
    parts, waiting = [], [element]
    while waiting:
        parts.append(part := waiting.pop())
        if part.tag != "txbxContent":
            waiting += [child for child in reversed(part) if child.tag != "Fallback"]
    return parts


def text_boxes(drawing: Element) -> list[Element]:
    parts = _parts(drawing)
    # The letters on a drawn figure mean nothing without it.
    if any(part.tag in _GROUPS for part in parts):
        return []
    return [part for part in parts if part.tag == "txbxContent"]
