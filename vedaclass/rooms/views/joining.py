"""A pupil's way in: the code, then a name."""

from functools import lru_cache

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from vedaclass.rooms import members
from vedaclass.rooms.access import device_of, keep_device, mark_device, member_of
from vedaclass.rooms.codes import joining_allowances, room_by_code, room_by_key, room_key
from vedaclass.rooms.lobby import screens_showing
from vedaclass.rooms.members import Refusal, name_key
from vedaclass.rooms.models import Member, Room
from vedaclass.rooms.naming import read_own_name
from vedaclass.rooms.signals import roster_changing
from vedaclass.school import ratelimit
from vedaclass.school.access import sign_out, signed_in_pupil
from vedaclass.school.models import LONGEST_NAME, Pupil, SchoolClass
from vedaclass.ui.params import number_in


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def code(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _code_page(request)
    try:
        room = room_by_code(request, request.POST.get("code", ""))
    except ratelimit.MustWait as wait:
        return _code_page(request, wait.message, 429)
    if room is None:
        return _code_page(request, _("No room has this code. Check it against the board."))
    return redirect("rooms:names", room_key(room))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def names(request: HttpRequest, key: str) -> HttpResponse:
    room = room_by_key(key)
    if room is None:
        return _code_page(request, _("That link is old. Type the code that is on the board."), 404)
    if request.POST.get("sign_out") and signed_in_pupil(request):
        sign_out(request)
    if request.POST.get("sign_out"):
        return redirect("rooms:names", key)
    member, pupil = member_of(request, room), signed_in_pupil(request)
    if member and not (pupil and _is_yet_to_prove(room, member, pupil)):
        return redirect("rooms:screen", room.pk, "hand")
    error, status = "", 200
    if request.method == "POST":
        try:
            _join(request, room, pupil)
        except Refusal as refusal:
            error = str(refusal)
        except ratelimit.MustWait as wait:
            error, status = wait.message, 429
        else:
            return keep_device(request, redirect("rooms:screen", room.pk, "hand"))
    context = {"room": room, "pupil": pupil, "error": error, "longest": LONGEST_NAME}
    context["listed"] = "" if pupil else _listed(room)
    # The cookie comes before the tap, so that both halves of a double tap are one device's.
    return keep_device(request, render(request, "rooms/names.html", context, status=status))


@require_POST
def leave(request: HttpRequest, pk: int) -> HttpResponse:
    """After a tap on the wrong name. Not during play, when it would be a way into another team."""
    room = get_object_or_404(Room, pk=pk, solo=False)
    with room.changing():
        member = member_of(request, room)
        if member is None or (member.admitted and room.activity_id):
            raise Http404
        roster_changing.send(Room, room=room)
        members.leave(room, member)
    return HttpResponse(headers={"HX-Redirect": redirect("rooms:names", room_key(room)).url})


def _code_page(request: HttpRequest, error: str = "", status: int = 200) -> HttpResponse:
    joined = Member.objects.with_phones().filter(device=device_of(request), room__solo=False)
    context = {"error": error, "member": joined.order_by("room__used_at").last()}
    return render(request, "rooms/code.html", context, status=status)


def _is_yet_to_prove(room: Room, member: Member, pupil: Pupil) -> bool:
    """This phone took its place before this pupil signed in on it."""
    is_hers = member.signed_in and member.pupil_id == pupil.pk
    return not is_hers and members.may_join_as(room, pupil)


def _listed(room: Room) -> SafeString:
    """Buttons for the class list, and for the other children who have a place but no phone."""
    taken = set(room.members.with_phones().values_list("pupil", flat=True))
    pupils, guests = (each.values_list("pk", "name") for each in _on_the_list(room))
    listed = [(name, f"p{pk}", pk in taken) for pk, name in pupils]
    listed += [(name, f"m{pk}", False) for pk, name in guests]
    listed.sort(key=lambda each: name_key(each[0]))
    language = get_language()
    return SafeString("".join(_button(*each, language) for each in listed))


def _on_the_list(room: Room) -> tuple[QuerySet[Pupil], QuerySet[Member]]:
    pupils = Pupil.objects.filter(school_class=room.school_class_id or 0)
    return pupils, room.members.admitted().filter(pupil=None, device="")


@lru_cache(maxsize=4096)
def _button(name: str, key: str, taken: bool, language: str) -> str:
    return render_to_string("rooms/listed_name.html", {"label": name, "key": key, "taken": taken})


def _chosen_name(request: HttpRequest, room: Room) -> tuple[str, Pupil | None]:
    if not (key := request.POST.get("pick")):
        return read_own_name(request.POST.get("name", "")), None
    (pupils, guests), pk = _on_the_list(room), number_in(key[1:])
    if key[0] == "p" and (pupil := pupils.filter(pk=pk).first()):
        return pupil.name, pupil
    if key[0] == "m" and (guest := guests.filter(pk=pk).first()):
        return guest.name, None
    raise Refusal(_("That name is no longer on the list. Choose again."))


def _join(request: HttpRequest, room: Room, signed_in: Pupil | None) -> None:
    allowances = joining_allowances(request, room)
    ratelimit.check(*allowances)
    name, picked = ("", None) if signed_in else _chosen_name(request, room)
    changes_place = member_of(request, room) is not None
    device = mark_device(request)
    with room.changing() as concerned:
        roster_changing.send(Room, room=room)
        if signed_in:
            member = members.join_signed_in(room, device, signed_in)
        else:
            member = members.join(room, device, name, picked)
        room.invites_phones = True
        SchoolClass.objects.filter(pk=room.school_class_id or 0).update(uses_phones=True)
        if not changes_place:
            concerned |= screens_showing(room, member)
        ratelimit.spend(*allowances)
