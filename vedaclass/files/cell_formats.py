"""A number as its cell's format shows it. Decimals take a point, and thousands are not grouped."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from math import isfinite

# The formats that a workbook names by number alone. Dates among them follow the reader's locale.
BUILT_IN = {
    **{1: "0", 2: "0.00", 3: "0", 4: "0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00"},
    **{12: "# ?/?", 13: "# ??/??", 14: "dd.mm.yyyy", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy"},
    **{18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "dd.mm.yyyy h:mm"},
    **{45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss", 48: "0.0E+0"},
}
_TOKEN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|y+|m+|d+|h+|s+'
    r"|(?:[#0?]+ +)?[#0?]+/[#?\d]+|[#0?][#0?,]*(?:\.[#0?]*)?(?:e[+-]0+)?|.",
    re.IGNORECASE,
)
_MONTHS = "January February March April May June July August September October November December"
_RUSSIAN = "января февраля марта апреля мая июня июля августа сентября октября ноября декабря"
_ROUNDING = Context(prec=700, rounding=ROUND_HALF_UP)


def shown(value: float, pattern: str = "", from_1904: bool = False) -> str:
    if not pattern or not isfinite(value):
        return _general(value)
    tokens, is_date = _parse(pattern[:255])
    if is_date:
        return _date(value, tokens, from_1904) if 0 <= value < 2_950_000 else _general(value)
    digits = [token for token in tokens if token[0] in "#0?"]
    if len(digits) != 1:
        return _general(value)
    size = abs(value) * (100 if "%" in tokens else 1)
    if not isfinite(size):
        return _general(value)
    text = "".join(_digits(size, each) if each in digits else _literal(each) for each in tokens)
    return "-" * (value < 0) + text.strip()


def _general(value: float) -> str:
    text = f"{value + 0.0:.15g}"
    return f"{Decimal(text):f}" if 1e-12 < abs(value) < 1e21 else text


@lru_cache(maxsize=256)
def _parse(pattern: str) -> tuple[list[str], bool]:
    tokens = _TOKEN.findall(pattern)
    tokens = tokens[: tokens.index(";")] if ";" in tokens else tokens
    return tokens, any(token[0] in "ymdhsYMDHS" for token in tokens)


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*@":
        return ""
    return token[1:] if token[0] == "\\" else token.strip('"')


def _digits(size: float, token: str) -> str:
    if "/" in token:
        return _fraction(size, token)
    mantissa, _, exponent = token.lower().partition("e")
    whole, _, decimals = mantissa.partition(".")
    if exponent:
        return f"{size:.{len(decimals)}E}"
    rounded = _ROUNDING.quantize(Decimal(f"{size:.15g}"), Decimal(10) ** -len(decimals))
    before, _, after = f"{rounded:f}".partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _fraction(size: float, token: str) -> str:
    under = token.partition("/")[2][:9]
    if under.isdigit() and int(under):
        top, bottom = round(Fraction(size) * int(under)), int(under)
    else:
        top, bottom = Fraction(size).limit_denominator(10 ** len(under) - 1).as_integer_ratio()
    whole, top = divmod(top, bottom) if " " in token else (0, top)
    return f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)


def _date(value: float, tokens: list[str], from_1904: bool) -> str:
    # Excel believes in 29 February 1900, so its first 59 days are one out.
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 + (value < 60))
    moment = epoch + timedelta(seconds=round(value * 86400))
    lower = [token.lower() for token in tokens]
    russian = any(re.fullmatch(r"\[\$-(\w*419|fc19|ru-ru.*)\]", token) for token in lower)
    month = (_RUSSIAN if russian else _MONTHS).split()[moment.month - 1]
    hour = (moment.hour % 12 or 12) if "am/pm" in lower else moment.hour
    numbers = {"d": moment.day, "h": hour, "s": moment.second, "m": moment.month}
    words = {
        **{"yy": f"{moment:%y}", "yyyy": str(moment.year), "mmm": month[:3], "mmmm": month},
        **{"am/pm": "AM" if moment.hour < 12 else "PM", "ddd": "", "dddd": ""},
        **dict.fromkeys(("[h]", "[hh]"), str(int(value * 24))),
    }
    parts = []
    for at, token in enumerate(lower):
        if token in words:
            parts.append(words[token])
        elif token[0] in numbers:
            is_minute = token[0] == "m" and ":" in lower[max(at - 1, 0) : at + 2]
            parts.append(str(moment.minute if is_minute else numbers[token[0]]).zfill(len(token)))
        else:
            parts.append(_literal(tokens[at]))
    return "".join(parts).strip(", ")
