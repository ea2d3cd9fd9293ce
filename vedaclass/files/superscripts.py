"""Raised and lowered text as plain text: 10² must never become 102."""

_RAISED = dict(zip("0123456789+-−–=()ni ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ ", strict=True))
_LOWERED = dict(zip("0123456789+-−–=()nx ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙₓ ", strict=True))
_ORDINAL_ENDINGS = {"st", "nd", "rd", "th", "й", "я", "го", "ый", "ой", "°", "®", "™"}


def raised(text: str) -> str:
    if text.strip() in _ORDINAL_ENDINGS:
        return text
    # A raised letter o is how degrees are typed without the sign.
    return "°" if text in ("o", "о") else _shifted(text, _RAISED, "^")


def lowered(text: str) -> str:
    return _shifted(text, _LOWERED, "_")


def aligned(text: str, alignment: str) -> str:
    """By the name that Office gives to a run's vertical alignment."""
    if alignment == "superscript":
        return raised(text)
    return lowered(text) if alignment == "subscript" else text


def _shifted(text: str, forms: dict[str, str], sign: str) -> str:
    if set(text) <= forms.keys():
        return text.translate(str.maketrans(forms))
    return f"{sign}{text}" if len(text) == 1 else f"{sign}({text})"
