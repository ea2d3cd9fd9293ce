"""Questions that share a passage stay together wherever questions are drawn. No Django."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, TypeVar

Item = TypeVar("Item")


def together(
    items: Iterable[Item],
    passage_of: Callable[[Item], str] = attrgetter("passage"),
    *,
    order: Callable[[Item], Any] = attrgetter("position"),
    count: int | None = None,
) -> list[Item]:
    """`items`, shuffled or ranked, with each passage's questions moved up to the first of them.

    `order` gives their order in their set. With `count`, that many are taken. A passage that does
    not fit is passed over, and is cut only if it could never fit or nothing else is left.
    """
    groups: dict[str | int, list[Item]] = {}
    for at, item in enumerate(items):
        groups.setdefault(passage_of(item) or at, []).append(item)
    most = sum(map(len, groups.values())) if count is None else count
    room, taken = most, {}
    for may_cut in (False, True):
        for key, group in groups.items():
            if room and key not in taken and (may_cut or not room < len(group) <= most):
                taken[key] = group[:room]
                room -= len(taken[key])
    kept = (taken[key] for key in groups if key in taken)
    return [item for group in kept for item in (sorted(group, key=order) if group[1:] else group)]
