"""A game record: a set-up and its moves, to and from JSON, and played through."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from games.engine.game import BadSetup, Game, Refused, Setup
from games.engine.setups import keyed, one_of, quoted, whole_number

State = TypeVar("State")

LARGEST_FILE = 5_000_000
LONGEST_NUMBER = 100


class NoRecord(Exception):
    """The file is not a game record. The message is one line."""


class RefusedAt(Exception):
    """The rules forbid a record's move; `number` counts from 0."""

    def __init__(self, number: int, refusal: Refused) -> None:
        super().__init__(number, refusal.code)
        self.number = number
        self.refusal = refusal


@dataclass(frozen=True, slots=True)
class Record:
    setup: Setup
    moves: tuple[str, ...] = ()
    rules_version: int = 1


def write_record(record: Record) -> str:
    setup = record.setup
    keys = {
        "game": setup.game,
        "rules_version": record.rules_version,
        "seats": setup.seats,
        "first": setup.first,
        "options": dict(setup.options),
        "seed": setup.seed,
        "deal": setup.deal,
        "moves": record.moves,
        "deck": setup.deck,
    }
    lines = (
        f' "{key}": {json.dumps(value, ensure_ascii=False)}'
        for key, value in keys.items()
        if value is not None
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read_record(file: bytes, games: Mapping[str, Game[Any, Any]]) -> Record:
    """A record whose game can start. Raises NoRecord."""
    try:
        keys = keyed(_parse(file), "a record")
        game = games[one_of(keys.get("game"), "game", list(games))]
        version = keys.get("rules_version", game.version)
        record = Record(
            _setup(game, keys),
            _texts(keys.get("moves", []), "moves"),
            whole_number(version, "rules_version", range(1, game.version + 1)),
        )
        game.start(record.setup)
    except BadSetup as fault:
        raise NoRecord(str(fault)) from None
    return record


def replay(game: Game[State, Any], record: Record) -> State:
    """The state after the last move. Raises RefusedAt."""
    state = game.start(record.setup)
    for number, move in enumerate(record.moves):
        try:
            state, _ = game.apply(state, move)
        except Refused as refusal:
            raise RefusedAt(number, refusal) from None
    return state


def _parse(file: bytes) -> object:
    if len(file) > LARGEST_FILE:
        raise NoRecord(f"the file is larger than {LARGEST_FILE // 1_000_000} MB")
    try:
        # json tells UTF-8, -16 and -32 apart by itself, with or without a byte-order mark.
        text = file.decode(json.detect_encoding(file))
    except UnicodeDecodeError as fault:
        raise NoRecord(f"not JSON at byte {fault.start + 1}: save the file as UTF-8") from None
    if not text.strip():
        raise NoRecord("the file is empty")
    try:
        return json.loads(text, parse_int=_integer)
    except json.JSONDecodeError as fault:
        place = f"line {fault.lineno}, column {fault.colno}"
        raise NoRecord(f"not JSON at {place}: {fault.msg}") from None
    except RecursionError:
        raise NoRecord("the JSON is nested too deeply") from None


def _integer(digits: str) -> int:
    if len(digits) > LONGEST_NUMBER:
        raise NoRecord(f"a number has more than {LONGEST_NUMBER} digits")
    return int(digits)


def _setup(game: Game[Any, Any], keys: Mapping[str, Any]) -> Setup:
    seats = whole_number(keys.get("seats"), "seats", game.seats)
    seed, deal, deck = keys.get("seed", 0), keys.get("deal"), keys.get("deck")
    if type(seed) is not int:
        raise BadSetup(f"seed must be a whole number, not {quoted(seed)}")
    return Setup(
        game=game.name,
        seats=seats,
        first=keys.get("first", 0),
        options=keyed(keys.get("options", {}), "options"),
        deal=None if deal is None else _texts(deal, "deal"),
        seed=seed,
        deck=None if deck is None else keyed(deck, "deck"),
    )


def _texts(value: object, what: str) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise BadSetup(f"{what} must be a list, not {quoted(value)}")
    for place, text in enumerate(value):
        if not isinstance(text, str):
            raise BadSetup(f"{what}[{place}] must be text in quotes, not {quoted(text)}")
    return tuple(value)
