"""A set's print page, and its worksheet."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from quiz.bank.exporting import file_name
from quiz.bank.models import QuestionSet
from quiz.bank.worksheets.worksheet import PARTS, part_name, worksheet
from vedaclass.admin.access import trail_to, visible_or_404
from vedaclass.printing.fonts import unprintable
from vedaclass.printing.forms import PaperForm, download
from vedaclass.school.access import teachers_only
from vedaclass.work_queue import heavy_view

MOST_QUESTIONS = 200


class WorksheetForm(PaperForm):
    field_order = ["count"]

    def __init__(self, chosen: dict[str, Any], question_set: QuestionSet) -> None:
        self.total = question_set.questions.count()
        super().__init__(chosen)

    def prepare(self) -> None:
        most = max(1, min(self.total, MOST_QUESTIONS))
        wrong = gettext("Choose from 1 to %(most)s questions.") % {"most": most}
        self.fields["count"] = forms.IntegerField(
            label=_("Questions in each variant"),
            help_text=_("Ask half the set or less, and the variants share no question."),
            min_value=1,
            max_value=most,
            initial=most,
            error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), wrong),
        )
        self.order_fields(self.field_order)

    def clean(self) -> None:
        if not self.total:
            raise forms.ValidationError(gettext("This set has no questions yet."))


@require_safe
@teachers_only
def page(request: HttpRequest, pk: int) -> HttpResponse:
    question_set = visible_or_404(request, QuestionSet, pk)
    words = [question_set.title]
    for text, unit, options in question_set.questions.values_list("text", "unit", "options"):
        words += [text, unit, *(each["text"] + each.get("match", "") for each in options)]
    context = {
        "item": question_set,
        "form": WorksheetForm(request.GET.dict(), question_set),
        "parts": [(part, part_name(part)) for part in PARTS],
        "unprintable": unprintable(" ".join(words)),
        "trail": trail_to(question_set),
    }
    return render(request, "bank/print.html", context)


@require_safe
@teachers_only
@heavy_view
def sheets(request: HttpRequest, pk: int) -> HttpResponse:
    question_set = visible_or_404(request, QuestionSet, pk)
    form = WorksheetForm(request.GET.dict(), question_set)
    if not form.is_valid():
        return page(request, pk)
    part = request.GET.get("part", "")
    parts, ending = ([part], f" - {part_name(part)}.pdf") if part in PARTS else ([*PARTS], ".pdf")
    questions = [each.plain() for each in question_set.questions.iterator()]
    title, count = question_set.title, form.cleaned_data["count"]
    made = worksheet(title, question_set.language, questions, count, form.paper_size, parts)
    return download(made, file_name(title, ending))
