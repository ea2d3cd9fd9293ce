"""The field's cells as HTML. A template takes several times as long over 81 of them."""

from collections.abc import Sequence
from functools import lru_cache

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from games.rules.veda.events import VedaEvent
from games.tables.players import TablePlayer
from games.tables.veda.cards import card_html
from games.tables.veda.coordinates import Coordinates
from games.tables.veda.phase import NoteKey, Phase, VedaStatus
from games.tables.veda.showing import Shown

_CHOOSING = (Phase.AIMING, Phase.DIRECTION, Phase.LOOKING)


def field_html(moment: VedaStatus, cards: Sequence[Shown]) -> SafeString:
    view, targets = moment.view, moment.targets()
    shown = {card.cell: card for card in cards}
    chosen = {moment.notes.get(NoteKey.LIGHT_FROM)}
    chosen |= {event.details["cell"] for event in moment.looks(VedaEvent.AIMED)}
    dims, drawn = moment.phase in _CHOOSING, []
    insides = _insides(moment.coordinates, len(view.cells), _("empty"))
    for cell, (value, back, gap) in zip(view.cells, insides, strict=True):
        number, kinds, inside = cell.number, "", back
        if number in shown:
            card = shown[number]
            kinds = " won" if card.taken_by else " up"
            inside = f"{card_html(card.face)}<small>{card.at}</small>"
        elif not cell.filled:
            kinds, inside = " gap", gap
        if number in chosen:
            kinds += " chosen"
        elif dims:
            kinds += " lit" if number in targets else " dim"
        if cell.mark is not None:
            inside += _mark_html(moment.sitting.players[cell.mark])
        off = "" if cell.filled or number in targets else " disabled"
        drawn.append(f'<button class="cell{kinds}" {value}{off}>{inside}</button>')
    return mark_safe("".join(drawn))


@lru_cache(maxsize=32)
def _insides(coordinates: Coordinates, cells: int, empty: str) -> list[tuple[str, str, str]]:
    """For each cell: what a tap on it sends, its card's back, and the gap that the card leaves."""
    found = []
    for number in range(cells):
        name, (row, column) = coordinates.name_of(number), divmod(number, coordinates.columns)
        back = f'<b class="x{column} y{row}">{name}</b>'
        gap = f'<small>{name}<span class="unseen">, {escape(empty)}</span></small>'
        found.append((f'name="cell" value="{number}"', back, gap))
    return found


def _mark_html(owner: TablePlayer) -> str:
    return format_html(
        '<u class="hole colour-{}"><i class="shape"></i><span class="unseen">{}</span></u>',
        owner.colour,
        _("black hole: %(team)s") % {"team": owner.name},
    )
