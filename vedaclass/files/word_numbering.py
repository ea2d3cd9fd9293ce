"""Word's own list numbering, which is in no paragraph's text and has to be counted out."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_RUSSIAN = "абвгдежзиклмнопрстуфхцчшщыэюя"
_ALPHABETS = {
    "lowerLetter": _LATIN,
    "upperLetter": _LATIN.upper(),
    "russianLower": _RUSSIAN,
    "russianUpper": _RUSSIAN.upper(),
}


def setting(element: Element | None, *path: str) -> str:
    """The value of a nested element, as Word stores nearly everything."""
    for tag in path:
        element = None if element is None else element.find(tag)
    return "" if element is None else element.get("val", "on")


class ListNumbering:
    def __init__(self, definitions: Iterable[Element]) -> None:
        self._levels: dict[str, dict[int, Element]] = {}
        self._lists: dict[str, tuple[str, dict[int, Element], dict[int, int]]] = {}
        # Lists made from one definition share their count, until one of them restarts it.
        self._counts: dict[str, dict[int, int]] = {}
        for each in definitions:
            levels = {int(level.get("ilvl", 0)): level for level in each.iter("lvl")}
            if each.tag == "abstractNum":
                self._levels[each.get("abstractNumId", "")] = levels
                continue
            restarts = {
                int(override.get("ilvl", 0)): int(start)
                for override in each.findall("lvlOverride")
                if (start := setting(override, "startOverride"))
            }
            self._lists[each.get("numId", "")] = (setting(each, "abstractNumId"), levels, restarts)

    def label(self, name: str, depth: int) -> str:
        """Count one more paragraph of a list, and give what Word prints before it."""
        if name not in self._lists or not 0 <= depth < 9:
            return ""
        definition, own, restarts = self._lists[name]
        shared = self._levels.get(definition, {})
        levels = [own.get(at, shared.get(at)) for at in range(depth + 1)]
        counts = self._counts.setdefault(definition, {})
        first = int(setting(levels[depth], "start")[:9] or 1)
        counts[depth] = restarts.pop(depth, counts.get(depth, first - 1) + 1)
        for deeper in range(depth + 1, 9):
            counts.pop(deeper, None)
        if setting(levels[depth], "numFmt") == "bullet":
            return "•"

        def number(found: re.Match[str]) -> str:
            at = min(int(found[1]) - 1, depth)
            alphabet = _ALPHABETS.get(setting(levels[at], "numFmt"))
            count = counts.get(at, 1)
            return alphabet[(count - 1) % len(alphabet)] if alphabet else str(count)

        label = re.sub(r"%([1-9])", number, setting(levels[depth], "lvlText")[:40])
        return f"{label}." if label.isalnum() else label
