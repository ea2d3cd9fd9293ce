"""Every event of Veda-Universe, with its seat and details.

Details are plain JSON. FACE stands for three keys: `cell`, `card` (an id) and `copy` (0 or 1).
`faces` is a list of FACE objects, and `cards` a list of ids. Only LOOKED is private.
"""

from enum import StrEnum


class VedaEvent(StrEnum):
    # FACE, `by`: "first", "second", "third" or "bonus" (the step), or "light".
    OPENED = "opened"
    # `faces`. The seat is the one whose turn it is.
    TURNED_BACK = "turned_back"
    # `faces`: the objects of the two steps, which differ. `same_group`: only `exact` parts them.
    NO_MATCH = "no_match"
    # `faces`, `points`, `what`: "pair", "action", "gravity" or "sequence" (that goes to the pile).
    TOOK = "took"
    # `faces`, `why`: "marked" (then also `owner`, a seat), "has_hole", "has_gravity" or "no_mass".
    MAY_NOT_TAKE = "may_not_take"
    # `sequence`: I and II are open, so a third card is due.
    THIRD_DUE = "third_due"
    # FACE, `sequence`: the third card was not III, and has no effect.
    SEQUENCE_BROKEN = "sequence_broken"
    # FACE. Copy 0 asks what the term means; copy 1 gives the meaning and asks for the term.
    ASKED = "asked"
    # FACE, `right`: true or false. TOOK follows a right answer.
    ANSWERED = "answered"
    # `card`, `action` (an action, or "gravity"). Hole and optical add `cell`; light adds `cell`
    # and `direction`; gravity adds `group`, `role` and `cards` (the pair that went to the pile).
    PLAYED = "played"
    # `cell`: the seat's black hole now marks it.
    MARKED = "marked"
    # `why`: "no_star", or "chose" when the seat kept its star.
    FROZE = "froze"
    # The seat that played absolute zero has a star of its own.
    STAYED_WARM = "stayed_warm"
    # `to` (a seat), `cards`, `points`, `why`: "zero", "belt" or "gravity"; `chosen`: false when
    # the seat had only one thing to give.
    GAVE = "gave"
    # `to`, `why`: "belt" or "gravity".
    NOTHING_TO_GIVE = "nothing_to_give"
    # `cell`, `action`, `left` (looks still to come). What everybody learns of a look.
    AIMED = "aimed"
    # FACE, `action`. Only for the seat with the telescope.
    LOOKED = "looked"
    # The seat gets a bonus step.
    BONUS = "bonus"
    # A step was due, but no face-down card is left, so the turn ends.
    NOTHING_TO_OPEN = "nothing_to_open"
    # The teacher ended this seat's turn.
    SKIPPED = "skipped"
    # The frozen seat misses its turn, and thaws.
    PASSED_OVER = "passed_over"
    # It is now this seat's turn.
    TURN_PASSED = "turn_passed"
    # No seat. `winners`, `why`: "field_empty", "nothing_to_take" or "teacher".
    ENDED = "ended"
