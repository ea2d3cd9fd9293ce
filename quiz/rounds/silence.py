"""Who was asked a question and sent nothing. Anyone who could not answer gets no row at all."""

from django.utils import timezone

from quiz.asking.flow import Respondent
from quiz.rounds.models import Quiz, Round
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
    if current.talked_from:
        return
    awaited = set(current.present) - {each.player for each in current.answers}
    silent = {}
    for member in quiz.room.members.with_phones().select_related("team"):
        player = player_key(quiz, member.pk, member.team_id)
        if player in awaited and _was_reached(member, quiz):
            silent[player] = (
                Respondent(playing_team_id=member.team_id, team=member.team.name)
                if member.team and quiz.by_teams
                else Respondent(member.pk, pupil_id=member.pupil_id, signed_in=member.signed_in)
            )
    current.asking.reveal(silent.values())


def _was_reached(member: Member, quiz: Quiz) -> bool:
    """Not if the phone joined after the question opened, or has been away since before that."""
    now = timezone.now()
    open_for = (now - (quiz.opened_at or now)).total_seconds()
    if member.phone_since is None:
        return hub.seconds_away(member.device) <= open_for
    joined = (now - member.phone_since).total_seconds()
    return hub.seconds_away(member.device, joined) <= open_for <= joined
