from dataclasses import dataclass
from functools import lru_cache

from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString

from vedaclass.rooms.codes import room_key
from vedaclass.rooms.models import Room, spaced
from vedaclass.school.reach import Reach, qr_code, reach_of

# An open lobby asks again every few seconds, in case the laptop's address has changed.
_qr_code = lru_cache(maxsize=256)(qr_code)


@dataclass(frozen=True)
class Invitation:
    """A way in for a phone: a link to scan, or a short address and a code to type."""

    reach: Reach
    path: str
    typed_path: str
    code: str

    @property
    def link(self) -> str:
        return self.reach.origin + self.path

    @property
    def qr(self) -> SafeString:
        return _qr_code(self.link)

    @property
    def address(self) -> str:
        return self.reach.origin.partition("://")[2] + self.typed_path.removesuffix("/")

    @property
    def unreachable(self) -> bool:
        return self.reach.on_laptop and not self.reach.addresses


def for_pupils(request: HttpRequest, room: Room) -> Invitation:
    room.reopen()
    path = reverse("rooms:names", args=[room_key(room)])
    return Invitation(reach_of(request), path, reverse("rooms:join"), room.spaced_code)


def for_desk(request: HttpRequest, room: Room) -> Invitation:
    path = reverse("rooms:desk_code")
    link = f"{path}?code={room.desk_code}"
    return Invitation(reach_of(request), link, path, spaced(room.desk_code))
