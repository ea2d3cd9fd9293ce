"""Veda-Universe and Underwood against the easy bot, dealt from an assigned set."""

from collections.abc import Callable, Iterable
from typing import Any

from django.urls import reverse

from games.engine.chance import Chance
from games.solo.material import AssignedMaterial, AssignedPair
from games.tables import solo
from games.tables.host import hosts
from games.tables.models import Seat, Table
from games.tables.session import GameSession
from games.tables.setup import Deal, GameSetupForm
from games.tables.underwood.form import UnderwoodForm
from games.tables.underwood.sources import TodaysWords
from games.tables.veda.form import VedaForm
from quiz.bank.models import BankQuestion
from vedaclass.ui.colours import Colour

COLUMNS = 3
# About five turns each.
TARGET = 40


class TwinsForm(VedaForm):
    """Only twin cards, in one colour so that nothing but their meaning matches them."""

    pairs: list[AssignedPair]
    pairs_language: str

    def deal(self, seed: int) -> Deal:
        cards = {
            f"pair{at}": {
                "kind": "object",
                "group": "pairs",
                "position": at,
                "points": 0,
                "name": first.text,
                "picture": first.picture,
                "picture_description": first.description,
                "twin_name": second.text,
                "twin_picture": second.picture,
            }
            for at, (first, second) in enumerate(pair.sides for pair in self.pairs)
        }
        group = {"name": "", "colour": Colour.BLUE.value, "role": "none", "points": 1}
        deck: dict[str, Any] = {"groups": {"pairs": {**group, "position": 0}}, "cards": cards}
        deck |= {"sequences": {}, "title": "", "language": self.pairs_language, "back": ""}
        options: dict[str, str | int] = {"match": "exact", "cards": "objects", "columns": COLUMNS}
        deal = Chance(seed, "board").shuffled((*cards, *cards))
        return Deal(options, {}, self.pairs_language, deal, deck)


class AssignedWordsForm(UnderwoodForm):
    words = TodaysWords()

    @property
    def _today(self) -> TodaysWords:
        return self.words


def _memory(material: AssignedMaterial) -> Table | None:
    if not (pairs := material.memory()):
        return None
    form = solo.seat(material.pupil, hosts()["veda"], Seat.Player.EASY, TwinsForm)
    assert isinstance(form, TwinsForm)
    form.pairs, form.pairs_language = pairs, material.question_set.language
    return _open(form, material, (pair.question for pair in pairs))


def _underwood(material: AssignedMaterial) -> Table | None:
    language, words = material.words()
    if not words:
        return None
    host, choices = hosts()["underwood"], {"letters": language, "target": TARGET}
    form = solo.seat(material.pupil, host, Seat.Player.EASY, AssignedWordsForm, **choices)
    assert isinstance(form, AssignedWordsForm)
    form.words = TodaysWords({word: clue for word, (clue, _) in words.items()})
    return _open(form, material, (question for _, question in words.values()))


DEALERS: dict[str, Callable[[AssignedMaterial], Table | None]] = {
    "veda": _memory,
    "underwood": _underwood,
}


def table_for(material: AssignedMaterial, game: str) -> Table | None:
    """The assignment's unfinished game, or a new one in the last one's place. Needs `writing`."""
    tables = solo.tables_of(material.pupil, assigned=True).filter(game=game)
    begun = tables.filter(activity__over=False, content__again=_address(material, game)).first()
    if begun and not solo.is_held_back(GameSession(begun)):
        return begun
    if table := DEALERS[game](material):
        solo.give_up(tables.exclude(pk=table.pk))
    return table


def _open(form: GameSetupForm, material: AssignedMaterial, shown: Iterable[BankQuestion]) -> Table:
    marks: dict[str, Any] = {
        solo.WAY_BACK: reverse("practice:set", args=[material.assignment.pk]),
        solo.AGAIN: _address(material, form.host.name),
        solo.SHOWS: [(each.pk, each.plain().to_json()) for each in shown],
    }
    return form.open_table(**marks)


def _address(material: AssignedMaterial, game: str) -> str:
    return reverse("solo:table", args=[material.assignment.pk, game])
