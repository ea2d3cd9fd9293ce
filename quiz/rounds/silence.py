"""Who was asked a question and sent nothing. Anyone who could not answer gets no row at all."""

from quiz.bank.models import Answer
from quiz.rounds.answering import blank_answer
from quiz.rounds.models import Round, split_slot
from quiz.rounds.players import player_key, players_of


def note_presence(current: Round) -> None:
    """Call it when the question opens."""
    current.present = [player.key for player in players_of(current.quiz) if player.has_phone]
    current.save(update_fields=["present"])


def log_silence(current: Round) -> None:
    """Logs each player with no answer who has had a phone since the question opened."""
    quiz, opened_at = current.quiz, current.quiz.opened_at
    answered = {split_slot(slot)[1] for slot in current.answers.values_list("slot", flat=True)}
    awaited = set(current.present) - answered
    silent = {}
    for member in quiz.room.members.with_phones().select_related("team"):
        player = player_key(quiz, member.pk, member.team_id)
        came_later = member.phone_since and opened_at and member.phone_since > opened_at
        if player and player in awaited and not came_later:
            answer = silent[player] = blank_answer(current, player)
            answer.right, answer.silent, answer.details = False, True, {}
            if member.team and quiz.by_teams:
                answer.team = member.team.name
            else:
                answer.pupil_id, answer.signed_in = member.pupil_id, member.signed_in
    Answer.objects.bulk_create(silent.values())
