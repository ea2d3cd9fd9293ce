"""Every event of Underwood, with its seat and details. Details are plain JSON."""

from enum import StrEnum


class UnderwoodEvent(StrEnum):
    # `round`, `starter`. The seat is the one that said "deal".
    DEALT = "dealt"
    # It is now this seat's turn.
    TURN_PASSED = "turn_passed"
    # `count`: three, or fewer as the stock runs out. Not told when it is empty.
    DREW = "drew"
    # `cards`. Only for the seat that drew them.
    GOT = "got"
    # `cards`, `place`: the ribbon from that place on went into the hand.
    TOOK_RIBBON = "took_ribbon"
    # `word`, `cards` (with "*" for Underwood cards), `prizes`, `score`, `words_left` (this turn).
    LAID = "laid"
    # `letter`, `word`, `owner` (a seat), `gain` (what the word now scores more).
    SWAPPED = "swapped"
    # `card` went to the end of the ribbon.
    ADDED = "added"
    # The seat had nothing that may go in the ribbon.
    PASSED = "passed"
    # The teacher ended this seat's turn.
    SKIPPED = "skipped"
    # The seat that is out, if any. `round`, `gains` (for each seat), `why`: "out", "no_letters"
    # or "teacher".
    ROUND_ENDED = "round_ended"
    # No seat. `winners`, `why`: "target" or "teacher".
    ENDED = "ended"
