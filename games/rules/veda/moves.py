"""A turn: which move is due, and what follows by itself until the next one is."""

from dataclasses import replace

from games.engine.game import Refused
from games.engine.moves import ParsedMove, leaders, read_move
from games.rules.veda.events import VedaEvent
from games.rules.veda.opening import answer, open_card
from games.rules.veda.playing import freeze, give, look, play_card
from games.rules.veda.state import Ask, Give, Look, Step, Task, anything_to_take, gifts
from games.rules.veda.taking import Play, may_take, read_cell, turn_back

_VERBS = ("open", "play", "right", "wrong", "look", "give", "freeze")


def make_move(play: Play, text: str) -> None:
    state = play.state
    if state.waiting_for is None:
        raise Refused("game_over")
    move = read_move(text, state.seats)
    if move == "end":
        _end_game(play, "teacher")
    elif isinstance(move, str):
        play.tell(VedaEvent.SKIPPED, state.turn)
        _end_turn(play)
    elif move.verb not in _VERBS:
        raise Refused("unreadable")
    elif move.seat != state.waiting_for:
        raise Refused("not_your_turn", waiting_for=state.waiting_for)
    else:
        play.state = replace(state, tasks=state.tasks[1:])
        _respond(play, state.task, move)
        _carry_on(play)


def _respond(play: Play, task: Task | None, move: ParsedMove) -> None:
    if isinstance(task, Ask):
        if move.verb not in ("right", "wrong"):
            raise Refused("answer_due")
        move.exactly(0)
        answer(play, task, right=move.verb == "right")
    elif isinstance(task, Look):
        if move.verb != "look":
            raise Refused("look_due")
        look(play, task, read_cell(play.state, *move.exactly(1)))
    elif isinstance(task, Give):
        _choose(play, task, move)
    elif move.verb == "open":
        open_card(play, read_cell(play.state, *move.exactly(1)))
    elif play.state.step is Step.THIRD:
        raise Refused("third_card_due")
    elif move.verb == "play":
        play_card(play, move.words)
    else:
        raise Refused("step_due")


def _choose(play: Play, task: Give, move: ParsedMove) -> None:
    if move.verb == "freeze" and task.why == "zero":
        move.exactly(0)
        freeze(play, task.seat, why="chose")
    elif move.verb != "give":
        raise Refused("gift_due")
    elif (cards := tuple(sorted(move.words))) in gifts(play.state, task):
        give(play, task, cards, chosen=True)
    else:
        raise Refused("cannot_give")


def _carry_on(play: Play) -> None:
    while task := play.state.task:
        if _needs_a_move(play, task):
            return
        play.state = replace(play.state, tasks=play.state.tasks[1:])
    _end_step(play)


def _needs_a_move(play: Play, task: Task) -> bool:
    """Whether the task waits for a seat. If not, it is done now."""
    state = play.state
    if isinstance(task, Look):
        return True
    if isinstance(task, Ask):
        if may_take(play, [task.cell]):
            play.tell(VedaEvent.ASKED, state.turn, **state.face(task.cell))
            return True
    elif isinstance(task, Give):
        things = gifts(state, task)
        if task.why == "zero" or len(things) > 1:
            return True
        if things:
            give(play, task, things[0], chosen=False)
        else:
            play.tell(VedaEvent.NOTHING_TO_GIVE, task.seat, to=state.turn, why=task.why)
    else:
        turn_back(play)
    return False


def _end_step(play: Play) -> None:
    state, step = play.state, play.state.next_step
    if step is None or not state.face_down():
        if step and state.face_up:
            play.tell(VedaEvent.NOTHING_TO_OPEN, state.turn)
        _end_turn(play)
        return
    play.state = replace(state, step=step, next_step=None)
    if step is Step.BONUS:
        play.tell(VedaEvent.BONUS, state.turn)
    elif step is Step.THIRD:
        play.tell(VedaEvent.THIRD_DUE, state.turn, sequence=state.card(state.face_up[0]).sequence)


def _end_turn(play: Play) -> None:
    turn_back(play)
    state = play.state
    if not anything_to_take(state):
        _end_game(play, "nothing_to_take" if state.filled() else "field_empty")
        return
    seat, frozen = state.others()[0], state.frozen
    while seat in frozen:
        play.tell(VedaEvent.PASSED_OVER, seat)
        seat, frozen = (seat + 1) % state.seats, frozen - {seat}
    fresh = replace(state, step=Step.FIRST, next_step=Step.SECOND, tasks=(), won_first=None)
    play.state = replace(fresh, turn=seat, frozen=frozen)
    play.tell(VedaEvent.TURN_PASSED, seat)


def _end_game(play: Play, why: str) -> None:
    turn_back(play)
    play.state = replace(play.state, tasks=(), over=True)
    play.tell(VedaEvent.ENDED, why=why, winners=list(leaders(play.state.scores)))
