"""From the answers to a window's question to the teams' points."""

from collections import Counter
from collections.abc import Mapping

from games.engine.bots import Level
from games.engine.chance import Chance
from games.tables.session import GameSession
from games.tables.towers.rules import EVERYBODY, share_known
from quiz.rounds.models import Quiz

# A note: the seed of the live quiz that asks the open window's question.
QUIZ = "quiz"


def quiz_of(session: GameSession) -> Quiz | None:
    seed, activity = session.notes.get(QUIZ), session.table.activity_id
    return Quiz.objects.filter(interrupted=activity, seed=seed).first() if seed else None


def was_revealed(quiz: Quiz) -> bool:
    return quiz.rounds.filter(revealed=True, cut_short=False, void=False).exists()


def shares_known(session: GameSession, quiz: Quiz) -> dict[int, int]:
    """By seat, the percent who were right. A team with no answer, or one unmarked, is left out."""
    counts: Counter[tuple[int | None, bool]] = Counter()
    unmarked = set()
    rows = quiz.answers.handed_in().values_list("playing_team", "member__team", "right", "pending")
    for team, members_team, is_right, pending in rows:
        counts[team or members_team, is_right] += 1
        if pending:
            unmarked.add(team or members_team)
    shares = {}
    for player in session.players:
        right, wrong = counts[player.team_id, True], counts[player.team_id, False]
        if player.team_id in unmarked:
            continue
        if right or wrong:
            shares[player.number] = round(EVERYBODY * right / (right + wrong))
        elif player.bot:
            chance = Chance(session.position.setup.seed, player.number, session.position.moves)
            shares[player.number] = share_known(Level(player.bot), chance)
    return shares


def award(session: GameSession, shares: Mapping[int, int]) -> None:
    """Plays every seat's share, as moves that one Undo takes back."""
    head, first = session.table.head, session.position.moves
    for player in session.players:
        session.play(f"{player.number} knew {shares.get(player.number, 0)}")
    session.table.moves.filter(number__gt=first).update(made_on=head)


def settle(session: GameSession, quiz: Quiz) -> None:
    """Counts the points, if the answers tell them all. Otherwise the window waits for her."""
    if session.notes.get(QUIZ) != quiz.seed or not session.view(None).opened:
        return
    if quiz.rounds.filter(void=True).exists():
        session.play("0 drop")
    elif was_revealed(quiz) and len(shares := shares_known(session, quiz)) == len(session.players):
        award(session, shares)
