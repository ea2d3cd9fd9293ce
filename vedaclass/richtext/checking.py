"""What is wrong in a rich text, in words for the teacher who is writing it."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from vedaclass.richtext.parsing import is_rich, parse, unpaired
from vedaclass.richtext.tex import MOST_CHARACTERS, Flaw, FormulaError
from vedaclass.richtext.text import shortened
from vedaclass.richtext.typesetting import drawable, typeset


def problems(text: str, *, drawing: bool = True) -> list[str]:
    """Empty if all is well. Without `drawing` formulas are only read, which is much quicker."""
    return list(dict.fromkeys(_problems(text, drawing))) if is_rich(text) else []


def _problems(text: str, drawing: bool) -> Iterator[str]:
    for lone in unpaired(text):
        yield _("The mark %(mark)s has no pair.") % {"mark": lone}
    for block in parse(text):
        for span in block.spans:
            if span.kind == "formula" and (error := _error_in(span.text, drawing)):
                start = span.text if len(span.text) <= 40 else span.text[:39] + "…"
                yield _("The formula “%(formula)s” cannot be shown: %(reason)s.") % {
                    "formula": start,
                    "reason": _reason(error),
                }
            if span.kind != "text" or block.kind == "pre" or "code" in span.styles:
                continue
            if mark := re.search(r"⟦[^⟦⟧]{0,20}⟧?|⟧", span.text):
                yield _("The mark %(mark)s is unknown.") % {"mark": mark[0]}
            if "\\(" in span.text:
                begun = shortened(span.text[span.text.index("\\(") :], 40)
                yield _("The formula “%(formula)s” is empty or is not closed.") % {"formula": begun}


def _error_in(tex: str, drawing: bool) -> FormulaError | None:
    try:
        result = typeset(tex) if drawing else drawable(tex)
    except FormulaError as error:
        return error
    return result if isinstance(result, FormulaError) else None


def _reason(error: FormulaError) -> str:
    reasons = {
        Flaw.TOO_LONG: _("it is too large (the limit is %(most)s characters)"),
        Flaw.TOO_DEEP: _("its parts are nested too deeply"),
        Flaw.BRACES: _("a curly bracket has no pair"),
        Flaw.COMMAND: _("the command %(place)s is not supported"),
        Flaw.UNFINISHED: _("a part of it is missing"),
        Flaw.SIGN: _("the sign %(place)s cannot stand in a formula"),
    }
    return reasons[error.flaw] % {"most": MOST_CHARACTERS, "place": error.place}
