"""The editor's form, opened in an import's preview in the place of one entry."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext

from quiz.bank.importing import mending
from quiz.bank.importing.checking import Checking
from quiz.bank.importing.entries import ANOTHER, Entry, Mend, Section, has_holes
from quiz.bank.importing.listing import drawn
from quiz.bank.importing.uploads import Upload
from quiz.bank.names import describe
from quiz.bank.views.importing import with_upload
from quiz.editor.forms import QuestionForm
from quiz.editor.passages import SharedPassage
from quiz.formats import Place
from quiz.formats.results import Aside, AsideRole
from quiz.questions import Kind, Question
from vedaclass.ui.versions import Version

_MOST_PASSAGES = 30


@with_upload
def mend(request: HttpRequest, upload: Upload, name: str) -> HttpResponse:
    """With `draw`, only draws what is typed."""
    checking = Checking(request, upload)
    entry = _entry(checking, name)
    shown = entry.question or Question(Kind.CHOICE, "\n".join(entry.lines), ())
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = QuestionForm(
        *sent, language=checking.language(), shown=shown, passages=_passages_near(checking, entry)
    )
    if form.is_valid() and has_holes(form.question):
        form.add_error(None, gettext("The sign � stands where something was lost. Replace it."))
    live = {"live": drawn(form.question), "language": form.language}
    if "draw" in request.POST:
        return render(request, "editor/mended.html", live)
    version = Version(request, lambda: describe(shown))
    if form.is_valid() and ("both" in request.POST or not version.clashes(describe(form.question))):
        if "both" in request.POST:
            entry = mending.one_more(checking.entries, entry)
        checking.keep(
            mending.rewritten(checking.entries, entry, form.question, form.replaced_passage)
        )
        if "another" not in request.POST:
            return redirect(checking.address_of(entry.name))
        name = mending.one_more(checking.entries, entry).name
        address = reverse("editor:mend", args=[upload.token, name])
        return redirect(f"{address}?{request.GET.urlencode()}#entry-{name}")
    back = checking.address_of(name if name in checking.entries else name.removesuffix(ANOTHER))
    checking.entries = _with(checking.entries, entry)
    context = {
        "form": form,
        "version": version,
        "back": back,
        "mending": name,
        "mending_template": "editor/mending_entry.html",
    }
    return render(request, "editor/mending.html", checking.page_context(name) | context | live)


def _entry(checking: Checking, name: str) -> Entry:
    """If another tab has had the file read differently, what she types is kept all the same."""
    if entry := checking.entries.get(name):
        return entry
    if first := checking.entries.get(name.removesuffix(ANOTHER)):
        passage = first.question.passage if first.question else ""
        blank = Question(Kind.CHOICE, "\n".join(first.lines), (), passage=passage)
        return first.another(Mend(written=blank))
    absent = Entry(name, Section.DOUBTFUL, Aside(Place("item", 1), AsideRole.LEFT_OUT, ()))
    return replace(absent, mend=checking.mends.get(name, absent.mend))


def _passages_near(checking: Checking, entry: Entry) -> list[SharedPassage]:
    """Nothing is stored yet, so a question's place in the file stands for its key."""
    found: dict[str, SharedPassage] = {}
    asked = ((x.place, x.question) for x in checking.entries.values() if x.question)
    for number, (place, question) in enumerate(asked, 1):
        if text := question.passage:
            passage = found.setdefault(text, SharedPassage(text, [], []))
            passage.pks.append(place.number)
            passage.numbers.append(number)
    near = sorted(found.values(), key=lambda x: min(abs(at - entry.place.number) for at in x.pks))
    return sorted(near[:_MOST_PASSAGES], key=lambda each: each.numbers)


def _with(entries: dict[str, Entry], entry: Entry) -> dict[str, Entry]:
    """A new entry stands just after the one that it is made from."""
    listed = {}
    for name, each in entries.items():
        listed[name] = each
        if name + ANOTHER == entry.name:
            listed[entry.name] = entry
    return listed | {entry.name: entry}
