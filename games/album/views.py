from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.album.cards import AlbumPages
from games.album.models import Album
from vedaclass.school.access import signed_in_pupil


@require_safe
@never_cache
def album(request: HttpRequest) -> HttpResponse:
    if (pupil := signed_in_pupil(request)) is None:
        return redirect("practice:home")
    return render(request, "album/album.html", {"pages": AlbumPages(*Album.top_up(pupil))})


@require_safe
@never_cache
def card(request: HttpRequest, key: str) -> HttpResponse:
    if (pupil := signed_in_pupil(request)) is None:
        return redirect("practice:home")
    owned = [each for each in AlbumPages(Album.of(pupil)).cards.values() if each.owned]
    for at, each in enumerate(owned):
        if each.key == key:
            around = {"before": owned[at - 1], "after": owned[(at + 1) % len(owned)]}
            return render(request, "album/card.html", {"card": each, **around})
    return redirect("album:album")
