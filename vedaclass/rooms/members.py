"""Children come into a room and leave it. Call these while the room is `changing`."""

from functools import lru_cache

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from vedaclass.rooms import line_ups, phones
from vedaclass.rooms.models import Member, Room, unused_name
from vedaclass.school.models import LONGEST_NAME, Pupil
from vedaclass.school.names import same

MOST_MEMBERS = 400
MOST_WAITING = 100

# Every join compares and sorts the same names again.
name_key = lru_cache(maxsize=4096)(same)


class Refusal(Exception):
    """Its text is for the screen."""


def pupils_of(room: Room) -> list[Pupil]:
    return list(Pupil.objects.filter(school_class=room.school_class_id or 0))


def namesake(room: Room, name: str, *, removed: bool = False) -> Member | None:
    places = Member.objects.admitted().filter(room=room, removed=removed)
    named = (pk for pk, its in places.values_list("pk", "name") if name_key(its) == name_key(name))
    return places.get(pk=pk) if (pk := next(named, None)) else None


def may_join_as(room: Room, pupil: Pupil) -> bool:
    """Whether this pupil's sign-in says who she is in this room."""
    if room.school_class_id is None:
        return pupil.school_class.teacher_id == room.teacher_id
    return pupil.school_class_id == room.school_class_id


def join(room: Room, device: str, name: str, pupil: Pupil | None = None) -> Member:
    """A free name from the list gets in at once, unless hands are hidden. Any other waits."""
    if already := room.members.filter(device=device).first():
        return already
    _must_be_open(room)
    pupil = pupil or _pupil_named(room, name)
    place = room.members.filter(pupil=pupil).first() if pupil else namesake(room, name)
    is_free = not place.device if place else pupil is not None
    if is_free and not room.holds_secrets():
        return _seat(room, place or _enrol(room, name, pupil), device)
    if room.members.filter(admitted=False).count() >= MOST_WAITING:
        raise Refusal(_("Too many are waiting for the teacher. Try again in a minute."))
    _must_have_space(room)
    return room.members.create(name=place.name if place else name, device=device, admitted=False)


def join_signed_in(room: Room, device: str, pupil: Pupil) -> Member:
    """She needs nobody's leave, even if another phone has her place."""
    if not may_join_as(room, pupil):
        return join(room, device, f"{pupil.name} ({pupil.school_class.name})"[:LONGEST_NAME])
    held = room.members.filter(device=device).first()
    if not (held and held.admitted):
        _must_be_open(room)
    if held and held.pupil_id != pupil.pk:
        leave(room, held)
    place = room.members.filter(pupil=pupil).first() or _enrol(room, pupil.name, pupil)
    return _seat(room, place, device, signed_in=True)


def admit(room: Room, asking: Member) -> None:
    """Into the place of that name if no phone has it, or else as a child of its own."""
    place, pupil = namesake(room, asking.name), _pupil_named(room, asking.name)
    if pupil and room.members.filter(pupil=pupil).exists():
        pupil = None
    if place is None and (place := _revive(room, asking.name, pupil)):
        line_ups.find_teams(room)
    if place and not place.device:
        asking.delete()
        _seat(room, place, asking.device, signed_in=asking.signed_in)
        return
    asking.name, asking.pupil, asking.admitted = _unused(room, asking.name), pupil, True
    _seat(room, asking, asking.device)


def hand_over(room: Room, asking: Member) -> None:
    """The phone that asks takes its namesake's place, with its team and points."""
    if place := namesake(room, asking.name):
        asking.delete()
        _seat(room, place, asking.device, signed_in=asking.signed_in)
    else:
        admit(room, asking)


def add(room: Room, name: str) -> None:
    """A child with no phone."""
    _must_be_unused(room, name)
    pupil = _pupil_named(room, name)
    _enrol(room, name, None if pupil and room.members.filter(pupil=pupil).exists() else pupil)
    line_ups.find_teams(room)


def add_class_list(room: Room) -> None:
    """Also those whom a split left out, but not the absent."""
    known = Member.objects.filter(Q(removed=False) | Q(absent=True), room=room)
    _enrol_all(room, known)


def add_new_pupils(room: Room) -> None:
    """Gives a place to each pupil of the room's class who has never had one here."""
    if room.school_class_id and not room.solo:
        _enrol_all(room, Member.objects.filter(room=room))


def _enrol_all(room: Room, known: QuerySet[Member]) -> None:
    pupils = Pupil.objects.filter(school_class=room.school_class_id or 0)
    if not (new := list(pupils.exclude(pk__in=known.exclude(pupil=None).values("pupil")))):
        return
    places = list(Member.objects.admitted().filter(room=room))
    names, placed = {name_key(each.name) for each in places}, {each.pupil_id for each in places}
    plain, others = [], []
    for pupil in new[: max(0, MOST_MEMBERS - room.members.count())]:
        if name_key(pupil.name) in names or pupil.pk in placed:
            others.append(pupil)
        else:
            plain.append(Member(room=room, name=pupil.name, pupil=pupil))
            names.add(name_key(pupil.name))
    Member.objects.bulk_create(plain)
    for pupil in others:
        _enrol(room, pupil.name, pupil)
    room.loaded = None


def rename(room: Room, member: Member, name: str) -> None:
    if same(name) != same(member.name):
        _must_be_unused(room, name)
    member.name = name
    member.save()


def move(room: Room, member: Member, team_id: int) -> None:
    """A hand once seen cannot be unseen, so while hands are hidden the phone waits to be let in."""
    if member.team_id != team_id and member.device and room.shows_secrets():
        room.members.create(
            name=member.name, device=member.device, signed_in=member.signed_in, admitted=False
        )
        phones.put_down(room, member)
    member.team_id = team_id
    member.save()


def leave(room: Room, member: Member) -> None:
    """The phone gives up a name that is not its child's."""
    if member.admitted and (member.pupil_id or member.team_id):
        phones.put_down(room, member)
    else:
        remove(room, member)


def remove(room: Room, member: Member) -> None:
    """The place keeps its team and points, in case the child comes back."""
    if member.admitted:
        member.removed, member.absent = True, member.pupil_id is not None
        phones.put_down(room, member)
    else:
        member.delete()


def bring_back(room: Room, member: Member) -> None:
    """Undoes removing a child or freeing a place. The phone returns, unless it has another."""
    if member.removed:
        _restore(room, member)
    elsewhere = room.members.filter(device=member.former_device)
    if member.former_device and not member.device and not elsewhere.filter(admitted=True).exists():
        elsewhere.delete()
        phones.give(room, member, member.former_device, signed_in=member.former_signed_in)
    line_ups.find_teams(room)


def _seat(room: Room, place: Member, device: str, *, signed_in: bool = False) -> Member:
    phones.give(room, place, device, signed_in=signed_in)
    if place.team_id is None:
        line_ups.find_teams(room)
        place.refresh_from_db(fields=["team"])
    return place


def _enrol(room: Room, name: str, pupil: Pupil | None) -> Member:
    if earlier := _revive(room, name, pupil):
        return earlier
    # A child who typed a name may since have been added to the class list.
    if pupil and (guest := namesake(room, pupil.name)) and guest.pupil_id is None:
        guest.pupil = pupil
        guest.save()
        return guest
    _must_have_space(room)
    return room.members.create(name=_unused(room, pupil.name if pupil else name), pupil=pupil)


def _revive(room: Room, name: str, pupil: Pupil | None) -> Member | None:
    """The place from which this child was removed."""
    own = Member.objects.filter(room=room, removed=True, pupil=pupil).first() if pupil else None
    place = own or namesake(room, name, removed=True)
    if place is None or (pupil and place.pupil_id not in (None, pupil.pk)):
        return None
    place.pupil_id = pupil.pk if pupil else place.pupil_id
    _restore(room, place)
    return place


def _restore(room: Room, member: Member) -> None:
    _must_have_space(room)
    member.name, member.removed, member.absent = _unused(room, member.name), False, False
    if not room.teams.filter(pk=member.team_id or 0).exists():
        member.team = None
    member.save()


def _pupil_named(room: Room, name: str) -> Pupil | None:
    """Of namesakes, one who is not in the room yet."""
    named = [each for each in pupils_of(room) if name_key(each.name) == name_key(name)]
    return min(named, key=lambda each: room.members.filter(pupil=each).exists(), default=None)


def _unused(room: Room, name: str) -> str:
    if not namesake(room, name):
        return name
    return unused_name(name, [each.name for each in room.members.admitted()], LONGEST_NAME)


def _must_be_open(room: Room) -> None:
    if room.locked:
        raise Refusal(_("The teacher has locked this room. Ask to be let in."))


def _must_be_unused(room: Room, name: str) -> None:
    if namesake(room, name):
        raise Refusal(_("“%(name)s” is here already. Add a surname’s letter.") % {"name": name})


def _must_have_space(room: Room) -> None:
    if room.members.count() >= MOST_MEMBERS:
        raise Refusal(_("This room is full: it holds %(most)s.") % {"most": MOST_MEMBERS})
