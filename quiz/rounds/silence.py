"""Who was asked a question and sent nothing. Anyone who could not answer gets no row at all."""

from django.utils import timezone

from quiz.asking.models import Answer
from quiz.rounds.answering import blank_answer
from quiz.rounds.models import Quiz, Round, split_slot
from quiz.rounds.players import player_key, players_of
from vedaclass.rooms.hub import hub
from vedaclass.rooms.models import Member


def note_presence(current: Round) -> None:
    """Call it when the question opens."""
    current.present = [player.key for player in players_of(current.quiz) if player.has_phone]
    current.save(update_fields=["present"])


def log_silence(current: Round) -> None:
    """Logs each player with no answer who has had a phone since the question opened."""
    quiz = current.quiz
    answered = {split_slot(slot)[1] for slot in current.answers.values_list("slot", flat=True)}
    awaited = set(current.present) - answered
    silent = {}
    for member in quiz.room.members.with_phones().select_related("team"):
        player = player_key(quiz, member.pk, member.team_id)
        if player and player in awaited and _was_reached(member, quiz):
            answer = silent[player] = blank_answer(current, player)
            answer.right, answer.silent, answer.details = False, True, {}
            if member.team and quiz.by_teams:
                answer.team = member.team.name
            else:
                answer.pupil_id, answer.signed_in = member.pupil_id, member.signed_in
    Answer.objects.bulk_create(silent.values())


def _was_reached(member: Member, quiz: Quiz) -> bool:
    """Not if the phone joined after the question opened, or has been away since before that."""
    now = timezone.now()
    open_for = (now - (quiz.opened_at or now)).total_seconds()
    if member.phone_since is None:
        return hub.seconds_away(member.device) <= open_for
    joined = (now - member.phone_since).total_seconds()
    return hub.seconds_away(member.device, joined) <= open_for <= joined
