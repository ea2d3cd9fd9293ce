"""What a teacher calls the kinds of question, the age bands and a question's parts."""

from django.utils.translation import gettext, ngettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from quiz.questions import Kind, Option, Question
from vedaclass.ui.versions import Description, Picture

KINDS = {
    Kind.CHOICE: pgettext_lazy("kind of question", "One choice"),
    Kind.MULTI: pgettext_lazy("kind of question", "Several choices"),
    Kind.TRUEFALSE: pgettext_lazy("kind of question", "True or false"),
    Kind.TEXT: pgettext_lazy("kind of question", "Typed answer"),
    Kind.NUMBER: pgettext_lazy("kind of question", "Number"),
    Kind.MATCH: pgettext_lazy("kind of question", "Matching"),
    Kind.ORDER: pgettext_lazy("kind of question", "Ordering"),
}
AGES = {"5-7": _("Ages 5–7"), "8-11": _("Ages 8–11"), "12+": _("Ages 12+")}


def count_in_words(count: int) -> str:
    return ngettext("%(count)s question", "%(count)s questions", count) % {"count": count}


def describe(question: Question) -> Description:
    """Each part under its label, for comparing two versions."""
    options = [_option_in_words(question.kind, each) for each in question.options]
    return {
        gettext("Kind of question"): str(KINDS[question.kind]),
        pgettext("editor", "Question"): question.text,
        gettext("The answers"): "\n".join(options),
        gettext("Give or take"): f"{question.tolerance:.15g}" if question.tolerance else "",
        pgettext("of measure", "Unit"): question.unit,
        gettext("Word for word"): gettext("Yes") if question.verbatim else "",
        pgettext("question", "Explanation"): question.explanation,
        pgettext("question", "Picture"): Picture(question.picture),
        gettext("What the picture shows"): question.picture_description,
        pgettext("question", "Topic"): question.topic,
        gettext("Age band"): str(AGES.get(question.age, "")),
    }


def _option_in_words(kind: Kind, option: Option) -> str:
    if kind is Kind.TRUEFALSE:
        return pgettext("answer", "True") if option.text == "true" else pgettext("answer", "False")
    if kind is Kind.MATCH:
        return f"{option.text} → {option.match}"
    return f"✓ {option.text}" if option.right and kind in (Kind.CHOICE, Kind.MULTI) else option.text
