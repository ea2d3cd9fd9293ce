"""Pairing the desk: `offer` and `confirm` are on the board, `code` and `number` on the phone."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from vedaclass.rooms import pairing
from vedaclass.rooms.access import device_of, is_desk, keep_device, mark_device, own_room_or_404
from vedaclass.rooms.codes import digits_of, joining_allowances
from vedaclass.rooms.invitations import for_desk
from vedaclass.rooms.models import Room, spaced
from vedaclass.rooms.views.decorators import changes_room
from vedaclass.school import ratelimit
from vedaclass.ui.notices import notice


@require_POST
def offer(request: HttpRequest, pk: int) -> HttpResponse:
    room = own_room_or_404(request, pk)
    with room.changing():
        pairing.offer(room)
    context = {"room": room, "invitation": for_desk(request, room)}
    return render(request, "rooms/pairing.html", context)


@require_POST
def confirm(request: HttpRequest, pk: int) -> HttpResponse:
    room = own_room_or_404(request, pk)
    with room.changing():
        paired = pairing.confirm(room, digits_of(request.POST.get("number", "")))
    if paired:
        return render(request, "rooms/paired.html")
    return notice(_("No phone shows this number. Type the one that is on your own phone."))


@changes_room
def unpair(room: Room, data: QueryDict) -> None:
    pairing.unpair(room)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def code(request: HttpRequest) -> HttpResponse:
    typed = request.POST.get("code") or request.GET.get("code", "")
    error, status = "", 200
    if request.method == "POST":
        try:
            if room := _ask(request, digits_of(typed)):
                return keep_device(request, redirect("rooms:desk_number", room.pk))
            error = _("This code is wrong, used or old. Get a new one on the board.")
        except ratelimit.MustWait as wait:
            error, status = wait.message, 429
    context = {"typed": typed, "error": error}
    return keep_device(request, render(request, "rooms/desk_code.html", context, status=status))


@require_safe
@never_cache
def number(request: HttpRequest, pk: int) -> HttpResponse:
    # In this order, since she may confirm between the two look-ups.
    asked = pairing.open_requests(pk).filter(device=device_of(request)).first()
    room = Room.objects.filter(pk=pk).first()
    is_polling = "HX-Request" in request.headers
    if room and is_desk(request, room):
        desk = reverse("rooms:screen", args=[pk, "desk"])
        return HttpResponse(headers={"HX-Redirect": desk}) if is_polling else redirect(desk)
    if is_polling:
        return HttpResponse(status=204, headers={} if asked else {"HX-Refresh": "true"})
    if asked is None:
        return render(request, "rooms/left.html", {"screen": "desk"}, status=404)
    return render(request, "rooms/desk_number.html", {"number": spaced(asked.number)})


def _ask(request: HttpRequest, code: str) -> Room | None:
    offers = pairing.offering().filter(desk_code=code)
    room = ratelimit.guess(offers.first, *ratelimit.code_allowances(request, "desk"))
    if room:
        allowances = joining_allowances(request, room)
        ratelimit.check(*allowances)
        with room.changing():
            pairing.ask(room, mark_device(request))
            ratelimit.spend(*allowances)
    return room
