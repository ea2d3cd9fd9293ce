"""Every event of UNO, with its seat and details. Details are plain JSON."""

from enum import StrEnum


class UnoEvent(StrEnum):
    # `round`, `top` (the first card), `starter`. The seat is the one that said "deal".
    DEALT = "dealt"
    # `card`, `colour` (now in force), `left` (cards in its hand).
    PLAYED = "played"
    # `count` (fewer than was due, even 0, if the cards ran out), `why`: "turn", "draw2", "wild4",
    # "caught" or "false_call".
    DREW = "drew"
    # `cards`. Only for the seat that drew them.
    GOT = "got"
    # No seat. `count`: the discards became a new stock.
    RESHUFFLED = "reshuffled"
    # The seat kept the card that it drew.
    PASSED = "passed"
    # `why`: "skip", "reverse", "draw2" or "wild4".
    PASSED_OVER = "passed_over"
    # `clockwise`; `late`: the seat that was due still plays. The seat laid the card, or starts.
    REVERSED = "reversed"
    # The seat has one card left, and the race to call is on.
    RACE = "race"
    # `result`: "safe", "caught" (then also `caught`, a seat), "late" (costs nothing) or "false".
    CALLED = "called"
    # The teacher ended this seat's turn.
    SKIPPED = "skipped"
    # It is now this seat's turn.
    TURN_PASSED = "turn_passed"
    # No seat. `round`, `winners`, `points` (for each of them), `why`: "out" or "teacher".
    ROUND_ENDED = "round_ended"
    # No seat. `winners`, `why`: "target" or "teacher".
    ENDED = "ended"
