"""What `\\ce{…}` holds, as ordinary TeX: indices, charges, states, isotopes and arrows."""

import re

_ARROWS = {
    "<=>": r"\rightleftharpoons",
    "<->": r"\leftrightarrow",
    "->": r"\rightarrow",
    "<-": r"\leftarrow",
}
_GROUP = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_ENDS = r"(?=\s|$|[)\]]|\([a-zа-я]+\))"
_PART = re.compile(
    r"(?P<arrow><=>|<->|->|<-)(?:\[(?P<above>[^\]]*)\])?(?:\[(?P<below>[^\]]*)\])?"
    r"|(?<!\S)(?P<leaves>[v^])(?!\S)"
    rf"|(?P<script>[_^])(?P<index>{_GROUP}|[+-]?\d+(?:[+-]{_ENDS})?|\\[A-Za-z]+|\S)"
    rf"|(?<=[A-Za-z)\]])(?P<count>\d+)|(?<=[A-Za-z)\]\d])(?P<charge>[+-]){_ENDS}"
    rf"|(?P<tex>\\[A-Za-z]+(?:{_GROUP})*|\\.)|\$(?P<maths>[^$]*)\$|(?P<letters>[A-Za-z]+)"
    r"|(?<=\S)(?P<bond>[-=#])(?=[^\s>])|(?P<dot>\*|(?<=[A-Za-z)\]])\.|(?<=[A-Za-z)]\d)\.(?=\w))"
)


def as_tex(written: str) -> str:
    return _PART.sub(_part, written)


def _part(found: re.Match[str]) -> str:
    if arrow := found["arrow"]:
        above, below = as_tex(found["above"] or ""), as_tex(found["below"] or "")
        if arrow == "->" and (above or below):
            return rf"\xrightarrow{f'[{below}]' if below else ''}{{{above}}}"
        tex = rf"\overset{{{above}}}{{{_ARROWS[arrow]}}}" if above else f"{_ARROWS[arrow]} "
        return rf"\underset{{{below}}}{{{tex}}}" if below else tex
    if found["script"]:
        index = found["index"][1:-1] if found["index"][0] == "{" else found["index"]
        alone = not found.start() or found.string[found.start() - 1].isspace()
        return f"{'{}' if alone else ''}{found['script']}{{{index}}}"
    text = found[found.lastgroup or 0]
    return {
        "leaves": r"{\uparrow}" if text == "^" else r"{\downarrow}",
        "count": f"_{{{text}}}",
        "charge": f"^{{{text}}}",
        "letters": rf"\text{{{text}}}",
        "bond": rf"\text{{{text.replace('-', '–').replace('#', '≡')}}}",
        "dot": r"\cdot ",
    }.get(found.lastgroup or "", text)
