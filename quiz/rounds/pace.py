"""The teacher's steps through a quiz. Each is taken while the room is `changing`."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import Any

from django.utils import timezone

from quiz.asking.unrevealed import held_for_tests
from quiz.rounds.grid import drop_absent
from quiz.rounds.models import Quiz, Round, Stage
from quiz.rounds.players import QuizPlayer, players_of
from quiz.rounds.repeats import add_repeats
from quiz.rounds.scores import Scores
from quiz.rounds.signals import given_back
from quiz.rounds.silence import log_silence, note_presence
from quiz.rounds.tally import replies_to
from vedaclass.rooms.board import show_activity
from vedaclass.rooms.models import Stale

SECRET = (Stage.ASKING, Stage.CLOSED)
# A round's fields that belong to one asking of its question.
ASKING = ("attempt", "talked_from", "revealed", "void", "present")


def take_step(quiz: Quiz, step: str, seen: str) -> None:
    """A stale or doubled tap changes nothing."""
    with suppress(Stale), quiz.changing(seen):
        if quiz.is_on_board:
            STEPS[step](quiz)
            _save(quiz)


def resume(quiz: Quiz, *, reopen: bool = False) -> None:
    """Shows it again, and with `reopen` takes back its ending."""
    with quiz.changing():
        if not quiz.is_on_board or (reopen and quiz.over):
            bring_back(quiz, reopen=reopen)


def bring_back(quiz: Quiz, *, reopen: bool = False) -> None:
    """A question that another activity cut short gets its whole time."""
    show_activity(quiz.room, quiz.activity)
    if reopen and quiz.over:
        _reopen(quiz)
    elif quiz.stage == Stage.ASKING:
        open_question(quiz, quiz.number)
    _save(quiz)


def put_away(quiz: Quiz) -> None:
    """Ends it where it stands, so that it is not offered again."""
    if not quiz.over:
        _end(quiz)
        _save(quiz)


def call_time(quiz: Quiz) -> None:
    if quiz.stage == Stage.ASKING:
        _show(quiz, Stage.CLOSED)
        _save(quiz)


def phones_stop_first(
    current: Round, players: Iterable[QuizPlayer], answered: Collection[str]
) -> bool:
    """Raised cards would sway whoever can still answer from a phone."""
    if not current.by_letter:
        return False
    if any(key.isdigit() for key in answered):  # The cards have been counted.
        return False
    waiting = [player for player in players if player.key not in answered]
    return len({player.has_phone for player in waiting}) == 2


def _forward(quiz: Quiz) -> None:
    match quiz.stage:
        case Stage.READY:
            _ask_from(quiz, 1)
        case Stage.ASKING | Stage.CLOSED if quiz.number in _in_a_test(quiz):
            _void(quiz)
        case Stage.ASKING if phones_stop_first(
            current := quiz.current(), players_of(quiz), replies_to(current)
        ):
            _show(quiz, Stage.CLOSED)
        case Stage.ASKING | Stage.CLOSED:
            quiz.rounds.filter(number=quiz.number).update(revealed=True)
            log_silence(current := quiz.current())
            if not quiz.by_teams:
                drop_absent(current)
            _show(quiz, Stage.REVEAL)
        case Stage.REVEAL if _has_standings(quiz):
            _show(quiz, Stage.STANDINGS)
        case Stage.REVEAL | Stage.STANDINGS:
            _ask_next(quiz)
        case _:
            page = quiz.recap_page + 1 if quiz.stage == Stage.RECAP else 0
            if page < Scores(quiz).recap_pages:
                quiz.recap_page = page
                # The recap prints their keys, so they cannot be opened again.
                quiz.rounds.update(cut_short=False)
                _show(quiz, Stage.RECAP)
            elif quiz.interrupted_id:
                _give_room_back(quiz)


def _has_standings(quiz: Quiz) -> bool:
    """Not for a class with cards: a list of all who were right tells who was not."""
    if quiz.interlude or quiz.number == quiz.length or quiz.current().is_repeat:
        return False
    return not quiz.is_played_with_cards and bool(Scores(quiz).leaders)


def _talk_over(quiz: Quiz) -> None:
    """The first answers stand, unseen, and the class answers again."""
    if quiz.stage in SECRET and not (current := quiz.current()).talked_from:
        log_silence(current)
        current.talked_from, current.attempt = current.attempt, _next_attempt(current)
        current.save()
        open_question(quiz, quiz.number)


def _take_back_talking(current: Round) -> None:
    current.answers.delete()
    current.attempt, current.talked_from = current.talked_from, 0
    current.save()
    current.answers.filter(silent=True, entered=False).delete()
    open_question(current.quiz, current.number)


def _next_attempt(current: Round) -> int:
    return max(current.attempt, int(current.set_aside.get("attempt", 0))) + 1


def _back(quiz: Quiz) -> None:
    """Looks back. A revealed question takes no more answers from phones."""
    if quiz.stage == Stage.RECAP and quiz.recap_page:
        quiz.recap_page -= 1
    elif quiz.stage == Stage.RECAP:
        _show(quiz, Stage.PODIUM)
    elif quiz.stage == Stage.PODIUM:
        _reopen(quiz)
    elif quiz.stage in (Stage.CLOSED, Stage.STANDINGS):
        open_question(quiz, quiz.number)
    elif quiz.stage == Stage.ASKING and (current := quiz.current()).talked_from:
        _take_back_talking(current)
    elif quiz.number > 1:
        open_question(quiz, quiz.number - 1)
    elif quiz.interlude:
        _leave(quiz)
    else:
        _show(quiz, Stage.READY)


def _void(quiz: Quiz) -> None:
    """Before the reveal, this skips the question."""
    if quiz.stage in (*SECRET, Stage.REVEAL):
        _set_void(quiz.current(), True)
    if quiz.stage in SECRET:
        _ask_next(quiz)


def _restore(quiz: Quiz) -> None:
    if quiz.stage == Stage.REVEAL:
        _set_void(quiz.current(), False)


def _ask_again(quiz: Quiz) -> None:
    if quiz.stage in (*SECRET, Stage.REVEAL):
        current = quiz.current()
        attempt = _next_attempt(current)
        _change_asking(current, {"attempt": attempt, "revealed": False, "void": False})


def _take_back_asking_again(quiz: Quiz) -> None:
    if quiz.stage in (*SECRET, Stage.REVEAL) and (current := quiz.current()).was_asked_again:
        _change_asking(current, current.set_aside)


def _change_asking(current: Round, values: dict[str, Any]) -> None:
    """Only one asking's answers count. The other's are kept, void."""
    current.every_answer.update(void=True)
    current.set_aside = {name: getattr(current, name) for name in ASKING}
    for name, value in ({"talked_from": 0} | values).items():
        setattr(current, name, value)
    _set_void(current, current.void)
    open_question(current.quiz, current.number)


def _end(quiz: Quiz) -> None:
    """Answers already given to an open question count, also if she has looked back from it."""
    answered = set(quiz.answers.values_list("number", "attempt"))
    for each in quiz.rounds.filter(revealed=False, void=False):
        if (each.number, each.first_attempt) in answered:
            each.revealed = each.cut_short = True
            each.save()
            drop_absent(each)
            # While it was open, whoever had not answered was still thinking.
            if (quiz.stage, quiz.number) == (Stage.CLOSED, each.number):
                log_silence(each)
    _show(quiz, Stage.PODIUM)


def _reopen(quiz: Quiz) -> None:
    """Takes back the ending: the quiz stands where it stood."""
    if not quiz.over:
        return
    for each in quiz.rounds.filter(cut_short=True):
        each.revealed = each.cut_short = False
        each.save()
        each.answers.filter(silent=True, entered=False).delete()
    if quiz.opened_at is None:
        _show(quiz, Stage.READY)
    else:
        open_question(quiz, quiz.number)


def _leave(quiz: Quiz) -> None:
    if quiz.interrupted_id:
        _end(quiz)
        _give_room_back(quiz)


def _give_room_back(quiz: Quiz) -> None:
    if quiz.interrupted:
        _save(quiz)
        show_activity(quiz.room, quiz.interrupted)
        quiz.room.wake_in(quiz.wake_after)
        given_back.send(Quiz, quiz=quiz)


STEPS: dict[str, Callable[[Quiz], None]] = {
    "next": _forward,
    "back": _back,
    "talk": _talk_over,
    "void": _void,
    "restore": _restore,
    "again": _ask_again,
    "earlier": _take_back_asking_again,
    "end": _end,
    "reopen": _reopen,
    "leave": _leave,
}


def open_question(quiz: Quiz, number: int) -> None:
    quiz.number = number
    current = quiz.current()
    if current.revealed:
        _show(quiz, Stage.REVEAL)
        return
    if current.void:  # Skipped, and now she has come back to it.
        _set_void(current, False)
    _show(quiz, Stage.ASKING)
    note_presence(current)
    quiz.opened_at = timezone.now()
    quiz.room.wake_in(quiz.seconds or None)


def _ask_next(quiz: Quiz) -> None:
    add_repeats(quiz)
    _ask_from(quiz, quiz.number + 1)


def _ask_from(quiz: Quiz, first: int) -> None:
    held = _in_a_test(quiz)
    if number := next((n for n in range(first, quiz.length + 1) if n not in held), None):
        open_question(quiz, number)
    else:
        _show(quiz, Stage.PODIUM)
        if quiz.interlude:
            _give_room_back(quiz)


def _in_a_test(quiz: Quiz) -> set[int]:
    """The unrevealed questions that a test set since the quiz began keeps secret."""
    held = held_for_tests(quiz.room.teacher_id, quiz.room.school_class_id)
    rounds = quiz.rounds.filter(revealed=False).select_related("asked") if held else ()
    return {each.number for each in rounds if held.covers(each.question, each.asked.question_id)}


def _set_void(current: Round, void: bool) -> None:
    current.void = void
    current.save()
    current.every_answer.update(void=void)


def _show(quiz: Quiz, stage: Stage) -> None:
    quiz.stage, quiz.activity.over = stage, stage in (Stage.PODIUM, Stage.RECAP)
    quiz.room.wake_in(None)


def _save(quiz: Quiz) -> None:
    quiz.activity.advance()
    quiz.save()
