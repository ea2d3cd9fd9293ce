from io import BytesIO

from openpyxl import load_workbook

from quiz.reports.report import Report
from quiz.reports.scope import Scope
from quiz.reports.workbook import workbook
from tests.cast import make_class
from tests.quiz.bank.questions import ORBITS, card, log
from tests.quiz.rounds.classroom import choice, make_set


def sheets(school_class):
    book = load_workbook(BytesIO(workbook(Report(Scope(school_class.teacher, school_class)))))
    return {sheet.title: list(sheet.values)[1:] for sheet in book}


def test_missed_parts_are_counted_among_the_answers_that_were_written(owner, owner_client):
    school_class, question = make_class(owner), make_set(owner, [ORBITS]).questions.get()
    answers = ["1) Moon; 2) Sun", "1) Mars; 2) Sun", "1) Luna; 2) Earth", ""]
    for pupil, given in zip(school_class.roll(), answers, strict=True):
        log(school_class, question, "Luna" in given, given, pupil=pupil, silent=not given)
    assert [row[1:] for row in sheets(school_class)["Parts"]] == [
        ("1) Moon", 3, 2, 67, 1, 0, 1, None),
        ("2) Earth", 3, 1, 33, 0, 0, 1, None),
    ]
    page = owner_client.get(f"/reports/pupils/{school_class.roll()[0].pk}/")
    assert page.context["rows"][0]["parts"] == ["2) Earth"]
    assert "Missed by 2 of 3" in owner_client.get(f"/reports/{school_class.pk}/").text


def test_a_chosen_formula_is_drawn_and_typed_tex_stays_text(owner, owner_client):
    school_class, root = make_class(owner), r"\(\sqrt{x}\)"
    questions = [choice("⟦b⟧Which⟦/b⟧?", "x⟦sup⟧2⟦/sup⟧", root), card("Our star", "Sun")]
    for question in make_set(owner, questions).questions.all():
        log(school_class, question, False, root, pupil=school_class.roll()[0])
    assert [(row[1], row[6]) for row in sheets(school_class)["Questions"]] == [
        ("x²", "√x"),
        ("Sun", root),
    ]
    assert "⟦" not in owner_client.get(f"/reports/{school_class.pk}/").text
