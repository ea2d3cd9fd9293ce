"""Children's names: tidying and comparing them, and telling namesakes apart. No Django."""

from collections.abc import Iterable, Iterator

from vedaclass.language.letters import plain_word, visible


def tidy(name: str) -> str:
    return " ".join(visible(name).split())


def same(name: str) -> str:
    """Equal for names that look alike, and sorts as the alphabet does."""
    return " ".join(plain_word(word) for word in name.split())


def told_apart(names: list[str], known: Iterable[str] = ()) -> Iterator[str]:
    """The names, with a number after each that repeats an earlier or a known one."""
    listed, used = set(map(same, names)), set(map(same, known))
    for name in names:
        key = free = same(name)
        number = 1
        while free in used or (number > 1 and free in listed):
            number += 1
            free = f"{key} {number}"
        used.add(free)
        yield name if number == 1 else f"{name} {number}"
