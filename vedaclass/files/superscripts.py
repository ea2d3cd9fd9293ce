"""Raised and lowered text as plain text: 10² must never become 102."""

from vedaclass.richtext import markup

_RAISED = dict(zip("0123456789+-−–=()ni ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ ", strict=True))
_LOWERED = dict(zip("0123456789+-−–=()nx ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙₓ ", strict=True))
_ORDINAL_ENDINGS = {"st", "nd", "rd", "th", "й", "я", "го", "ый", "ой", "°", "®", "™"}


def raised(text: str, rich: bool = False) -> str:
    """What Unicode cannot raise is marked if `rich`, and otherwise follows a caret."""
    if text.strip() in _ORDINAL_ENDINGS:
        return text
    # A raised letter o is how degrees are typed without the sign.
    return "°" if text in ("o", "о") else _shifted(text, _RAISED, "^", rich)


def lowered(text: str, rich: bool = False) -> str:
    return _shifted(text, _LOWERED, "_", rich)


def aligned(text: str, alignment: str, rich: bool = False) -> str:
    """By the name that Office gives to a run's vertical alignment."""
    if alignment == "superscript":
        return raised(text, rich)
    return lowered(text, rich) if alignment == "subscript" else text


def _shifted(text: str, forms: dict[str, str], sign: str, rich: bool) -> str:
    if set(text) <= forms.keys():
        return text.translate(str.maketrans(forms))
    if rich:
        style: markup.Style = "sup" if sign == "^" else "sub"
        return "\n".join(markup.styled(style, line) for line in text.split("\n"))
    return f"{sign}{text}" if len(text) == 1 else f"{sign}({text})"
