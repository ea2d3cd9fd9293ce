"""The rules and the bot. No Django.

A turn is "0 pick TOWER FLOOR", and then from each seat in order "1 knew PERCENT": the share of it
that answered rightly. Instead of those, "0 drop" puts the window out, and the seat picks again.
The rules know how tall the towers are, and nothing of the questions.
"""

from dataclasses import dataclass, replace
from typing import Any

from games.engine.bots import Bot, Level, Sight
from games.engine.chance import Chance
from games.engine.events import Event
from games.engine.game import BadSetup, Outcome, Refused, Setup
from games.engine.moves import ParsedMove, Story, leaders, read_move, read_number
from games.engine.setups import check_setup, quoted, whole_number

MOST_TOWERS, MOST_FLOORS = 6, 5
FLOOR_POINTS = 100
EVERYBODY = 100
STANDARD_HEIGHTS = [4] * 5
# Percent of questions that a bot knows.
_KNOWS = {Level.RANDOM: 25, Level.EASY: 50, Level.HARD: 80}

# A tower and a floor, both from 0.
Window = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Opening:
    window: Window
    is_golden: bool
    # What each seat earned, for those that have answered.
    gains: tuple[int, ...] = ()

    @property
    def value(self) -> int:
        return value_of(self.window[1]) * (2 if self.is_golden else 1)

    @property
    def best(self) -> tuple[int, ...]:
        return leaders(self.gains) if any(self.gains) else ()


@dataclass(frozen=True, slots=True)
class TowersView:
    heights: tuple[int, ...]
    scores: tuple[int, ...]
    turn: int
    opened: Opening | None = None
    played: tuple[Opening, ...] = ()
    over: bool = False

    @property
    def shut(self) -> list[Window]:
        seen = {each.window for each in (*self.played, self.opened) if each}
        return [window for window in windows_of(self.heights) if window not in seen]

    @property
    def due(self) -> int | None:
        return None if self.over else len(self.opened.gains) if self.opened else self.turn


@dataclass(frozen=True, slots=True)
class TowersState:
    shown: TowersView
    golden: Window


def value_of(floor: int) -> int:
    return FLOOR_POINTS * (floor + 1)


def windows_of(heights: tuple[int, ...]) -> list[Window]:
    return [(tower, floor) for tower, height in enumerate(heights) for floor in range(height)]


def share_known(level: Level, chance: Chance) -> int:
    return EVERYBODY * chance.happens(_KNOWS[level])


class TowersBot:
    def choose(self, level: Level, sight: Sight[Any]) -> str:
        if sight.view.opened:
            return f"{sight.seat} knew {share_known(level, sight.chance)}"
        return sight.chance.pick(sight.moves)

    def shout(self, level: Level, sight: Sight[Any]) -> None:
        return None


class Towers:
    name = "towers"
    version = 1
    seats = range(2, 11)
    bot: Bot = TowersBot()

    def start(self, setup: Setup) -> TowersState:
        check_setup(setup, self.seats, {})
        if setup.deal is not None:
            raise BadSetup("the towers have no deal")
        given = STANDARD_HEIGHTS if setup.deck is None else setup.deck.get("heights")
        if not isinstance(given, list) or not 0 < len(given) <= MOST_TOWERS:
            raise BadSetup(f"heights must list 1 to {MOST_TOWERS} towers, not {quoted(given)}")
        heights = tuple(whole_number(each, "a height", range(1, MOST_FLOORS + 1)) for each in given)
        golden = Chance(setup.seed, "golden").pick(windows_of(heights))
        return TowersState(TowersView(heights, (0,) * setup.seats, setup.first), golden)

    def legal_moves(self, state: TowersState, seat: int) -> list[str]:
        view = state.shown
        if seat != view.due:
            return []
        if view.opened is None:
            return [f"{seat} pick {tower} {floor}" for tower, floor in view.shut]
        shares = [f"{seat} knew {share}" for share in range(EVERYBODY + 1)]
        return shares if view.opened.gains else [*shares, f"{seat} drop"]

    def apply(self, state: TowersState, move: str) -> tuple[TowersState, tuple[Event, ...]]:
        return Story(state).after(_make_move, move)

    def view(self, state: TowersState, seat: int | None) -> TowersView:
        return state.shown

    def outcome(self, state: TowersState) -> Outcome:
        view = state.shown
        winners = leaders(view.scores) if view.over else ()
        return Outcome(view.over, view.due, view.scores, ((),) * len(view.scores), winners)


def _make_move(story: Story[TowersState], text: str) -> None:
    view = story.state.shown
    move = read_move(text, len(view.scores))
    if isinstance(move, ParsedMove) and move.verb not in ("pick", "knew", "drop"):
        raise Refused("unreadable")
    if view.over:
        raise Refused("game_over")
    if isinstance(move, ParsedMove):
        view = _seat_moves(story, move)
    elif move == "skip":
        story.tell("skipped", view.turn)
        view = _pass_turn(story, _put_out(view))
    else:
        view = replace(view, opened=None, over=True)
    if view.over or not (view.opened or view.shut):
        view = replace(view, over=True)
        story.tell("game_over")
    story.state = replace(story.state, shown=view)


def _seat_moves(story: Story[TowersState], move: ParsedMove) -> TowersView:
    view, opened = story.state.shown, story.state.shown.opened
    if move.seat != view.due:
        raise Refused("not_your_turn")
    if (move.verb == "pick") != (opened is None):
        raise Refused("not_now")
    if opened is None:
        tower, floor = map(read_number, move.exactly(2))
        if (tower, floor) not in view.shut:
            raise Refused("no_such_window")
        story.tell("picked", move.seat, tower=tower, floor=floor)
        return replace(view, opened=Opening((tower, floor), (tower, floor) == story.state.golden))
    if move.verb == "drop":
        move.exactly(0)
        if opened.gains:
            raise Refused("not_now")
        story.tell("dropped")
        return _put_out(view)
    if (share := read_number(move.exactly(1)[0])) > EVERYBODY:
        raise Refused("unreadable")
    gain = opened.value * share // EVERYBODY
    story.tell("earned", move.seat, points=gain)
    opened = replace(opened, gains=(*opened.gains, gain))
    if len(opened.gains) < len(view.scores):
        return replace(view, opened=opened)
    scores = tuple(map(sum, zip(view.scores, opened.gains, strict=True)))
    view = replace(view, scores=scores, opened=None, played=(*view.played, opened))
    return _pass_turn(story, view)


def _put_out(view: TowersView) -> TowersView:
    """The open window, if any, is played for no points."""
    dark = (replace(view.opened, gains=()),) if view.opened else ()
    return replace(view, opened=None, played=view.played + dark)


def _pass_turn(story: Story[TowersState], view: TowersView) -> TowersView:
    turn = (view.turn + 1) % len(view.scores)
    story.tell("turn_passed", turn)
    return replace(view, turn=turn)


GAME = Towers()
