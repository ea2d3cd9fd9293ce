"""The parts of a moment's screens that several audiences share, in one language."""

from collections.abc import Hashable
from functools import cached_property
from math import ceil

from django.utils.safestring import SafeString, mark_safe

from games.tables.scenes import tag_of
from games.tables.veda import guide
from games.tables.veda.cards import hand_html
from games.tables.veda.field import field_html
from games.tables.veda.news import news_of, sound_of
from games.tables.veda.phase import Phase, VedaStatus
from games.tables.veda.showing import Shown, open_to_all, through_telescope
from vedaclass.ui.keeping import kept, kept_url

_TAPS = {
    "pick_url": "tables:veda:pick",
    "aim_url": "tables:veda:aim",
    "go_on_url": "tables:veda:go_on",
    "move_url": "tables:move",
}


class Parts:
    def __init__(self, moment: VedaStatus, language: str) -> None:
        self.moment, self.language = moment, language
        view, actor, table = moment.view, moment.actor, moment.sitting.table
        playable = guide.playable(moment)
        self.playable = tuple(playable) if moment.phase is Phase.STEP else ()
        # The values and the gaps that screen.html and actions.html both take.
        self.values: dict[str, Hashable] = {
            "phase": moment.phase.value,
            "language": table.language,
            "young": moment.young,
            "power": next((each for each in playable if each.name == moment.aiming), None),
        }
        self.taps = {gap: kept_url(name, table.pk) for gap, name in _TAPS.items()}
        self.taps["seen"] = str(table.revision)
        # Those of screen.html alone.
        self.table_values: dict[str, Hashable] = {
            "solo": table.room.solo,
            "exact": view.exact,
            "seats": len(view.seats),
            "grid": f"columns-{view.columns} rows-{ceil(len(view.cells) / view.columns)}",
            "by_bot": bool(actor.bot),
            "on_phone": actor.place == "phone",
            "telescope": guide.telescope(moment),
        }
        news = news_of(moment)
        self.gaps = {
            "head": table.head,
            "colour": actor.colour,
            "team": actor.name,
            "speaker": actor.speaker.name if actor.speaker and not table.room.solo else "",
            "sentence": guide.sentence(moment),
            "sound": sound_of(moment),
            **self.taps,
            "team_tag": tag_of(actor),
            "news": kept("veda/news.html", news=news, young=moment.young) if news else "",
        }

    def doing(self, **seen_by: Hashable) -> SafeString:
        """The buttons of whoever acts."""
        choices, coordinates = tuple(guide.choices(self.moment)), self.moment.coordinates
        values = {"playable": self.playable, "choices": choices, "coordinates": coordinates}
        return kept("veda/actions.html", self.taps, **self.values, **values, **seen_by)

    @cached_property
    def open_cards(self) -> dict[str, str]:
        return self._in_view(open_to_all(self.moment))

    @cached_property
    def secret_cards(self) -> dict[str, str]:
        """Only for a screen that `sees_telescope`."""
        return self._in_view(through_telescope(self.moment))

    @cached_property
    def teams(self) -> SafeString:
        return self._teams(with_hands=False)

    @cached_property
    def teams_with_hands(self) -> SafeString:
        return self._teams(with_hands=True)

    def hand(self, seat: int) -> SafeString:
        """Drawn again only when it has changed."""
        moment, key = self.moment, ("hand", seat, self.language)
        seats, drawn = moment.view.seats, moment.sitting.position.drawn
        last: tuple[Hashable, SafeString] = drawn.get(key, ((), SafeString()))
        if last[0] != (hand := seats[seat].hand):
            last = drawn[key] = hand, hand_html(moment.deck, hand, len(seats))
        return last[1]

    def _in_view(self, cards: list[Shown]) -> dict[str, str]:
        language = self.moment.sitting.table.language
        large = (
            kept(
                "veda/large_card.html",
                {"at": card.at, "text": card.text},
                face=card.face,
                language=language,
            )
            for card in cards
        )
        return {
            "field": field_html(self.moment, cards),
            "spotlight": mark_safe(" ".join(large)),
            "in_spotlight": str(len(cards)),
        }

    def _teams(self, *, with_hands: bool) -> SafeString:
        moment, rows = self.moment, []
        for team, seat in zip(moment.sitting.players, moment.view.seats, strict=True):
            hand = self.hand(seat.number) if with_hands else ""
            row = kept(
                "veda/team.html",
                {"score": str(seat.score), "hand": hand},
                name=team.name,
                colour=team.colour,
                frozen=seat.frozen,
                is_due=team is moment.actor,
                with_hand=with_hands,
            )
            rows.append(row)
        return mark_safe(" ".join(rows))
