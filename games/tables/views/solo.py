"""A pupil alone against a bot, in a room that nobody else can enter."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.tables.host import hosts
from games.tables.models import BOTS
from games.tables.solo import WAY_BACK, give_up, seat, tables_of
from games.tables.views.pages import host_or_404
from vedaclass.database import writing
from vedaclass.rooms.access import keep_device, mark_device
from vedaclass.school.access import signed_in_pupil
from vedaclass.ui.params import number_in
from vedaclass.ui.translations import informally


@require_http_methods(["GET", "POST"])
@never_cache
def solo(request: HttpRequest) -> HttpResponse:
    pupil = signed_in_pupil(request)
    if pupil is None:
        return redirect("practice:home")
    if request.method == "GET":
        left = tables_of(pupil, assigned=True).filter(pk=number_in(request.GET.get("from")))
        if table := left.first():
            return redirect(table.content[WAY_BACK])
        begun = set(tables_of(pupil).filter(activity__over=False).values_list("game", flat=True))
        offered = [each for each in hosts().values() if each.solo_choices is not None]
        with informally():
            return render(request, "tables/solo.html", {"hosts": offered, "begun": begun})
    host, level = host_or_404(request.POST.get("game", "")), request.POST.get("level", "")
    if host.solo_choices is None or (level and level not in BOTS):
        raise Http404
    with writing():
        tables = tables_of(pupil).filter(game=host.name)
        if level:
            # One game of each kind is kept.
            give_up(tables)
            room = seat(pupil, host, level, host.form).open_table().room
        else:
            room = get_object_or_404(tables).room
        room.members.update(device=mark_device(request))
    return keep_device(request, redirect("rooms:screen", room.pk, "hand"))
