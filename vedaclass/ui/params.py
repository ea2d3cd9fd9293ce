"""Reading a request's parameters."""

# Any database's integer holds this many.
_MOST_DIGITS = 18


def number_in(sent: object) -> int:
    """The whole number sent, or else 0, which is no row's key."""
    text = str(sent)
    return int(text) if text.isascii() and text.isdecimal() and len(text) <= _MOST_DIGITS else 0
