from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext

from quiz.bank.importing import corrections
from quiz.bank.importing.changes import Comparison, compare, report_of_import, store
from quiz.bank.importing.destination import language_of, suggested_set
from quiz.bank.importing.forms import MOST_MEGABYTES, DestinationForm, UploadForm
from quiz.bank.importing.preview import changes_shown, choices_in, is_settled, preview_of
from quiz.bank.importing.uploads import Upload
from quiz.bank.models import QuestionSet
from quiz.bank.views.lookups import numbers_in
from quiz.formats import MOST_QUESTIONS, Reading
from vedaclass.admin import undo
from vedaclass.admin.access import owned_or_404, trail_to
from vedaclass.files import FileProblem, UnreadableFile
from vedaclass.school.access import teacher_of, teachers_only
from vedaclass.ui.file_errors import refusal
from vedaclass.work_queue import heavy_view

# Another format or encoding may still find the questions.
_CORRECTABLE = (FileProblem.NO_QUESTIONS, FileProblem.WRONG_ENCODING)


@teachers_only
def choose_file(request: HttpRequest) -> HttpResponse:
    """`?set=` names the set to add to, and `?again=` pasted text to go on with."""
    target = _named_set(request)
    if request.method != "POST":
        earlier = Upload.find(teacher_of(request), request.GET.get("again", ""))
        return _upload_page(request, UploadForm(initial={"pasted": earlier and earlier.pasted}))
    form = UploadForm(request.POST, request.FILES)
    if not form.is_valid():
        return _upload_page(request, form)
    upload = Upload.keep(teacher_of(request), *form.content())
    address = reverse("bank:import_preview", args=[upload.token])
    return redirect(f"{address}?set={target.pk}" if target else address)


@teachers_only
@heavy_view
def preview(request: HttpRequest, token: str) -> HttpResponseBase:
    upload = Upload.find(teacher_of(request), token)
    if upload is None:
        messages.error(request, gettext("That file is no longer kept here. Choose it again."))
        return undo.go(request, reverse("bank:import"))
    chosen, problem = corrections.corrections_in(request.POST), ""
    try:
        reading = upload.read(replace(chosen, keys={}, answers={}))
    except UnreadableFile as error:
        if request.method != "POST" and error.code not in _CORRECTABLE:
            form = UploadForm(initial={"pasted": upload.pasted})
            return _upload_page(
                request, form, ": ".join(filter(None, (upload.name, refusal(error))))
            )
        reading, problem = Reading("", [], [], {}, encoding="?"), refusal(error)
    destination, suggested = _destination(request, reading)
    target = destination.question_set()
    final = upload.read(chosen) if (chosen.keys or chosen.answers) and not problem else reading
    comparison = compare(target, final.questions)
    if "confirm" in request.POST and target and not problem:
        if not final.found:
            problem = gettext("There is nothing to import yet. Give the right answers first.")
        elif not is_settled(request.POST, comparison.changes):
            problem = gettext("Nothing is imported yet. Choose what to do with each change below.")
        else:
            return _import(request, final, target, comparison)
    unkeyed = comparison if final is reading else compare(target, reading.questions)
    context = {
        **preview_of(reading, chosen, unkeyed, request.POST),
        **changes_shown(request.POST, comparison.changes),
        "suggested": suggested,
        "upload": upload,
        "problem": problem,
        "destination": destination,
        "boxes": corrections.file_boxes(chosen, reading, pasted=not upload.name),
        "trail": trail_to(_named_set(request) or QuestionSet),
    }
    return render(request, "bank/import_preview.html", context)


def _named_set(request: HttpRequest) -> QuestionSet | None:
    named = numbers_in(request.GET, "set")
    return owned_or_404(request, QuestionSet, named[0]) if named else None


def _upload_page(request: HttpRequest, form: UploadForm, problem: str = "") -> HttpResponse:
    target = _named_set(request)
    context = {
        "form": form,
        "problem": problem,
        "target": target,
        "megabytes": MOST_MEGABYTES,
        "most": f"{MOST_QUESTIONS:,}".replace(",", "\xa0"),
        "trail": trail_to(target or QuestionSet),
    }
    return render(request, "bank/import.html", context)


def _destination(request: HttpRequest, reading: Reading) -> tuple[DestinationForm, dict[str, str]]:
    """The form and its suggestions. Untouched fields follow the file as it is corrected."""
    teacher = teacher_of(request)
    suggested = {
        "into": str((_named_set(request) or suggested_set(teacher, reading)).pk or ""),
        "title": QuestionSet.objects.free_title(
            teacher, reading.title or gettext("Imported questions")
        ),
        "language": language_of(reading),
    }
    sent = dict(suggested)
    for name in suggested:
        touched = request.POST.get(name) != request.POST.get(f"suggested_{name}")
        if name in request.POST and (touched or "confirm" in request.POST):
            sent[name] = request.POST.get(name, "")
    return DestinationForm(sent, teacher), suggested


def _import(
    request: HttpRequest, reading: Reading, target: QuestionSet, comparison: Comparison
) -> HttpResponse:
    outcome = store(target, comparison, choices_in(request.POST, comparison.changes))
    report = report_of_import(outcome, len(reading.found))
    if reading.skipped:
        report += " " + gettext("Skipped: %(count)s.") % {"count": len(reading.skipped)}
    messages.success(request, report)
    return undo.go(request, target.get_absolute_url())
