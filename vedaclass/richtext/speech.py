"""A formula in words."""

from vedaclass.richtext.linear import one_line


def spoken(tex: str, language: str) -> str:
    return one_line(tex)
