"""The album on practice's pages: a tile at home, and a new card at a round's end."""

from typing import Any

from games.album.cards import AlbumPages
from games.album.earning import earned_by
from games.album.models import Album
from quiz.practice.models import Assignment
from quiz.practice.progress import known_count
from quiz.practice.slots import Slot, register
from vedaclass.school.models import Pupil


def at_home(pupil: Pupil) -> dict[str, Any]:
    """A card that was earned in a lesson waits to be opened in the album."""
    album = Album.of(pupil)
    album.learnt, held = album.learnt_with(known_count(pupil)), album.cards
    waits = bool(album.learnt) and earned_by(album.learnt).cards > held
    if waits:
        album = Album.of(pupil)
    pages = AlbumPages(album)
    return {"pages": pages, "waits": waits and pages.gold < pages.size}


def after_a_round(pupil: Pupil, assignment: Assignment | None, gained: int) -> dict[str, Any]:
    album, before = Album.top_up(pupil, after_a_round=True)
    # So that a reload still shows the round's own cards.
    before = min(before, earned_by(max(0, album.learnt - gained)).cards)
    return {"pages": AlbumPages(album, before)}


register(Slot.HOME, "album/tile.html", at_home)
register(Slot.ROUND_END, "album/round_end.html", after_a_round)
