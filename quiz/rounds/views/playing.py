"""Taps within a quiz. None renders anything: the room's stream brings the result."""

import json
import re
from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from quiz.asking import open_answers
from quiz.asking.flow import Receipt
from quiz.asking.marking import explain
from quiz.marking import UnreadableAnswer
from quiz.rounds import answering, grid, pace
from quiz.rounds.views.pages import quiz_or_404
from vedaclass.rooms.access import device_of
from vedaclass.ui.notices import notice

LARGEST_ID = 2**63 - 1


def _done() -> HttpResponse:
    return HttpResponse(status=204)


@require_POST
def answer(request: HttpRequest, pk: int) -> HttpResponse:
    """204 means that the player's answer is on the disk."""
    if not (device := device_of(request)):
        raise Http404
    key, given = request.POST.get("round", ""), request.POST.getlist("given")
    try:
        receipt = answering.take_answer(min(pk, LARGEST_ID), device, key, given)
    except UnreadableAnswer as error:
        return notice(explain(error), 422)
    match receipt:
        case Receipt.STRANGER:
            raise Http404
        case Receipt.LATE:
            return notice(_("Too late: answers to that question are closed."), 409)
        case Receipt.FORESTALLED:
            return notice(_("Another answer came in before yours, and that one counts."), 409)
        case Receipt.NO_TEAM:
            return notice(_("Ask the teacher to put you in a team."), 409)
    return _done()


@require_POST
def step(request: HttpRequest, pk: int) -> HttpResponse:
    quiz = quiz_or_404(request, pk)
    if (name := request.POST.get("step", "")) not in pace.STEPS:
        return HttpResponseBadRequest()
    pace.take_step(quiz, name, request.POST.get("seen", ""))
    return _done()


@require_POST
def enter(request: HttpRequest, pk: int) -> HttpResponse:
    quiz = quiz_or_404(request, pk)
    key, player, entry = (request.POST.get(name, "") for name in ("round", "player", "entry"))
    try:
        answering.enter(quiz, key, player, entry)
    except UnreadableAnswer as error:
        return notice(explain(error), 422)
    return _done()


@require_POST
def taps(request: HttpRequest, pk: int) -> HttpResponse:
    quiz = quiz_or_404(request, pk)
    try:
        sent = [(str(who), str(entry)) for who, entry in json.loads(request.POST.get("taps", ""))]
    except (ValueError, TypeError, RecursionError):
        return HttpResponseBadRequest()
    return _entering(lambda: grid.enter_taps(quiz, request.POST.get("round", ""), sent))


@require_POST
def counts(request: HttpRequest, pk: int) -> HttpResponse:
    quiz = quiz_or_404(request, pk)
    sent = {
        name.removeprefix("count-"): str(value) or "0"
        for name, value in request.POST.items()
        if name.startswith("count-")
    }
    if not all(re.fullmatch("[0-9]{1,2}", each) for each in sent.values()):
        return notice(_("Each number must be a whole one, from 0 to 99."), 422)
    numbers = {entry: int(each) for entry, each in sent.items()}
    return _entering(lambda: grid.enter_counts(quiz, request.POST.get("round", ""), numbers))


def _entering(store: Callable[[], bool]) -> HttpResponse:
    try:
        is_stored = store()
    except UnreadableAnswer as error:
        return notice(explain(error), 422)
    return (
        _done() if is_stored else notice(_("Too late: answers to that question are closed."), 409)
    )


@require_POST
def judge(request: HttpRequest, pk: int, answer_id: int) -> HttpResponse:
    quiz = quiz_or_404(request, pk)
    if (right := answering.VERDICTS.get(request.POST.get("verdict", ""))) is None:
        return HttpResponseBadRequest()
    answering.judge_group(quiz, request.POST.get("round", ""), answer_id, right)
    return _done()


@require_POST
def mark(request: HttpRequest, pk: int, answer_id: int) -> HttpResponse:
    quiz = quiz_or_404(request, pk)
    if (verdict := request.POST.get("verdict", "")) not in open_answers.VERDICTS:
        return HttpResponseBadRequest()
    answering.mark_open_answer(quiz, request.POST.get("round", ""), answer_id, verdict)
    return _done()
