"""The address at which pupils' phones find this site."""

from dataclasses import dataclass

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils.safestring import SafeString, mark_safe

from vedaclass.system.addresses import own_addresses


@dataclass(frozen=True)
class Reach:
    # Such as "http://192.168.1.5:8000".
    origin: str
    on_laptop: bool = False
    # The laptop's addresses, the chosen one included. Empty when it is on no network.
    addresses: tuple[str, ...] = ()
    chosen: str = ""


def reach_of(request: HttpRequest) -> Reach:
    """A laptop offers its likeliest address, or the one of its own that the teacher chose."""
    if settings.PUBLIC_URL:
        return Reach(settings.PUBLIC_URL)
    host, port = split_domain_port(request.get_host())
    own = tuple(own_addresses())
    wishes = (request.GET.get("address"), request.COOKIES.get("address"), host, *own)
    chosen = next((address for address in wishes if address and address in own), host)
    return Reach(f"http://{chosen}:{port}".removesuffix(":"), True, own, chosen)


def remember_address(response: HttpResponse, address: str) -> HttpResponse:
    if address in own_addresses():
        response.set_cookie("address", address, 365 * 24 * 3600, httponly=True, samesite="Lax")
    return response


def qr_code(link: str) -> SafeString:
    code = segno.make(link, error="m", micro=False)
    return mark_safe(code.svg_inline(omitsize=True, svgclass="qr", light="#fff", border=3))
