"""A number in an address or a form, where anything may have been typed."""

# Any database's integer holds this many.
_MOST_DIGITS = 18


def number_in(sent: object) -> int:
    """0, which is no row's key, for what is not a number."""
    text = str(sent)
    return int(text) if text.isascii() and text.isdecimal() and len(text) <= _MOST_DIGITS else 0
