"""The `replay` and `simulate` commands. They need no Django and touch no stored data."""

import json
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from games.engine import records
from games.engine.bots import Level, Wordbook
from games.engine.chance import Chance
from games.engine.game import BadSetup, Refused, Setup
from games.engine.simulation import play_out
from games.rules import GAMES
from games.rules.underwood.cards import LISTED
from games.rules.underwood.dealer import LONGEST_LISTED, MOST_LISTED, picked
from games.rules.underwood.game import Underwood
from games.rules.underwood.share import listed_turns
from games.wordfiles.parser import MOST_WORDS, TooManyWords, as_played, read_words
from vedaclass.files import MOST_BYTES, UnreadableFile
from vedaclass.language.wordlists import childrens_words, starter_topics

MOST_GAMES = 1_000_000


def replay(argv: list[str]) -> int:
    parser = ArgumentParser(prog="vedaclass replay", description="Play game records through.")
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record, in JSON")
    worst = 0
    for name in parser.parse_args(argv).files:
        code, report = _replay_file(name)
        _print(report)
        worst = max(worst, code)
    return worst


def _replay_file(name: str) -> tuple[int, dict[str, Any]]:
    try:
        with Path(name).open("rb") as file:
            record = records.read_record(file.read(records.LARGEST_FILE + 1), GAMES)
        game = GAMES[record.setup.game]
        return 0, asdict(game.outcome(records.replay(game, record)))
    except OSError as fault:
        return 2, {"error": f"{name} cannot be read: {fault.strerror}"}
    except records.NoRecord as fault:
        return 2, {"error": f"{name} is not a game record: {fault}"}
    except records.RefusedAt as stop:
        return 1, {"refused": stop.number, "reason": _reason(stop.refusal)}


def _reason(refusal: Refused) -> str:
    details = ", ".join(f"{key} {value}" for key, value in refusal.details.items())
    return (f"{refusal.code}: {details}" if details else refusal.code).replace("_", " ")


def simulate(argv: list[str]) -> int:
    parser = ArgumentParser(prog="vedaclass simulate", description="Let bots play whole games.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=_count, default=100, metavar="N", help="default: 100")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    levels = f"one for each seat: {', '.join(Level)} (default: hard,easy)"
    parser.add_argument(
        "--players", type=_levels, default="hard,easy", metavar="LEVEL,LEVEL...", help=levels
    )
    option = "one of the game's options, such as match=exact; may be repeated"
    parser.add_argument(
        "--option", type=_option, action="append", metavar="NAME=VALUE", help=option
    )
    parser.add_argument("--words", type=Path, metavar="FILE", help="a word list, for underwood")
    asked = parser.parse_args(argv)
    setup = Setup(asked.game, len(asked.players), options=dict(asked.option or ()), seed=asked.seed)
    try:
        if asked.words:
            setup = _with_words(setup, asked.words)
        GAMES[setup.game].start(setup)
    except BadSetup as fault:
        _warn(str(fault))
        return 2
    _print(_tournament(setup, asked.players, asked.games))
    return 0


def _with_words(setup: Setup, path: Path) -> Setup:
    """Dealt for the file's words, in their language. Those left out are named. Raises BadSetup."""
    if setup.game != Underwood.name:
        raise BadSetup(f"--words is only for {Underwood.name}")
    GAMES[setup.game].start(setup)
    try:
        with path.open("rb") as file:
            reading = read_words(file.read(MOST_BYTES + 1), str(setup.options.get("letters", "")))
    except OSError as fault:
        raise BadSetup(f"{path} cannot be read: {fault.strerror}") from None
    except UnreadableFile as fault:
        raise BadSetup(f"{path} cannot be read: {str(fault).replace('_', ' ')}") from None
    except TooManyWords:
        raise BadSetup(f"{path} has more than {MOST_WORDS} words") from None
    for entry, why in reading.skipped:
        _warn(f"left out line {entry.line}, {entry.text[:60]}: {why.replace('_', ' ')}")
    words = []
    for word in reading.words:
        if len(played := as_played(word)) > LONGEST_LISTED:
            _warn(f"left out {word}: more than {LONGEST_LISTED} letters")
        else:
            words.append(played)
    if not words:
        raise BadSetup(f"{path} has no word that can be laid")
    if len(words) > MOST_LISTED:
        _warn(f"playing {MOST_LISTED} of the {len(words)} words, picked by the seed")
    options = {**setup.options, "letters": reading.language}
    return replace(setup, options=options, deck={"words": picked(words, setup.seed)})


def _warn(message: str) -> None:
    encoding = getattr(sys.stderr, "encoding", None) or "ascii"
    message = message.encode(encoding, "backslashreplace").decode(encoding)
    print(f"vedaclass simulate: {message}", file=sys.stderr)


def _tournament(setup: Setup, levels: Sequence[Level], games: int) -> dict[str, Any]:
    """The seats take turns to start. A tie is a win for each who shares it."""
    language = str(setup.options.get("letters", "ru"))
    listed = frozenset(setup.deck["words"] if setup.deck else ())
    wordbook = Wordbook(childrens_words(language), {**starter_topics(language), LISTED: listed})
    turns: Counter[bool] = Counter()
    seeds, began = Chance(setup.seed, "games"), time.perf_counter()
    wins, moves, ties, cut_short = [0] * setup.seats, 0, 0, 0
    for number in range(games):
        this = replace(setup, first=number % setup.seats, seed=seeds.below(2**64))
        played = play_out(GAMES[setup.game], this, levels, wordbook)
        moves += len(played.record.moves)
        turns.update(listed_turns(played.record) if listed else ())
        ties += len(played.outcome.winners) > 1
        cut_short += played.cut_short
        for seat in played.outcome.winners:
            wins[seat] += 1
    seconds = round(time.perf_counter() - began, 3)
    return {
        "games": games,
        "moves": moves,
        "seconds": seconds,
        "wins": wins,
        "ties": ties,
        "cut_short": cut_short,
        **({"listed_word_share": round(turns[True] / turns.total(), 4)} if listed else {}),
    }


def _count(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) <= MOST_GAMES:
        raise ArgumentTypeError(f"must be a whole number from 1 to {MOST_GAMES}")
    return int(text)


def _levels(text: str) -> list[Level]:
    try:
        return [Level(name.strip()) for name in text.split(",")]
    except ValueError:
        raise ArgumentTypeError(f"each level is one of {', '.join(Level)}") from None


def _option(text: str) -> tuple[str, str | int]:
    name, _, value = text.partition("=")
    return name, int(value) if value.isdecimal() else value


def _print(report: dict[str, Any]) -> None:
    """One line of JSON: Cyrillic as it is on a UTF-8 console, and escaped on any other."""
    line = json.dumps(report, ensure_ascii=False)
    unicode = (getattr(sys.stdout, "encoding", None) or "").lower() in ("utf-8", "utf8")
    print(line if unicode and line.isprintable() else json.dumps(report))
