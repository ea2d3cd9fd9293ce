"""What the teacher has set by hand on the plan page, told apart from what the page filled in.

The page sends back what it showed of each field as "was_NAME", and earlier picks as "picked".
"""

import json
from collections.abc import Collection, Mapping
from typing import Any

# The tick for the youngest fills these in by itself.
FILLED_BY_YOUNG = {"cards", "questions", "question_set"}


def as_sent(value: object) -> str:
    """A field's value as a browser would send it."""
    return {"True": "on", "False": "", "None": ""}.get(str(value), str(value))


def changed_in(data: Mapping[str, Any]) -> set[str]:
    names = (key.removeprefix("was_") for key in data if key.startswith("was_"))
    return {name for name in names if as_sent(data[f"was_{name}"]) != as_sent(data.get(name))}


def picks_in(data: Mapping[str, Any], common: Collection[str]) -> dict[str, str]:
    """The earlier picks with the new ones. A field that is not `common` is the shown game's."""
    picks, changed, game = _earlier(data), changed_in(data), data.get("was_game")
    if "young" in changed:
        changed -= FILLED_BY_YOUNG
        if as_sent(data.get("young")):
            picks.pop(f"{game}.cards", None)
    if "game" in changed and data.get("deck"):
        # A link may have chosen it, and it must be there when she comes back to this game.
        changed.add("deck")
    new = {name if name in common else f"{game}.{name}": data.get(name) for name in changed}
    return {key: as_sent(value) for key, value in (picks | new).items() if _is_plain(key, value)}


def _is_plain(*texts: object) -> bool:
    return all(str(text).isascii() and str(text).isprintable() for text in texts)


def _earlier(data: Mapping[str, Any]) -> dict[str, Any]:
    try:
        picks = json.loads(data.get("picked", ""))
    except (ValueError, RecursionError):
        return {}
    return picks if isinstance(picks, dict) else {}
