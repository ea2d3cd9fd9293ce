"""A formula that cannot be drawn would reach the board as backslashes, so it is asked about."""

from dataclasses import replace

from quiz.faults import Fault
from quiz.formats import Reading, Skipped
from quiz.questions import Question
from vedaclass.richtext.checking import problems


def formula_problems(question: Question) -> list[str]:
    sides = (side for each in question.options for side in (each.text, each.match))
    texts = (question.passage, question.text, *sides, question.explanation)
    with_formulas = (text for text in texts if "\\(" in text and "\\)" in text)
    return [each for text in with_formulas for each in problems(text, drawing=False)]


def with_formulas_checked(reading: Reading) -> Reading:
    found, skipped = [], list(reading.skipped)
    for each in reading.found:
        if formula_problems(draft := each.question):
            why = Fault.BROKEN_MARKS
            skipped.append(Skipped(each.place, why, draft.text, {}, draft, each.notes, each.source))
        else:
            found.append(each)
    return replace(reading, found=found, skipped=sorted(skipped, key=lambda x: x.place.number))
