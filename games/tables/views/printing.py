"""A game's print page, and its PDF."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.tables.host import hosts
from games.tables.printing import PrintForm, print_forms
from quiz.bank.exporting import file_name
from vedaclass.printing.fonts import unprintable
from vedaclass.printing.forms import download
from vedaclass.school.access import teacher_of, teachers_only
from vedaclass.work_queue import heavy_view


def _form_or_404(request: HttpRequest, game: str) -> PrintForm:
    if game not in print_forms():
        raise Http404
    return print_forms()[game](request.GET.dict(), hosts()[game], teacher_of(request))


@require_safe
@teachers_only
def page(request: HttpRequest, game: str) -> HttpResponse:
    form = _form_or_404(request, game)
    context: dict[str, object] = {"form": form, "host": form.host}
    if form.is_valid():
        kit = form.kit()
        sheets = kit.sheet_count(form.paper_size)
        context |= {"kit": kit, "sheets": sheets, "unprintable": unprintable(kit.words)}
    return render(request, "tables/print.html", context)


@require_safe
@teachers_only
@heavy_view
def cards(request: HttpRequest, game: str) -> HttpResponse:
    form = _form_or_404(request, game)
    if not form.is_valid():
        return page(request, game)
    kit = form.kit()
    return download(form.pdf(kit), file_name(kit.title, ".pdf"))
