"""The right answers, as a teacher marks by them."""

from django.utils.translation import gettext

from quiz.bank.templatetags.asking import in_words, lettered
from quiz.bank.worksheets.variants import WorksheetTask
from quiz.marking import solution
from quiz.questions import Kind, Question


def answer_in_full(question: Question) -> str:
    answer = in_words(solution(question, 0).answer, question.kind)
    if question.kind is Kind.NUMBER and question.tolerance:
        tolerance = f"{abs(question.tolerance):.12f}".rstrip("0").rstrip(".")
        return f"{answer} (±\u00a0{in_words(tolerance, Kind.NUMBER)})"
    return answer


def key_to(task: WorksheetTask) -> tuple[str, str]:
    """What the pupil should have ticked or written, and a note on it."""
    question = task.question
    options = lettered(task.shown)
    letters = [options[at].letter for at in task.solved.positions]
    if question.kind is Kind.MATCH:
        return ", ".join(f"{n}\u00a0–\u00a0{each}" for n, each in enumerate(letters, 1)), ""
    if letters:
        return ", ".join(letters), task.solved.answer
    notes = [gettext("Word for word") + "."] if question.verbatim else []
    if question.kind is Kind.TEXT and (others := question.right[1:]):
        notes.append(gettext("Also right: %(answers)s") % {"answers": "; ".join(others)})
    return answer_in_full(question), " ".join(notes)
