"""Points, leaders and what was missed, all read from the answer log."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from quiz.rounds.models import Quiz, Round
from quiz.rounds.players import QuizPlayer, player_key, players_of

POINTS = 100
SPEED_POINTS = 50
# With no timer, speed points run out after this long.
SPEED_SECONDS = 30
TOP_PLACES = 5
RECAP_PAGE = 3


def speed_details(quiz: Quiz, seconds: float | None) -> dict[str, int]:
    return {"speed": points_for_speed(quiz, seconds)} if quiz.speed_points else {}


def points_for_speed(quiz: Quiz, seconds: float | None) -> int:
    """An answer that the teacher entered has no time of its own, and gets half."""
    left = 0.5 if seconds is None else 1 - seconds / (quiz.seconds or SPEED_SECONDS)
    return round(SPEED_POINTS * min(1, max(0, left)))


@dataclass(frozen=True)
class Rank:
    place: int
    score: int
    players: list[QuizPlayer]


@dataclass(frozen=True)
class Missed:
    round: Round
    right: int
    answers: int


class Scores:
    """Only revealed questions count, so no score gives an answer away."""

    def __init__(self, quiz: Quiz) -> None:
        self.quiz = quiz
        counted = quiz.rounds.filter(revealed=True, void=False, is_repeat=False)
        self.rounds = {each.first_key: each for each in counted.select_related("asked")}
        self.points: Counter[str] = Counter()
        self.right: defaultdict[str, set[str]] = defaultdict(set)
        self.wrong: defaultdict[str, set[str]] = defaultdict(set)
        # By round, how many answers the teacher has yet to mark.
        self.awaiting: Counter[str] = Counter()
        rows = quiz.answers.handed_in().values_list(
            "pk", "number", "attempt", "playing_team", "member", "right", "pending", "details"
        )
        for pk, number, attempt, team, member, right, pending, details in rows:
            if (key := f"{number}.{attempt}") not in self.rounds:
                continue
            if pending:
                self.awaiting[key] += 1
            else:
                # Bare numbers and a deleted member's answers count towards what the class missed.
                player = player_key(quiz, member or -pk, team) or ""
                (self.right if right else self.wrong)[key].add(player)
                self.points[player] += POINTS + details.get("speed", 0) if right else 0

    @cached_property
    def leaders(self) -> list[Rank]:
        """The top few; a tie shares its place. The lowest score is left out unless all have it."""
        by_score = defaultdict(list)
        for player in players_of(self.quiz):
            by_score[self.points[player.key]].append(player)
        scores = sorted(by_score, reverse=True)
        ranks, place = [], 1
        for score in scores[:-1] or scores:
            if score and place <= TOP_PLACES:
                ranks.append(Rank(place, score, by_score[score]))
            place += len(by_score[score])
        return ranks

    @cached_property
    def missed(self) -> list[Missed]:
        """The worst first; silence is a miss. Last come those with no answer entered at all.

        A question is left out until all its answers are marked.
        """
        tallies = (
            Missed(each, len(self.right[key]), len(self.right[key]) + len(self.wrong[key]))
            for key, each in self.rounds.items()
            if key not in self.awaiting
        )
        missed = [each for each in tallies if each.right < each.answers or not each.answers]
        return sorted(missed, key=lambda each: each.right / each.answers if each.answers else 1)

    @property
    def recap_pages(self) -> int:
        return -(-len(self.missed) // RECAP_PAGE)

    def missed_by(self, player: str) -> tuple[str, ...]:
        return tuple(key for key in self.rounds if player in self.wrong[key])
