"""The codes of `quiz.formats` and `quiz.faults`, in the teacher's language."""

from collections.abc import Mapping

from django.utils.translation import pgettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from quiz.faults import Fault
from quiz.formats import READERS, WRITERS, ColumnRole, Loss, Note, Place, Reason, Skipped
from quiz.questions import LONGEST_ANSWER, LONGEST_TEXT, MOST_ANSWERS

_FAULTS: Mapping[Fault, StrOrPromise] = {
    Fault.NO_TEXT: pgettext_lazy("file", "The question has no text."),
    Fault.TEXT_TOO_LONG: pgettext_lazy("file", "The question is longer than %(text)s characters."),
    Fault.NO_KEY: pgettext_lazy("file", "No right answer is given."),
    Fault.TOO_MANY_KEYS: pgettext_lazy(
        "file", "This kind of question can have only one right answer."
    ),
    Fault.TOO_FEW_OPTIONS: pgettext_lazy("file", "At least two options or pairs are needed."),
    Fault.TOO_MANY_OPTIONS: pgettext_lazy("file", "There are more than %(options)s options."),
    Fault.EMPTY_OPTION: pgettext_lazy("file", "One of the options has no text."),
    Fault.OPTION_TOO_LONG: pgettext_lazy("file", "An answer is longer than %(answer)s characters."),
    Fault.NOT_TRUE_OR_FALSE: pgettext_lazy("file", "The answer must be “true” or “false”."),
    Fault.NOT_A_NUMBER: pgettext_lazy("file", "The right answer is not a number."),
    Fault.BAD_TOLERANCE: pgettext_lazy("file", "The tolerance must be a number, zero or more."),
    Fault.BAD_AGE: pgettext_lazy("file", "The age must be 5–7, 8–11 or 12+."),
    Fault.FIELD_TOO_LONG: pgettext_lazy(
        "file", "The explanation, topic, unit or picture's description is too long."
    ),
}
_REASONS: Mapping[Reason, StrOrPromise] = {
    Reason.AMBIGUOUS_KEY: pgettext_lazy(
        "file", "The key “%(key)s” can be understood in more than one way."
    ),
    Reason.KEY_NOT_AN_OPTION: pgettext_lazy("file", "The key “%(key)s” is not among the options."),
    Reason.AMBIGUOUS_NUMBER: pgettext_lazy(
        "file",
        "“%(value)s” may be a whole number or a decimal. Write it without the comma, or with a "
        "point.",
    ),
    Reason.ESSAY: pgettext_lazy("file", "Essay questions cannot be marked automatically."),
    Reason.NOT_A_QUESTION: pgettext_lazy("file", "This is text with no question or answers."),
    Reason.UNSUPPORTED_KIND: pgettext_lazy(
        "file", "Questions of the kind “%(kind)s” are not supported."
    ),
    Reason.NO_KIND: pgettext_lazy("file", "The file does not say what kind of question this is."),
    Reason.BRACES: pgettext_lazy("file", "The answers must stand in one pair of braces { }."),
    Reason.NO_SEPARATOR: pgettext_lazy(
        "file", "Nothing on this line separates the question from its answer."
    ),
    Reason.CELL_ERROR: pgettext_lazy(
        "file", "A cell shows the error %(value)s in place of its text."
    ),
    Reason.LOST_CHARACTERS: pgettext_lazy(
        "file", "Some letters or a formula could not be read. Try another encoding, or retype them."
    ),
    Reason.BROKEN_OFF: pgettext_lazy(
        "file", "The file is damaged here, and this part could not be read."
    ),
}
NOTES: Mapping[Note, StrOrPromise] = {
    Note.MEDIA_LEFT_OUT: pgettext_lazy("file", "A picture or sound was left out."),
    Note.PARTIAL_CREDIT: pgettext_lazy(
        "file", "Answers worth part of the mark will count as wrong."
    ),
    Note.WILDCARD: pgettext_lazy("file", "The * in the answer no longer stands for any text."),
    Note.SAME_OPTIONS: pgettext_lazy("file", "Some options are the same."),
    Note.SHORTENED: pgettext_lazy(
        "file", "A long explanation, topic or picture's description was shortened."
    ),
    Note.AGE_LEFT_OUT: pgettext_lazy("file", "The age was left out: it must be 5–7, 8–11 or 12+."),
}
LOSSES: Mapping[Loss, StrOrPromise] = {
    Loss.KIND: pgettext_lazy("file", "Left out: the format has no such kind of question."),
    Loss.OPTIONS: pgettext_lazy("file", "Left out: too many options for this format."),
    Loss.TOO_LONG: pgettext_lazy("file", "Left out: the text is too long for this format."),
    Loss.SIGNS: pgettext_lazy(
        "file", "Left out: the text has signs that this format would misread."
    ),
    Loss.INVALID: pgettext_lazy(
        "file", "Left out: the question is incomplete, or is only a picture."
    ),
    Loss.AS_CARD: pgettext_lazy("file", "Becomes a card with two sides."),
    Loss.AS_CHOICE: pgettext_lazy("file", "Becomes a question with one choice."),
    Loss.OTHER_ANSWERS: pgettext_lazy("file", "Only the first accepted answer is kept."),
    Loss.PICTURE: pgettext_lazy("file", "The picture is not kept."),
    Loss.EXPLANATION: pgettext_lazy("file", "The explanation is not kept."),
    Loss.TOPIC: pgettext_lazy("file", "The topic is not kept."),
    Loss.AGE: pgettext_lazy("file", "The age is not kept."),
    Loss.UNIT: pgettext_lazy("file", "The unit is not kept."),
    Loss.VERBATIM: pgettext_lazy("file", "“Word for word” is not kept."),
}
ROLES: Mapping[ColumnRole, StrOrPromise] = {
    ColumnRole.IGNORE: pgettext_lazy("file", "Do not import"),
    ColumnRole.QUESTION: pgettext_lazy("file", "Question"),
    ColumnRole.ANSWER: pgettext_lazy("file", "Right answer"),
    ColumnRole.ANSWER_NUMBER: pgettext_lazy("file", "Number of the right option"),
    ColumnRole.OPTION: pgettext_lazy("file", "Option"),
    ColumnRole.WRONG: pgettext_lazy("file", "Wrong answer"),
    ColumnRole.KIND: pgettext_lazy("file", "Kind of question"),
    ColumnRole.EXPLANATION: pgettext_lazy("file", "Explanation"),
    ColumnRole.TOPIC: pgettext_lazy("file", "Topic"),
    ColumnRole.AGE: pgettext_lazy("file", "Age"),
    ColumnRole.TOLERANCE: pgettext_lazy("file", "Tolerance"),
    ColumnRole.UNIT: pgettext_lazy("file", "Unit"),
    ColumnRole.PICTURE: pgettext_lazy("file", "Picture"),
    ColumnRole.PICTURE_DESCRIPTION: pgettext_lazy("file", "Picture's description"),
    ColumnRole.VERBATIM: pgettext_lazy("file", "Word for word"),
}
_PLACES: Mapping[str, StrOrPromise] = {
    "line": pgettext_lazy("file", "line %(number)s"),
    "row": pgettext_lazy("file", "row %(number)s"),
    "item": pgettext_lazy("file", "item %(number)s"),
}


def fault_text(fault: Fault) -> str:
    limits = {"text": LONGEST_TEXT, "answer": LONGEST_ANSWER, "options": MOST_ANSWERS}
    return str(_FAULTS[fault]) % limits


def reason_text(skipped: Skipped) -> str:
    if isinstance(skipped.reason, Fault):
        return fault_text(skipped.reason)
    return str(_REASONS[skipped.reason]) % dict(skipped.details)


def place_text(place: Place) -> str:
    return str(_PLACES[place.unit]) % {"number": place.number}


def format_name(key: str) -> str:
    """For a key of `READERS` or `WRITERS`."""
    return pgettext("file", (READERS.get(key) or WRITERS[key]).name)


def format_purpose(key: str) -> str:
    return pgettext("file", WRITERS[key].purpose)
