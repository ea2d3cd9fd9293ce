from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language, gettext

from quiz.bank.exporting import export, file_name, left_out, numbers_by_loss
from quiz.bank.models import BankQuestion, QuestionSet
from quiz.formats import WRITERS, Export
from quiz.wording import LOSSES, format_name, format_purpose
from vedaclass.admin.access import trail_to, visible_or_404
from vedaclass.school.access import teachers_only
from vedaclass.ui.downloads import attachment
from vedaclass.work_queue import heavy_view

MOST_NUMBERS = 20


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
def download(request: HttpRequest, pk: int, name: str) -> HttpResponse:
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
    return _attached(export("xlsx", [each.plain() for each in firsts if each], title), title)


def _attached(made: Export, title: str) -> HttpResponse:
    return attachment(made.data, made.media_type, file_name(title, made.suffix))
