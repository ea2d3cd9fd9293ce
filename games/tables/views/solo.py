"""A pupil alone against a bot, in a room that nobody else can enter."""

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.tables.host import Host, hosts
from games.tables.models import BOTS, Table
from games.tables.views.pages import host_or_404
from vedaclass.database import writing
from vedaclass.rooms.access import keep_device, mark_device
from vedaclass.rooms.models import LONGEST_TEAM_NAME, Room
from vedaclass.rooms.teams import make_teams
from vedaclass.school.access import signed_in_pupil
from vedaclass.school.models import Pupil


@require_http_methods(["GET", "POST"])
@never_cache
def solo(request: HttpRequest) -> HttpResponse:
    pupil = signed_in_pupil(request)
    if pupil is None:
        return redirect("practice:home")
    if request.method == "GET":
        begun = set(_tables_of(pupil).filter(activity__over=False).values_list("game", flat=True))
        offered = [each for each in hosts().values() if each.solo_choices is not None]
        return render(request, "tables/solo.html", {"hosts": offered, "begun": begun})
    host, level = host_or_404(request.POST.get("game", "")), request.POST.get("level", "")
    if host.solo_choices is None or (level and level not in BOTS):
        raise Http404
    with writing():
        tables = _tables_of(pupil).filter(game=host.name)
        if level:
            # One game of each kind is kept. The answers stay in the log.
            Room.objects.filter(pk__in=list(tables.values_list("room", flat=True))).delete()
            room = _deal(pupil, host, level)
        else:
            room = get_object_or_404(tables).room
        room.members.update(device=mark_device(request))
    return keep_device(request, redirect("rooms:screen", room.pk, "hand"))


def _tables_of(pupil: Pupil) -> QuerySet[Table]:
    return Table.objects.filter(room__solo=True, room__members__pupil=pupil)


def _deal(pupil: Pupil, host: Host, level: str) -> Room:
    teacher = pupil.school_class.teacher
    room = Room.objects.create(teacher=teacher, school_class=pupil.school_class, solo=True)
    [team] = make_teams(room, [pupil.name[:LONGEST_TEAM_NAME]])
    room.members.create(name=pupil.name, pupil=pupil, team=team)
    choices = {**(host.solo_choices or {}), "teams": 2, "name1": _("Bot"), "player1": level}
    form = host.form.usual(host, teacher, room, **choices)
    if not form.is_valid():
        raise ValueError(form.errors.as_text())
    form.open_table()
    return room
