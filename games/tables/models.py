import secrets
from typing import Any, Self

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.decks.models import Deck
from quiz.bank.models import QuestionSet
from vedaclass.rooms.models import Member, Playable, Room, Team

END, SKIP = "t end", "t skip"
# A note: the last circle is complete, and the game is about to end.
TIME_IS_UP = "time_is_up"
# A note: the notes as they were before a tap that was no move, for Undo.
STEP_BACK = "step_back"
# A note: the device on which a hand's cover is off. It lasts until another seat is due.
UNCOVERED = "uncovered"
# Notes on a question for everyone: it waits for a moment of rest; the class has been called to
# these `Asked`; the game itself is asking; the quiz just ended; and its stars, by team.
QUESTION_DUE, CALLED, GAME_ASKS = "question_due", "called", "game_asks"
LAST_QUESTION, STARS_WON = "last_question", "stars_won"
# Each game's `Host`, by name: see `host.register`.
HOSTS: dict[str, Any] = {}


def new_head() -> str:
    return secrets.token_hex(8)


class TableQuerySet(models.QuerySet["Table"]):
    def unfinished(self) -> Self:
        return self.filter(activity__over=False).order_by("-activity__played_at")

    def ended_early(self) -> Self:
        """Games that the teacher ended, newest first. Undo lets each go on."""
        ending = Move.objects.filter(table=models.OuterRef("pk"), text=END)
        ended = self.filter(models.Exists(ending), activity__over=True)
        return ended.order_by("-activity__played_at")


class TableManager(models.Manager["Table"]):
    def get_queryset(self) -> TableQuerySet:
        # These never change and are large, so they are read once, with the position.
        return TableQuerySet(self.model).select_related("activity").defer("setup", "content")


class Table(Playable):
    """A stored game: its set-up and its moves. All else is worked out from those."""

    class Asks(models.TextChoices):
        OFTEN = "often", _("About every two minutes of play")
        RARELY = "rarely", _("About every five minutes of play")
        NEVER = "never", _("Only when I ask")

    room = models.ForeignKey(Room, models.CASCADE, related_name="tables")
    game = models.CharField(max_length=20)
    rules_version = models.PositiveSmallIntegerField()
    language = models.CharField(max_length=2)
    # The engine's Setup, with the seed and a copy of the deck.
    setup = models.JSONField()
    # What the game's host copied when the table opened, such as questions or word lists.
    content = models.JSONField(default=dict)

    # Names the moves as they now stand; drawn anew by each move and each undo.
    head = models.CharField(max_length=16, default=new_head)
    # What is on show but is no move, such as a revealed answer. A move clears it.
    notes = models.JSONField(default=dict)
    bots_paused = models.BooleanField(default=False)
    # From then on, the game ends as soon as a circle is complete: see `final_round`.
    last_circle_at = models.DateTimeField(null=True)

    # The questions for everyone come from the set, or else from the deck: see `stops`.
    question_set = models.ForeignKey(QuestionSet, models.SET_NULL, null=True, related_name="+")
    question_deck = models.ForeignKey(Deck, models.SET_NULL, null=True, related_name="+")
    asks = models.CharField(max_length=10, choices=Asks, default=Asks.OFTEN)
    # By when the next is due.
    question_at = models.DateTimeField(null=True)

    objects = TableManager.from_queryset(TableQuerySet)()

    def __str__(self) -> str:
        return f"{self.game} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("tables:resume", args=[self.pk])

    @property
    def host(self) -> Any:
        return HOSTS[self.game]

    @property
    def has_questions(self) -> bool:
        return bool(self.question_set_id or self.question_deck_id)

    @property
    def is_in_last_circle(self) -> bool:
        """By its last change and not by the clock, so the screens say so before it can end."""
        return self.last_circle_at is not None and self.last_circle_at <= self.played_at

    def hand_over(self, seat: "Seat", player: str) -> None:
        """Changes who plays for a team. Call it while the room is `changing`."""
        seat.player, seat.team.is_bot = player, player in BOTS
        seat.secret = seat.secret and player != Seat.Player.BOARD
        seat.save()
        seat.team.save()
        self.seats.all().note_secrets()
        bots = list(self.seats.filter(player__in=BOTS).values_list("team", flat=True))
        self.room.line_ups.filter(activity=self.activity_id).update(bots=bots)


class SeatQuerySet(models.QuerySet["Seat"]):
    def note_secrets(self) -> None:
        """Marks the hands that are now hidden from the class, so that they stay hidden."""
        phones = Member.objects.with_phones().filter(team=models.OuterRef("team"))
        on_phones = models.Q(models.Exists(phones), player=Seat.Player.TEAM)
        elsewhere = ~models.Q(player__in=(Seat.Player.TEAM, Seat.Player.BOARD))
        self.filter(on_phones | elsewhere, secret=False).update(secret=True)


class Seat(models.Model):
    class Player(models.TextChoices):
        # On the team's phones once it has any; until then with its hand open on the board.
        TEAM = "team"
        BOARD = "board"
        SHARED = "shared"
        EASY = "easy"
        HARD = "hard"

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    team = models.ForeignKey(Team, models.RESTRICT, related_name="seats")
    player = models.CharField(max_length=10, choices=Player, default=Player.TEAM)
    # Its hand has been hidden from the class, and the teacher has not laid it open since.
    secret = models.BooleanField(default=False)

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_a_seat")]

    def __str__(self) -> str:
        return str(self.team)


BOTS = (Seat.Player.EASY, Seat.Player.HARD)


class Move(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="moves")
    number = models.PositiveIntegerField()
    text = models.TextField()
    # The table's head when it was made.
    # Moves that the table made together share one, and are undone together.
    made_on = models.CharField(max_length=16)
    # What else it changed, for Undo to put back: the notes, the speaker, an allowed word.
    traces = models.JSONField(default=dict)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_a_move")]

    def __str__(self) -> str:
        return self.text
