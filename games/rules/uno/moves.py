"""The moves of a round, from its first card to its scoring."""

from collections.abc import Sequence
from dataclasses import replace

from games.engine.chance import Chance
from games.engine.game import Refused
from games.engine.moves import ParsedMove, Story, put, read_move, without
from games.engine.rounds import Match
from games.rules.uno.cards import (
    COLOURS,
    DECK,
    PENALTIES,
    WILDS,
    colour_of,
    in_order,
    points_of,
    symbol_of,
)
from games.rules.uno.events import UnoEvent
from games.rules.uno.state import HouseRules, Leftover, UnoScoring, UnoState, hindrance, playable

Play = Story[UnoState]


def legal_moves(state: UnoState, seat: int) -> list[str]:
    if not state.match.in_round:
        return [] if state.match.over else [f"{seat} deal"]
    moves = []
    for card in playable(state, seat):
        moves += (
            [f"play {card} {colour}" for colour in COLOURS] if card in WILDS else [f"play {card}"]
        )
    if seat == state.turn:
        moves.append("pass" if state.drawn else "draw")
    return [f"{seat} {move}" for move in (*moves, "call")]


def make_move(play: Play, text: str) -> None:
    state = play.state
    if state.match.over:
        raise Refused("game_over")
    move = read_move(text, state.seats)
    if move == "end":
        _teacher_ends(play)
    elif isinstance(move, ParsedMove) and move.verb == "deal":
        _deal_again(play, move)
    elif isinstance(move, ParsedMove) and move.verb not in ("call", *_IN_TURN):
        raise Refused("unreadable")
    elif not state.match.in_round:
        raise Refused("between_rounds")
    elif isinstance(move, str):
        play.tell(UnoEvent.SKIPPED, state.turn)
        play.state = replace(state, racer=None)
        _pass_turn(play)
    elif move.verb == "call":
        _call(play, move)
    elif move.seat != state.turn:
        raise Refused("not_your_turn", waiting_for=state.turn)
    else:
        _IN_TURN[move.verb](play, move)


def begin_round(rules: HouseRules, match: Match, deal: Sequence[str] | None = None) -> Play:
    hands, rest = match.deal(DECK, deal)
    play = Story(
        UnoState(rules, match, hands, rest[1:], rest[:1], colour_of(rest[0]), match.starter)
    )
    symbol = symbol_of(rest[0])
    if symbol == "reverse":
        _turn_round(play, match.starter, late=False)
    if symbol in ("skip", *PENALTIES):
        _pass_over(play, symbol)
    play.tell(UnoEvent.TURN_PASSED, play.state.turn)
    return play


def _deal_again(play: Play, move: ParsedMove) -> None:
    move.exactly(0)
    if play.state.match.in_round:
        raise Refused("round_in_progress")
    match = play.state.match.next_round()
    fresh = begin_round(play.state.rules, match)
    play.state = replace(fresh.state, scoring=play.state.scoring)
    top = play.state.discards[0]
    play.tell(UnoEvent.DEALT, move.seat, round=match.round, top=top, starter=match.starter)
    play.events += fresh.events


def _play(play: Play, move: ParsedMove) -> None:
    state, seat = play.state, move.seat
    card, colour = _read_card(move)
    hand = without(state.hands[seat], [card])
    if why := hindrance(state, card):
        raise Refused(why, card=card)
    play.state = replace(
        state,
        hands=put(state.hands, seat, hand),
        discards=(*state.discards, card),
        colour=colour,
        drawn=None,
        racer=seat if len(hand) == 1 else None,
        calls_free=False,
    )
    play.tell(UnoEvent.PLAYED, seat, card=card, colour=colour, left=len(hand))
    if len(hand) == 1:
        play.tell(UnoEvent.RACE, seat)
    symbol = symbol_of(card)
    if hand:
        _act(play, symbol)
        return
    if symbol in PENALTIES:
        _take(play, state.next_seat, PENALTIES[symbol], symbol)
    _score_round(play, (seat,), "out")
    if play.state.match.over:
        play.tell(UnoEvent.ENDED, why="target", winners=list(play.state.match.winners))


def _read_card(move: ParsedMove) -> tuple[str, str | None]:
    if not move.words or move.words[0] not in WILDS:
        (card,) = move.exactly(1)
        return card, colour_of(card)
    if len(move.words) != 2 or move.words[1] not in COLOURS:
        raise Refused("colour_due")
    return move.words[0], move.words[1]


def _act(play: Play, symbol: str) -> None:
    seat, late = play.state.turn, play.state.rules.late_reverse
    if symbol == "reverse" and not late:
        _turn_round(play, seat, late=False)
    play.state = replace(play.state, turn=play.state.next_seat)
    if symbol == "reverse" and late:
        _turn_round(play, seat, late=True)
    elif symbol in ("skip", *PENALTIES) or (symbol == "reverse" and play.state.seats == 2):
        _pass_over(play, symbol)
    play.tell(UnoEvent.TURN_PASSED, play.state.turn)


def _turn_round(play: Play, seat: int, *, late: bool) -> None:
    play.state = replace(play.state, direction=-play.state.direction)
    play.tell(UnoEvent.REVERSED, seat, clockwise=play.state.direction == 1, late=late)


def _pass_over(play: Play, symbol: str) -> None:
    if symbol in PENALTIES:
        _take(play, play.state.turn, PENALTIES[symbol], symbol)
    play.tell(UnoEvent.PASSED_OVER, play.state.turn, why=symbol)
    play.state = replace(play.state, turn=play.state.next_seat)


def _pass_turn(play: Play) -> None:
    play.state = replace(play.state, turn=play.state.next_seat, drawn=None)
    play.tell(UnoEvent.TURN_PASSED, play.state.turn)


def _draw(play: Play, move: ParsedMove) -> None:
    move.exactly(0)
    if play.state.drawn:
        raise Refused("already_drew")
    play.state = replace(play.state, racer=None, calls_free=False)
    cards = _take(play, move.seat, 1, "turn")
    if cards and not hindrance(play.state, cards[0]):
        play.state = replace(play.state, drawn=cards[0])
    else:
        _pass_turn(play)


def _pass(play: Play, move: ParsedMove) -> None:
    move.exactly(0)
    if not play.state.drawn:
        raise Refused("draw_first")
    play.tell(UnoEvent.PASSED, move.seat)
    _pass_turn(play)


def _take(play: Play, seat: int, count: int, why: str) -> tuple[str, ...]:
    state = play.state
    if len(state.stock) < count and len(state.discards) > 1:
        chance = Chance(state.match.seed, "stock", state.match.round, state.reshuffles)
        play.tell(UnoEvent.RESHUFFLED, count=len(state.discards) - 1)
        stock = state.stock + chance.shuffled(state.discards[:-1])
        state = replace(
            state, stock=stock, discards=state.discards[-1:], reshuffles=state.reshuffles + 1
        )
    cards = state.stock[:count]
    hands = put(state.hands, seat, state.hands[seat] + cards)
    play.state = replace(state, hands=hands, stock=state.stock[count:])
    play.tell(UnoEvent.DREW, seat, count=len(cards), why=why)
    if cards:
        play.whisper(UnoEvent.GOT, seat, cards=list(cards))
    return cards


def _call(play: Play, move: ParsedMove) -> None:
    move.exactly(0)
    racer = play.state.racer
    if racer is not None:
        play.state = replace(play.state, racer=None, calls_free=True)
        if racer == move.seat:
            play.tell(UnoEvent.CALLED, move.seat, result="safe")
        else:
            play.tell(UnoEvent.CALLED, move.seat, result="caught", caught=racer)
            _take(play, racer, 2, "caught")
    elif play.state.calls_free:
        play.tell(UnoEvent.CALLED, move.seat, result="late")
    else:
        play.tell(UnoEvent.CALLED, move.seat, result="false")
        _take(play, move.seat, 2, "false_call")


def _teacher_ends(play: Play) -> None:
    if play.state.match.in_round:
        worth = [sum(map(points_of, hand)) for hand in play.state.hands]
        lightest = tuple(seat for seat, points in enumerate(worth) if points == min(worth))
        _score_round(play, lightest, "teacher")
    play.state = replace(play.state, match=replace(play.state.match, over=True))
    play.tell(UnoEvent.ENDED, why="teacher", winners=list(play.state.match.winners))


def _score_round(play: Play, winners: tuple[int, ...], why: str) -> None:
    state, hands = play.state, []
    for seat, cards in enumerate(map(in_order, state.hands)):
        values = tuple(map(points_of, cards))
        hands.append(Leftover(seat, cards, values, sum(values), counted=seat not in winners))
    points = sum(hand.total for hand in hands if hand.counted)
    number = state.match.round
    play.state = replace(
        state,
        match=state.match.scored([points if seat in winners else 0 for seat in range(state.seats)]),
        scoring=UnoScoring(number, why, winners, points, tuple(hands)),
        drawn=None,
        racer=None,
        calls_free=False,
    )
    play.tell(UnoEvent.ROUND_ENDED, round=number, winners=list(winners), points=points, why=why)


_IN_TURN = {"play": _play, "draw": _draw, "pass": _pass}
