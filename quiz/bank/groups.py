"""The order of a set's questions, in which those of one passage stand together."""

from collections.abc import Collection, Mapping


def plan_move(
    passages: Mapping[int, str], pks: Collection[int], place: int
) -> tuple[list[int], int]:
    """Which questions must move, and where to, for the first of `pks` to be nearest to `place`.

    `passages` has each question's, in the set's order. Within its group a question moves alone.
    Beyond it, it takes the group along, and nothing lands inside another group.
    """
    order = list(passages)
    chosen = [pk for pk in order if pk in pks]
    if not chosen:
        return [], place
    shared = {passages[pk] for pk in chosen}
    moved = [pk for pk in order if pk in pks or (passages[pk] and passages[pk] in shared)]
    start = order.index(moved[0])
    if len(shared) == 1 and all(shared) and start < place <= start + len(moved) - len(chosen) + 1:
        return chosen, place
    others = [
        text for pk, text in passages.items() if pk not in pks and not (text and text in shared)
    ]
    at = max(place - 1 - moved.index(chosen[0]), 0)
    step = 1 if at > start else -1
    while 0 < at < len(others) and others[at] and others[at] == others[at - 1]:
        at += step
    return moved, at + 1
