"""The teacher's panels of who is here, where they sit, and what they have scored."""

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from vedaclass.rooms import attendance
from vedaclass.rooms.access import room_or_404
from vedaclass.rooms.models import Member, Room
from vedaclass.rooms.roster import Roster
from vedaclass.rooms.scores import todays_sheets
from vedaclass.rooms.views.decorators import changes_room
from vedaclass.school import seating
from vedaclass.school.models import SchoolClass
from vedaclass.ui.jinja import render
from vedaclass.ui.params import number_in


@require_safe
@never_cache
def who_is_here(request: HttpRequest, pk: int) -> HttpResponse:
    room = room_or_404(request, pk)
    context = {"room": room, "roster": Roster(room), "inside": "inside" in request.GET}
    return HttpResponse(render("rooms/attendance.html", context))


@changes_room
def mark(room: Room, data: QueryDict, child: int) -> str | None:
    change = attendance.mark_absent if data.get("absent") == "yes" else attendance.mark_present
    found = Member.objects.admitted().filter(room=room, pk=child).first()
    if found and (moved := change(room, found)):
        told = _("To keep the teams even, %(name)s now plays for “%(team)s”.")
        return told % {"name": moved.name, "team": moved.team}
    return None


@changes_room
def invite_phones(room: Room, data: QueryDict) -> None:
    """A class is remembered as using phones only once one has joined."""
    room.invites_phones = data.get("phones") == "yes"
    if not room.invites_phones:
        SchoolClass.objects.filter(pk=room.school_class_id or 0).update(uses_phones=False)


@require_safe
@never_cache
def seating_plan(request: HttpRequest, pk: int) -> HttpResponse:
    """The first tap picks a pupil, and the second sends her to a desk: see `reseat`."""
    room = room_or_404(request, pk)
    pupils = _class_of(room).pupils.all()
    desks = seating.desks_of(pupils)
    sitters = {desks[each.pk]: each for each in pupils}
    picked = number_in(request.GET.get("pupil"))
    context = {
        "room": room,
        "rows": seating.as_rows(sitters, spare=1),
        "picked": sitters.get(desks.get(picked, (-1, -1))),
        "leaving": desks.get(picked),
        "widths": seating.widths_for(len(desks)),
        "across": max((column + 1 for _row, column in sitters), default=0),
        "is_arranged": any(each.row is not None for each in pupils),
    }
    return HttpResponse(render("rooms/seating.html", context))


@require_POST
def reseat(request: HttpRequest, pk: int) -> HttpResponse:
    room = room_or_404(request, pk)
    school_class = _class_of(room)
    row, column, from_row, from_column, across, pupil = (
        number_in(request.POST.get(name))
        for name in ("row", "column", "from_row", "from_column", "across", "pupil")
    )
    with room.changing():
        if across in seating.widths_for(school_class.pupils.count()):
            seating.set_across(school_class, across)
        elif max(row, column) < seating.LONGEST_SIDE:
            seating.reseat(school_class, pupil, (row, column), leaving=(from_row, from_column))
    return redirect("rooms:seating", pk)


def _class_of(room: Room) -> SchoolClass:
    if room.school_class is None:
        raise Http404
    return room.school_class


@require_safe
@never_cache
def scores(request: HttpRequest, pk: int) -> HttpResponse:
    room = room_or_404(request, pk)
    if "strip" in request.GET:
        sheet = next(todays_sheets(room), None)
        return HttpResponse(render("rooms/score_strip.html", {"sheet": sheet}))
    context = {"room": room, "sheets": todays_sheets(room), "inside": "inside" in request.GET}
    return HttpResponse(render("rooms/scores.html", context))
