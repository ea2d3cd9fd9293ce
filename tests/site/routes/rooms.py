from tests.site.addressing import Route
from tests.site.routes.visitors import (
    ANYONE,
    DESK,
    OWNER,
    PHONE,
    PHONES,
    RUNS_ROOM,
    TEACHERS,
    WITH_THE_LINK,
)

# Their streams follow the same rules.
SCREENS = {"board": OWNER, "desk": RUNS_ROOM, "hand": PHONES}
ROOMS = [
    Route(ANYONE, "/join/", "code=1", shows=True),
    Route(WITH_THE_LINK, "/join/{room_key}/"),
    Route(WITH_THE_LINK, "/join/{room_key}/", "pick=p{pupil}", shows=True),
    Route(WITH_THE_LINK, "/join/{room_key}/", "name=Ψψ", shows=True),
    Route(ANYONE, "/desk/", "code=1", shows=True),
    Route(OWNER, "/rooms/open/", "class={school_class}"),
    *(Route(rule, f"/rooms/{{lobby}}/{screen}/") for screen, rule in SCREENS.items()),
    *(Route(rule, f"/rooms/{{lobby}}/{screen}/now/") for screen, rule in SCREENS.items()),
    Route(RUNS_ROOM, "/rooms/{veda.room}/lobby/"),
    Route(OWNER, "/rooms/{classless_room}/class/", "class={school_class}"),
    Route(RUNS_ROOM, "/rooms/{lobby}/invitation/"),
    Route(RUNS_ROOM, "/rooms/{lobby}/address/"),
    Route(OWNER, "/rooms/{lobby}/help/"),
    Route(PHONES, "/rooms/{lobby}/leave/"),
    Route(RUNS_ROOM, "/rooms/{lobby}/lock/", "locked=yes"),
    Route(RUNS_ROOM, "/rooms/{lobby}/children/"),
    Route(RUNS_ROOM, "/rooms/{lobby}/children/add/", "name=Ψψ"),
    Route(RUNS_ROOM, "/rooms/{lobby}/children/admit/", "member={newcomer}"),
    Route(RUNS_ROOM, "/rooms/{lobby}/children/hand-over/", "member={newcomer}"),
    Route(RUNS_ROOM, "/rooms/{lobby}/children/{child}/free/"),
    Route(RUNS_ROOM, "/rooms/{lobby}/children/{child}/rename/", "name=Ψψ"),
    Route(RUNS_ROOM, "/rooms/{lobby}/children/{child}/move/", "team={team}"),
    Route(RUNS_ROOM, "/rooms/{lobby}/children/{child}/remove/"),
    Route(RUNS_ROOM, "/rooms/{lobby}/children/{child}/bring-back/"),
    Route(RUNS_ROOM, "/rooms/{lobby}/children/{child}/drop-answers/"),
    Route(RUNS_ROOM, "/rooms/{lobby}/children/keep-answers/", "member={child}"),
    Route(RUNS_ROOM, "/rooms/{lobby}/teams/undo/"),
    Route(RUNS_ROOM, "/rooms/{lobby}/teams/split/", "count=3&who=class"),
    Route(RUNS_ROOM, "/rooms/{lobby}/teams/fill/"),
    Route(RUNS_ROOM, "/rooms/{lobby}/teams/{team}/rename/", "name=Ψψ"),
    Route(RUNS_ROOM, "/rooms/{lobby}/teams/{team}/remove/"),
    Route(OWNER, "/rooms/{lobby}/pairing/offer/"),
    Route(DESK, "/rooms/{lobby}/pairing/number/"),
    Route(OWNER, "/rooms/{lobby}/pairing/confirm/", "number={desk_number}"),
    Route(RUNS_ROOM, "/rooms/{lobby}/pairing/end/"),
]

QUIZ = "count=3&players=teams&teams=2&seconds=0&set={set}"
QUIZZES = [
    Route(TEACHERS, "/quiz/new/?set={set}", QUIZ + "&school_class={school_class}"),
    Route(OWNER, "/quiz/new/?room={lobby}", QUIZ),
    # The neighbour's phone is the desk of a colleague's room.
    Route(TEACHERS | RUNS_ROOM | {"neighbour"}, "/quiz/cards/"),
    Route(PHONE, "/quiz/{quiz}/answer/", "round={round}&given=Ψψ"),
    Route(RUNS_ROOM, "/quiz/{quiz}/step/", "step=next&seen={quiz.revision}"),
    Route(RUNS_ROOM, "/quiz/{quiz}/enter/", "round={round}&player=team:{player}&entry=right"),
    Route(RUNS_ROOM, "/quiz/{quiz}/judge/{quiz_answer}/", "round={round}&verdict=right"),
    Route(RUNS_ROOM, "/quiz/{quiz}/mark/{quiz_answer}/", "round={round}&verdict=right"),
    Route(OWNER, "/quiz/{quiz}/resume/"),
]
