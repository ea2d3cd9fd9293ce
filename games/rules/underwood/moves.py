"""The moves of a round, from its deal to its scoring."""

from collections.abc import Sequence
from dataclasses import replace

from games.engine.game import Refused
from games.engine.moves import ParsedMove, Story, put, read_move, without
from games.engine.rounds import Match
from games.rules.underwood.cards import DRAWN, PRIZES, UNDERWOOD, Letters, Word, as_played
from games.rules.underwood.dealer import made_for, opening, stacked, unlaid
from games.rules.underwood.events import UnderwoodEvent
from games.rules.underwood.notation import Laying, read_laying
from games.rules.underwood.state import (
    UnderwoodScoring,
    UnderwoodState,
    for_ribbon,
    is_out,
    swaps,
    tally,
)

Play = Story[UnderwoodState]


def legal_moves(state: UnderwoodState, seat: int) -> list[str]:
    """Every legal move except words."""
    if not state.match.in_round:
        return [] if state.match.over else [f"{seat} deal"]
    if seat != state.turn:
        return []
    endings = [f"{seat} ribbon {card}" for card in for_ribbon(state)] or [f"{seat} pass"]
    return [*(f"{seat} swap {letter}" for letter in swaps(state)), *endings]


def make_move(play: Play, text: str) -> None:
    state = play.state
    if state.match.over:
        raise Refused("game_over")
    move = read_move(as_played(text), state.seats)
    if move == "end":
        _teacher_ends(play)
    elif isinstance(move, ParsedMove) and move.verb == "deal":
        _deal_again(play, move)
    elif isinstance(move, ParsedMove) and move.verb not in _IN_TURN:
        raise Refused("unreadable")
    elif not state.match.in_round:
        raise Refused("between_rounds")
    elif isinstance(move, str):
        play.tell(UnderwoodEvent.SKIPPED, state.turn)
        _end_turn(play)
    elif move.seat != state.turn:
        raise Refused("not_your_turn", waiting_for=state.turn)
    else:
        _IN_TURN[move.verb](play, move)


def begin_round(
    language: str,
    letters: Letters,
    match: Match,
    deal: Sequence[str] | None = None,
    listed: tuple[str, ...] = (),
    earlier: tuple[Word, ...] = (),
) -> Play:
    deck, stacks = letters.deck(), bool(listed) and deal is None
    if stacks:
        words = unlaid(listed, earlier) or listed
        deck = made_for(letters, words).deck()
        deal = opening(deck, words, match)
    hands, rest = match.deal(deck, deal)
    first = next((place for place, card in enumerate(rest) if card != UNDERWOOD), len(rest))
    ribbon, stock = rest[first : first + 1], rest[first + 1 :] + rest[:first]
    state = UnderwoodState(language, letters, match, hands, stock, ribbon, match.starter)
    play = Story(replace(state, earlier_words=earlier, listed=listed, stacks=stacks))
    _begin_turn(play, match.starter)
    return play


def _deal_again(play: Play, move: ParsedMove) -> None:
    move.exactly(0)
    state = play.state
    if state.match.in_round:
        raise Refused("round_in_progress")
    match = state.match.next_round()
    earlier = state.earlier_words + state.words
    fresh = begin_round(state.language, state.letters, match, None, state.listed, earlier)
    play.state = replace(fresh.state, scoring=state.scoring)
    play.tell(UnderwoodEvent.DEALT, move.seat, round=match.round, starter=match.starter)
    play.events += fresh.events


def _begin_turn(play: Play, seat: int) -> None:
    state = play.state
    stock = state.stock
    if state.stacks:
        # Once all are laid, the list is gone through again.
        words = unlaid(state.listed, state.earlier_words + state.words) or state.listed
        early = state.turns_begun < state.seats - 1
        stock = stacked(stock, state.hands[seat] + state.ribbon, words, early=early)
    cards = stock[:DRAWN]
    hands = put(state.hands, seat, state.hands[seat] + cards)
    play.state = replace(
        state,
        turn=seat,
        words_left=1,
        hands=hands,
        stock=stock[DRAWN:],
        turns_begun=state.turns_begun + 1,
    )
    play.tell(UnderwoodEvent.TURN_PASSED, seat)
    if cards:
        play.tell(UnderwoodEvent.DREW, seat, count=len(cards))
        play.whisper(UnderwoodEvent.GOT, seat, cards=list(cards))


def _word(play: Play, move: ParsedMove) -> None:
    state, seat = play.state, move.seat
    laying = read_laying(move.words, state.letters)
    if not state.words_left:
        raise Refused("one_word_a_turn")
    ribbon, taken = _split_ribbon(state.ribbon, laying)
    hand = without(state.hands[seat] + taken, laying.cards + laying.prizes)
    for prize in laying.prizes:
        if not PRIZES[prize].met_by(laying.text, state.letters.vowels):
            raise Refused("prize_unmet", prize=prize)
    word, left = (
        laying.word(seat, state.letters),
        state.words_left - 1 + laying.prizes.count("again"),
    )
    hands = put(state.hands, seat, hand)
    play.state = replace(
        state, hands=hands, ribbon=ribbon, words=(*state.words, word), words_left=left
    )
    if taken:
        play.tell(UnderwoodEvent.TOOK_RIBBON, seat, cards=list(taken), place=laying.place)
    laid = {"word": word.text, "cards": list(word.cards), "prizes": list(word.prizes)}
    play.tell(UnderwoodEvent.LAID, seat, **laid, score=word.score, words_left=left)
    if is_out(hand):
        _end_round(play, "out")


def _split_ribbon(
    ribbon: tuple[str, ...], laying: Laying
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What stays, and what is taken."""
    place = laying.place
    if place is None:
        return ribbon, ()
    if place >= len(ribbon):
        raise Refused("no_such_ribbon_card", place=place)
    if ribbon[place] not in laying.cards:
        raise Refused("ribbon_card_unused", card=ribbon[place])
    return ribbon[:place], ribbon[place:]


def _swap(play: Play, move: ParsedMove) -> None:
    state, seat = play.state, move.seat
    (letter,) = move.exactly(1)
    hand = (*without(state.hands[seat], [letter]), UNDERWOOD)
    place = swaps(state).get(letter)
    if place is None:
        raise Refused("nothing_to_swap", letter=letter)
    old = state.words[place]
    at = list(zip(old.text, old.cards, strict=True)).index((letter, UNDERWOOD))
    prices = put(old.prices, at, state.letters.prices[letter])
    new = replace(old, cards=put(old.cards, at, letter), prices=prices)
    play.state = replace(
        state, hands=put(state.hands, seat, hand), words=put(state.words, place, new)
    )
    gain = new.score - old.score
    play.tell(UnderwoodEvent.SWAPPED, seat, letter=letter, word=new.text, owner=new.seat, gain=gain)


def _ribbon(play: Play, move: ParsedMove) -> None:
    state, seat = play.state, move.seat
    (card,) = move.exactly(1)
    if card == UNDERWOOD:
        raise Refused("underwood_stays")
    hand = without(state.hands[seat], [card])
    play.state = replace(state, hands=put(state.hands, seat, hand), ribbon=(*state.ribbon, card))
    play.tell(UnderwoodEvent.ADDED, seat, card=card)
    if is_out(hand):
        _end_round(play, "out")
    else:
        _end_turn(play)


def _pass(play: Play, move: ParsedMove) -> None:
    move.exactly(0)
    if for_ribbon(play.state):
        raise Refused("ribbon_card_due")
    play.tell(UnderwoodEvent.PASSED, move.seat)
    _end_turn(play)


def _end_turn(play: Play) -> None:
    state = play.state
    if state.stock or any(card in state.letters.prices for hand in state.hands for card in hand):
        _begin_turn(play, (state.turn + 1) % state.seats)
    else:
        _end_round(play, "no_letters")


def _end_round(play: Play, why: str) -> None:
    _score_round(play, why)
    if play.state.match.over:
        play.tell(UnderwoodEvent.ENDED, why="target", winners=list(play.state.match.winners))


def _teacher_ends(play: Play) -> None:
    if play.state.match.in_round:
        _score_round(play, "teacher")
    play.state = replace(play.state, match=replace(play.state.match, over=True))
    play.tell(UnderwoodEvent.ENDED, why="teacher", winners=list(play.state.match.winners))


def _score_round(play: Play, why: str) -> None:
    state = play.state
    tallies = tuple(tally(state, seat) for seat in range(state.seats))
    gains, out = [each.total for each in tallies], state.turn if why == "out" else None
    scoring = UnderwoodScoring(state.match.round, why, out, tallies)
    play.state = replace(state, match=state.match.scored(gains), scoring=scoring, words_left=0)
    play.tell(UnderwoodEvent.ROUND_ENDED, out, round=scoring.round, gains=gains, why=why)


_IN_TURN = {"word": _word, "swap": _swap, "ribbon": _ribbon, "pass": _pass}
