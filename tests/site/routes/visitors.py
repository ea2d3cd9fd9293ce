"""Who may use an address."""

# The owner is the first teacher. "neighbour" is both a phone and the desk in a colleague's room.
OWNER = FIRST_TEACHER = frozenset({"owner"})
TEACHERS = OWNER | {"colleague"}
PUPIL = frozenset({"pupil"})
PUPILS = PUPIL | {"other pupil"}
PHONE = frozenset({"phone"})
PHONES = PHONE | {"waiting"}
DESK = frozenset({"desk"})
RUNS_ROOM = OWNER | DESK
IN_ROOM = RUNS_ROOM | PHONE
ANYONE = TEACHERS | PUPILS | PHONES | DESK | {"stranger", "guest", "neighbour"}
# The address holds a `Key`. With a wrong one, nobody gets in.
WITH_THE_LINK = ANYONE
NOBODY = frozenset()

PRACTICE = "/practice/"
