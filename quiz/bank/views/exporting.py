"""A set as a file: its exports and its worksheet."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language, gettext, pgettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from quiz.bank.exporting import export, file_name, left_out, numbers_by_loss
from quiz.bank.models import BankQuestion, QuestionSet
from quiz.bank.worksheets import PARTS, part_name, worksheet
from quiz.formats import WRITERS, Export
from quiz.questions import Kind, Option, Question
from quiz.wording import LOSSES, format_name, format_purpose
from vedaclass.admin.access import trail_to, visible_or_404
from vedaclass.printing.fonts import unprintable
from vedaclass.printing.forms import PaperForm, download
from vedaclass.school.access import teachers_only
from vedaclass.ui.downloads import attachment
from vedaclass.work_queue import heavy_view

MOST_NUMBERS = 20
MOST_QUESTIONS = 200


@teachers_only
@heavy_view
def export_page(request: HttpRequest, pk: int) -> HttpResponse:
    question_set = visible_or_404(request, QuestionSet, pk)
    chosen = name if (name := request.GET.get("format", "")) in WRITERS else "xlsx"
    questions = question_set.plain_questions()
    made = export(chosen, questions, question_set.title)
    context = {
        "item": question_set,
        "formats": [(key, format_name(key), format_purpose(key)) for key in WRITERS],
        "chosen": chosen,
        "total": len(questions),
        "kept": len(questions) - left_out(made),
        "losses": [
            (LOSSES[loss], loss.leaves_out, numbers[:MOST_NUMBERS], len(numbers))
            for loss, numbers in numbers_by_loss(made).items()
        ],
        "file_name": file_name(question_set.title, made.suffix),
        "trail": trail_to(question_set),
    }
    return render(request, "bank/export.html", context)


@teachers_only
@heavy_view
def export_file(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    question_set = visible_or_404(request, QuestionSet, pk)
    if name not in WRITERS:
        raise Http404
    return _attached(
        export(name, question_set.plain_questions(), question_set.title), question_set.title
    )


@teachers_only
@heavy_view
def sample(request: HttpRequest) -> HttpResponse:
    """A sheet to fill in, with a starter question of each kind."""
    starter = QuestionSet.objects.starter().filter(language=get_language())
    easy = BankQuestion.objects.filter(question_set__in=starter, picture="", verbatim=False)
    firsts = (easy.filter(kind=kind, age="8-11").first() for kind in WRITERS["xlsx"].kinds)
    title = gettext("Sample questions")
    questions = [each.plain() for each in firsts if each]
    kinds = {each.kind for each in questions}
    questions += [each for each in _more_samples() if each.kind not in kinds]
    return _attached(export("xlsx", questions, title), title)


def _more_samples() -> list[Question]:
    """Of kinds that the starter sets may lack. Labels are placed in the editor, not in a sheet."""
    sun, mars = pgettext("sample", "Sun"), pgettext("sample", "Mars")
    star, planet = pgettext("sample", "star"), pgettext("sample", "planet")
    gapped = pgettext("sample", "The Sun is a ⟦1⟧, and Mars is a ⟦2⟧.")
    sorted_out = (Option(sun, match=star), Option(mars, match=planet))
    return [
        Question(Kind.GAPS, gapped, (Option(star, part=1), Option(planet, part=2))),
        Question(Kind.SORTING, pgettext("sample", "Sort into groups."), sorted_out),
        Question(Kind.OPEN, pgettext("sample", "Why does night follow day?"), ()),
    ]


def _attached(made: Export, title: str) -> HttpResponse:
    return attachment(made.data, made.media_type, file_name(title, made.suffix))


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
def print_page(request: HttpRequest, pk: int) -> HttpResponse:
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
def print_worksheet(request: HttpRequest, pk: int) -> HttpResponse:
    question_set = visible_or_404(request, QuestionSet, pk)
    form = WorksheetForm(request.GET.dict(), question_set)
    if not form.is_valid():
        return print_page(request, pk)
    part = request.GET.get("part", "")
    parts, ending = ([part], f" - {part_name(part)}.pdf") if part in PARTS else ([*PARTS], ".pdf")
    questions = question_set.plain_questions()
    title, count = question_set.title, form.cleaned_data["count"]
    made = worksheet(title, question_set.language, questions, count, form.paper_size, parts)
    return download(made, file_name(title, ending))
