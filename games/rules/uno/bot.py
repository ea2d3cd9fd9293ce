"""UNO's bots: `easy` plays any card that fits, and `hard` chooses among them."""

from collections import Counter

from games.engine.bots import Level, Shout, Sight
from games.rules.uno.cards import COLOURS, PENALTIES, WILDS, colour_of, points_of, symbol_of
from games.rules.uno.events import UnoEvent
from games.rules.uno.view import UnoView

# Percent of races that a level joins, and its quickest and slowest call in milliseconds.
# Catching another seat is slower than calling for oneself, so a child who is ready is safe.
_OWN_CALL = {
    Level.RANDOM: (80, 700, 1600),
    Level.EASY: (80, 700, 1600),
    Level.HARD: (100, 500, 1200),
}
_CATCH = {
    Level.RANDOM: (30, 1900, 2400),
    Level.EASY: (30, 1900, 2400),
    Level.HARD: (100, 1500, 2200),
}
# If `random` drew as readily as it played, it would hardly ever go out.
_PERCENT_IDLE = 10


class UnoBot:
    def choose(self, level: Level, sight: Sight[UnoView]) -> str:
        view, chance = sight.view, sight.chance
        if not view.in_round:
            return f"{sight.seat} deal"
        if not view.playable or (level is Level.RANDOM and chance.happens(_PERCENT_IDLE)):
            return f"{sight.seat} {'draw' if view.may_draw else 'pass'}"
        cards = chance.shuffled(view.playable)
        card = max(cards, key=lambda card: _merit(sight, card)) if level is Level.HARD else cards[0]
        named = f" {_colour_to_name(level, sight)}" if card in WILDS else ""
        return f"{sight.seat} play {card}{named}"

    def shout(self, level: Level, sight: Sight[UnoView]) -> Shout | None:
        racer = sight.view.racer
        joins, quickest, slowest = (_OWN_CALL if racer == sight.seat else _CATCH)[level]
        if racer is None or not sight.chance.happens(joins):
            return None
        return Shout(f"{sight.seat} call", quickest + sight.chance.below(slowest - quickest))


def _merit(sight: Sight[UnoView], card: str) -> float:
    """Keep wilds for the end, stay in a long colour, and stop whoever is about to go out."""
    view, symbol = sight.view, symbol_of(card)
    danger = view.seats[view.next_seat].cards <= 2
    if card in WILDS:
        return (30 if danger else -20) if card == "wild4" else -10
    merit = sum(colour_of(held) == colour_of(card) for held in view.hand) + points_of(card) / 10
    if symbol in ("skip", *PENALTIES) and (danger or len(view.seats) == 2):
        merit += 10
    return merit + 3 * (colour_of(card) == _colour_lacked(sight))


def _colour_to_name(level: Level, sight: Sight[UnoView]) -> str:
    if level is Level.RANDOM:
        return sight.chance.pick(COLOURS)
    held = Counter(map(colour_of, sight.view.hand))
    lacked = _colour_lacked(sight) if level is Level.HARD else None
    return max(sight.chance.shuffled(COLOURS), key=lambda colour: (held[colour], colour == lacked))


def _colour_lacked(sight: Sight[UnoView]) -> str | None:
    """The colour on which the next seat last had to draw, if it has not played since."""
    drew = False
    for event in reversed(sight.events):
        theirs = event.seat == sight.view.next_seat
        if event.kind == UnoEvent.PLAYED and (drew or theirs):
            return str(event.details["colour"]) if drew else None
        if event.kind == UnoEvent.DEALT:
            break
        drew = drew or (theirs and event.kind == UnoEvent.DREW and event.details["why"] == "turn")
    return None
