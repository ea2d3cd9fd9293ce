"""A formula as outlines, which screens and paper both draw. ziamath lays it out."""

import re
import warnings
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from threading import Lock
from typing import Any
from xml.etree.ElementTree import Element

from vedaclass.richtext.linear import RELATIONS, SIGNS, is_function
from vedaclass.richtext.tex import Flaw, FormulaError, mathml

# Units to the em of the text around. A formula is a tenth larger, since its letters are thinner.
EM, _SIZE = 300, 330
_WIDEST_PIECE, _LARGEST = 8 * EM, 60 * EM
_STEP = re.compile(r"([A-Za-z])([^A-Za-z]*)")
# ziamath seeks in one open font file.
_lock = Lock()

Point = tuple[float, float]
# Steps of SVG's M, L, Q and Z. The origin is on the baseline, and y grows downwards.
Outline = tuple[tuple[str, tuple[Point, ...]], ...]


@dataclass(frozen=True)
class FormulaPiece:
    """A formula, or a part of a long one after which a line may break."""

    width: float
    ascent: float
    descent: float
    filled: tuple[Outline, ...]
    stroked: tuple[Outline, ...]


@lru_cache(maxsize=256)
def typeset(tex: str) -> tuple[FormulaPiece, ...] | FormulaError:
    """An error is returned and not raised, so that it is remembered too."""
    try:
        tree = deepcopy(drawable(tex))
        _space_out(tree)
        with _lock:
            row = list(tree[0] if tree[0].tag == "mrow" else tree)
            whole = _piece(row)
            if whole.width <= _WIDEST_PIECE or any(node.get("linebreak") for node in row):
                return (whole,)
            parts = list(_parts(row))
            return tuple(map(_piece, parts)) if len(parts) > 1 else (whole,)
    except FormulaError as error:
        return FormulaError(error.flaw, error.place)
    except Exception:  # ziamath meets a tree that it cannot lay out with any error at all.
        return FormulaError(Flaw.UNFINISHED)


def drawable(tex: str) -> Element:
    """As `mathml`, but a sign that the font lacks is an error too."""
    tree = mathml(tex)
    for sign in "".join(tree.itertext()):
        if not sign.isascii() and not sign.isspace() and not _is_in_the_font(sign):
            raise FormulaError(Flaw.SIGN, sign)
    return tree


@lru_cache(maxsize=1024)
def _is_in_the_font(sign: str) -> bool:
    with _lock:
        return bool(_ziamath().Math("<math><mi>x</mi></math>").font.glyphindex(sign))


@cache
def _ziamath() -> Any:
    """Loaded with the first formula: most lessons have none."""
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        ziamath = import_module("ziamath")
    ziamath.config.svg2, ziamath.config.precision = False, 2
    ziamath.config.minsizefraction = 0.55
    return ziamath


def _space(ems: float) -> Element:
    return Element("mspace", width=f"{ems}em")


def _space_out(tree: Element) -> None:
    """TeX's spaces where ziamath has others: by functions, sets' signs and a number's own sign."""
    for row in [node for node in tree.iter() if node.tag in ("mrow", "mtd")]:
        children = list(row)
        for at, child in reversed(list(enumerate(children))):
            before = children[at - 1].text if at else "("
            if child.text in SIGNS and (before in RELATIONS or before in tuple("([{;,⋅×:")):
                child.tag = "mn"
            elif child.tag == "mo" and child.text in tuple("∪∩⟂"):
                row[at : at + 1] = [_space(0.22), child, _space(0.22)]
            elif is_function(child):
                if at + 1 < len(children) and children[at + 1].text != "(":
                    row.insert(at + 1, _space(0.17))
                if at and children[at - 1].tag != "mo":
                    row.insert(at, _space(0.17))


def _parts(row: list[Element]) -> Iterator[list[Element]]:
    """Breaks after each relation and each sum's sign that is outside brackets."""
    part: list[Element] = []
    depth = 0
    for node in row:
        # A closing bracket may bear an index.
        sign = (node[0] if node.tag in ("msub", "msup", "msubsup") else node).text
        depth += (sign in ("(", "[", "{")) - (sign in (")", "]", "}"))
        part.append(node)
        if len(part) > 1 and not depth and node.tag == "mo" and sign in RELATIONS | SIGNS:
            yield [*part, _space(0.01)]
            part = []
    if part:
        yield part


def _piece(nodes: list[Element]) -> FormulaPiece:
    tree = Element("math", display="block")
    tree.append(row := Element("mrow"))
    row.extend(deepcopy(nodes))
    laid = _ziamath().Math(tree, size=_SIZE)
    laid.node.draw(0, 0, drawing := Element("svg"))
    filled, stroked = list[Outline](), list[Outline]()
    for shape in drawing.iter():
        if outline := tuple(_outline(shape)):
            (stroked if shape.get("stroke") else filled).append(outline)
    points = [point for each in filled + stroked for _, step in each for point in step]
    if not points:
        raise FormulaError(Flaw.UNFINISHED)
    across, down = zip(*points, strict=True)
    left, margin = min(0, *across), EM / 30
    width = max(laid.node.bbox.xmax, *across) - left + 2 * margin
    if max(width / 4, max(down) - min(down)) > _LARGEST:
        raise FormulaError(Flaw.TOO_LONG)
    fills, strokes = (
        tuple(_moved(each, margin - left) for each in group) for group in (filled, stroked)
    )
    return FormulaPiece(width, margin - min(down), margin + max(down), fills, strokes)


def _moved(outline: Outline, by: float) -> Outline:
    return tuple((step, tuple((x + by, y) for x, y in points)) for step, points in outline)


def _outline(shape: Element) -> Iterator[tuple[str, tuple[Point, ...]]]:
    if shape.tag == "rect" and float(shape.get("height", 0)):
        x, y, width, height = (float(shape.get(name, 0)) for name in ("x", "y", "width", "height"))
        yield "M", ((x, y),)
        for corner in ((x + width, y), (x + width, y + height), (x, y + height)):
            yield "L", (corner,)
        yield "Z", ()
    for step, written in _STEP.findall(shape.get("d", "")):
        if step not in "MLQZ":
            raise FormulaError(Flaw.UNFINISHED)
        numbers = [float(each) for each in written.replace(",", " ").split()]
        yield step, tuple(zip(numbers[::2], numbers[1::2], strict=True))
