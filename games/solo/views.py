from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.solo.material import RACE_BOARDS, RACE_PAIRS, AssignedMaterial
from games.solo.models import BestRace
from games.solo.tables import DEALERS, table_for
from quiz.practice.models import Assignment
from quiz.practice.secrecy import secrets_from
from vedaclass.admin.undo import go
from vedaclass.database import writing
from vedaclass.rooms.access import keep_device, mark_device
from vedaclass.school.access import signed_in_pupil
from vedaclass.school.models import Pupil
from vedaclass.ui.params import number_in

PENALTY_SECONDS = 2
MOST_SHOWN = RACE_BOARDS * RACE_PAIRS


class RaceTimeForm(forms.Form):
    """The phone keeps the time, so that a slow network costs nothing."""

    tenths = forms.IntegerField(min_value=30, max_value=10**9)


def _assignment_or_404(pupil: Pupil, pk: int) -> Assignment:
    assigned = pupil.school_class.assignments.standing().select_related("question_set")
    return get_object_or_404(assigned, pk=pk)


@require_http_methods(["GET", "POST"])
@never_cache
def race(request: HttpRequest, pk: int) -> HttpResponse:
    if (pupil := signed_in_pupil(request)) is None:
        return go(request, reverse("practice:home"))
    assignment = _assignment_or_404(pupil, pk)
    best = BestRace.objects.filter(pupil=pupil, assignment=assignment)
    if request.method == "POST":
        return _finish(request, pupil, assignment)
    if "shows" in request.GET:
        shown = map(number_in, request.GET["shows"].split(",")[:MOST_SHOWN])
        if secrets_from(pupil).among(assignment.question_set.questions.filter(pk__in=list(shown))):
            return _not_now(
                request,
                assignment,
                _("The race will wait: its words are in a test or a quiz just now."),
            )
        return HttpResponse(status=204)
    material = AssignedMaterial(pupil, assignment)
    if not (dealt := material.race()):
        return _not_now(request, assignment)
    boards = [
        [
            material.chance.sample([(at, x.sides[side]) for at, x in enumerate(board)], len(board))
            for side in (0, 1)
        ]
        for board in dealt
    ]
    context = {"assignment": assignment, "boards": boards, "best": best.first()}
    shows = ",".join(map(str, sorted({x.question.pk for board in dealt for x in board})))
    more = {"shows": shows, "pairs": sum(map(len, dealt)), "penalty": PENALTY_SECONDS}
    return render(request, "solo/race.html", context | more)


def _finish(request: HttpRequest, pupil: Pupil, assignment: Assignment) -> HttpResponse:
    form = RaceTimeForm(request.POST)
    if not form.is_valid():
        return go(request, request.path)
    run = BestRace(pupil=pupil, assignment=assignment, **form.cleaned_data)
    with writing():
        best, first = BestRace.objects.get_or_create(
            pupil=pupil, assignment=assignment, defaults=form.cleaned_data
        )
        beaten = BestRace.objects.filter(pk=best.pk, tenths__gt=run.tenths).update(
            tenths=run.tenths
        )
    context = {"assignment": assignment, "run": run, "best": best, "first": first, "beaten": beaten}
    return render(request, "solo/race_result.html", context)


@require_POST
def table(request: HttpRequest, pk: int, game: str) -> HttpResponse:
    if (pupil := signed_in_pupil(request)) is None:
        return go(request, reverse("practice:home"))
    assignment = _assignment_or_404(pupil, pk)
    if game not in DEALERS:
        raise Http404
    with writing():
        # Two taps take turns here.
        Pupil.objects.select_for_update(no_key=True).get(pk=pupil.pk)
        if (dealt := table_for(AssignedMaterial(pupil, assignment), game)) is None:
            return _not_now(request, assignment)
        dealt.room.members.update(device=mark_device(request))
    return keep_device(request, go(request, reverse("rooms:screen", args=[dealt.room_id, "hand"])))


def _not_now(request: HttpRequest, assignment: Assignment, why: str = "") -> HttpResponse:
    messages.info(
        request, why or _("There are too few words for this game just now. Try it later.")
    )
    return go(request, reverse("practice:set", args=[assignment.pk]))
