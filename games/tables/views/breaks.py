"""A break of three questions between rounds."""

import secrets

from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.engine.game import Refused
from games.engine.moves import read_number
from games.tables.decorators import Tap, table_or_404, tap_view
from games.tables.models import Table
from games.tables.questions import missed_first
from games.tables.session import GameSession
from games.tables.setup import usable
from quiz.bank.models import BankQuestion, QuestionSet
from quiz.rounds.models import Round
from quiz.rounds.starting import start_quiz

QUESTIONS = 3


def _sets(table: Table) -> QuerySet[QuestionSet]:
    sets = usable(QuestionSet.objects.offered_to(table.room.teacher), table.language)
    return sets.filter(Exists(BankQuestion.objects.filter(question_set=OuterRef("pk"))))


@require_safe
def choose(request: HttpRequest, pk: int) -> HttpResponse:
    table, viewer = table_or_404(request, pk)
    if not viewer.is_teacher:
        raise Http404
    asked = Round.objects.filter(quiz__room=table.room).order_by("-pk")
    last_set = asked.values_list("asked__question__question_set", flat=True).first()
    context = {"table": table, "sets": _sets(table), "last_set": last_set}
    return render(request, "tables/break.html", context)


@tap_view()
def begin(tap: Tap) -> HttpResponse:
    tap.must_be_teacher()
    table, room = tap.table, tap.table.room
    chosen = get_object_or_404(_sets(table), pk=read_number(tap.data.get("set", "")))
    asked = set(Round.objects.filter(quiz__room=room).values_list("asked__question", flat=True))
    questions = missed_first(chosen, room.school_class, QUESTIONS, secrets.randbits(64), asked)
    with room.changing():
        outcome = GameSession(Table.objects.get(pk=table.pk)).outcome
        if not table.is_on_board or outcome.over or outcome.waiting_for is not None:
            raise Refused("not_now")
        start_quiz(room, questions, _("A break for questions"), by_teams=True, give_back=True)
    # An empty answer closes the panel.
    return HttpResponse()
